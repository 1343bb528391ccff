# --stress: judges generated cases against the reference, until one fails.
#
# Sets:
#   stress_different      after a pass with random_input.*, how many of the inputs were different
#   stress_answers_vary   not empty if the cases that passed had more than one answer

stress_different='' stress_first_answer='' stress_answers_vary=''

# Fails at the first case that the solution fails, which is reported and left open.
run_stress() {
  local has_passed=yes
  for_each_input "$option_stress" judge_generated || has_passed=''
  show_progress
  note_short_batch "$option_stress"
  if [[ -z $has_passed ]]; then
    if [[ $verdict != '??' ]]; then
      check_reference_is_trusted
    fi
    report_case ''
    check_has_a_verdict
    return 1
  fi
  if ! prints_a_batch; then
    stress_different=$(($(sort -u "$work_folder/fingerprints" | wc -l)))
  fi
}

# Stops if the case that has just been reported is ??.
check_has_a_verdict() {
  if [[ $verdict == '??' ]]; then
    die_of "$trust_doubt" "$(case_in_words) cannot be judged, so nothing is saved" \
      zh: "$(case_in_words) 无法判定对错，所以没有保存"
  fi
}

# The reference's output is the answer. Fails if the solution does.
judge_generated() {
  local number=$1 input=$2 fingerprint
  show_progress "case $number of $option_stress" zh: "第 $number 组，共 $option_stress 组"
  if ! prints_a_batch; then
    take_fingerprint fingerprint "$input"
    printf '%s\n' "$fingerprint" >>"$work_folder/fingerprints"
  fi
  run_reference "$number" "$input"
  use_generated_case "$number" "$input" "$run_output"
  judge_open_case
  [[ $verdict == AC ]] || return
  count_pass
  count_reference_as_right
  if [[ -z $stress_answers_vary ]]; then
    take_fingerprint fingerprint "$case_answer"
    stress_first_answer=${stress_first_answer:-$fingerprint}
    if [[ $fingerprint != "$stress_first_answer" ]]; then
      stress_answers_vary=yes
    fi
  fi
}
