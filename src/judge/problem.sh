# Finds the problems, their cases, and their optional tables in problems/NAME/.
# Sets: problems; reference, folder, judges, judge_line, problem_seconds; cases,
# purposes; input, answer, flaw.

find_problems() {
  local path
  problems=()
  for path in "$root"/src/bin/*.rs "$root"/inputs/*/; do
    path=${path%/}
    path=${path##*/}
    is_among "${path%.rs}" "${problems[@]}" || problems+=("${path%.rs}")
  done
}

# Sets `rows` to the lines of problems/$1, if it exists, less comments and indents.
read_table() {
  local lines line row='^[[:blank:]]*([^#[:blank:]].*)'
  rows=()
  [[ -f $root/problems/$1 ]] || return
  IFS=$'\r\n' read -r -d '' -a lines <"$root/problems/$1"
  if is_utf16 "${lines[0]}"; then
    die "problems/$1 is saved as UTF-16; save it as UTF-8"
  fi
  for line in "${lines[@]}"; do
    [[ ${line#"$byte_order_mark"} =~ $row ]] || continue
    rows+=("${BASH_REMATCH[1]}")
  done
}

print_help() {
  local problem list=''
  for problem in "${problems[@]}"; do
    read_table "$problem/judges.tsv"
    list+=" $problem${rows[0]:+ (JUDGE: ${rows[*]%%[[:blank:]]*})}"
  done
  printf '%s\n' "$(<"$root/src/judge/help.txt")" "Problems:$list"
}

load_problem() {
  local row
  reference=$root/src/bin/$name.rs folder=$name${judge:+/$judge}
  read_time_limit
  read_table "$name/judges.tsv"
  judges=("${rows[@]%%[[:blank:]]*}") judge_line=''
  for row in "${rows[@]}"; do
    [[ $row =~ ^"$judge"[[:blank:]]+(.*) ]] || continue
    judge_line+=${judge_line:+$'\n'}${BASH_REMATCH[1]}
  done
  [[ -z $judge_given ]] || is_among "$judge" "${judges[@]}" ||
    die "unknown judge '$judge'; the judges of $name are: ${judges[*]:-none}"
  if [[ -n $judge && (-z $file || -n $stress) ]]; then adapt_reference; fi
  list_cases "$folder"
  [[ -z $case_given ]] || is_among "$only_case" "${cases[@]}" "${cases[@]%.*}" ||
    die "unknown case '$only_case'; the cases of $folder are: ${cases[*]%.*}"
}

# A number, perhaps a unit, and perhaps a remark after #. Each Chinese unit is given in
# UTF-8 and in GBK.
read_time_limit() {
  local text unit second=$'秒|\303\353' millisecond=$'毫秒|\272\301\303\353'
  local in_seconds="^([0-9]{0,4}(\.[0-9]{1,3})?)[[:blank:]]*(s|sec|seconds?|$second)?$"
  local in_ms="^([0-9]{1,7})[[:blank:]]*(ms|$millisecond)$"
  problem_seconds=''
  read_table "$name/time_limit.txt"
  ((${#rows[@]} > 0)) || return
  read -r text <<<"${rows[*]%%#*}"
  unit=$(tr '[:upper:]' '[:lower:]' <<<"$text")
  if ((${#rows[@]} > 1)); then :
  elif [[ $unit =~ $in_seconds ]]; then problem_seconds=${BASH_REMATCH[1]}
  elif [[ $unit =~ $in_ms ]]; then problem_seconds=$(ms_to_seconds $((10#${BASH_REMATCH[1]})))
  fi
  [[ $problem_seconds == *[1-9]* ]] ||
    die "problems/$name/time_limit.txt takes one limit from 1 ms to 9999 s, such as 2, 1.5 s" \
      "or 1500 ms, with # before any remark, not '$text'"
}

# The judge's row replaces the line of the reference that starts alike, up to its `=`.
adapt_reference() {
  local copy=$work/$name.rs
  line=$judge_line bytewise_awk '
    BEGIN {
      line = ENVIRON["line"]
      start = substr(line, 1, index(line, "="))
    }
    start && index($0, start) == 1 {
      $0 = line
      replaced = 1
    }
    { print }
    END { exit !replaced }' <"$reference" >"$copy" ||
    die "problems/$name/judges.tsv: the row for $judge replaces no line of" \
      "src/bin/$name.rs; after the name, it starts as that line does," \
      "up to the =, unquoted"
  reference=$copy
}

# Lists the files in inputs/$1: those in cases.tsv, with their purposes, then the rest.
list_cases() {
  local row path listed
  cases=() purposes=()
  read_table "$name/cases.tsv"
  for row in "${rows[@]}"; do add_listed_case "$root/inputs/$1" "$row"; done
  listed=("${cases[@]}")
  for path in "$root/inputs/$1"/*; do
    if [[ -f $path && $path == *.[tT][xX][tT] ]]; then
      is_among "${path##*/}" "${listed[@]}" || cases+=("${path##*/}")
    elif [[ $path == *Zone.Identifier ]]; then : # Windows Explorer leaves these.
    elif [[ -z $stress$case_given ]] && ! is_among "${path##*/}" "${judges[@]}"; then
      echo "note: ${path##*/} is skipped: a case is a file whose name ends in .txt" >&2
    fi
  done
}

# A name may hold spaces, and spaces may stand for the tab. So row $2 is about the
# longest start of its first column that names a file in the folder $1.
add_listed_case() {
  local found key="${2%%$'\t'*} "
  while [[ $key == *' '* ]]; do
    key=${key% *} found=("$1/$key.txt")
    [[ -f ${found[0]} ]] || found=("$1/${key%.[tT][xX][tT]}".[tT][xX][tT])
    [[ -f ${found[0]} ]] || continue
    is_among "${found[0]##*/}" "${cases[@]}" && return
    cases+=("${found[0]##*/}")
    purposes+=("${2#"$key"}")
    return
  done
}

use_files() { input=$1 answer=$2; }
has_input() { grep -aq '[^[:space:]]' "$input"; }

# Opens file $2 of folder $1, or sets `flaw` and fails.
open_case() {
  local path start
  use_files "$root/inputs/$1/$2" "$root/expected/$1/$2"
  for path in "${answer%.*}".[tT][xX][tT]; do
    [[ -f $answer ]] || answer=$path
  done
  flaw="${2%.*} needs a readable input and answer file: ${answer#"$root"/}"
  [[ -f $answer && -r $answer && -r $input ]] || return
  for path in "$answer" "$input"; do
    IFS= read -r -n 3 start <"$path"
    flaw="${2%.*} is saved as UTF-16; save it as UTF-8: ${path#"$root"/}"
    if is_utf16 "$start"; then return 1; fi
  done
  if [[ $start == "$byte_order_mark" ]]; then
    tail -c +4 <"$input" >"$results/unmarked"
    input=$results/unmarked
  fi
}
