# Puts OWN_NAME in place of the path COMPILED, which may be that of a copy.
#
# With COMPILED=/tmp/x/Main.java and OWN_NAME=mine.java
# Reads:                              Prints:
#   /tmp/x/Main.java:3: error: ...      mine.java:3: error: ...
#   at Main.main(Main.java:5)           at Main.main(mine.java:5)

BEGIN {
  path = file = ENVIRON["COMPILED"]
  sub(/.*\//, "", file)
  own_name = ENVIRON["OWN_NAME"]
}

# Unlike sub, this takes names as plain text.
function replace(old, new,    at) {
  at = index($0, old)
  if (at) $0 = substr($0, 1, at - 1) new substr($0, at + length(old))
}

{
  replace(path, own_name)
  replace("(" file ":", "(" own_name ":")
  print
}
