# Prints a text's first lines and its last beside LABEL, and spells out what cannot be seen.
#
# Reads:       Prints, with LABEL=output:
#   "1 "         output    1<space>
#   ""                     (empty line)
#   ...                    ... (more lines)
#   "99"                   99

BEGIN {
  FIRST_LINES = 10
  # A line longer than these together shows its start and its end.
  LINE_START_BYTES = 120
  LINE_END_BYTES = 20

  # In UTF-8, a character outside ASCII is a leading byte and then some following ones.
  LEADING_BYTE = "[\302-\364]"
  FOLLOWING_BYTES = "[\200-\277]*"
  BYTE_ORDER_MARK = "\357\273\277"
  # The no-break, the full-width and the zero-width space.
  ODD_SPACE = "\302\240|\343\200\200|\342\200\213"

  label = ENVIRON["LABEL"]
  keeps_indents = label == "stderr" # A traceback's marks stand under its code.
}

function put(text) {
  printf "     %-9s %s\n", label, text
  label = ""
}

# The character on each side of the cut may have lost bytes, and is left out.
function shortened(line,    start, end) {
  if (length(line) <= LINE_START_BYTES + LINE_END_BYTES) return line
  start = substr(line, 1, LINE_START_BYTES)
  end = substr(line, length(line) - LINE_END_BYTES + 1)
  sub(LEADING_BYTE FOLLOWING_BYTES "$", "", start)
  sub("^" FOLLOWING_BYTES, "", end)
  return start "... (cut) " end
}

function spelt_out(line) {
  sub(/ \r$/, "<space>\r", line)
  if (!keeps_indents) sub(/^ /, "<space>", line)
  sub(/ $/, "<space>", line)
  gsub(/\r/, "<CR>", line)
  gsub(/\t/, "<tab>", line)
  gsub("[\001-\037\177]", "<control>", line)
  gsub(BYTE_ORDER_MARK, "<BOM>", line)
  gsub(ODD_SPACE, "<odd space>", line)
  return line
}

NR <= FIRST_LINES { put($0 == "" ? "(empty line)" : spelt_out(shortened($0))) }

NR > FIRST_LINES && $0 != "" { last = $0 }

END {
  if (NR == 0) put("(nothing)")
  if (NR > FIRST_LINES + 1) put("... (more lines)")
  if (last != "") put(spelt_out(shortened(last)))
}
