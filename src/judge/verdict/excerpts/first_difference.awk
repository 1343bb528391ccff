# Shows the first difference, as difference.awk found it.
# It needs cutting.awk and spelling.awk. The clauses in END come translated.
#
# Reads:         Prints, with LABEL=diff:
#   line 2         diff      line 2: expected 7, got -3
#   wanted 7
#   got -3

BEGIN {
  # Two lines up to this long stand side by side. Of longer ones, only a part is shown.
  SHORT_LINE_BYTES = 32
  BYTES_BEFORE = 24
  BYTES_AFTER = 32
}

# The place of the first byte that differs. Halving keeps this quick for a line of megabytes.
function first_different_byte(one, other,    same, unknown, middle) {
  same = 0
  unknown = length(one)
  while (same < unknown) {
    middle = int((same + unknown + 1) / 2)
    if (substr(one, 1, middle) == substr(other, 1, middle)) same = middle
    else unknown = middle - 1
  }
  return same + 1
}

# The number of the word in which the lines part, or else of the next word.
function word_at(place,    before, is_inside, words, parts) {
  before = substr(wanted, 1, place - 1)
  is_inside = substr(before, place - 1) ~ /[^ \t]/ &&
    (substr(wanted, place, 1) substr(got, place, 1)) ~ /[^ \t]/
  words = split(before, parts) # In Apple's awk, counting with gsub takes quadratic time.
  return is_inside ? words : words + 1
}

# The part of a line around a place. It starts and ends between words where it can.
function around(line, place,    before, after) {
  if (place - 1 <= BYTES_BEFORE) {
    before = substr(line, 1, place - 1)
  } else {
    before = whole_after_a_cut(substr(line, place - BYTES_BEFORE, BYTES_BEFORE))
    sub(/^[^ ]* /, " ", before)
    before = "..." before
  }
  after = substr(line, place, BYTES_AFTER)
  if (length(line) >= place + BYTES_AFTER) {
    after = whole_before_a_cut(after)
    if (after ~ /[^ ] /) sub(/ [^ ]*$/, " ", after)
    after = after "..."
  }
  return spelt_out(before after)
}

function show_both(    place) {
  if (length(wanted) <= SHORT_LINE_BYTES && length(got) <= SHORT_LINE_BYTES) {
    put(where ": expected " spelt_out(wanted) ", got " spelt_out(got))
    return
  }
  place = first_different_byte(wanted, got)
  put(where (is_one_word ? "" : ", word " word_at(place)) ":")
  put("expected  " around(wanted, place))
  put("got       " around(got, place))
}

/^line / { where = $0 }

/^word / {
  where = where ", " $0
  is_one_word = 1
}

/^wanted / {
  wanted = substr($0, length("wanted ") + 1)
  has_wanted = 1
}

/^got / {
  got = substr($0, length("got ") + 1)
  has_got = 1
}

END {
  output_ends = ENVIRON[is_one_word ? "OUTPUTS_LINE_ENDS" : "OUTPUT_ENDS"]
  answer_ends = ENVIRON[is_one_word ? "ANSWERS_LINE_ENDS" : "ANSWER_ENDS"]
  if (has_wanted && has_got) show_both()
  else if (has_wanted) put(where ": expected " around(wanted, 1) output_ends)
  else put(where ": got " around(got, 1) answer_ends)
}
