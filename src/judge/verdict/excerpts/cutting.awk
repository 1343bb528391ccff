# What the programs that cut a line share. It is loaded before them.
#
#   whole_before_a_cut("ab" and two bytes of 九) CUT  is  "ab... (cut)"

BEGIN {
  CUT = "... (cut)"
  # In UTF-8, a character outside ASCII is a leading byte and then some following ones.
  LEADING_BYTE = "[\302-\364]"
  FOLLOWING_BYTE = "[\200-\277]"
}

# A cut may have split the character on each side of it. These two leave that one out.
function whole_before_a_cut(part) {
  sub(LEADING_BYTE FOLLOWING_BYTE "*$", "", part)
  return part
}

function whole_after_a_cut(part) {
  sub("^" FOLLOWING_BYTE "*", "", part)
  return part
}
