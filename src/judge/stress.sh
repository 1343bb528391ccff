# --stress: judges generated cases against the reference, until one fails.
#
# There are two kinds of generator. random_input.* prints one input for a seed, and generator.rs
# prints all N at once, with an empty line after each.
#
# Sets:
#   stress_different   after a pass with random_input.*, how many of the inputs were different

# A slow, sure reference need not manage a large stored case. It gets this long to try.
readonly STORED_CASE_MS=3000
# For all N inputs together.
readonly BATCH_MS=60000

stress_different=''

# Builds the generator and the reference, and checks them. Fails for a compile error.
prepare_stress() {
  build_helper generator "$problem_generator" || return
  build_helper reference "$problem_reference" || return
  check_reference
  if prints_a_batch && [[ -n $problem_judge_line ]]; then
    check_generator_heeds_judge
  fi
}

prints_a_batch() {
  [[ $problem_generator == */generator.rs ]]
}

show_progress() {
  local text=$1
  if [[ -t 1 ]]; then
    printf '\033[K%s\r' "$text" # The code clears the line.
  fi
}

# The reference writes the answers, so a wrong one would reject right programs.
check_reference() {
  local file bytes too_many_bytes=''
  set_limits "$STORED_CASE_MS" "$HELPER_MIB"
  for file in "${case_files[@]}"; do
    open_case "$problem_folder" "$file" || continue
    count_bytes bytes "$case_input"
    if [[ -n $too_many_bytes ]] && ((bytes >= too_many_bytes)); then
      continue
    fi
    judge_on "$build_folder" "$case_input" "$case_answer"
    if [[ $verdict == TLE || $verdict == MLE ]]; then
      too_many_bytes=$((bytes / 2)) # Cases of one size differ a little in their bytes.
      echo "note: the reference gets $verdict on the stored case $case_name, so it is not" \
        "checked on cases of about that size or more" >&2
    elif [[ $verdict != AC ]]; then
      refuse_reference
    fi
  done
}

refuse_reference() {
  local remedy="correct ${problem_reference#"$root"/} or that case"
  if [[ -f $root/src/bin/$problem_name.rs ]]; then
    remedy="undo any edit to src/bin/$problem_name.rs, such as FIXED_GOAL, or correct that case"
  fi
  die "the reference gets $verdict on the stored case $case_name, so its answers cannot be" \
    "trusted; $remedy"
}

# A generator.rs that takes only N would write in the wrong format.
check_generator_heeds_judge() {
  local plain
  run_generator "for 1 input" "$BATCH_MS" 1
  plain=$(cksum <"$run_output")
  run_generator "for 1 input" "$BATCH_MS" 1 "$option_judge"
  if [[ $(cksum <"$run_output") == "$plain" ]]; then
    die "${problem_generator#"$root"/} does not write the format of $option_judge;" \
      "run it without --judge"
  fi
}

# Fails at the first case that the solution fails, which is reported and left open.
run_stress() {
  if prints_a_batch; then
    stress_with_batch || return
  else
    stress_with_seeds || return
  fi
  show_progress ''
}

stress_with_seeds() {
  local seed input checksums=$work_folder/checksums
  for ((seed = 1; seed <= option_stress; seed++)); do
    run_generator "on seed $seed" "$HELPER_MS" "$seed" ${option_judge:+"$option_judge"}
    input=$run_output
    if [[ ! -s $input ]]; then
      stop_stress "${problem_generator#"$root"/} printed nothing on seed $seed;" \
        "it must print the input, not write it to a file"
    fi
    cksum <"$input" >>"$checksums"
    judge_generated "$seed" "$input" "on seed $seed" || return
  done
  stress_different=$(($(sort -u "$checksums" | wc -l)))
}

stress_with_batch() {
  local batch sizes bytes text number=0 input=$work_folder/input
  run_generator "for $option_stress inputs" "$BATCH_MS" \
    "$option_stress" ${option_judge:+"$option_judge"}
  batch=$run_output
  read -rd '' -a sizes <<<"$(run_awk input_sizes.awk <"$batch")"
  check_batch "$batch" "${#sizes[@]}"
  # The batch is open as file number 4, which is closed (4<&-) for the programs that run.
  for bytes in "${sizes[@]}"; do
    : >"$input"
    if ((bytes > 0)); then
      IFS= read -r -d '' -n "$bytes" text <&4
      printf '%s\n' "${text%$'\n'}" >>"$input" # The last input may lack its line end.
    fi
    read -r _ <&4 # The empty line.
    number=$((number + 1))
    judge_generated "$number" "$input" "on generated case $number" 4<&- || return
  done 4<"$batch"
}

check_batch() {
  local batch=$1 count=$2 who="the generator of $problem_name"
  if ((count == 0)) || { ((option_stress > 1)) && ! grep -aq '^$' "$batch"; }; then
    stop_stress "$who printed no cases, or no empty line after each"
  fi
  if ((count > option_stress)); then
    stop_stress "$who printed $count inputs, not $option_stress; an empty line ends an input," \
      "so there may be one inside an input"
  fi
}

# The reference's output is the answer. Fails if the solution does.
judge_generated() {
  local number=$1 input=$2 occasion=$3
  show_progress "case $number of $option_stress"
  run_reference "$occasion" "$input"
  use_case "generated case $number" "$input" "$run_output"
  judge_on "$build_folder" "$case_input" "$case_answer"
  if [[ $verdict != AC ]]; then
    show_progress ''
    report_case ''
    return 1
  fi
  count_pass
}
