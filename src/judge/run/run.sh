# Runs a program once, under the limits, and measures it.
#
# Sets:
#   run_input           the file that has the bytes which it was given
#   run_output, run_errors     the files that hold its standard output and standard error
#   run_last_errors     the file that holds the end of the latter, where a failure is reported
#   run_status          its exit code
#   run_signal          the signal that ended it, if any: SEGV, say
#   run_cpu_ms          its CPU time
#   run_ms              that, or its elapsed time where that is less
#   run_kib             its peak memory, if that is known
#   run_stopped_while   if the watchdog stopped it: growing, working or waiting

# The largest file that a program may write, unless its answer calls for more.
readonly FILE_LIMIT_KIB=65536
# Enough for the traceback of an endless recursion in Java or Python.
readonly LAST_ERROR_LINES=5000
# More than this is a flood, whose lines would take too long to count.
readonly COUNTED_ERROR_BYTES=$((16 * 1024 * 1024))
# The exit code after SIGKILL.
readonly KILLED_STATUS=137
# A TIMEFORMAT for `read_measurements`: elapsed, user and system seconds.
readonly TIMES_OF_A_RUN='%3R %3U %3S'

run_input='' run_output='' run_errors='' run_last_errors=''
run_status='' run_signal='' run_cpu_ms='' run_ms='' run_kib='' run_stopped_while=''
running_group='' # The program's process group, until all of it has been killed.

# Runs the command that follows the three arguments. The folder is from `make_run_folder`.
run_program() {
  local folder=$1 input=$2 file_limit_kib=$3 file
  local TIMEFORMAT=$TIMES_OF_A_RUN
  shift 3
  run_input=$input run_output=$folder/output run_errors=$folder/errors
  # Emptied here and appended to below: ext4 writes out at once a file that `>` replaces.
  for file in "$folder"/{stdin,output,errors,time} "$meter_report"; do
    : >"$file"
  done
  if has_byte_order_mark "$input"; then # It is the editor's, and no part of the case.
    run_input=$folder/unmarked
    without_byte_order_mark "$input" >"$run_input"
  fi
  # A program can write to its standard input, so it gets a copy. It may also seek in it, so
  # that is no pipe. A full disk is reported with the verdict.
  print_file "$run_input" >>"$folder/stdin" 2>/dev/null

  # `time` writes to bash's standard error, and so does bash's remark on a job that is killed.
  { time run_as_job "$folder" "$file_limit_kib" "$@"; } 2>>"$folder/time"
  read_measurements "$folder"
  find_last_errors
}

# Its arguments are those of `become_limited`.
run_as_job() {
  set -m # The job gets a process group, so that it can be killed with its children.
  become_limited "$@" &
  running_group=$!
  set +m
  begin_watching "$running_group"
  # Ctrl-Z can catch a job before it leaves our group. A quick one may be gone by now.
  kill -CONT "$running_group" 2>/dev/null
  wait "$running_group"
  run_status=$?
  kill_quietly "-$running_group" # Its children.
  end_watching
  running_group=''
  wait # Unless bash forgets ended jobs, each case gets slower.
}

# The job sets its own limits, and then turns into the meter or the program.
become_limited() {
  local folder=$1 file_limit_kib=$2
  shift 2
  cd "$folder/cwd" || exit
  # Git Bash refuses some limits.
  {
    ulimit -c 0
    ulimit -f "$file_limit_kib"
  } 2>/dev/null
  take_stack_and_locale
  exec "${meter_command[@]}" "$@" <"$folder/stdin" >>"$run_output" 2>>"$run_errors"
}

take_stack_and_locale() {
  # macOS allows a stack of only about 64 MiB.
  { ulimit -S -s "$limit_stack_kib" || ulimit -S -s hard; } 2>/dev/null
  export -n LC_ALL # The program gets the user's locale.
}

# Calls the function that follows, with its arguments, and leaves the last run as it was.
# A `local` in bash starts empty, and hides the outer variable from the functions that are called
# too, so they set only the local one. `${!run_@}` is each name that starts with run_.
aside() {
  # shellcheck disable=SC2086 # Names need no quotes, and an old bash may join quoted ones.
  local ${!run_@}
  "$@"
}

read_measurements() {
  local folder=$1 line elapsed user system was_killed=''
  run_cpu_ms=0 run_ms=0 run_kib='' run_signal='' run_stopped_while=''
  # Exit code 139 is SIGSEGV or `return 139`. Only a remark tells them apart: the meter's or,
  # without a meter, bash's.
  while read -r elapsed user system; do
    if [[ $elapsed == [0-9]*.??? ]]; then
      run_ms=$((10#${elapsed/./})) # Three decimals without their point are milliseconds.
      run_cpu_ms=$((10#${user/./} + 10#${system/./}))
      if ((run_cpu_ms < run_ms)); then
        run_ms=$run_cpu_ms
      fi
    else
      was_killed=yes
    fi
  done <"$folder/time"
  while read -r line; do
    case $line in
      [0-9]*) run_kib=$line ;;
      *'terminated by signal'*) was_killed=yes ;;
    esac
  done <"$meter_report"

  if [[ -n $was_killed ]] && ((run_status > 128)); then
    run_signal=$(kill -l "$run_status")
  fi
  # The report counts only if the kill found the program alive: during Ctrl-Z, one that has ended
  # looks as if it were waiting. The meter was killed too, so the last look must do.
  if ((run_status == KILLED_STATUS)) && [[ -s $watchdog_report ]]; then
    run_signal=KILL
    read -r run_ms run_kib run_stopped_while <"$watchdog_report"
    if ((run_kib == 0)); then
      run_kib=''
    fi
  fi
}

# Sets the named variable to the last run's exit code, with any signal: 139 (SIGSEGV), say.
describe_status() {
  local variable=$1
  printf -v "$variable" %s "$run_status${run_signal:+ (SIG$run_signal)}"
}

# For the script's end. It asks bash too, since Ctrl-C can come before a job's number is stored.
stop_all_jobs() {
  local job
  stop_watchdog
  for job in $running_group $(jobs -p); do
    # bash remarks on a job that is killed, at any point after the kill.
    {
      kill_quietly "-$job"
      wait "$job"
    } 2>/dev/null
  done
}

# Sets `run_last_errors`. It counts lines first, so that one vast line, such as Python's KeyError
# on a vast key, cannot push out the report that comes before it.
find_last_errors() {
  local bytes lines=$run_errors
  run_last_errors=$run_errors
  if [[ ! -s $run_errors ]]; then
    return
  fi
  count_bytes bytes "$run_errors"
  if ((bytes <= END_BYTES)); then
    return
  fi
  if ((bytes <= COUNTED_ERROR_BYTES)); then
    lines=$run_errors.lines
    tail -n "$LAST_ERROR_LINES" <"$run_errors" >"$lines"
  fi
  run_last_errors=$run_errors.last
  both_ends "$lines" >"$run_last_errors"
}
