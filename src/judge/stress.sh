# --stress: judges generated cases against the reference, until one fails.
#
# Sets:
#   stress_different   after a pass with random_input.*, how many of the inputs were different

# An input up to this long stands for itself. With longer ones, the list would grow too large.
readonly FINGERPRINT_BYTES=1024

stress_different=''

# Fails at the first case that the solution fails, which is reported and left open.
run_stress() {
  for_each_input "$option_stress" judge_generated || return
  show_progress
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
  local number=$1 input=$2
  show_progress "case $number of $option_stress" zh: "第 $number 组，共 $option_stress 组"
  if ! prints_a_batch; then
    print_fingerprint "$input" >>"$work_folder/fingerprints"
  fi
  run_reference "$number" "$input"
  use_generated_case "$number" "$input" "$run_output"
  judge_open_case
  if [[ $verdict != AC ]]; then
    show_progress
    report_case ''
    return 1
  fi
  count_pass
}

# Prints a line that is the same for the same input. A short one needs no process.
print_fingerprint() {
  local input=$1 text
  if read_short text "$input" && ((${#text} <= FINGERPRINT_BYTES)); then
    printf '%q\n' "$text"
  else
    cksum <"$input"
  fi
}
