# Finds a problem's cases, puts them in order, and opens one.
#
# Sets:
#   case_files      the names of the input files, in running order
#   case_purposes   what each catches, from cases.tsv: English, a tab, Chinese
#   case_skipped    the other files in their folder
# and for the open case:
#   case_name, case_input, case_answer
#   case_flaw       why it could not be opened

# Lists inputs/FOLDER: first the cases that cases.tsv has, in its order, and then the rest.
list_cases() {
  local folder=$root/inputs/$1 row path file listed
  case_files=() case_purposes=() case_skipped=()
  read_table "$problem_name/cases.tsv"
  for row in "${problem_rows[@]}"; do
    add_listed_case "$folder" "$row"
  done
  listed=("${case_files[@]}")
  for path in "$folder"/*; do
    file=${path##*/}
    if [[ ! -f $path || $file != *.[tT][xX][tT] ]]; then
      case_skipped+=("$file")
    elif ! is_among "$file" "${listed[@]}"; then
      case_files+=("$file")
    fi
  done
}

# A name may hold spaces, and spaces may stand for the tab. So a row is about the longest start
# of its first column that names a file.
add_listed_case() {
  local folder=$1 row=$2 found
  local name="${row%%$'\t'*} "
  while [[ $name == *' '* ]]; do
    name=${name% *}
    found=("$folder/$name.txt")
    if [[ ! -f ${found[0]} ]]; then
      found=("$folder/${name%.[tT][xX][tT]}".[tT][xX][tT])
    fi
    if [[ -f ${found[0]} ]]; then
      if ! is_among "${found[0]##*/}" "${case_files[@]}"; then
        case_files+=("${found[0]##*/}")
        case_purposes+=("${row#"$name"}")
      fi
      return
    fi
  done
}

note_skipped_files() {
  local file
  for file in "${case_skipped[@]}"; do
    # Windows Explorer leaves a Zone.Identifier beside each file that it copies into WSL.
    if [[ $file != *Zone.Identifier ]] && ! is_among "$file" "${problem_judges[@]}"; then
      echo "note: $file is skipped: a case is a file whose name ends in .txt" >&2
    fi
  done
}

use_case() {
  case_name=$1 case_input=$2 case_answer=$3
}

# Opens a file of inputs/FOLDER, or fails and sets `case_flaw`.
open_case() {
  local folder=$1 file=$2 path
  use_case "${file%.*}" "$root/inputs/$folder/$file" "$root/expected/$folder/$file"
  if [[ ! -f $case_answer ]]; then # Only then, since a pattern reads the whole folder.
    for path in "${case_answer%.*}".[tT][xX][tT]; do
      case_answer=$path
    done
  fi
  if [[ ! -f $case_answer || ! -r $case_answer || ! -r $case_input ]]; then
    case_flaw="$case_name needs a readable input and answer file: ${case_answer#"$root"/}"
    return 1
  fi
  for path in "$case_answer" "$case_input"; do
    if is_utf16 "$path"; then
      case_flaw="$case_name is saved as UTF-16; save it as UTF-8: ${path#"$root"/}"
      return 1
    fi
  done
}
