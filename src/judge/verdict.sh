# Runs the solution on a case, compares its output with the answer, and gives the verdict.
#
# Sets:
#   verdict           AC, WA, RE, TLE, MLE or OLE
#   verdict_wanted, verdict_got     after a WA, the files that hold the tidied answer and output

# An output may be twice as long as the answer, and this much more.
readonly SPARE_OUTPUT_BYTES=$((1024 * 1024))

# Judges the program that was built last. The folder is from `make_run_folder`.
judge_on() {
  local folder=$1 input=$2 answer=$3 answer_bytes output_bytes
  count_bytes answer_bytes "$answer"
  local output_limit_bytes=$((2 * answer_bytes + SPARE_OUTPUT_BYTES))
  local file_limit_kib=$((2 * answer_bytes / 1024 + FILE_LIMIT_KIB))

  run_program "$folder" "$input" "$file_limit_kib" "${build_command[@]}"
  count_bytes output_bytes "$run_output"

  # The first that holds wins. A broken limit often causes a crash too, so limits come before RE.
  if ((${run_kib:-0} > limit_kib)); then
    verdict=MLE
  elif ((output_bytes > output_limit_bytes)); then # A flood is never compared.
    verdict=OLE
  elif ((run_ms < limit_ms && run_status == 0)) && has_right_output "$answer"; then
    verdict=AC
  elif was_refused_memory; then
    verdict=MLE
  elif has_flooded_errors "$file_limit_kib"; then
    verdict=OLE
  elif ((run_ms >= limit_ms)); then
    verdict=TLE
  elif ((run_status != 0)); then
    verdict=RE
  else
    verdict=WA
  fi
  if [[ $verdict != AC ]]; then
    check_room "$ROOM_FOR_A_CASE_KIB" # A full disk is no fault of the solution's.
  fi
}

has_right_output() {
  local answer=$1 wanted got
  # The usual case needs no process.
  if read_short wanted "$answer" && read_short got "$run_output" && [[ $wanted == "$got" ]]; then
    return 0
  fi
  # Identical bytes need no tidying. With -q, diff does not work out the edits.
  if works diff -q "$answer" "$run_output"; then
    return 0
  fi
  verdict_wanted=$run_output.wanted verdict_got=$run_output.got
  without_byte_order_mark "$answer" | run_awk tidy.awk >"$verdict_wanted" || return
  run_awk tidy.awk <"$run_output" >"$verdict_got" || return
  works diff -q "$verdict_wanted" "$verdict_got"
}

# A refused request never shows in the peak, and in a thread it leaves the exit code at 0. So
# this looks for each language's own report of it, which is more than the bare word.
was_refused_memory() {
  local java='(Exception in thread ".*"|^Caused by:|^Exception:) java\.lang\.OutOfMemoryError'
  local gcc="terminate called after throwing an instance of 'std::bad_alloc"
  local clang='uncaught exception of type std::bad_alloc'
  local rust='memory allocation of [0-9]+ bytes failed'
  local python='^MemoryError(:|$)' numpy='^numpy.*MemoryError:'
  if errors_match 'Traceback \(most recent call last\)'; then
    errors_match "$python" "$numpy"
  else
    errors_match "$java" "$gcc" "$clang" "$rust"
  fi
}

has_flooded_errors() {
  local file_limit_kib=$1 bytes
  count_bytes bytes "$run_errors"
  ((bytes >= file_limit_kib * 1024))
}
