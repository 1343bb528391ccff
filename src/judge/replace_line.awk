# Puts LINE in place of the line that starts alike, up to its =. Fails if there is none.
#
# With LINE="const SIDE: usize = 4;"
# Reads:                       Prints:
#   const SIDE: usize = 3;       const SIDE: usize = 4;
#   fn main() {}                 fn main() {}

BEGIN {
  line = ENVIRON["LINE"]
  start = substr(line, 1, index(line, "="))
}

start != "" && index($0, start) == 1 {
  $0 = line
  has_replaced = 1
}

{ print }

END { exit !has_replaced }
