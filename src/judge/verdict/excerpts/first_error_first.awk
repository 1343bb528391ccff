# Reorders a compiler's words about the file COMPILED, so that a cut leaves the first error and
# the user's own line. Warnings before that error, and a library's notes, move to the end.
#
# Reads:                                         Prints:
#   mine.cpp:2:5: warning: ...                     mine.cpp:6:14:   required from here
#   /usr/include/set.h: In instantiation of ...    /usr/include/less.h:408: error: no match ...
#   mine.cpp:6:14:   required from here            mine.cpp:2:5: warning: ...
#   /usr/include/less.h:408: error: no match ...   /usr/include/set.h: In instantiation of ...
#
# A message is a heading and the lines under it, such as quoted code, and it moves as a whole.

function is_heading() {
  return /^[^ \t0-9].*:( |$|[0-9])/ || /^  File/ # The second is Python's.
}

# Nothing more moves once the first error and a line of the user's have both come.
!has_told_enough {
  if (is_heading()) {
    own_file_at = index($0, ENVIRON["COMPILED"] ":")
    if (/error(:|\[)/) has_seen_error = 1
    is_library_note = !own_file_at && /include/ && !/error:/
    is_early_warning = !has_seen_error && (/([Ww]arning|note|help):/ || /^warning/)
    if (is_early_warning) last_early_warning = NR
    message_moves = is_library_note || is_early_warning
    has_told_enough = has_seen_error && own_file_at == 1
  }
}

{
  text[NR] = $0
  moves[NR] = message_moves
}

END {
  # Whatever comes before a warning, such as "In function main:", goes with it.
  for (line = 1; line < last_early_warning; line++) moves[line] = 1
  for (line = 1; line <= NR; line++) if (!moves[line]) print text[line]
  for (line = 1; line <= NR; line++) if (moves[line]) print text[line]
}
