# Prints a text's FIRST_LINES and its last line beside LABEL.
# It needs cutting.awk and spelling.awk.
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

# A line that `both_ends` has cut already may lack its start or its end.
function shortened(line,    cut_at, start, end) {
  cut_at = index(line, CUT)
  if (!cut_at && length(line) <= LINE_START_BYTES + LINE_END_BYTES) return line
  start = cut_at ? substr(line, 1, cut_at - 1) : line
  end = cut_at ? substr(line, cut_at + length(CUT)) : line
  start = whole_before_a_cut(substr(start, 1, LINE_START_BYTES))
  if (length(end) > LINE_END_BYTES) end = substr(end, length(end) - LINE_END_BYTES + 1)
  end = whole_after_a_cut(end)
  return start CUT (end == "" ? "" : " " end)
}

NR <= FIRST_LINES { put(spelt_out(shortened($0))) }

NR > FIRST_LINES && $0 != "" { last = $0 }

END {
  if (NR == 0) put("(nothing)")
  if (NR > FIRST_LINES + 1) put("... (more lines)")
  if (last != "") put(spelt_out(shortened(last)))
}
