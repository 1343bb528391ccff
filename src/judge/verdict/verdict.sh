# Runs the solution on the open case, and gives the verdict.
#
# Sets:
#   verdict   AC, WA, RE, TLE, MLE or OLE; or ?? if the checker's verdict does not count, or if
#             the run ends well and the case has no answer

# An output may be twice as long as the answer, and this much more.
readonly SPARE_OUTPUT_BYTES=$((1024 * 1024))

# Judges the program that was built last. A checker that cannot be used stops the script.
judge_open_case() {
  find_verdict "$build_folder" "$case_input"
  if [[ $verdict == AC ]]; then
    remember_passed_trial
  elif [[ $verdict == '??' ]]; then
    check_checker_is_usable
  fi
}

# The folder is from `make_run_folder`. The input is the open case's, or means the same.
# A hint's run may add an output that has passed this case. The same output is then right at once,
# where comparing it again could take as long as a run.
find_verdict() {
  local folder=$1 input=$2 passed_output=$3 answer_bytes output_bytes
  count_bytes answer_bytes "$case_answer"
  local output_limit_bytes=$((2 * answer_bytes + SPARE_OUTPUT_BYTES))
  local file_limit_kib=$((2 * answer_bytes / 1024 + FILE_LIMIT_KIB))
  # The answer's length then says little of a right output's.
  if has_own_rule || [[ -n $case_lacks_answer ]]; then
    output_limit_bytes=$((file_limit_kib * 1024 - 1))
  fi

  run_program "$folder" "$input" "$file_limit_kib" "${build_command[@]}"
  count_bytes output_bytes "$run_output"
  local has_ended_well=$((run_ms < limit_ms && run_status == 0))

  # The first that holds wins. A broken limit often causes a crash too, so limits come before RE.
  if ((${run_kib:-0} > limit_kib)); then
    verdict=MLE
  elif ((output_bytes > output_limit_bytes)); then # A flood is never compared.
    verdict=OLE
  elif ((has_ended_well)) && has_right_output "$passed_output"; then
    verdict=AC
  elif ((has_ended_well)) && [[ -n $trust_doubt ]]; then
    verdict='??'
  elif was_refused_memory; then
    verdict=MLE
  elif has_flooded_errors "$file_limit_kib"; then
    verdict=OLE
  elif ((run_ms >= limit_ms)); then
    verdict=TLE
  elif ((run_status != 0)); then
    verdict=RE
  elif [[ -n $case_lacks_answer ]]; then
    verdict='??'
  else
    verdict=WA
  fi
  if [[ $verdict != AC ]]; then
    check_room_for_a_case # A full disk is no fault of the solution's.
  fi
  if ((run_status != 0)); then
    check_program_can_start
  fi
}

# Whether the last run's output is right for the open case. The advice asks here too.
has_right_output() {
  local passed_output=$1
  if [[ -n $case_lacks_answer ]]; then
    return 1
  elif [[ -n $passed_output ]] && cmp -s "$run_output" "$passed_output"; then
    return 0
  elif [[ -n $problem_checker ]]; then
    checker_accepts
  else
    matches_answer
  fi
}

# A refused request never shows in the peak, and in a thread it leaves the exit code at 0.
was_refused_memory() {
  errors_tell "$build_source" no_memory
}

has_flooded_errors() {
  local file_limit_kib=$1 bytes
  count_bytes bytes "$run_errors"
  ((bytes >= file_limit_kib * 1024))
}
