# --stress: judges generated cases against the reference, and saves the first failure.

# The user's limits are for the user's program, not for the reference.
readonly HELPER_MS=60000 HELPER_MIB=1024

# Builds the generator and the reference, and checks them. Fails for a compile error.
prepare_stress() {
  local generator=problems/$problem_name/generator.rs
  if [[ ! -f $root/$generator ]]; then
    die "$problem_name has no generator ($generator); run it without --stress"
  fi
  build generator "$root/$generator" "$HELPER_MIB" || return
  stress_generator=$build_native_file
  build reference "$problem_reference" "$HELPER_MIB" || return
  stress_reference=$build_native_file
  check_reference
  # A generator that takes only N would ignore the judge, and write in the wrong format.
  if [[ -n $option_judge &&
    $("$stress_generator" 1) == "$("$stress_generator" 1 "$option_judge")" ]]; then
    die "$generator does not write the format of $option_judge; run it without --judge"
  fi
}

# The reference writes the answers, so a wrong one would reject right programs.
check_reference() {
  local file
  set_limits "$HELPER_MS" "$HELPER_MIB"
  for file in "${case_files[@]}"; do
    open_case "$problem_folder" "$file" || continue
    judge_on "$build_folder" "$case_input" "$case_answer"
    if [[ $verdict != AC ]]; then
      die "the reference gets $verdict on the stored case $case_name, so its answers cannot be" \
        "trusted; undo any edit to src/bin/$problem_name.rs, such as FIXED_GOAL, or correct" \
        "that case"
    fi
  done
}

# A full disk is the likelier cause, if there is one.
stop_stress() {
  check_room "$ROOM_FOR_A_CASE_KIB"
  die "$@"
}

# The generator prints N inputs. An empty line follows each, or each but the last.
generate_inputs() {
  local file=$1 who="the generator of $problem_name" count
  if ! "$stress_generator" "$option_stress" ${option_judge:+"$option_judge"} >"$file"; then
    stop_stress "$who failed"
  fi
  if [[ ! -s $file ]] || { ((option_stress > 1)) && ! grep -aq '^$' "$file"; }; then
    stop_stress "$who printed no cases, or no empty line after each"
  fi
  count=$(bytewise_awk 'NR == 1 || last == "" { inputs++ } { last = $0 } END { print inputs }' \
    <"$file")
  if ((count > option_stress)); then
    stop_stress "$who printed $count inputs, not $option_stress; an empty line ends an input," \
      "so there may be one inside an input"
  fi
}

show_progress() {
  local text=$1
  if [[ -t 1 ]]; then
    printf '%24s\r%s\r' '' "$text"
  fi
}

# Fails at the first case that the solution fails, which is reported and left open.
run_stress() {
  local input=$work_folder/input answer=$work_folder/answer line text='' number=0
  generate_inputs "$work_folder/generated"
  while IFS= read -r line <&4 || [[ -n $line$text ]]; do
    if [[ -n $line ]]; then
      text+=$line$'\n'
      continue
    fi
    number=$((number + 1))
    printf '%s' "$text" >"$input"
    printf '%s' "$text" >"$input.copy" # The reference could write to it.
    text=''
    if ! "$stress_reference" <"$input.copy" >"$answer"; then
      stop_stress "the reference failed on generated case $number"
    fi
    show_progress "case $number of $option_stress"
    use_case "generated case $number" "$input" "$answer"
    judge_on "$build_folder" "$input" "$answer" 4<&-
    if [[ $verdict != AC ]]; then
      show_progress ''
      report_case ''
      return 1
    fi
    count_pass
  done 4<"$work_folder/generated"
  show_progress ''
}
