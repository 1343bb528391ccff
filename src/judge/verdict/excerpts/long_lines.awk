# Cuts the long lines in a compiler's words. Quoted code, such as a table of answers on one line,
# is cut around the place of the error. It needs cutting.awk.
#
# Reads:                                     Prints:
#   1 | int t[] = {1, 2, ... oops, ... 9};     1 | ... (cut) 7, oops, 8... (cut)
#     |                      ^~~~                |              ^~~~

BEGIN {
  LONG_CODE_BYTES = 200
  COLUMNS_AROUND = 50
  # A message about a template can be long and still tell something.
  LONG_MESSAGE_BYTES = 1000
  MESSAGE_START_BYTES = 500
  MESSAGE_END_BYTES = 200

  NOT_IN_A_NAME = "[^A-Za-z0-9_]"
  GUTTER = "^ *[0-9]* \\| " # The line's number and a bar, from GCC and recent clangs.
  # Most compilers put their mark by columns, of which a Chinese character takes two.
  counts_wide_twice = ENVIRON["BY_CHARACTER"] == ""
}

function columns_of(code,    columns) {
  gsub(FOLLOWING_BYTE, "", code)
  columns = length(code)
  if (counts_wide_twice) columns += gsub("[\343-\364]", "", code)
  return columns
}

# How many bytes of the code fit into this many columns. It halves, as a line may be vast.
function bytes_in(code, columns,    fits, unknown, middle) {
  fits = 0
  unknown = length(code)
  while (fits < unknown) {
    middle = int((fits + unknown + 1) / 2)
    if (columns_of(substr(code, 1, middle)) <= columns) fits = middle
    else unknown = middle - 1
  }
  return fits
}

function gutter_of(line) {
  return match(line, GUTTER) ? substr(line, 1, RLENGTH) : ""
}

function after_gutter(line) {
  return substr(line, length(gutter_of(line)) + 1)
}

function is_marks(line) {
  return after_gutter(line) ~ /^[ ~]*\^[ ~^]*$/
}

# The column of the error in the code on this line, or 0. Far along a line, an older GCC
# gives no mark, but the message above may quote a name.
function error_column(at,    code, name, place) {
  if (is_marks(text[at + 1])) return index(after_gutter(text[at + 1]), "^")
  if (!match(text[at - 1], /('|‘)[A-Za-z0-9_]+('|’)/)) return 0
  name = substr(text[at - 1], RSTART, RLENGTH)
  gsub(NOT_IN_A_NAME, "", name)
  code = after_gutter(text[at])
  place = match(" " code " ", NOT_IN_A_NAME name NOT_IN_A_NAME)
  return place ? columns_of(substr(code, 1, place)) : 0
}

# Cuts the code on this line, and the marks under it to match.
function cut_code(at, column,    code, first, last, skipped, lead, below, marks) {
  code = after_gutter(text[at])
  first = bytes_in(code, column - COLUMNS_AROUND)
  last = bytes_in(code, column + COLUMNS_AROUND)
  skipped = columns_of(substr(code, 1, first))
  lead = first > 0 ? CUT " " : ""
  text[at] = gutter_of(text[at]) lead substr(code, first + 1, last - first)
  if (last < length(code)) text[at] = text[at] CUT

  gsub(/./, " ", lead)
  for (below = at + 1; is_marks(text[below]) || text[below] ~ /^ +\| /; below++) {
    marks = substr(after_gutter(text[below]), skipped + 1, 2 * COLUMNS_AROUND)
    text[below] = gutter_of(text[below]) lead marks
  }
}

function cut_middle(line, start_bytes, end_bytes) {
  return whole_before_a_cut(substr(line, 1, start_bytes)) CUT " " \
    whole_after_a_cut(substr(line, length(line) - end_bytes + 1))
}

{ text[NR] = $0 }

END {
  for (row = 1; row <= NR; row++) {
    is_code = text[row] ~ GUTTER || is_marks(text[row + 1])
    if (is_code && length(text[row]) > LONG_CODE_BYTES) {
      at_column = error_column(row)
      if (at_column) cut_code(row, at_column)
      else text[row] = cut_middle(text[row], COLUMNS_AROUND, COLUMNS_AROUND)
    } else if (length(text[row]) > LONG_MESSAGE_BYTES) {
      text[row] = cut_middle(text[row], MESSAGE_START_BYTES, MESSAGE_END_BYTES)
    }
    print text[row]
  }
}
