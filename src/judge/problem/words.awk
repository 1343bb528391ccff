# The words that make a path an input's or an answer's. It is loaded before pairs.awk.
#
#   take_apart("in/Max_in.Output", parts)  sets  parts["frame"] = "*/Max_*.*"
#                                                parts["words"] = " in in output"
#                                                parts["has_input"] and parts["has_answer"]

BEGIN {
  # An English word is a run of letters, and Chinese has no spaces.
  ANY_WORD = "[A-Za-z]+|输入|答案|输出"
  HOLE = "\035" # Shown as * above. No name has it.

  # Each input word, and what it usually becomes.
  OUT_FOR["in"] = "out"
  OUT_FOR["input"] = "output"
  OUT_FOR["输入"] = "输出"
  ANS_FOR["in"] = ANS_FOR["input"] = "ans"
  ANS_FOR["输入"] = "答案"
  # Each answer word. Where both are there, .out is often the student's own output, so ans wins.
  WORTH["ans"] = WORTH["answer"] = WORTH["答案"] = 2
  WORTH["out"] = WORTH["output"] = WORTH["输出"] = 1
}

# The frame is the path with a hole for each such word.
function take_apart(file, parts,    before, word, lower) {
  parts["frame"] = parts["words"] = ""
  parts["has_input"] = parts["has_answer"] = 0
  while (match(file, ANY_WORD)) {
    before = substr(file, 1, RSTART - 1)
    word = substr(file, RSTART, RLENGTH)
    file = substr(file, RSTART + RLENGTH)
    lower = tolower(word)
    if (lower in OUT_FOR || lower in WORTH) {
      parts[lower in WORTH ? "has_answer" : "has_input"] = 1
      parts["words"] = parts["words"] " " lower
      word = HOLE
    }
    parts["frame"] = parts["frame"] before word
  }
  parts["frame"] = parts["frame"] file
}

# Compares the words of two paths with one frame. If the second is the first with input words
# changed to answer words, this is the greatest worth among those, and otherwise 0.
function worth_of_change(input_words, other_words,    count, from, to, at, worth) {
  count = split(input_words, from)
  split(other_words, to)
  worth = 0
  for (at = 1; at <= count; at++) {
    if (from[at] == to[at]) continue
    if (!(from[at] in OUT_FOR && to[at] in WORTH)) return 0
    if (WORTH[to[at]] > worth) worth = WORTH[to[at]]
  }
  return worth
}

# The text with its last input word, or each, changed as the table says.
function changed(text, table, changes_each,    done, word, rest) {
  while (match(text, ANY_WORD)) {
    done = done substr(text, 1, RSTART - 1)
    word = substr(text, RSTART, RLENGTH)
    text = substr(text, RSTART + RLENGTH)
    if (!changes_each) take_apart(text, rest)
    if (tolower(word) in table && (changes_each || !rest["has_input"])) word = table[tolower(word)]
    done = done word
  }
  return done text
}
