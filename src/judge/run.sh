# Runs a solution under its limits, in a temporary folder, and measures it.
# Sets: work, results, group; seconds, mib, limit_ms, limit_kib, deadline_ms; status,
# signal, ms, kib, stopped_for, and the files $results/output and $results/stderr.

make_work_folder() {
  work='' group='' watchdog='' deadline_ms=''
  trap clean_up EXIT
  # A trap waits for the compiler, which could write into a half-removed folder.
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
  work=$(mktemp -d "${TMPDIR:-/tmp}/run_tests.XXXXXX" 2>/dev/null) ||
    die "cannot make a folder in ${TMPDIR:-/tmp}; free some space there, or set TMPDIR"
  # Spelled as javac prints it.
  work=$(CDPATH='' cd -P "$work" && pwd)
  [[ $work != //* ]] || work=${work#/}
  export TMPDIR=$work
  results=$work
  check_room 8
  find_meter
  unset RUST_BACKTRACE RUST_LIB_BACKTRACE # A backtrace takes 40 MiB, and so can be MLE.
}

# The meter gives the peak memory: GNU `time`, or else peak.c, if anything can build it.
find_meter() {
  local candidate words
  meter=("$(type -P time)" -o "$work/memory" -a -f %M)
  works "${meter[@]}" true && return
  meter=("$work/peak" "$work/memory")
  for candidate in cc "$CC" c++ "$CXX"; do
    read -ra words <<<"$candidate"
    works "${words[@]}" -x c -o "$work/peak" "$root/src/judge/peak.c" || continue
    works "${meter[@]}" true && return
  done
  meter=()
}

# Stops unless $1 KiB can be written. Some tools lose their output in silence.
check_room() {
  printf "%$(($1 * 1024))s" '' 2>/dev/null >>"$work/room" ||
    die "the temporary folder ${work%/*} is full; free some space, or set TMPDIR"
  : >"$work/room"
}

# Allows $1 seconds and $2 MiB, or more under --debug.
set_limits() {
  local fraction=${1#"${1%.*}"}000 stack=$((10#$2))
  fraction=${fraction#.}
  seconds=$1 mib=$2 limit_ms=$((10#${1%.*}${fraction:0:3}))
  if [[ -n $instrumented ]]; then
    limit_ms=$((10 * limit_ms)) mib=$((3 * stack + 256)) stack=$((2 * stack))
    seconds=$(ms_to_seconds "$limit_ms")
    export UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1 RUST_BACKTRACE=1
    export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1
  fi
  limit_kib=$((10#$mib * 1024))
  # Every thread reserves a whole stack, so a vast one would stop them starting.
  stack_kib=$((1024 * (stack < 8 ? 8 : stack > 4096 ? 4096 : stack)))
}

# The solution's own process group. It leaves no core dump, and no file over $1 KiB.
run_limited() {
  local TIMEFORMAT='%3R %3U %3S'
  cd "$cwd" || exit
  ulimit -c 0
  ulimit -f "$1"
  ulimit -S -s "$stack_kib" || ulimit -S -s hard
  export -n LC_ALL # The solution gets the user's locale.
  exec 2>>"$work/time"
  time "${meter[@]}" "${@:2}" 2>&3 3>&-
  echo $? >>"$work/status" # Once this is written, a kill of the group loses nothing.
}

# Runs the command after $1 on `input`. `set -m` gives each job a process group.
execute() {
  local part text
  # Emptied here and appended to below: ext4 writes out at once a file that `>` replaces.
  for part in "$work"/{memory,time,status,stopped,stdin} "$results"/{output,stderr}; do
    : >"$part"
  done
  # A program can write to its input, so it gets a copy. A short one needs no process.
  if read_short text "$input"; then
    printf '%s' "$text"
  else
    cat "$input"
  fi >>"$work/stdin"
  set -m
  run_limited "$@" <"$work/stdin" >>"$results/output" 3>>"$results/stderr" &
  group=$!
  watch_solution >>"$work/stopped" &
  watchdog=$!
  set +m
  kill -CONT "$group" "$watchdog" # Ctrl-Z can catch a job before it leaves our group.
  wait "$group"
  status=$?
  stop_jobs
  read_measurements
} 2>/dev/null

read_measurements() {
  local real user system cpu amount label killed=''
  ms=0 kib='' signal='' stopped_for=''
  # Only the meter's or bash's remark tells a signal from `return 139`.
  while read -r real user system; do
    if [[ $real != [0-9]*.??? ]]; then
      killed=yes
      continue
    fi
    ms=$((10#${real/./})) cpu=$((10#${user/./} + 10#${system/./}))
    if ((cpu < ms)); then ms=$cpu; fi
  done <"$work/time"
  while read -r amount label; do
    if [[ -z $label ]]; then kib=$amount; fi
    if [[ $label == 'terminated by signal'* ]]; then killed=yes; fi
  done <"$work/memory"
  if [[ -s $work/status ]]; then
    read -r status <"$work/status"
  else
    killed=yes
  fi
  if [[ -n $killed ]] && ((status > 128)); then signal=$(kill -l "$status"); fi
  if [[ -s $work/stopped ]]; then
    read -r ms kib stopped_for <"$work/stopped"
    ((kib > 0)) || kib=''
  fi
}

stop_jobs() {
  local job
  for job in $group $watchdog; do
    kill -KILL -- "-$job"
    wait "$job"
  done
  wait # Unless bash forgets ended jobs, each case gets slower.
  group='' watchdog=''
} 2>/dev/null

clean_up() {
  trap '' HUP INT TERM
  group="$group $(jobs -p)" # Ctrl-C can come before a new job's number is stored.
  stop_jobs
  rm -rf "$work"
} 2>/dev/null
