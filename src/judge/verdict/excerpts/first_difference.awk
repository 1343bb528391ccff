# Shows the first difference, as difference.awk found it.
# It needs cutting.awk and spelling.awk. Its WORDINGS come in the user's language.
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

  split(ENVIRON["WORDINGS"], wordings, "\n")
  for (row in wordings) {
    gap = index(wordings[row], " ")
    FORMAT[substr(wordings[row], 1, gap - 1)] = substr(wordings[row], gap + 1)
  }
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
    put(sprintf(FORMAT["short"], where, spelt_out(wanted), spelt_out(got)))
    return
  }
  place = first_different_byte(wanted, got)
  if (!is_one_word) where = where sprintf(FORMAT["word"], word_at(place))
  put(sprintf(FORMAT["long"], where))
  put(sprintf(FORMAT["long_wanted"], around(wanted, place)))
  put(sprintf(FORMAT["long_got"], around(got, place)))
}

/^line / { where = sprintf(FORMAT["line"], $2) }

/^word / {
  where = where sprintf(FORMAT["word"], $2)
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
  output_ends = FORMAT[is_one_word ? "outputs_line_ends" : "output_ends"]
  if (ENVIRON["OUTPUT_BYTES"] == "0") output_ends = FORMAT["no_output"]
  answer_ends = FORMAT[is_one_word ? "answers_line_ends" : "answer_ends"]
  if (has_wanted && has_got) show_both()
  else if (has_wanted) put(sprintf(output_ends, where, around(wanted, 1)))
  else put(sprintf(answer_ends, where, around(got, 1)))
}
