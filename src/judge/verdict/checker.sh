# Runs the checker of a problem with several right answers, and reads its verdict. It is called as
# testlib's are, `checker INPUT OUTPUT ANSWER`, and ends with 0 if the output is right.
# belief.sh decides whether that verdict counts.
#
# Sets, after each call:
#   checker_reason     how its words began, if as testlib's do: ok, full_points or no
#   checker_words      if it did not accept, what it said, ready for the report
#   checker_crashed    not empty if a signal, an exception or a limit ended it
#   checker_failure    if it broke a limit, or said that it had failed: how

# With this exit code, a testlib checker says that the fault is its own or the answer's.
readonly CHECKERS_OWN_FAILURE=3
# With this, it gives points.
readonly POINTS_STATUS=7
# With these, it refuses an output. Under any other code, such as Kattis's 43, the same words come
# from a checker that may refuse everything.
readonly -a REFUSING_STATUSES=(1 2 4 8)

prepare_checker() {
  local errors
  if ! build_helper checker "$problem_checker"; then
    errors=$'\n'$(excerpt_of_compile_errors)
    die "${problem_checker#"$root"/} does not compile$errors" \
      zh: "检查器 ${problem_checker#"$root"/} 无法编译$errors"
  fi
  checker_command=("${build_command[@]}") checker_compiled=$compiler_input
}

# Whether it says yes to these two files, with the open case's input.
checker_says_yes() {
  local output=$1 answer=$2 copies
  copies=("$work_folder"/checker/{input,output,answer}.txt)
  without_byte_order_mark "$case_input" >"${copies[0]}"
  if [[ $output == "$case_answer" ]]; then
    without_byte_order_mark "$output" >"${copies[1]}"
  else # A mark that a program has printed is part of its output.
    print_file "$output" >"${copies[1]}"
  fi
  without_byte_order_mark "$answer" >"${copies[2]}"
  aside as_helper "$HELPER_MS" run_checker "${copies[@]}"
}

run_checker() {
  local has_ended_well=yes
  checker_words='' checker_crashed='' checker_failure=''
  if ! run_helper checker "$problem_checker" /dev/null "${checker_command[@]}" "$@"; then
    has_ended_well=''
  fi
  read_checkers_reason
  if [[ $checker_reason == full_points ]] && ((run_status == POINTS_STATUS)); then
    return 0
  elif [[ $checker_reason != no && -n $has_ended_well ]]; then
    return 0
  fi

  checker_words=$(print_checkers_words | show checker)
  if [[ -n $run_signal ]] || has_reported_failure "$problem_checker"; then
    checker_crashed=yes
  fi
  # After `partially correct`, the exit code is the score, which may be 3.
  if [[ -n $run_stopped_while ]] ||
    [[ $run_status == "$CHECKERS_OWN_FAILURE" && $checker_reason != no ]]; then
    checker_failure=$helper_fault
  fi
  return 1
}

# Sets `checker_reason`. The last reason counts, since debugging lines may come before it.
read_checkers_reason() {
  local line full_points='^points 1(\.0*)?([[:space:]]|$)'
  checker_reason=''
  while IFS= read -r line || [[ -n $line ]]; do
    case $line in
      'ok '*) checker_reason=ok ;;
      'points '[0-9]* | 'points points_info='* | 'partially correct'*)
        if [[ $line =~ $full_points ]]; then
          checker_reason=full_points
        else
          checker_reason=no # Its exit code may be 0 all the same.
        fi
        ;;
      'wrong answer'* | 'wrong output format'* | 'unexpected eof'*)
        if is_among "$run_status" "${REFUSING_STATUSES[@]}"; then
          checker_reason=no
        fi
        ;;
    esac
  done <"$run_last_errors"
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

# Prints a line that is the same after two calls if it printed and wrote the same in both.
sum_up_checkers_call() {
  local folder=$work_folder/checker
  cat "$folder"/{output,errors} "$folder"/cwd/* 2>/dev/null | cksum # It may have made a folder.
}
