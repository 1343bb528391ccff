# Runs the checker of a problem with several right answers, and reads its verdict. It is called as
# testlib's are, `checker INPUT OUTPUT ANSWER`, and ends with 0 if the output is right.
# trust.sh decides whether that verdict counts.
#
# Sets, after each call:
#   checker_output     the file that it was given as the output
#   checker_verdict    yes or no; one_point or other_points, if it gave a score; own_failure; or
#                      stopped, if it broke a limit, and then `helper_fault` says which
#   checker_words      what it said; after a yes or one point, only the exit code or the score

# With this exit code, a testlib checker says that the fault is its own or the answer's. But its
# `ensuref` gives it too, and many use that to refuse an output.
readonly CHECKERS_OWN_FAILURE=3
# With this, it gives points.
readonly POINTS_STATUS=7

prepare_checker() {
  local errors
  if ! build_helper checker "$problem_checker"; then
    errors=$'\n'$(excerpt_of_compile_errors)
    die "${problem_checker#"$root"/} does not compile$errors" \
      zh: "检查器 ${problem_checker#"$root"/} 无法编译$errors"
  fi
  checker_command=("${build_command[@]}") checker_compiled=$compiler_input
}

# Asks it about these two files, with the open case's input.
ask_checker() {
  local output=$1 answer=$2
  aside as_helper "$HELPER_MS" run_checker "$output" "$answer"
}

# Asks it likewise. One point counts as a yes.
checker_says_yes() {
  local output=$1 answer=$2
  ask_checker "$output" "$answer"
  [[ $checker_verdict == yes || $checker_verdict == one_point ]]
}

# Asks it again, for an error, and shows all that it prints, even with a yes. That would slow down
# every AC.
show_checkers_words() {
  local output=$1 answer=$2
  as_helper "$HELPER_MS" run_checker "$output" "$answer"
  print_checkers_words | show checker
}

run_checker() {
  local output=$1 answer=$2 copies
  local line score='' one_point='^points 1(\.0*)?([[:space:]]|$)' has_ended_well=yes
  checker_output=$output
  copies=("$work_folder"/checker/{input,output,answer}.txt)
  copy_for_checker "$case_input" "${copies[0]}"
  copy_for_checker "$output" "${copies[1]}"
  copy_for_checker "$answer" "${copies[2]}"
  if ! run_helper checker "$problem_checker" /dev/null "${checker_command[@]}" "${copies[@]}"; then
    has_ended_well=''
  fi
  # testlib gives a score in words. Its last verdict counts: debugging lines may come before it.
  while IFS= read -r line || [[ -n $line ]]; do
    case $line in
      'points '[0-9]* | 'points points_info='* | 'partially correct'*) score=$line ;;
      'ok '*) score='' ;;
    esac
  done <"$run_last_errors"

  if [[ -n $run_stopped_while ]]; then
    checker_verdict=stopped
  elif [[ $score =~ $one_point && (-n $has_ended_well || $run_status == "$POINTS_STATUS") ]]; then
    checker_verdict=one_point checker_words=$score
    return
  elif [[ -n $score ]]; then # Its exit code may be 0 all the same, or the score, which may be 3.
    checker_verdict=other_points
  elif [[ -n $has_ended_well ]]; then
    checker_verdict=yes checker_words='(exit code 0)'
    return
  elif ((run_status == CHECKERS_OWN_FAILURE)); then
    checker_verdict=own_failure
  else
    checker_verdict=no
  fi
  checker_words=$(print_checkers_words)
}

# A checker that reads lines would take a CR for part of one, so each copy has LF line ends. A
# case's byte-order mark is the editor's, but one that a program has printed is part of its output.
copy_for_checker() {
  local file=$1 copy=$2
  if [[ $file == "$case_input" || $file == "$case_answer" ]] && has_byte_order_mark "$file"; then
    without_byte_order_mark "$file" >"$copy.unmarked"
    file=$copy.unmarked
  fi
  with_lf "$file" >"$copy"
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

# Stops with this kind of error: the checker's fault, the open case with this output, and the lines
# that follow them.
stop_for_checker() {
  local kind=$1 fault=$2 output=$3 last_lines=$4
  fault+=$'\n'$(show_file input "$case_input")$'\n'$(show_file expected "$case_answer")
  fault+=$'\n'$(show_file output "$output")$'\n'$last_lines
  die_of "$kind" "on $(case_in_words), ${problem_checker#"$root"/} $fault" \
    zh: "在$(case_in_words) 上，${problem_checker#"$root"/} $fault"
}
