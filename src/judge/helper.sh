# Builds and runs a helper: the problem's own generator, reference or checker.
#
# Sets:
#   helper_fault   how the last one failed

# The user's limits are for the user's program, but a helper that hangs must be stopped too.
readonly HELPER_MS=10000 HELPER_MIB=1024 HELPER_FILE_KIB=$((1024 * 1024))

# Fails for a compile error. The solution is built last, so the caller keeps what a run needs.
build_helper() {
  local role=$1 source=$2
  if is_blank "$source"; then # In Python it would run, and every answer would be empty.
    die "${source#"$root"/} is empty"
  fi
  build "$role" "$source" "$HELPER_MIB" '' "$problem_home"
}

# Calls the function that follows with this much time, or with --time-limit if that is more.
as_helper() {
  local ms=$1
  shift
  within_limits $((option_ms > ms ? option_ms : ms)) "$HELPER_MIB" "$@"
}

# Runs the command that follows the two arguments. If that fails, `helper_fault` says how.
# It is called through `as_helper`.
run_helper() {
  local role=$1 input=$2
  shift 2
  run_program "$work_folder/$role" "$input" "$HELPER_FILE_KIB" "$@"
  if [[ $run_stopped_while == growing ]]; then
    helper_fault="took more than $HELPER_MIB MiB"
  elif [[ -n $run_stopped_while ]]; then
    helper_fault="did not end within its $(ms_to_seconds "$limit_ms") s"
  elif ((run_status != 0)); then
    helper_fault="failed with exit code $run_status${run_signal:+ (SIG$run_signal)}"
  elif has_reported_failure; then
    helper_fault="ended with exit code 0, but reported a failure"
  else
    return 0
  fi
  return 1
}

# A failure in a thread leaves the exit code at 0, and so does one that is caught and printed.
has_reported_failure() {
  local python='^Traceback \(most recent call last\)' rust='^thread .* panicked at'
  local java='^Exception in thread "' java_call=$'^\tat .*\\.java:[0-9]+\\)$'
  errors_match "$python" "$rust" "$java" "$java_call"
}

# Stops with the helper's name, what it was given, and its own error.
# `occasion` is for that message: "on seed 7", say.
stop_for_helper() {
  local source=$1 compiled=$2 occasion=$3 details=''
  if [[ -s $run_input ]]; then
    details+=$'\n'$(show_file input "$run_input")
  fi
  if [[ -s $run_errors ]]; then
    details+=$'\n'$(excerpt_of_errors "$compiled" "$source" | show stderr)
  fi
  blame_helper "${source#"$root"/} $helper_fault $occasion$details"
}

# Stops with the message. A full disk is the likelier cause, if there is one.
blame_helper() {
  check_room "$ROOM_FOR_A_CASE_KIB"
  die "$@"
}
