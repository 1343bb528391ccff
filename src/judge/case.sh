# The open case: the one that is being judged.
#
# Sets:
#   case_name, case_input, case_answer
#   case_number     its number, if it is a generated one
#   case_flaw       why it could not be opened

case_name='' case_input='' case_answer='' case_number='' case_flaw=''

# Opens a case of the listing, or fails and sets `case_flaw`.
open_case() {
  local index=$1 path
  local answer=${listing_answers[index]}
  case_name=${listing_names[index]} case_number=''
  case_input=$root/inputs/$listing_folder/${listing_files[index]}
  case_answer=$root/${answer%%/*}/$listing_folder/${answer#*/}
  if [[ -z $answer ]]; then
    case_flaw="$case_name has no answer; it was sought as $(sought_for "$index")"
    return 1
  fi
  for path in "$case_answer" "$case_input"; do
    if [[ ! -r $path ]]; then
      case_flaw="$case_name has a file that cannot be read: ${path#"$root"/}"
      return 1
    elif is_utf16 "$path"; then
      case_flaw="$case_name is saved as UTF-16; save it as UTF-8: ${path#"$root"/}"
      return 1
    fi
  done
}

sought_for() {
  local index=$1
  local file=${listing_files[index]} names=${listing_sought[index]} folder=$listing_folder
  local twin=expected/$folder/$file
  local changed="${names//\/\// or }, in expected/$folder or inputs/$folder"
  if [[ -z $names ]]; then
    echo "$twin"
  elif [[ $file == *.[tT][xX][tT] && $file != */* ]]; then # It may be the user's own.
    echo "$changed, and as $twin"
  else
    echo "$changed"
  fi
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
