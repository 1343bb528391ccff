# Functions for the programs that print text beside a label. It is loaded before them, and
# after cutting.awk.
#
#   put(spelt_out(" 1\t2"))  prints, with LABEL=output:       output    <space>1<tab>2

BEGIN {
  BYTE_ORDER_MARK = "\357\273\277"
  # The no-break, the full-width and the zero-width space.
  ODD_SPACE = "\302\240|\343\200\200|\342\200\213"
  # A character of UTF-8 outside ASCII: its first byte tells how many follow.
  CHARACTER = "([\302-\337]|[\340-\357]" FOLLOWING_BYTE "|[\360-\364]" FOLLOWING_BYTE \
    FOLLOWING_BYTE ")" FOLLOWING_BYTE
  for (byte = 128; byte < 256; byte++) IN_HEX[sprintf("%c", byte)] = sprintf("\\x%02X", byte)

  label = ENVIRON["LABEL"]
  # A traceback's marks stand under its code.
  keeps_indents = label == "stderr" || label == "checker"
}

# Only the first line has the label.
function put(text) {
  printf "     %-9s %s\n", label, text
  label = ""
}

function is_utf8(text) {
  gsub(CHARACTER, ".", text)
  return text !~ "[\200-\377]"
}

# Other encodings, such as GBK, would be garbage on the screen, so their bytes are shown.
function with_bytes_in_hex(text,    shown, at, one) {
  for (at = 1; at <= length(text); at++) {
    one = substr(text, at, 1)
    shown = shown (one in IN_HEX ? IN_HEX[one] : one)
  }
  return shown
}

function spelt_out(text) {
  if (text == "") return "(empty line)"
  sub(/ \r$/, "<space>\r", text)
  if (!keeps_indents) sub(/^ /, "<space>", text)
  sub(/ $/, "<space>", text)
  gsub(/\r/, "<CR>", text)
  gsub(/\t/, "<tab>", text)
  gsub("[\001-\037\177]", "<control>", text)
  if (!is_utf8(text)) return with_bytes_in_hex(text) " (not UTF-8)"
  gsub(BYTE_ORDER_MARK, "<BOM>", text)
  gsub(ODD_SPACE, "<odd space>", text)
  return text
}
