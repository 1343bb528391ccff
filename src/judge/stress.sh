# --stress: judges generated cases against the reference, until one fails.
#
# Sets:
#   stress_different   after a pass with random_input.*, how many of the inputs were different

stress_different=''

# Fails at the first case that the solution fails, which is reported and left open.
run_stress() {
  for_each_input "$option_stress" judge_generated || return
  show_progress ''
  if ! prints_a_batch; then
    stress_different=$(($(sort -u "$work_folder/checksums" | wc -l)))
  fi
}

show_progress() {
  local text=$1
  if [[ -t 1 ]]; then
    printf '\033[K%s\r' "$text" # The code clears the line.
  fi
}

# The reference's output is the answer. Fails if the solution does.
judge_generated() {
  local number=$1 input=$2
  show_progress "case $number of $option_stress"
  if ! prints_a_batch; then
    cksum <"$input" >>"$work_folder/checksums"
  fi
  run_reference "$number" "$input"
  use_generated_case "$number" "$input" "$run_output"
  judge_open_case
  if [[ $verdict != AC ]]; then
    show_progress ''
    report_case ''
    return 1
  fi
  count_pass
}
