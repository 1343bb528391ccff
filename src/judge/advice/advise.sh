# What run_tests.sh calls for advice: it learns facts from the runs, and then chooses hints.

# A peak below this part of the limit shows that one request was refused, and not many granted.
readonly LITTLE_MEMORY_DIVISOR=4

# A large exit code alone is no crash.
has_crashed() {
  [[ -n $run_signal ]] || errors_tell "$build_source" crash
}

# Prints the options that judge the open case again under --debug.
debug_options() {
  if [[ -z $option_stress ]]; then
    # In the user's locale, %q leaves a Chinese name readable. That locale may not be installed.
    { LC_ALL='' printf -- '--case %q ' "$case_name"; } 2>/dev/null
  fi
  echo --debug
}

# The open case has just failed. The index is given for a stored case that has an answer.
examine_failure() {
  local index=$1
  learn_kind_of_failure
  if is_saved_answer "$case_answer" && may_save_false_cases; then
    learn saved_input "${case_input#"$root"/}"
    learn saved_answer "${case_answer#"$root"/}"
  fi
  if [[ -z $case_lacks_answer ]] && ! knows tried_lf && grep -aq $'\r$' "$run_input"; then
    learn tried_lf
    experiment try_lf "$case_input" "$verdict"
  fi
  if [[ $verdict == WA ]] && ! has_own_rule && ! knows sought_checker; then
    learn sought_checker
    seek_stray_checker
  fi
  if ! knows failure; then
    learn failure
    examine_reading
  fi
  if [[ $index == 0 && $verdict != '??' ]] && ! knows unread; then
    experiment try_other_formats "$run_output" "$run_stopped_while"
  fi
}

# The grid's own pair, generator.rs and a solution in src/bin, is tested on every question. A
# random_input.* or a reference.* is the user's.
may_save_false_cases() {
  local path
  for path in "$problem_home"/{random_input,reference}.*; do
    if has_a_language "$path"; then
      return 0
    fi
  done
  [[ ! -f $root/src/bin/$problem_name.rs ]]
}

learn_kind_of_failure() {
  local little_kib=$((limit_kib / LITTLE_MEMORY_DIVISOR))
  if [[ $verdict == WA && -z $problem_checker ]] && learn_from_text; then
    return
  elif [[ $verdict == WA ]]; then
    learn_wrong_answer
  elif [[ $verdict == '??' ]]; then
    learn "$trust_doubt"
  elif [[ $verdict == RE ]] && has_crashed; then
    learn crash "$(debug_options)"
  elif [[ $verdict == MLE && -n $run_kib ]] && ((run_kib < little_kib)); then
    learn refused
  elif [[ $verdict == TLE && $run_stopped_while == waiting ]]; then
    learn waiting
  elif [[ $verdict == TLE ]] && has_right_output ''; then
    learn late "$(case_in_words)"
  else
    learn "$verdict" "$run_status"
  fi
}

# Only the first one's details are shown, and they take two processes.
learn_wrong_answer() {
  if ! knows WA; then
    learn WA "$(case_in_words)"
    learn debug_it "$(debug_options)"
  fi
}

# Learns whether the solution reads its input at all.
examine_reading() {
  if ! has_input "$run_input"; then
    return
  elif [[ -n $run_stopped_while ]]; then # Another run would only hang again.
    if is_linked_with_freopen; then
      learn stuck_with_freopen
    fi
    return
  fi
  if errors_tell "$build_source" no_file || is_linked_with_freopen; then
    learn opens_file
  elif has_crashed || errors_tell "$build_source" exception; then
    return # With no sign of a file, the crash explains any unread input.
  fi
  if aside leaves_unread "$case_input" "${build_command[@]}"; then
    learn unread
  fi
}

# `nm` may be missing, or the program a script.
is_linked_with_freopen() {
  [[ -n $build_native_file ]] && nm -u "$build_native_file" 2>/dev/null | grep -q freopen
}

