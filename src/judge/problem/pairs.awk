# Pairs inputs with their answers, and says what else is there. It needs words.awk.
#
# A user's own case is a .txt file with a twin of the same path in expected/. Any other file is a
# downloaded input if its path has an input word. Its answer is that path with one or more of those
# changed to an answer word.
#
# A case's line has its input, its answer, and if it has none: the names that were sought, or the
# answers between which no rule decides. Each list is joined by //.
#
# Reads, each after a key and a tab:     Prints, with | for the end of a field:
#   expected/mine.txt                      case|in/1.in|inputs/out/1.out||
#   inputs/in/1.in                         case|in/2.in||in/2.ans//in/2.out//out/2.out|
#   inputs/in/2.in                         case|mine.txt|expected/mine.txt||
#   inputs/mine.txt                        answer|inputs/out/3.out
#   inputs/out/1.out                       other|inputs/题目.txt
#   inputs/out/3.out
#   inputs/题目.txt

BEGIN {
  OFS = "\037"
  INPUT_ENDING = "^\\.(txt|(in|input)[0-9]*)$"
  ANSWER_ENDING = "^(\\.(txt|(ans|answer|out|output)[0-9]*))?$"
  ARCHIVE_ENDING = "^\\.(zip|rar|7z|tar|t?gz|bz2|xz)$"
  # A download may hold a statement, in which input.tex lies beside output.tex, and programs.
  split("md tex pdf png jpg " ENVIRON["SOURCE_ENDINGS"], endings)
  for (number in endings) IS_NO_DATA["." endings[number]] = 1
}

function inside(path) {
  return substr(path, index(path, "/") + 1)
}

function ending_of(path) {
  return match(path, /\.[^.\/]*$/) ? tolower(substr(path, RSTART)) : ""
}

function folder_of(path) {
  sub(/\/[^\/]*$/, "", path)
  return path
}

function is_in_a_folder(path) {
  return index(inside(path), "/") > 0
}

function looks_like_an_input(path) {
  return has_input_word[path] && !(ending_of(path) in IS_NO_DATA) &&
    ending_of(path) !~ ARCHIVE_ENDING
}

# Letter case is ignored, unless it is all that tells the input from another.
function is_spelt_alike(input, path) {
  return spellings[tolower(input)] == 1 || frame_of[input] == frame_of[path]
}

# Beside input1.txt, output1.txt is that one's answer, and not that of in1.txt.
function belongs_to_another(input, path) {
  if (words_of[path] == opposite_of[input]) return 0
  return (tolower(frame_of[path]), words_of[path]) in is_an_opposite
}

# Of several answers the highest counts, and 0 is none. The word decides before the place does.
function rank_of(input, path,    worth) {
  worth = worth_of_change(words_of[input], words_of[path])
  if (!worth || !is_spelt_alike(input, path) || belongs_to_another(input, path)) return 0
  return 2 * worth + (path ~ /^expected/)
}

function seek_answer(input,    frame, at, path, rank, best, level) {
  best = 0
  frame = tolower(frame_of[input])
  for (at = 1; at <= frame_count[frame]; at++) {
    path = with_frame[frame, at]
    rank = rank_of(input, path)
    if (rank == 0) continue
    is_answer[path] = 1
    if (rank == best) level = level "//" path
    if (rank > best) {
      best = rank
      level = path
    }
  }
  if (index(level, "//")) rivals_of[input] = level
  else if (best) answer_of[input] = level
  if (best) learn_from_pair(input)
}

# Its ending is that of data. And each folder above it needs its name for the pairing only if no
# input word comes further on.
function learn_from_pair(input,    folder, rest) {
  is_paired_ending[ending_of(input)] = 1
  for (folder = folder_of(input); folder != "inputs"; folder = folder_of(folder)) {
    take_apart(substr(input, length(folder) + 1), rest)
    needs_name[folder] += !rest["has_input"]
  }
}

# A folder's name can hold a word by chance, as Path in Tree does. Where the pairs inside it do
# without that name, it says nothing of the other files there either.
function forget_chance_words(path,    folder, rest) {
  for (folder = folder_of(path); folder ~ /\//; folder = folder_of(folder)) {
    if (!(folder in needs_name) || needs_name[folder]) continue
    take_apart(substr(path, length(folder) + 1), rest)
    has_input_word[path] = rest["has_input"]
    has_answer_word[path] = rest["has_answer"]
    return
  }
}

