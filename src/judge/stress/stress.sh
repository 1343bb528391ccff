# --stress: judges generated cases against the reference, until one fails.
#
# Sets:
#   stress_different   after a pass with random_input.*, how many of the inputs were different

stress_different=''

# Fails at the first case that the solution fails, which is reported and left open.
run_stress() {
  local has_passed=yes
  for_each_input "$option_stress" judge_generated || has_passed=''
  show_progress
  note_short_batch "$option_stress"
  if [[ -z $has_passed ]]; then
    check_reference_is_trusted
    report_case ''
    return 1
  fi
  if ! prints_a_batch; then
    stress_different=$(($(sort -u "$work_folder/fingerprints" | wc -l)))
  fi
}

# On a terminal, the next text replaces this one. Without arguments, it leaves the line empty.
show_progress() {
  if [[ -t 1 ]]; then
    printf '\033[K' # The code clears the line.
    translated "$@"
    printf '\r'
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
}
