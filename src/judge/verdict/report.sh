# Prints the verdicts, and keeps the tally. excerpts.sh decides how much of a text is shown.
#
# Sets:
#   report_passed, report_failed   the tally, over all problems

# Later failures get one line each, so that the first stay on the screen.
readonly FAILURES_IN_FULL=3
readonly NAME_COLUMNS=26

report_passed=0 report_failed=0 report_has_failed_case='' report_doubts=''

report_red='' report_green='' report_plain=''

choose_colours() {
  if [[ -t 1 && -z $NO_COLOR ]]; then
    report_red=$'\033[31m' report_green=$'\033[32m' report_plain=$'\033[0m'
  fi
}

count_pass() {
  report_passed=$((report_passed + 1))
}

count_failure() {
  report_failed=$((report_failed + 1))
}

report_header() {
  local seconds limits
  seconds=$(ms_to_seconds "$limit_ms")
  if ((${#meter_command[@]} > 0)); then
    limits="limits: $seconds s, $((limit_kib / 1024)) MiB"
  else
    limits="limit: $seconds s; "
    limits+=$(translated "to measure memory, install GNU time or a C compiler" \
      zh: "要测量内存，请安装 GNU time 或 C 编译器")
  fi
  if [[ -n $problem_tolerance ]]; then
    limits+="; tolerance: $problem_tolerance"
  elif [[ -n $problem_checker ]]; then
    limits+="; checker: ${problem_checker##*/}"
  fi
  printf '%s: %s (%s)\n' "$problem_folder" "${build_source##*/}" "$limits"
  report_has_failed_case=''
}

# Counts and prints the verdict on the open case. Its purpose is as in `listing_purposes`.
report_case() {
  local purpose=$1
  if [[ $verdict == AC ]]; then
    count_pass
    print_verdict "$report_green"
    if [[ -n $option_has_case ]]; then
      print_errors
    fi
    return
  fi
  count_failure
  report_has_failed_case=yes
  print_verdict "$report_red"
  if [[ $verdict == '??' && $report_doubts != *"$trust_doubt"* ]]; then
    report_doubts+=" $trust_doubt" # Only the checker's words explain the first of each kind.
    print_failure "$purpose"
  elif ((report_failed <= FAILURES_IN_FULL)); then
    print_failure "$purpose"
  fi
}

print_verdict() {
  local colour=$1 memory remark
  describe_run memory remark
  # printf counts bytes. A Chinese character has three, and takes two columns.
  local first_bytes=${case_name//[!$'\343'-$'\357']/}
  printf "%s%-4s%s %-$((NAME_COLUMNS + ${#first_bytes}))s %5d ms %10s%s\n" \
    "$colour" "$verdict" "$report_plain" "$case_name" "$run_ms" "$memory" "${remark:+  $remark}"
}

# Sets the two named variables to the last run's memory and, after RE, its exit code.
describe_run() {
  local memory_variable=$1 remark_variable=$2 code=''
  describe_memory "$memory_variable"
  if [[ $verdict == RE ]]; then
    describe_status code
  fi
  printf -v "$remark_variable" %s "${code:+exit code $code}"
}

describe_memory() {
  local variable=$1 mib=-
  if [[ -n $run_kib ]]; then
    mib="$((run_kib / 1024)).$((run_kib % 1024 * 10 / 1024)) MiB"
  fi
  printf -v "$variable" %s "$mib"
}

print_failure() {
  local purpose
  read -r purpose <<<"$1" # This drops the blanks around it.
  if speaks_chinese; then # A row need not have it in Chinese.
    purpose=${purpose#*$'\t'}
  else
    purpose=${purpose%%$'\t'*}
  fi
  if [[ -n $purpose ]]; then
    echo "     catches   $purpose"
  fi
  show_file input "$run_input"
  show_file expected "$case_answer"
  if [[ $verdict == '??' && -n $trust_words_on_answer ]]; then
    show checker <<<"$trust_words_on_answer"
  fi
  show_file output "$run_output"
  if [[ -n $problem_checker ]] && is_among "$verdict" WA '??'; then
    show checker <<<"$trust_words_on_output"
  elif [[ $verdict == WA ]]; then
    show_difference "$compare_difference" "$run_output"
  fi
  print_errors
}

# Under --case the user is looking at one run, and its debugging lines matter.
print_errors() {
  if [[ ! -s $run_errors ]]; then
    return
  elif [[ -n $option_has_case ]]; then
    excerpt_of_debugging | show stderr "$ONE_RUN_LINES"
  else
    excerpt_of_errors "$compiler_input" "$build_source" "$build_has_checks" | show stderr
  fi
}

# It follows the ?? line of a case that has no answer, and adds nothing to the tally.
report_run_without_answer() {
  local memory remark failure=''
  describe_run memory remark
  if [[ $verdict != '??' ]]; then
    failure="$verdict, ${remark:+$remark, }"
    report_has_failed_case=yes
  fi
  echo "$failure$run_ms ms, $memory" | show run
  show_file input "$run_input"
  both_ends "$run_output" | show output "$ONE_RUN_LINES"
  print_errors
}

# A case, or a problem, that cannot be judged.
report_flaw() {
  local flaw=$1
  count_failure
  printf '%s\n' "$report_red??$report_plain   $flaw"
}

report_compile_error() {
  local source=$1
  count_failure
  printf '%s\n' "${report_red}CE$report_plain   ${source#"$root"/}"
  excerpt_of_compile_errors
}

# A warning may explain a failure. After a pass it would be noise.
report_warnings() {
  if [[ -n $report_has_failed_case ]]; then
    excerpt_of_warnings
  fi
}

# Fails if anything has failed.
report_total() {
  if ((report_passed + report_failed == 0)); then
    die "every problem was skipped; give a NAME and your FILE" \
      zh: "所有题目都被跳过了；请写上题目名和要评测的文件"
  fi
  echo "$report_passed passed, $report_failed failed"
  ((report_failed == 0))
}
