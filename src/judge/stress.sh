# --stress: judges generated cases against the reference, and saves the first failure.

# Fails if the generator or the reference does not build.
prepare_stress() {
  local entry generator=problems/$name/generator.rs
  [[ -n $stress ]] || return 0
  [[ -f $root/$generator ]] ||
    die "$name has no generator ($generator); run it without --stress"
  build "$root/$generator" generator || return
  build "$reference" reference || return
  # The reference writes the answers, so a wrong one would reject right programs.
  set_limits 60 1024 # The user's limits are for the user's program.
  for entry in "${cases[@]}"; do
    open_case "$folder" "$entry" || continue
    judge_case
    [[ $verdict == AC ]] || die "the reference gets $verdict on the stored case" \
      "${entry%.*}, so its answers cannot be trusted; undo any edit to" \
      "src/bin/$name.rs, such as FIXED_GOAL, or correct that case"
  done
  # A generator that takes only N would ignore the judge, and write in the wrong format.
  if [[ -n $judge && $("$work/generator" 1) == "$("$work/generator" 1 "$judge")" ]]; then
    die "$generator does not write the format of $judge; run it without --judge"
  fi
}

stress_failed() {
  check_room 8
  die "$*"
}

# The generator prints N cases. An empty line follows each, or each but the last.
run_stress() {
  local count line text='' number=0 who="the generator of $name"
  "$work/generator" "$stress" ${judge:+"$judge"} >"$work/generated" ||
    stress_failed "$who failed"
  [[ $((10#$stress)) == 1 && -s $work/generated ]] || grep -q '^$' "$work/generated" ||
    stress_failed "$who printed no cases, or no empty line after each"
  count=$(bytewise_awk '{ count += last == "" && NR > 1; last = $0 } END { print count + 1 }' \
    <"$work/generated")
  ((count <= 10#$stress)) ||
    stress_failed "$who printed $count inputs, not $stress; an empty line ends an input, so" \
      "there may be one inside an input"
  use_files "$work/input" "$work/answer"
  while IFS= read -r line <&4 || [[ -n $line$text ]]; do
    if [[ -n $line ]]; then
      text+=$line$'\n'
      continue
    fi
    printf '%s' "$text" 2>/dev/null >"$input"
    printf '%s' "$text" 2>/dev/null >"$work/copy" # The reference could write to it.
    text='' number=$((number + 1))
    "$work/reference" <"$work/copy" >"$answer" ||
      stress_failed "the reference failed on generated case $number"
    if [[ -t 1 ]]; then printf 'case %s of %s\r' "$number" "$stress"; fi
    judge_case 4<&-
    count "$verdict"
    [[ $verdict == AC ]] || break
  done 4<"$work/generated"
  if [[ -t 1 ]]; then printf '%24s\r' ''; fi
  if [[ $verdict == AC ]]; then return; fi
  report_case "generated case $number"
  examine_failure "generated case $number"
  save_case
}

# Keeps the generated case, unless a stored one has the same input.
save_case() {
  local saved number=0
  list_cases "$folder" # Another run may have saved it by now.
  for saved in "${cases[@]}"; do
    if open_case "$folder" "$saved" && cmp -s "$input" "$work/input"; then
      echo "already saved as inputs/$folder/$saved"
      return
    fi
  done
  while saved=stress_$((++number)).txt; do
    use_files "$root/inputs/$folder/$saved" "$root/expected/$folder/$saved"
    [[ -e $answer || -L $answer || -e $input || -L $input ]] || break
  done
  if (write_both) 2>/dev/null; then
    echo "saved as ${input#"$root"/} and ${answer#"$root"/}"
  elif [[ -e $answer ]]; then
    save_case # Another run took the name first.
  else
    die "cannot save the case as $input and $answer"
  fi
}

# Writes both files or neither, and replaces none.
write_both() {
  trap '' HUP INT TERM
  set -o noclobber
  mkdir -p "${answer%/*}" && : >"$answer" || return
  if mkdir -p "${input%/*}" && : >"$input"; then
    cat "$work/answer" >>"$answer" && cat "$work/input" >>"$input" && return
    rm -f "$input"
  fi
  rm -f "$answer"
  return 1
}
