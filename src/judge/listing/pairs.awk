# Pairs inputs with their answers, and says what else is there.
#
# A user's own case is a .txt file with a twin of the same path in expected/. Any other file is a
# downloaded input if its path has the word in or input. Its answer is that path with the last
# such word, or else each, changed to its opposite.
#
# Reads, each after a key and a tab:     Prints, with | for the end of a field:
#   expected/mine.txt                      case|in/1.in|inputs/out/1.out|
#   inputs/in/1.in                         case|in/2.in||in/2.ans//in/2.out//out/2.out
#   inputs/in/2.in                         case|mine.txt|expected/mine.txt|
#   inputs/mine.txt                        answer|inputs/out/3.out
#   inputs/out/1.out                       other|inputs/题目.txt
#   inputs/out/3.out
#   inputs/题目.txt

BEGIN {
  OFS = "\037"
  INPUT_WORD = "(^|[^a-z])(in|input)([^a-z]|$)" # A word is a run of letters.
  ANSWER_WORD = "(^|[^a-z])(ans|out|output)([^a-z]|$)"
  INPUT_ENDING = "^(\\.txt|\\.(in|input)[0-9]*)?$"
  ANSWER_ENDING = "^(\\.txt|\\.(ans|out|output)[0-9]*)?$"
  OPPOSITE["in"] = "out"
  OPPOSITE["input"] = "output"
  # What an input's words become: the earlier ones, a colon, and the last. Where both are there,
  # .out is often the student's own output, so ans comes first.
  CHANGES = "same:ans same:opposite ans:ans opposite:ans opposite:opposite"
  change_count = split(CHANGES, changes)
}

function inside(path) {
  return substr(path, index(path, "/") + 1)
}

function ending_of(path) {
  return match(path, /\.[^.\/]*$/) ? tolower(substr(path, RSTART)) : ""
}

function is_in_a_folder(path) {
  return index(inside(path), "/") > 0
}

# A problem's archive may hold programs, such as input_validators/check.py.
function looks_like_an_input(path) {
  return tolower(inside(path)) ~ INPUT_WORD &&
    !index(" " ENVIRON["SOURCE_ENDINGS"] " ", " " substr(ending_of(path), 2) " ")
}

function changed(file, change,    ways, done, word, way) {
  split(change, ways, ":")
  while (match(file, /[A-Za-z]+/)) {
    done = done substr(file, 1, RSTART - 1)
    word = substr(file, RSTART, RLENGTH)
    file = substr(file, RSTART + RLENGTH)
    if (tolower(word) in OPPOSITE) {
      way = tolower(file) ~ INPUT_WORD ? ways[1] : ways[2]
      if (way == "ans") word = "ans"
      if (way == "opposite") word = OPPOSITE[tolower(word)]
    }
    done = done word
  }
  return done file
}

# If the path is there, it is an answer of the input, and the first such is the one that counts.
# Letter case is ignored, unless it is all that tells the input from another.
function try_answer(input, path) {
  if (!(path in is_there)) {
    if (spellings[tolower(input)] > 1 || !(tolower(path) in spelt)) return
    path = spelt[tolower(path)]
  }
  is_answer[path] = 1
  if (!(input in answer_of)) answer_of[input] = path
}

function seek_answer(input,    change, file) {
  for (change = 1; change <= change_count; change++) {
    file = changed(inside(input), changes[change])
    try_answer(input, "expected/" file)
    try_answer(input, "inputs/" file)
  }
}

function sought_for(input,    file, last, each) {
  file = inside(input)
  last = changed(file, "same:opposite")
  each = changed(file, "opposite:opposite")
  return changed(file, "same:ans") "//" last (each == last ? "" : "//" each)
}

# Without an answer, 2.in is half a case. 2.in.bak and input_format.md are not, and so do not fail
# the run.
function ends_like_data(path) {
  return ending_of(path) ~ INPUT_ENDING || ending_of(path) in is_paired_ending
}

function kind_of(path) {
  if (path in is_own) return is_in_a_folder(path) ? "folder" : "case"
  if (path in is_answer) return "used"
  if (path in is_download) return "case"
  # Beside a download, a lone .txt file is usually the statement.
  if (path ~ /^inputs/ && ending_of(path) == ".txt" && !is_in_a_folder(path) && !downloads) {
    return "case"
  }
  if (tolower(inside(path)) ~ ANSWER_WORD && ending_of(path) ~ ANSWER_ENDING) return "answer"
  if (ending_of(path) != ".txt") return "other"
  return path ~ /^expected/ ? "answer" : "text"
}

function print_case(input) {
  if (input in answer_of) print "case", inside(input), answer_of[input], ""
  else print "case", inside(input), "", (input in is_download ? sought_for(input) : "")
}

function print_folder_once(path) {
  sub(/\/[^\/]*$/, "", path)
  if (!is_printed[path]++) print "folder", inside(path)
}

function print_all(kind,    at) {
  for (at = 1; at <= NR; at++) {
    if (kinds[at] != kind) continue
    if (kind == "case") print_case(paths[at])
    else if (kind == "folder") print_folder_once(paths[at])
    else print (kind == "answer" ? "answer" : "other"), paths[at]
  }
}

function add(path) {
  paths[NR] = path
  is_there[path] = 1
  spelt[tolower(path)] = path
  spellings[tolower(path)]++
  if (path ~ /^inputs/) inputs[++input_count] = path
}

function pair(path) {
  if (ending_of(path) == ".txt") try_answer(path, "expected/" inside(path))
  if (path in answer_of) {
    is_own[path] = 1
  } else if (looks_like_an_input(path)) {
    seek_answer(path)
    if (path in answer_of) is_paired_ending[ending_of(path)] = 1
  }
}

# This waits until all are paired, since an answer such as input1.out is not itself an input.
function mark_if_download(path) {
  if (path in is_own || path in is_answer || !looks_like_an_input(path)) return
  if (path in answer_of || ends_like_data(path)) {
    is_download[path] = 1
    downloads++
  }
}

{ add(substr($0, index($0, "\t") + 1)) }

END {
  for (number = 1; number <= input_count; number++) pair(inputs[number])
  for (number = 1; number <= input_count; number++) mark_if_download(inputs[number])
  for (number = 1; number <= NR; number++) kinds[number] = kind_of(paths[number])
  print_all("case")
  print_all("answer")
  print_all("text")
  print_all("folder")
  print_all("other")
}
