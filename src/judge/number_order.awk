# Prints a key for each name, a tab, and the name's place. Sorted as text, the keys put numbers in
# order, since each number follows its own length.
#
# Reads:         Prints:
#   data10.in      data00210.in    0
#   data2.in       data0012.in     1

{
  key = ""
  rest = $0
  gsub(/\t/, " ", rest)
  while (match(rest, /[0-9]+/)) {
    before = substr(rest, 1, RSTART - 1)
    number = substr(rest, RSTART, RLENGTH)
    rest = substr(rest, RSTART + RLENGTH)
    sub(/^0+/, "", number)
    key = key before sprintf("%03d", length(number)) number
  }
  print key rest "\t" (NR - 1)
}
