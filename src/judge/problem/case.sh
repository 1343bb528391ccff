# The open case: the one that is being judged.
#
# Sets:
#   case_name, case_input, case_answer
#   case_number     its number, if it is a generated one
#   case_flaw       why it could not be opened
#   case_lacks_answer   not empty if that is its only flaw, so that it can still be run

case_name='' case_input='' case_answer='' case_number='' case_flaw='' case_lacks_answer=''

# Opens a case of the listing, or fails and sets `case_flaw`.
open_case() {
  local index=$1 path
  local answer=${listing_answers[index]}
  case_name=${listing_names[index]} case_number='' case_lacks_answer=''
  case_input=$root/inputs/$listing_folder/${listing_files[index]}
  place_in_project path "$answer"
  case_answer=$root/$path
  if [[ -n ${listing_rivals[index]} ]]; then
    path=$(rivals_of "$index")
    case_flaw=$(translated "$case_name has more than one answer; keep only the right one: $path" \
      zh: "$case_name 有不止一个答案文件，请只保留正确的那个：$path")
    return 1
  elif [[ -z $answer ]]; then
    check_case_file "$case_input" || return
    path=$(sought_for "$index")
    case_flaw=$(translated "$case_name has no answer; it was sought as $path" \
      zh: "$case_name 缺少答案文件；已经找过：$path")
    case_answer=/dev/null case_lacks_answer=yes
    return 1
  fi
  check_case_file "$case_answer" && check_case_file "$case_input"
}

# Fails and sets `case_flaw` if the file cannot be used.
check_case_file() {
  local path=$1
  if [[ ! -r $path ]]; then
    case_flaw=$(translated "$case_name has a file that cannot be read: ${path#"$root"/}" \
      zh: "$case_name 有文件无法读取：${path#"$root"/}")
    return 1
  elif is_utf16 "$path"; then
    case_flaw=$(translated "$case_name is saved as UTF-16; save it as UTF-8: ${path#"$root"/}" \
      zh: "$case_name 是 UTF-16 编码，请另存为 UTF-8：${path#"$root"/}")
    return 1
  fi
}

rivals_of() {
  local index=$1 path shown=()
  local rest=${listing_rivals[index]}//
  while [[ -n $rest ]]; do
    place_in_project path "${rest%%//*}"
    shown+=("$path")
    rest=${rest#*//}
  done
  first_few "${shown[@]}"
}

sought_for() {
  local index=$1
  local file=${listing_files[index]} names=${listing_sought[index]} folder=$listing_folder
  local twin=expected/$folder/$file changed
  changed=$(translated "${names//\/\// or }, in expected/$folder or inputs/$folder" \
    zh: "expected/$folder 和 inputs/$folder 里的 ${names//\/\//、}")
  if [[ -z $names ]]; then
    printf '%s' "$twin"
  elif [[ $file == *.[tT][xX][tT] && $file != */* ]]; then # It may be the user's own.
    translated "$changed, and as $twin" zh: "${changed}，以及 $twin"
  else
    printf '%s' "$changed"
  fi
}

use_generated_case() {
  case_number=$1 case_input=$2 case_answer=$3 case_name="generated case $1" case_lacks_answer=''
}

# Names the open case inside a sentence, where a bare 1 would read as a count.
case_in_words() {
  if [[ -n $case_number ]]; then
    translated "generated case $case_number" zh: "生成的测试点 $case_number"
  else
    translated "the case $case_name" zh: "测试点 $case_name"
  fi
}
