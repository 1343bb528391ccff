# Reads the command line.
#
# Sets, each empty if it was not given:
#   option_problems     the problem that was named, or else all
#   option_has_name     whether one was named
#   option_file         FILE, as a full path
#   option_case, option_has_case       --case, and whether it was given
#   option_judge, option_has_judge     likewise for --judge
#   option_stress       the number of cases to generate
#   option_ms           the time limit
#   option_mib          the memory limit, which has a default
#   option_debug, option_fail_fast

readonly DEFAULT_MIB=256

option_has_name='' option_file=''
option_case='' option_has_case='' option_judge='' option_has_judge=''
option_stress='' option_ms='' option_mib=$DEFAULT_MIB option_debug='' option_fail_fast=''

parse_options() {
  local word value words=() needs_name=''
  while (($# > 0)); do
    word=$1 value=$2
    case $word in
      -h | --help)
        print_help
        exit 0
        ;;
      --debug) option_debug=yes ;;
      --fail-fast) option_fail_fast=yes ;;
      --case)
        option_case=$value option_has_case=yes needs_name=$word
        shift
        ;;
      --judge)
        option_judge=${value%/} option_has_judge=yes needs_name=$word
        shift
        ;;
      --stress)
        check_whole_number "$word" "$value" "a count"
        option_stress=$((10#$value)) needs_name=$word
        shift
        ;;
      --memory-limit)
        check_whole_number "$word" "$value" "whole MiB"
        option_mib=$((10#$value))
        shift
        ;;
      --time-limit)
        if ! is_seconds "$value"; then
          die "$word takes seconds from 0.001 to 9999, such as 0.5, not '$value'"
        fi
        option_ms=$(seconds_to_ms "$value")
        shift
        ;;
      -*)
        die "unknown option '$word'; the options are --case, --fail-fast, --debug," \
          "--judge, --stress, --time-limit, --memory-limit and --help"
        ;;
      *) words+=("$word") ;;
    esac
    shift
  done

  if ((${#words[@]} > 2)); then
    die "too many arguments; give NAME and one FILE, in quotes if need be"
  fi
  if [[ -n $option_stress && -n $option_has_case ]]; then
    die "--stress makes its own cases; leave out --case"
  fi
  if ((${#words[@]} == 0)); then
    choose_every_problem "$needs_name"
  else
    choose_problem "${words[0]}"
  fi
  if ((${#words[@]} == 2)); then
    choose_file "${words[1]}"
  fi
}

check_whole_number() {
  local option=$1 value=$2 meaning=$3 form='^[0-9]{1,6}$'
  if [[ ! $value =~ $form || $value != *[1-9]* ]]; then
    die "$option takes $meaning from 1 to 999999, not '$value'"
  fi
}

choose_every_problem() {
  local needs_name=$1
  if [[ -n $needs_name ]]; then
    die "$needs_name needs a NAME; the problems are ${problem_names[*]}"
  fi
  if ((${#problem_names[@]} == 0)); then
    die "there are no problems in $root/src/bin"
  fi
  option_problems=("${problem_names[@]}")
}

choose_problem() {
  local name=$1
  if ! is_among "$name" "${problem_names[@]}"; then
    die "unknown problem '$name'; the problems are ${problem_names[*]}"
  fi
  option_problems=("$name") option_has_name=yes
}

choose_file() {
  local file=$1
  if [[ ! -f $file || ! -r $file ]]; then
    die "cannot read '$file'; FILE is a file, relative to $PWD"
  fi
  if [[ $file != /* ]]; then
    file=$PWD/$file
  fi
  option_file=$file
}

# The judge and the case can be checked only once the problem is loaded.
check_chosen_judge() {
  local path judges=("${problem_judges[@]}")
  if [[ -z $option_has_judge ]] || is_among "$option_judge" "${judges[@]}" ||
    is_folder_of_cases "$option_judge"; then
    return
  fi
  for path in "$root/inputs/$problem_name"/*/; do
    path=${path%/}
    if ! is_among "${path##*/}" __MACOSX "${judges[@]}"; then
      judges+=("${path##*/}")
    fi
  done
  die "unknown judge '$option_judge'; the judges of $problem_name are: ${judges[*]:-none}"
}

check_chosen_case() {
  local known=("${listing_files[@]}" "${listing_files[@]%.*}") # Each name is one of these.
  if [[ -n $option_has_case ]] && ! is_among "$option_case" "${known[@]}"; then
    die "unknown case '$option_case'; the cases of $problem_folder are: ${listing_names[*]}"
  fi
}

is_chosen_case() {
  local index=$1
  local file=${listing_files[index]}
  [[ -z $option_has_case || $option_case == "$file" || $option_case == "${file%.*}" ]]
}

print_help() {
  local name problems=''
  for name in "${problem_names[@]}"; do
    read_judges "$name" ''
    problems+=" $name"
    if ((${#problem_judges[@]} > 0)); then
      problems+=" (JUDGE: ${problem_judges[*]})"
    fi
  done
  sed "s/{endings}/${build_endings[*]}/" "$root/src/judge/help.txt"
  echo "Problems:$problems"
}
