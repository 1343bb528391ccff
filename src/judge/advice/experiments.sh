# Runs the solution again, outside the tally, to test a suspicion.

# Calls the function that follows, with its arguments, and leaves the open case, the last run and
# its verdict as they were. A `local` in bash holds for the functions that are called too, so they
# set these copies. `${!run_@}` is each name that starts with run_.
experiment() {
  # shellcheck disable=SC2086 # Names need no quotes, and an old bash may join quoted ones.
  local ${!case_@} ${!run_@} ${!verdict@} limit_deadline_ms=''
  local experiment_folder=$work_folder/experiment
  make_run_folder "$experiment_folder"
  "$@"
}

has_input() {
  local input=$1
  grep -aq '[^[:space:]]' "$input"
}

# Learns whether the solution leaves all of its input unread. After it ends, `cat` copies what is
# left. That is tried with a file and with a pipe: a program that opens /dev/stdin anew leaves
# the file's position alone, but empties the pipe.
try_unread() {
  local input=$1 unread=$experiment_folder/unread script
  # Each is a script for `sh -c SCRIPT FILE COMMAND...`, in which $0 is FILE and $@ is COMMAND.
  # shellcheck disable=SC2016
  local from_a_file='"$@"; cat >"$0"'
  local from_a_pipe="cat | { $from_a_file; }"
  for script in "$from_a_file" "$from_a_pipe"; do
    run_program "$experiment_folder" "$input" "$FILE_LIMIT_KIB" \
      /bin/sh -c "$script" "$unread" "${build_command[@]}"
    works diff -q "$run_input" "$unread" || return
  done
  learn unread
}

# The solution has failed its first case with this output. Learns whether it passes the first
# case of another format.
try_other_formats() {
  local failed_output=$1 was_stopped=$2 other
  if [[ -n $was_stopped ]]; then # It will probably hang again, so all share one time limit.
    set_deadline $((limit_ms / (${#problem_judges[@]} + 1)))
  fi
  for other in '' "${problem_judges[@]}"; do
    if [[ $other == "$option_judge" ]]; then
      continue
    fi
    list_cases "$problem_name/$other"
    open_case "$problem_name/$other" "${case_files[0]}" || continue
    judge_on "$experiment_folder" "$case_input" "$case_answer"
    # With the same output as before, the input made no difference, and the pass is luck.
    if [[ $verdict == AC ]] && ! works diff -q "$failed_output" "$run_output"; then
      learn format "$other"
      return
    fi
  done
}

# Whether the solution passes when its input has this line end: '\n' or '\r\n'.
passes_with() {
  local line_end=$1 input=$2 answer=$3 changed=$experiment_folder/changed
  bytewise_awk -v ORS="$line_end" '{ sub(/\r$/, ""); print }' <"$input" >"$changed"
  judge_on "$experiment_folder" "$changed" "$answer"
  [[ $verdict == AC ]]
}

# CPU time can rise by half on a busy machine. So a limit that is missed with CRLF says something
# about line ends only if the run with LF had that much to spare.
passed_with_room() {
  local used=$1 limit=$2
  ((3 * used <= 2 * limit))
}

# The case has failed with CRLF. Learns whether that is because of its line ends.
try_lf() {
  local name=$1 input=$2 answer=$3 crlf_verdict=$4
  passes_with '\n' "$input" "$answer" || return
  case $crlf_verdict in
    TLE) passed_with_room "$run_ms" "$limit_ms" || return ;;
    MLE) passed_with_room "${run_kib:-$limit_kib}" "$limit_kib" || return ;;
  esac
  learn crlf "$name"
}

# The solution has passed. Learns whether it would fail this case with CRLF.
try_crlf() {
  local file=$1
  open_case "$problem_folder" "$file" || return
  if has_input "$case_input" && ! passes_with '\r\n' "$case_input" "$case_answer"; then
    try_lf "$case_name" "$case_input" "$case_answer" "$verdict"
  fi
}