function seek_twin(input,    twin) {
  twin = "expected/" inside(input)
  if (!(twin in frame_of)) {
    if (spellings[tolower(input)] > 1 || !(tolower(twin) in spelt)) return
    twin = spelt[tolower(twin)]
  }
  is_answer[twin] = is_own[input] = 1
  answer_of[input] = twin
}

function sought_for(input,    file, last, each) {
  file = inside(input)
  last = changed(file, OUT_FOR, 0)
  each = changed(file, OUT_FOR, 1)
  return changed(file, ANS_FOR, 0) "//" last (each == last ? "" : "//" each)
}

# Without an answer, 2.in and in/2 are half a case. 2.in.bak and input_checks/Makefile are not, and
# so do not fail the run.
function ends_like_data(path) {
  if (ending_of(path) ~ INPUT_ENDING || ending_of(path) in is_paired_ending) return 1
  # With no ending, the file or a folder above it has no letters but an input word's.
  return ending_of(path) == "" && ("/" frame_of[path] "/") ~ ("/[^A-Za-z/]*" HOLE "[^A-Za-z/]*/")
}

function kind_of(path) {
  if (path in is_own) return is_in_a_folder(path) ? "folder" : "case"
  if (path in is_answer) return "used"
  if (path in is_download) return "case"
  # Beside a download, a lone .txt file is usually the statement.
  if (path ~ /^inputs/ && ending_of(path) == ".txt" && !is_in_a_folder(path) && !downloads) {
    return "case"
  }
  # With no download beside it, it has not been unpacked.
  if (path ~ /^inputs/ && ending_of(path) ~ ARCHIVE_ENDING && !downloads) return "archive"
  if (has_answer_word[path] && ending_of(path) ~ ANSWER_ENDING) return "answer"
  if (ending_of(path) != ".txt") return "other"
  return path ~ /^expected/ ? "answer" : "text"
}

function print_case(input) {
  if (input in answer_of) print "case", inside(input), answer_of[input], "", ""
  else if (input in rivals_of) print "case", inside(input), "", "", rivals_of[input]
  else print "case", inside(input), "", (input in is_download ? sought_for(input) : ""), ""
}

function print_folder_once(folder) {
  if (!is_printed[folder]++) print "folder", inside(folder)
}

function print_all(kind,    at) {
  for (at = 1; at <= NR; at++) {
    if (kinds[at] != kind) continue
    if (kind == "case") print_case(paths[at])
    else if (kind == "folder") print_folder_once(folder_of(paths[at]))
    else print (kind == "text" ? "other" : kind), paths[at]
  }
}

# An input and its answers have one frame, so each is sought among few.
function add(path,    parts, frame) {
  paths[NR] = path
  spelt[tolower(path)] = path
  spellings[tolower(path)]++
  take_apart(inside(path), parts)
  frame_of[path] = parts["frame"]
  words_of[path] = parts["words"]
  has_input_word[path] = parts["has_input"]
  has_answer_word[path] = parts["has_answer"]
  frame = tolower(parts["frame"])
  if (path !~ /^unreadable/) with_frame[frame, ++frame_count[frame]] = path
  if (path !~ /^inputs/) return
  inputs[++input_count] = path
  opposite_of[path] = changed(words_of[path], OUT_FOR, 1)
  if (!has_answer_word[path]) is_an_opposite[frame, opposite_of[path]] = 1
}

function pair(path) {
  if (ending_of(path) == ".txt") seek_twin(path)
  if (!(path in is_own) && looks_like_an_input(path)) seek_answer(path)
}

# This waits until all are paired, since an answer such as input1.out is not itself an input.
function mark_if_download(path) {
  forget_chance_words(path)
  if (path in is_own || path in is_answer || !looks_like_an_input(path)) return
  if (ends_like_data(path)) {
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
  print_all("archive")
  print_all("answer")
  print_all("text")
  print_all("folder")
  print_all("other")
}
