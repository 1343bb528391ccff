# Prints a tidied text with WORD, which may be empty, in place of its last word.
#
# Reads:     Prints, with WORD=0:
#   2          2
#   1 4        1 0

NR > 1 { print last }

{ last = $0 }

END {
  # This keeps the start of the line, as tidy.awk does, and for the same reason.
  start = match(last, /^.*[ \t]/) ? substr(last, 1, RLENGTH) : ""
  print start ENVIRON["WORD"]
}
