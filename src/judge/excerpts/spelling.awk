# Functions for the programs that print text beside a label. It is loaded before them.
#
#   put(spelt_out(" 1\t2"))  prints, with LABEL=output:       output    <space>1<tab>2

BEGIN {
  BYTE_ORDER_MARK = "\357\273\277"
  # The no-break, the full-width and the zero-width space.
  ODD_SPACE = "\302\240|\343\200\200|\342\200\213"

  label = ENVIRON["LABEL"]
  keeps_indents = label == "stderr" # A traceback's marks stand under its code.
}

# Only the first line has the label.
function put(text) {
  printf "     %-9s %s\n", label, text
  label = ""
}

function spelt_out(text) {
  if (text == "") return "(empty line)"
  sub(/ \r$/, "<space>\r", text)
  if (!keeps_indents) sub(/^ /, "<space>", text)
  sub(/ $/, "<space>", text)
  gsub(/\r/, "<CR>", text)
  gsub(/\t/, "<tab>", text)
  gsub("[\001-\037\177]", "<control>", text)
  gsub(BYTE_ORDER_MARK, "<BOM>", text)
  gsub(ODD_SPACE, "<odd space>", text)
  return text
}
