# Shortens each "In file included from" chain in a compiler's words to the lines that name a file
# of the user's. The source is the file COMPILED, whose opening has the lines OPENING_LINES.
#
# Reads:                                                Prints:
#   In file included from /usr/include/c++/set:60,        In file included from a.cpp:2:
#                    from a.cpp:2:                        /usr/include/c++/tree.h:9: error: ...
#   /usr/include/c++/tree.h:9: error: ...
#
# A chain through the opening depends on whether that is precompiled, and a report must be the same
# either way. So such a chain is dropped, unless it leads straight to the first error, inside a
# header. Then nothing else may tell the user which line to look at.

BEGIN {
  START = "In file included from "
  SOURCE = ENVIRON["COMPILED"] ":"
  opening_length = split(ENVIRON["OPENING_LINES"], opening_lines)
  for (number in opening_lines) is_in_opening[SOURCE opening_lines[number]] = 1
}

/^In file included from / || (is_in_chain && /^ +from /) {
  is_in_chain = 1
  place = substr($0, index($0, "from ") + length("from "))
  sub(/[,:]$/, "", place)
  # Precompiled, the opening is a file of its own, which has its #include lines twice over.
  if (sub(/.*\/the-opening\.h:/, "", place)) {
    place = SOURCE opening_lines[(place - 1) % opening_length + 1]
  }
  if (place in is_in_opening) is_through_opening = 1
  # The judge's own <bits/stdc++.h> stands in for a library's.
  is_library = place ~ /\/include\/|\/bits\/stdc\+\+\.h:/
  if (index(place, SOURCE) == 1 || !is_library) own_lines = own_lines START place ":\n"
  next
}

{
  is_error = ($0 ~ /: (fatal )?error: /)
  breaks_a_header = is_error && !has_seen_error && index($0, SOURCE) != 1
  if (!is_through_opening || breaks_a_header) printf "%s", own_lines
  print
  if (is_error) has_seen_error = 1
  is_in_chain = is_through_opening = 0
  own_lines = ""
}