# Learns what could fail a passing solution in the contest.
examine_pass() {
  examine_static_arrays
  if [[ -z $option_judge ]]; then
    if open_first_chosen_case && has_input "$case_input"; then
      experiment try_crlf
    fi
    try_contests_standard
  fi
}

open_first_chosen_case() {
  local index
  for index in "${!listing_files[@]}"; do
    if is_chosen_case "$index" && open_case "$index"; then
      return 0
    fi
  done
  return 1
}

examine_files_left() {
  local path
  for path in "$build_folder"/cwd/*; do
    if [[ ! -d $path && $path != */[nN][uU][lL] ]]; then # On Windows, nul discards output.
      learn wrote_file "${path##*/}"
    fi
  done
}

# Prints the chosen judge's lines of code in a form for any language, joined by commas:
# `const GOAL: Option<&str> = Some("123");` becomes `GOAL = "123"`.
judge_setting() {
  local keywords='([^:=]* )?' name='([^:= ]+)' type='(:[^=]*)?' value='([^;]*)' settings
  settings=$(sed -En -e 's/Some\((.*)\)/\1/' \
    -e "s/^$keywords$name *$type= *$value.*/\\2 = \\4/p" <<<"$problem_judge_lines")
  printf '%s\n' "${settings//$'\n'/, }"
}

# Chooses the hints for a problem, once it has been judged.
advise() {
  if knows_any 'CE|failure' && is_blank "$build_source"; then
    forget_facts # They would only mislead.
    learn empty
  else
    examine_solution
  fi
  choose_hints
  forget_facts
}

# Learns what --debug could do for the solution.
examine_language() {
  learn "$build_language"
  learn_if_found debug "$build_has_checks"
  if knows_any 'crash|refused'; then
    learn checked "$(languages_with_checks)"
  fi
  if is_among "$build_language" "${language_checked[@]}"; then
    learn has_checks
  fi
}

examine_solution() {
  examine_language
  if ((report_passed > 0)); then
    learn some_pass
  fi
  if [[ -n $option_judge ]]; then
    learn judge "$option_judge"
    learn_if_found setting "$(judge_setting)"
  fi
  if ! knows CE; then
    examine_files_left
    if [[ $build_language == java ]]; then
      examine_java_classes
    elif [[ $build_language == cpp && $compiler_dialect != "$CPP_USUAL_STANDARD" ]]; then
      learn_if_found other_standard "${compiler_dialect##*+}"
    fi
  fi
  if [[ -n $option_stress ]] && ! knows CE; then
    examine_stress_run
  fi
  if ! knows_any 'CE|failure'; then
    examine_pass
  elif knows crash; then
    examine_static_arrays
  fi
  if ! knows CE && is_among "$build_language" c cpp && [[ -n $compiler_messages ]]; then
    examine_warnings
  fi
}

# A pass means little if the program wrote the answers itself, if most inputs were the same, or if
# every answer was.
examine_stress_run() {
  if [[ -z $problem_checker ]] && cmp -s "$build_source" "$reference_source"; then
    learn own_answers "$problem_name"
    if [[ -z $option_file && $problem_solution == "$problem_home"/* ]]; then
      learn reference_alone
    fi
  fi
  if [[ -n $stress_different ]] && ((2 * stress_different <= option_stress)); then
    learn few_inputs "$stress_different"
    learn stress "$option_stress"
  elif [[ -z $stress_answers_vary ]] && ((report_passed > 1)); then
    learn one_answer
  fi
}

# Chooses the hints for --run, which has seen only how the program ended. Other signals than these
# come from outside, as PIPE does from `| head`.
advise_on_run() {
  if is_among "$run_signal" ABRT BUS FPE ILL SEGV TRAP; then
    learn crash --debug
  elif ((run_status == RUST_PANIC_STATUS)); then
    learn panic_status
  else
    return
  fi
  examine_language
  choose_hints
}

# Chooses the hints for an error that stops the script.
advise_on_error() {
  forget_facts
  learn "$message_error"
  learn_if_found own_file "$option_file"
  if [[ $option_file == [A-Za-z]:* || $option_file == *\\* ]]; then
    learn windows_path
  fi
  choose_hints
}
