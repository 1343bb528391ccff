# Cuts the long lines in a compiler's words. Quoted code, such as a table of answers on one line,
# loses its end, and so the marks under it, which could point into that. It needs cutting.awk.
#
# Reads:                                     Prints:
#   1 | int t[] = {1, 2, ... oops, ... 9};     1 | int t[] = {1, 2, 3... (cut)
#     |                      ^~~~

BEGIN {
  LONG_CODE_BYTES = 200
  # A message about a template can be long and still tell something.
  LONG_MESSAGE_BYTES = 1000
  MESSAGE_START_BYTES = 500
  MESSAGE_END_BYTES = 200

  # GCC, rustc and recent clangs put a bar before code, after its number, and before marks.
  NUMBERED_CODE = "^ *[0-9]+ \\| "
  MARKS = "^ +\\| |^[ \t~]*\\^[ ~^]*$"
}

function start_of(whole, bytes) {
  return whole_before_a_cut(substr(whole, 1, bytes)) CUT
}

{ text[NR] = $0 }

END {
  for (row = 1; row <= NR; row++) {
    line = text[row]
    is_code = line ~ NUMBERED_CODE || (line !~ MARKS && text[row + 1] ~ MARKS)
    if (is_code && length(line) > LONG_CODE_BYTES) {
      print start_of(line, LONG_CODE_BYTES)
      while (text[row + 1] ~ MARKS) row++
    } else if (length(line) > LONG_MESSAGE_BYTES) {
      end = substr(line, length(line) - MESSAGE_END_BYTES + 1)
      print start_of(line, MESSAGE_START_BYTES), whole_after_a_cut(end)
    } else {
      print line
    }
  }
}
