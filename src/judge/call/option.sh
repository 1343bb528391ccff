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
#   option_run, option_debug, option_fail_fast

readonly DEFAULT_MIB=256
readonly -a OPTIONS=(
  --run --case --fail-fast --debug --judge --stress --time-limit --memory-limit --help
)

option_has_name='' option_file='' option_run=''
option_case='' option_has_case='' option_judge='' option_has_judge=''
option_stress='' option_ms='' option_mib=$DEFAULT_MIB option_debug='' option_fail_fast=''

parse_options() {
  local word value words=() needs_name='' needs_judging=''
  while (($# > 0)); do
    word=$1 value=$2
    case $word in
      -h | --help)
        print_help
        exit 0
        ;;
      --run) option_run=yes ;;
      --debug) option_debug=yes ;;
      --fail-fast) option_fail_fast=yes needs_judging=$word ;;
      --case)
        option_case=$value option_has_case=yes needs_name=$word
        shift
        ;;
      --judge)
        option_judge=${value%/} option_has_judge=yes needs_name=$word
        shift
        ;;
      --stress)
        check_count "$value"
        option_stress=$((10#$value)) needs_name=$word
        shift
        ;;
      --memory-limit)
        check_mib "$value"
        option_mib=$((10#$value))
        shift
        ;;
      --time-limit)
        check_seconds "$value"
        option_ms=$(seconds_to_ms "$value") needs_judging=$word
        shift
        ;;
      -*)
        die "unknown option '$word'; the options are ${OPTIONS[*]}" \
          zh: "没有 '$word' 这个选项；可用的选项有 ${OPTIONS[*]}"
        ;;
      *) words+=("$word") ;;
    esac
    shift
  done

  if ((${#words[@]} > 2)); then
    die "too many arguments; give NAME and one FILE, in quotes if need be" \
      zh: "参数太多了；只需写题目名和一个文件，文件名里有空格时请加引号"
  fi
  if [[ -n $option_run ]]; then
    check_fits_run "${needs_name:-$needs_judging}"
    choose_file_to_run "${words[@]}"
    return
  fi
  if [[ -n $option_stress && -n $option_has_case ]]; then
    die "--stress makes its own cases; leave out --case" \
      zh: "请去掉 --case：对拍（--stress）会自己生成测试点"
  fi
  if ((${#words[@]} == 0)); then
    choose_every_problem "$needs_name"
  else
    choose_problem "${words[@]}"
  fi
  if ((${#words[@]} == 2)); then
    choose_file "${words[1]}"
  fi
}

is_whole_number() {
  local value=$1 form='^[0-9]{1,6}$'
  [[ $value =~ $form && $value == *[1-9]* ]]
}

check_count() {
  local value=$1
  if ! is_whole_number "$value"; then
    die "--stress takes a count from 1 to 999999, not '$value'" \
      zh: "--stress 后面要写对拍的组数（1 到 999999），而不是 '$value'"
  fi
}

check_mib() {
  local value=$1
  if ! is_whole_number "$value"; then
    die "--memory-limit takes whole MiB from 1 to 999999, not '$value'" \
      zh: "--memory-limit 后面要写多少 MiB（1 到 999999 的整数，不带单位），而不是 '$value'"
  fi
}

check_seconds() {
  local value=$1
  if ! is_seconds "$value"; then
    die "--time-limit takes seconds from 0.001 to 9999, such as 0.5, not '$value'" \
      zh: "--time-limit 后面要写秒数（0.001 到 9999，不带单位，如 0.5），而不是 '$value'"
  fi
}

choose_every_problem() {
  local needs_name=$1
  if [[ -n $needs_name ]]; then
    die "$needs_name needs a NAME; the problems are ${problem_names[*]}" \
      zh: "用 $needs_name 时要写上题目名；现有的题目：${problem_names[*]}"
  fi
  if ((${#problem_names[@]} == 0)); then
    die "there are no problems in $root/src/bin" zh: "$root/src/bin 里没有任何题目"
  fi
  option_problems=("${problem_names[@]}")
}

choose_problem() {
  local name=$1 file=$2
  if is_among "$name" "${problem_names[@]}"; then
    option_problems=("$name") option_has_name=yes
  elif looks_like_a_file "$name" "$file"; then
    die_of file_first "unknown problem '$name'; the problems are ${problem_names[*]}" \
      zh: "没有 '$name' 这道题；现有的题目：${problem_names[*]}"
  else
    die "unknown problem '$name'; the problems are ${problem_names[*]}." \
      "To start a new one, save a sample as inputs/$name/1.in, and its answer as 1.out beside it" \
      zh: "没有 '$name' 这道题；现有的题目：${problem_names[*]}。" \
      "要新建这道题，请把样例输入存为 inputs/$name/1.in，样例输出存为旁边的 1.out"
  fi
}

# Whether the word in NAME's place is rather a file. The word after it follows.
looks_like_a_file() {
  local name=$1 file=$2
  # In `P1001 P1001.cpp`, the name may also be that of a program that was built by hand.
  [[ -z $name || $name == */* || (-f $name && ! -f $file) ]] || has_a_language "$name"
}

# The argument is an option that was given and needs cases or a time limit, if there is one.
check_fits_run() {
  local option=$1
  if [[ -n $option_has_case ]]; then
    die "--run takes no --case; give the input's file after <, as in" \
      "./run_tests.sh mine.cpp --run < inputs/P1001/1.in" \
      zh: "--run 不能和 --case 一起用；请把输入文件写在 < 后面，" \
      "如 ./run_tests.sh mine.cpp --run < inputs/P1001/1.in"
  elif [[ -n $option ]]; then
    die "--run has no cases and no time limit; leave out $option" \
      zh: "请去掉 ${option}：--run 不使用测试点，也没有时限"
  fi
}

# The words are FILE, or NAME and FILE. The problem is not used, and need not exist.
choose_file_to_run() {
  local first=$1 second=$2 starts_with_a_problem=''
  if is_among "$first" "${problem_names[@]}"; then
    starts_with_a_problem=yes
  fi
  if [[ $# == 0 || ($# == 1 && -n $starts_with_a_problem && ! -f $first) ]]; then
    die "--run needs a FILE, as in ./run_tests.sh mine.cpp --run" \
      zh: "用 --run 时要写上文件名，如 ./run_tests.sh mine.cpp --run"
  elif (($# == 1)); then
    choose_file "$first"
  elif [[ -n $starts_with_a_problem ]] || ! looks_like_a_file "$first" "$second"; then
    choose_file "$second"
  else
    die "--run takes one FILE; give a file of input after <, as in" \
      "./run_tests.sh mine.cpp --run < in.txt" \
      zh: "--run 只运行一个文件；输入文件请写在 < 后面，如 ./run_tests.sh mine.cpp --run < in.txt"
  fi
}

choose_file() {
  local folder
  option_file=$1
  if [[ ! -f $option_file || ! -r $option_file ]]; then
    die_of unreadable_file "cannot read '$option_file'; FILE is a file, relative to $PWD" \
      zh: "找不到或无法读取文件 '$option_file'；路径是从当前文件夹 $PWD 算起的"
  fi
  if [[ $option_file != /* ]]; then
    option_file=$PWD/$option_file
  fi
  folder=$(plain_path "${option_file%/*}/")
  option_file=${folder%/}/${option_file##*/}
}
