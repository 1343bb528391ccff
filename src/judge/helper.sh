# The two programs behind --stress: the generator and the reference. Each is known by that role.

# The user's limits are for the user's program, but a helper that hangs must be stopped too.
# A larger --time-limit holds for it as well.
readonly HELPER_MS=10000 HELPER_MIB=1024 HELPER_FILE_KIB=$((1024 * 1024))

# Fails for a compile error. The solution is built last, so what a run needs is kept here.
build_helper() {
  local role=$1 source=$2
  if is_blank "$source"; then # In Python it would run, and every answer would be empty.
    die "${source#"$root"/} is empty"
  fi
  build "$role" "$source" "$HELPER_MIB" || return
  if [[ $role == generator ]]; then
    generator_compiled=$compiler_input
    generator_command=("${build_command[@]}")
  else
    reference_compiled=$compiler_input
    reference_command=("${build_command[@]}")
  fi
}

# Runs the generator with this time and the arguments that follow. If it fails, the script
# stops. `occasion` is for that message: "on seed 7", say.
run_generator() {
  local occasion=$1 ms=$2
  shift 2
  if ! run_helper generator /dev/null "$ms" "${generator_command[@]}" "$@"; then
    stop_for_helper "$problem_generator" "$generator_compiled" "$occasion"
  fi
}

run_reference() {
  local occasion=$1 input=$2
  if ! run_helper reference "$input" "$HELPER_MS" "${reference_command[@]}"; then
    stop_for_helper "$problem_reference" "$reference_compiled" "$occasion"
  fi
  # An answer may be empty, but not because it went elsewhere.
  local left=("$work_folder"/reference/cwd/*)
  if [[ ! -s $run_output ]] && ((${#left[@]} > 0)); then
    stop_stress "${problem_reference#"$root"/} printed nothing $occasion, and wrote the file" \
      "${left[0]##*/}; it must print the answer"
  fi
}

# Runs the command that follows the three arguments. If that fails, `helper_fault` says how.
run_helper() {
  local role=$1 input=$2 ms=$3
  shift 3
  # Each variable that starts with limit_ is local here, so the solution keeps its own.
  # shellcheck disable=SC2086 # Names need no quotes, and an old bash may join quoted ones.
  local ${!limit_@}
  set_limits $((option_ms > ms ? option_ms : ms)) "$HELPER_MIB"
  run_program "$work_folder/$role" "$input" "$HELPER_FILE_KIB" "$@"
  if [[ $run_stopped_while == growing ]]; then
    helper_fault="took more than $HELPER_MIB MiB"
  elif [[ -n $run_stopped_while ]]; then
    helper_fault="did not end within its $(ms_to_seconds "$limit_ms") s"
  elif ((run_status != 0)); then
    helper_fault="failed with exit code $run_status${run_signal:+ (SIG$run_signal)}"
  else
    return 0
  fi
  return 1
}

# Stops with the helper's name, what it was given, and its own error.
stop_for_helper() {
  local source=$1 compiled=$2 occasion=$3 details=''
  if [[ -s $run_input ]]; then
    details+=$'\n'$(show_file input "$run_input")
  fi
  if [[ -s $run_errors ]]; then
    details+=$'\n'$(excerpt_of_errors "$compiled" "$source" | show stderr)
  fi
  stop_stress "${source#"$root"/} $helper_fault $occasion$details"
}

# A full disk is the likelier cause, if there is one.
stop_stress() {
  check_room "$ROOM_FOR_A_CASE_KIB"
  die "$@"
}
