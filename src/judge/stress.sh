# --stress: judges generated cases against the reference, and saves the first failure.
# Reads: stress, judge, name, folder, reference, cases. Sets: input, answer.

prepare_stress() {
  local generator=problems/$name/generator.rs
  [[ -f $root/$generator ]] || die "$name has no generator ($generator); run it without --stress"
  build "$root/$generator" generator && build "$reference" reference || return
  check_reference
  # A generator that takes only N would ignore the judge, and write in the wrong format.
  if [[ -n $judge && $("$work/generator" 1) == "$("$work/generator" 1 "$judge")" ]]; then
    die "$generator does not write the format of $judge; run it without --judge"
  fi
}

# The reference writes the answers, so a wrong one would reject right programs.
check_reference() {
  local entry facts=''
  set_limits 60 1024 # The user's limits are for the user's program.
  for entry in "${cases[@]}"; do
    open_case "$entry" || continue
    judge_case
    [[ $verdict == AC ]] || die "the reference gets $verdict on the stored case ${entry%.*}, so" \
      "its answers cannot be trusted; undo any edit to src/bin/$name.rs, such as FIXED_GOAL," \
      "or correct that case"
  done
}

# The generator prints N cases, each followed by an empty line.
run_stress() {
  local line text='' number=0
  input=$work/input answer=$work/answer
  "$work/generator" "$stress" ${judge:+"$judge"} >"$work/generated" ||
    stress_failed "the generator of $name failed"
  while IFS= read -r line <&4; do
    if [[ -n $line ]]; then text+=$line$'\n'; continue; fi
    printf '%s' "$text" 2>/dev/null >"$input"
    text='' number=$((number + 1))
    "$work/reference" <"$input" >"$answer" ||
      stress_failed "the reference failed on generated case $number"
    if [[ -t 1 ]]; then printf 'case %s of %s\r' "$number" "$stress"; fi
    judge_case 4<&-
    count "$verdict"
    [[ $verdict == AC ]] || break
  done 4<"$work/generated"
  ((number > 0)) || stress_failed "the generator of $name printed no cases"
  if [[ -t 1 ]]; then printf '%24s\r' ''; fi
  if [[ $verdict != AC ]]; then
    report_case "generated case $number"
    save_case
  fi
}

stress_failed() { check_room 8; die "$1"; }

# Keeps the generated case, unless a stored one has the same input.
save_case() {
  local number=0 entry
  for entry in "$root/inputs/$folder"/*.[tT][xX][tT]; do
    open_case "${entry##*/}"
    if cmp -s "$input" "$work/input"; then echo "already saved as ${entry#"$root"/}"; return; fi
  done
  while ((++number)); do
    input=$root/inputs/$folder/stress_$number.txt answer=$root/expected/$folder/stress_$number.txt
    [[ -e $answer || -L $answer || -e $input ]] || break
  done
  mkdir -p "${input%/*}" "${answer%/*}"
  if (set -o noclobber; cat "$work/input" >"$input" && cat "$work/answer" >"$answer") 2>/dev/null
  then echo "saved as ${input#"$root"/} and ${answer#"$root"/}"
  elif [[ -s $input && -w ${answer%/*} ]]; then save_case # Another run took the name first.
  else die "cannot save the case as $input and $answer"
  fi
}
