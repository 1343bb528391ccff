# Prints a text's FIRST_LINES and its last line beside LABEL. It needs spelling.awk.
#
# Reads:       Prints, with LABEL=output:
#   "1 "         output    1<space>
#   ""                     (empty line)
#   ...                    ... (more lines)
#   "99"                   99

BEGIN {
  FIRST_LINES = ENVIRON["FIRST_LINES"] + 0
  # A line longer than these together shows its start and its end.
  LINE_START_BYTES = 120
  LINE_END_BYTES = 20
}

function shortened(line,    start, end) {
  if (length(line) <= LINE_START_BYTES + LINE_END_BYTES) return line
  start = substr(line, 1, LINE_START_BYTES)
  end = substr(line, length(line) - LINE_END_BYTES + 1)
  return whole_before_a_cut(start) "... (cut) " whole_after_a_cut(end)
}

NR <= FIRST_LINES { put(spelt_out(shortened($0))) }

NR > FIRST_LINES && $0 != "" { last = $0 }

END {
  if (NR == 0) put("(nothing)")
  if (NR > FIRST_LINES + 1) put("... (more lines)")
  if (last != "") put(spelt_out(shortened(last)))
}
