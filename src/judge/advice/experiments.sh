# Runs the solution again, outside the tally, to test a suspicion.

# A program that is right by chance must not pass for one that has a cause, so a result counts
# only if it repeats this often. A coin gives one side so often once in 256 tries, and a hint on
# CRLF needs that twice over.
readonly MOST_REPEATS=8
# A slow program would keep the user waiting, so after about this long two runs are enough.
readonly REPEATING_SECONDS=2 LEAST_REPEATS=2

kept_for_input=''

# Calls the function that follows, with its arguments, and leaves the last run and its verdict as
# they were. It works as `aside` does: inside, each of these starts empty.
experiment() {
  # shellcheck disable=SC2086 # Names need no quotes, and an old bash may join quoted ones.
  local ${!compare_@} verdict limit_deadline_ms=''
  local experiment_folder=$work_folder/experiment
  make_run_folder "$experiment_folder"
  aside "$@"
}

# Whether the command succeeds every time.
repeatedly() {
  local runs enough=$((SECONDS + REPEATING_SECONDS))
  for ((runs = 1; runs <= MOST_REPEATS; runs++)); do
    "$@" || return
    if ((runs >= LEAST_REPEATS && SECONDS >= enough)); then
      break
    fi
  done
}

# The open case has just passed. The first that does is run again with CRLF, if all do, so its output
# is kept.
prepare_crlf_trial() {
  if ! knows kept_output && mv -f "$run_output" "$work_folder/passed"; then
    learn kept_output
    kept_for_input=$case_input
  fi
}

# Whether the solution gets this verdict on the open case, given this as its input.
gets_verdict() {
  local wanted=$1 input=$2 passed_output=''
  if [[ $case_input == "$kept_for_input" ]]; then
    passed_output=$work_folder/passed
  fi
  find_verdict "$experiment_folder" "$input" "$passed_output"
  [[ $verdict == "$wanted" ]]
}

# The solution has failed its first case with this output. Learns whether it passes the first
# case of another format.
try_other_formats() {
  local failed_output=$1 was_stopped=$2 other
  # shellcheck disable=SC2086 # As in `experiment`.
  local ${!listing_@} ${!case_@} # The problem's own cases go on afterwards.
  if [[ -n $was_stopped ]]; then # It will probably hang again, so all share one time limit.
    set_deadline $((limit_ms / (${#problem_judges[@]} + 1)))
  fi
  for other in '' "${problem_judges[@]}"; do
    if [[ $other == "$option_judge" || ! -d $root/inputs/$problem_name/$other ]]; then
      continue
    fi
    list_cases "$problem_name${other:+/$other}"
    open_case 0 || continue
    repeatedly gets_verdict AC "$case_input" || continue
    # With the same output as before, the input made no difference, and the pass is luck.
    if ! works diff -q "$failed_output" "$run_output"; then
      learn format "$other"
      return
    fi
  done
}

# CPU time can rise by half on a busy machine. So a limit that is missed with CRLF says something
# about line ends only if the run with LF had that much to spare.
passed_with_room() {
  local used=$1 limit=$2
  ((3 * used <= 2 * limit))
}

# The open case has failed with CRLF, in this input, with this verdict. Learns whether that is
# because of its line ends.
try_lf() {
  local input=$1 crlf_verdict=$2 lf_input=$experiment_folder/lf
  with_lf "$input" >"$lf_input"
  repeatedly gets_verdict AC "$lf_input" || return
  case $crlf_verdict in
    TLE) passed_with_room "$run_ms" "$limit_ms" || return ;;
    MLE) passed_with_room "${run_kib:-$limit_kib}" "$limit_kib" || return ;;
  esac
  # The output need not repeat: a failed read can leave a variable unset.
  repeatedly gets_verdict "$crlf_verdict" "$input" || return
  learn crlf "$(case_in_words)"
}

# The solution has passed. Learns whether it would fail the open case with CRLF.
try_crlf() {
  local crlf_input=$experiment_folder/crlf
  with_lf "$case_input" | bytewise_awk '{ print $0 "\r" }' >"$crlf_input"
  if ! gets_verdict AC "$crlf_input" && [[ $verdict != '??' ]]; then
    try_lf "$crlf_input" "$verdict"
  fi
}
