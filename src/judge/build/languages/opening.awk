# Prints the opening of a C or C++ source: its first #include <...> lines, each after its number.
# Only the byte-order MARK, comments and blank lines may come before or between them. Where a line's
# meaning is in doubt, the opening ends there, since a short one costs only time.
#
# Reads:                          Prints:
#   /* Nine grid */                 2 #include <iostream>
#   #include<iostream> // cin       4 #include <queue>
#
#   #include <queue>
#   #define ll long long
#   #include <map>

BEGIN { MARK = ENVIRON["MARK"] }

# Drops the blanks and comments that start the text. If a comment is still open at its end, that
# sets `is_in_comment`.
function after_comments(text,    end) {
  while (1) {
    if (is_in_comment) {
      end = index(text, "*/")
      if (!end) return ""
      text = substr(text, end + 2)
      is_in_comment = 0
    }
    sub(/^[ \t]+/, "", text)
    if (text ~ /^\/\//) return ""
    if (!sub(/^\/\*/, "", text)) return text
    is_in_comment = 1
  }
}

{
  line = $0
  sub(/\r$/, "", line)
  if (NR == 1 && index(line, MARK) == 1) line = substr(line, length(MARK) + 1)
  # For the compiler, a lone CR ends a line too.
  if (line ~ /\r/) exit
  # A backslash, or the trigraph for one, joins the next line to this one, even if blanks follow it.
  # GCC counts a NUL as a blank, and run_awk has turned each NUL into \001.
  if (line ~ /(\\|\?\?\/)[ \t\f\v\001]*$/) exit

  line = after_comments(line)
  if (line == "") next
  if (!match(line, /^#[ \t]*include[ \t]*<[A-Za-z0-9_.+\/-]+>/)) exit
  directive = substr(line, 1, RLENGTH)
  # What follows a comment that began on this line would still be part of the directive.
  if (after_comments(substr(line, RLENGTH + 1)) != "" || is_in_comment) exit
  print NR, "#include", substr(directive, index(directive, "<"))
}
