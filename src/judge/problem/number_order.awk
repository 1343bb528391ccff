# Prints a key for each path, a tab, and the path. Sorted as text, the keys put numbers in order,
# since each number follows its own length.
#
# Reads:         Prints:
#   data10.in      data00210.in    data10.in
#   data2.in       data0012.in     data2.in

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
  print key rest "\t" $0
}
