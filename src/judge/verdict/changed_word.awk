# Prints a tidied text with WORD for its first or its last word, as PLACE says. An empty text
# becomes WORD.
#
# Reads:     Prints, with PLACE=last and WORD=0:
#   2          2
#   1 4        1 0

ENVIRON["PLACE"] == "first" && !is_changed { is_changed = sub(/[^ \t]+/, ENVIRON["WORD"]) }

NR > 1 { print last }

{ last = $0 }

END {
  # This keeps the start of the line, as tidy.awk does, and for the same reason.
  if (!is_changed) last = (match(last, /^.*[ \t]/) ? substr(last, 1, RLENGTH) : "") ENVIRON["WORD"]
  print last
}
