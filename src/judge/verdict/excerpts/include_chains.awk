# Shortens each "In file included from" chain in a compiler's words to the lines that name a file
# of the user's. The source is the file COMPILED.
#
# Reads:                                                Prints:
#   In file included from /usr/include/c++/set:60,        In file included from a.cpp:2:
#                    from a.cpp:2:                        /usr/include/c++/tree.h:9: error: ...
#   /usr/include/c++/tree.h:9: error: ...
#
# Where <bits/stdc++.h> is precompiled, a chain through it lacks the user's line, and a report must
# be the same either way. So such a chain is dropped, unless it leads straight to the first error,
# inside a header. That header is then not the precompiled one, and the user's line tells where to
# look, as for a semicolon that is missing just before the #include.

BEGIN { START = "In file included from " }

/^In file included from / || (is_in_chain && /^ +from /) {
  is_in_chain = 1
  place = substr($0, index($0, "from ") + length("from "))
  sub(/[,:]$/, "", place)
  is_source = index(place, ENVIRON["COMPILED"] ":") == 1
  if (!is_source && place ~ /stdc\+\+\.h:/) is_through_all_headers = 1
  else if (is_source || place !~ /\/include\//) own_lines = own_lines START place ":\n"
  next
}

{
  is_error = ($0 ~ /: (fatal )?error: /)
  breaks_a_header = is_error && !has_seen_error && index($0, ENVIRON["COMPILED"] ":") != 1
  if (!is_through_all_headers || breaks_a_header) printf "%s", own_lines
  print
  if (is_error) has_seen_error = 1
  is_in_chain = is_through_all_headers = 0
  own_lines = ""
}
