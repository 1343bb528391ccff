# Prints a tidied text with WORD for its first or its last word, as PLACE says. An empty text
# becomes WORD. Fails if that changes nothing.
#
# Reads:     Prints, with PLACE=last and WORD=2:
#   2          2
#   1 4        1 2

ENVIRON["PLACE"] == "first" && !is_changed && /[^ \t]/ {
  before = $0
  is_changed = sub(/[^ \t]+/, ENVIRON["WORD"])
  after = $0
}

NR > 1 { print last }

{ last = $0 }

END {
  if (!is_changed) {
    before = last
    # This keeps the start of the line, as tidy.awk does, and for the same reason.
    after = last = (match(last, /^.*[ \t]/) ? substr(last, 1, RLENGTH) : "") ENVIRON["WORD"]
  }
  print last
  exit (before "" == after "") # Joined to "", they are compared as text.
}
