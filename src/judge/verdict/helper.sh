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
    die "${source#"$root"/} is empty; your editor may not have saved it yet" \
      zh: "${source#"$root"/} 是空的；可能是编辑器里还没有保存"
  fi
  build "$role" "$source" "$HELPER_MIB" '' "$problem_home"
}

# Calls the function that follows with this much time, or with --time-limit if that is more.
as_helper() {
  local ms=$1
  shift
  within_limits $((option_ms > ms ? option_ms : ms)) "$HELPER_MIB" "$@"
}

# Runs the command that follows the three arguments. If that fails, `helper_fault` says how.
# It is called through `as_helper`.
run_helper() {
  local role=$1 source=$2 input=$3 seconds code
  shift 3
  # Its peak is of no interest, which saves a process. The watchdog still stops one that grows.
  local meter_command=()
  run_program "$work_folder/$role" "$input" "$HELPER_FILE_KIB" "$@"
  if [[ $run_stopped_while == growing ]]; then
    helper_fault=$(translated "took more than $HELPER_MIB MiB" \
      zh: "占用的内存超过了 $HELPER_MIB MiB")
  elif [[ -n $run_stopped_while ]]; then
    seconds=$(ms_to_seconds "$limit_ms")
    helper_fault=$(translated "did not end within its $seconds s" zh: "没能在 $seconds 秒内结束")
  elif ((run_status != 0)); then
    describe_status code
    helper_fault=$(translated "failed with exit code $code" zh: "运行出错，退出码是 $code")
  elif has_reported_failure "$source"; then
    helper_fault=$(translated "ended with exit code 0, but reported a failure" \
      zh: "报告了错误（虽然退出码是 0）")
  else
    return 0
  fi
  return 1
}

# A failure in a thread leaves the exit code at 0, and so does one that is caught and printed.
has_reported_failure() {
  local source=$1
  errors_tell "$source" crash exception call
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
  blame_helper "${source#"$root"/} $helper_fault $occasion$details" \
    zh: "${source#"$root"/} $occasion$helper_fault$details"
}

# Stops with the message. A full disk is the likelier cause, if there is one.
blame_helper() {
  check_room_for_a_case
  die "$@"
}
