# Drops what judges ignore in an output: spaces, tabs and CR at a line's end, and empty lines at
# the end. Empty lines before other text count.
#
# Reads:        Prints:
#   "1 2 \r"      "1 2"
#   ""            ""
#   "3"           "3"
#   ""

# This keeps the start of the line: seeking the spaces at its end takes quadratic time.
/[ \t\r]$/ {
  $0 = match($0, /^.*[^ \t\r]/) ? substr($0, 1, RLENGTH) : ""
}

$0 == "" {
  empty_lines++
  next
}

{
  for (; empty_lines > 0; empty_lines--) print ""
  print
}
