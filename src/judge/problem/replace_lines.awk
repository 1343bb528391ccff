# Puts each line of ROWS in place of the line that starts alike, up to its =. Ends with 2 if no row
# replaces anything, and with 1 if one does not, as when two differ for one line.
#
# With ROWS="const SIDE: usize = 4;"
# Reads:                       Prints:
#   const SIDE: usize = 3;       const SIDE: usize = 4;
#   fn main() {}                 fn main() {}

function start_of(line) {
  return substr(line, 1, index(line, "="))
}

BEGIN {
  count = split(ENVIRON["ROWS"], rows, "\n")
  for (row = 1; row <= count; row++) new_line[start_of(rows[row])] = rows[row]
}

/=/ && start_of($0) in new_line {
  $0 = new_line[start_of($0)]
  is_used[$0] = 1
}

{ print }

END {
  for (row = 1; row <= count; row++) used += (rows[row] in is_used)
  if (used == 0) exit 2
  if (used < count) exit 1
}
