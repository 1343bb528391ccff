# Finds the problems, their cases, and their optional data in problems/NAME/.
# Reads: root, work, name, judge, only_case, stress.
# Sets: problems; reference, folder, judges, problem_seconds, cases; input, answer, flaw.

find_problems() {
  local path
  problems=()
  for path in "$root"/src/bin/*.rs "$root"/inputs/*/; do
    path=${path%/}
    path=${path##*/}
    is_among "${path%.rs}" "${problems[@]}" || problems+=("${path%.rs}")
  done
}

# Reads the problem's table $1, if it has one, into the arrays `keys` and `values`.
read_table() {
  local key value
  keys=() values=()
  [[ -f $root/problems/$name/$1 ]] || return
  while IFS=$' \t\r' read -r key value || [[ -n $key ]]; do
    key=${key#"$byte_order_mark"}
    if [[ -n $key && $key != '#'* ]]; then keys+=("$key") values+=("$value"); fi
  done <"$root/problems/$name/$1"
}

# Prints the rest of the row that starts with $2 in the problem's table $1.
look_up() {
  local row
  read_table "$1"
  for row in "${!keys[@]}"; do
    if [[ ${keys[row]} == "$2" ]]; then echo "${values[row]}"; fi
  done
}

describe_problems() {
  local list=''
  for name in "${problems[@]}"; do
    read_table judges.tsv
    list+=" $name${keys[0]:+ (JUDGE: ${keys[*]})}"
  done
  echo "Problems:$list"
}

load_problem() {
  reference=$root/src/bin/$name.rs folder=$name
  read_table time_limit.txt
  problem_seconds=${keys[0]}
  [[ -z $problem_seconds ]] || check_seconds "problems/$name/time_limit.txt" "$problem_seconds"
  read_table judges.tsv
  judges=("${keys[@]}")
  if [[ -n $judge ]]; then use_judge; fi
  list_cases
  if [[ -n $only_case ]]; then keep_only_case; fi
}

# A judge has its own cases, and its own version of one line of the reference.
use_judge() {
  is_among "$judge" "${judges[@]}" ||
    die "unknown judge '${judge#/}'; the judges of $name are: ${judges[*]:-none}"
  line=$(look_up judges.tsv "$judge") bytewise_awk '
    BEGIN { line = ENVIRON["line"]; start = substr(line, 1, index(line, "=")) }
    { print (index($0, start) == 1 ? line : $0) }' <"$reference" >"$work/$name.rs"
  reference=$work/$name.rs folder=$name/$judge
}

# Sets `cases` to file names: those in cases.tsv in its order, then the rest.
list_cases() {
  local entry listed=/
  cases=()
  read_table cases.tsv
  for entry in "${keys[@]}"; do
    if [[ -f $root/inputs/$folder/$entry.txt && $listed != */"$entry.txt"/* ]]; then
      cases+=("$entry.txt") listed+=$entry.txt/
    fi
  done
  for entry in "$root/inputs/$folder"/*; do
    if [[ -f $entry && $entry == *.[tT][xX][tT] ]]; then
      [[ $listed == */"${entry##*/}"/* ]] || cases+=("${entry##*/}")
    elif [[ -z $stress$only_case ]] && ! is_among "${entry##*/}" "${judges[@]}"; then
      echo "note: ${entry##*/} is skipped: a case is a file whose name ends in .txt" >&2
    fi
  done
}

keep_only_case() {
  local entry
  for entry in "${cases[@]}"; do
    if is_among "$only_case" "$entry" "${entry%.*}"; then cases=("$entry"); return; fi
  done
  die "unknown case '${only_case#/}'; the cases of $folder are: ${cases[*]%.*}"
}

# Sets `input` and `answer` for the case in the file named $1, or sets `flaw` and fails.
open_case() {
  local path start answers=$root/expected/$folder
  input=$root/inputs/$folder/$1 answer=$answers/$1
  for path in "$answers/${1%.*}".[tT][xX][tT]; do [[ -f $answer ]] || answer=$path; done
  flaw="${1%.*} needs a readable input and answer file: ${answer#"$root"/}"
  [[ -f $answer && -r $answer && -r $input ]] || return
  for path in "$answer" "$input"; do
    IFS= read -r -n 3 start <"$path"
    flaw="${1%.*} is saved as UTF-16; save it as UTF-8: ${path#"$root"/}"
    if [[ $start == $'\377\376'* || $start == $'\376\377'* ]]; then return 1; fi
  done
  if [[ $start == "$byte_order_mark"* ]]; then
    tail -c +4 <"$input" >"$work/unmarked"
    input=$work/unmarked
  fi
}
