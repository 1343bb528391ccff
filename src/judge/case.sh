# Finds a problem's cases, puts them in order, and opens one.
#
# A case is CASE.txt, with its answer under the same name in expected/. Or it is CASE.in, as
# judges hand it out, with CASE.ans or CASE.out in expected/ or beside it.
#
# Endings may be in any letter case. Braces such as .{i,I}{n,N} list each spelling, which is
# quicker than a pattern: that would read the whole folder for each case.
#
# Sets:
#   case_files      the names of the input files, in running order
#   case_purposes   what each catches, from cases.tsv: English, a tab, Chinese
# and for the open case:
#   case_name, case_input, case_answer
#   case_number     its number, if it is a generated one
#   case_flaw       why it could not be opened

is_input() {
  local path=$1
  [[ -f $path && ($path == *.[tT][xX][tT] || $path == *.[iI][nN]) ]]
}

# Lists inputs/FOLDER: first the cases that cases.tsv has, in its order, and then the rest.
list_cases() {
  local folder=$root/inputs/$1 row path others=()
  case_files=() case_purposes=()
  read_table "$problem_name/cases.tsv"
  for row in "${problem_rows[@]}"; do
    add_listed_case "$folder" "$row"
  done
  for path in "$folder"/*; do
    if is_input "$path" && ! is_among "${path##*/}" "${case_files[@]}"; then
      others+=("${path##*/}")
    fi
  done
  if ((${#others[@]} > 0)); then
    add_in_number_order "${others[@]}"
  fi
}

# A name may hold spaces, and spaces may stand for the tab. So a row is about the longest start
# of its first column that names a file, with or without the ending.
add_listed_case() {
  local folder=$1 row=$2 file
  local name="${row%%$'\t'*} " # Each round drops the last space, and the word after it.
  while [[ $name == *' '* ]]; do
    name=${name% *}
    for file in "$name.txt" "${name%.[tT][xX][tT]}".{t,T}{x,X}{t,T} \
      "${name%.[iI][nN]}".{i,I}{n,N}; do
      if [[ -f $folder/$file ]]; then
        add_case_once "$file" "${row#"$name"}"
        return
      fi
    done
  done
}

add_case_once() {
  local file=$1 purpose=$2
  if ! is_among "$file" "${case_files[@]}"; then
    case_files+=("$file")
    case_purposes+=("$purpose")
  fi
}

# Adds the files in the order 1, 2, 10.
add_in_number_order() {
  local files=("$@") place
  for place in $(printf '%s\n' "${@//$'\n'/ }" | run_awk number_order.awk | sort | cut -f 2); do
    case_files+=("${files[place]}")
  done
}

note_skipped_files() {
  local path file
  for path in "$root/inputs/$problem_folder"/*; do
    file=${path##*/}
    case $file in
      *.[aA][nN][sS] | *.[oO][uU][tT]) continue ;; # These are answers.
      *Zone.Identifier) continue ;; # Windows Explorer leaves one beside each file that it copies.
    esac
    if is_input "$path" || is_among "$file" "${problem_judges[@]}"; then
      continue
    elif [[ -d $path && $problem_folder == "$problem_name" ]]; then
      echo "note: $file is skipped: for the cases in that folder, add --judge '$file'" >&2
    else
      echo "note: $file is skipped: a case is a file whose name ends in .txt or .in" >&2
    fi
  done
}

use_case() {
  case_name=$1 case_input=$2 case_answer=$3 case_number=''
}

use_generated_case() {
  case_number=$1 case_input=$2 case_answer=$3 case_name="generated case $1"
}

# Names the open case inside a sentence, where a bare 1 would read as a count.
case_in_words() {
  if [[ -n $case_number ]]; then
    translated "generated case $case_number" "生成的测试点 $case_number"
  else
    translated "the case $case_name" "测试点 $case_name"
  fi
}

# Makes the first of these paths that is a file the answer. Fails if none is.
choose_answer() {
  local path
  for path in "$@"; do
    if [[ -f $path ]]; then
      case_answer=$path
      return 0
    fi
  done
  return 1
}

# The arguments are the places of CASE.in's answer, less the ending. Where both are there, .out is
# often the student's own output, so .ans comes first.
choose_downloaded_answer() {
  local stored=$1 beside=$2
  if ! choose_answer {"$stored","$beside"}.{a,A}{n,N}{s,S} \
    {"$stored","$beside"}.{o,O}{u,U}{t,T}; then
    # The rest of the name may differ too, as in DATA1.IN and data1.out.
    shopt -s nocaseglob
    choose_answer {"$stored","$beside"}.an[s] {"$stored","$beside"}.ou[t]
    shopt -u nocaseglob
  fi
}

# Opens a file of inputs/FOLDER, or fails and sets `case_flaw`.
open_case() {
  local folder=$1 file=$2 path sought
  local stored=expected/$folder/${file%.*} beside=inputs/$folder/${file%.*}
  use_case "${file%.*}" "$root/inputs/$folder/$file" ''
  if [[ $file == *.[iI][nN] ]]; then
    sought="$case_name.ans or $case_name.out, in expected/$folder or inputs/$folder"
    choose_downloaded_answer "$root/$stored" "$root/$beside"
  else
    sought=expected/$folder/$file
    choose_answer "$root/$sought" "$root/$stored".{t,T}{x,X}{t,T}
  fi
  if [[ ! -r $case_answer || ! -r $case_input ]]; then
    case_flaw="$case_name needs a readable input and answer file: $sought"
    return 1
  fi
  for path in "$case_answer" "$case_input"; do
    if is_utf16 "$path"; then
      case_flaw="$case_name is saved as UTF-16; save it as UTF-8: ${path#"$root"/}"
      return 1
    fi
  done
}
