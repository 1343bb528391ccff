# The checker of a problem with several right answers. It is called as testlib's are,
# `checker INPUT OUTPUT ANSWER`, and ends with 0 if the output is right.
#
# Sets, after an output that it does not accept:
#   checker_words   what it said, ready for the report
#   checker_fault   if not empty, the checker is broken, and this is the error

# With this exit code, a testlib checker says that the fault is its own or the answer's.
readonly CHECKERS_OWN_FAILURE=3

checker_words='' checker_fault=''

prepare_checker() {
  local errors
  if ! build_helper checker "$problem_checker"; then
    errors=$'\n'$(excerpt_of_compile_errors)
    die "${problem_checker#"$root"/} does not compile$errors" \
      zh: "检查器 ${problem_checker#"$root"/} 无法编译$errors"
  fi
  checker_command=("${build_command[@]}") checker_compiled=$compiler_input
}

# Whether it accepts this output for the open case.
checker_accepts() {
  local output=$1 words
  checker_fault=''
  if aside ask_checker print_file "$output"; then
    return 0
  elif [[ -n $checker_fault ]]; then
    return 1
  fi
  # A checker with a typo fails just as one that chokes on a bad output does, but on any output.
  words=$checker_words
  if ! aside ask_checker without_byte_order_mark "$case_answer"; then
    blame_checker "rejects the answer itself on $(case_in_words), so one of the two is wrong" \
      zh: "在$(case_in_words) 上连标准答案都不接受，所以它和答案必有一个是错的"
  fi
  checker_words=$words
  return 1
}

# `print_output` is the function that prints the output's file.
ask_checker() {
  local print_output=$1 output=$2 copies
  copies=("$work_folder"/checker/{input,output,answer}.txt)
  without_byte_order_mark "$case_input" >"${copies[0]}"
  "$print_output" "$output" >"${copies[1]}"
  without_byte_order_mark "$case_answer" >"${copies[2]}"
  if as_helper "$HELPER_MS" \
    run_helper checker "$problem_checker" /dev/null "${checker_command[@]}" "${copies[@]}"; then
    return 0
  fi
  checker_words=$(print_checkers_words | show checker)
  if [[ -n $run_stopped_while ]] || ((run_status == CHECKERS_OWN_FAILURE)); then
    blame_checker "$helper_fault on $(case_in_words)" zh: "在$(case_in_words) 上$helper_fault"
  fi
  return 1
}

# testlib's write to standard error, and a student's may print.
print_checkers_words() {
  if [[ -s $run_output ]]; then
    both_ends "$run_output" | bytewise_awk '{ print }' # This ends its last line.
  fi
  if [[ -s $run_errors ]]; then
    excerpt_of_errors "$checker_compiled" "$problem_checker"
  fi
  if [[ ! -s $run_output && ! -s $run_errors || -n $run_signal ]]; then
    echo "(exit code $run_status${run_signal:+, SIG$run_signal})"
  fi
}

# The arguments are the message, which follows the checker's name.
blame_checker() {
  checker_fault="${problem_checker#"$root"/} $(translated "$@")"
  checker_fault+=$'\n'$(show_file input "$case_input")
  checker_fault+=$'\n'$(show_file expected "$case_answer")$'\n'$checker_words
}
