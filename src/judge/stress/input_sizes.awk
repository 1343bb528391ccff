# Prints the size in bytes of each input that generator.rs printed. An empty line ends an input,
# and the last needs none.
#
# Reads:     Prints:
#   "1 2"      4
#   ""         2
#   "3"

$0 == "" {
  print bytes + 0
  bytes = 0
  next
}

{ bytes += length($0) + 1 }

END { if (bytes > 0) print bytes }
