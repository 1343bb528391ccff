# Runs a solution under its limits, and gives the verdict.
# Reads: run, checked, input, answer, TMPDIR.
# Sets: work; seconds, mib; verdict, status, ms, kib, and the files $work/output and $work/stderr.

make_work_folder() {
  work=$(mktemp -d "${TMPDIR:-/tmp}/run_tests.XXXXXX" 2>/dev/null) ||
    die "cannot make a folder in ${TMPDIR:-/tmp}; free some space there, or set TMPDIR"
  [[ $work == /* ]] || work=$PWD/$work
  export TMPDIR=$work
  group='' watchdog=''
  trap clean_up EXIT
  trap 'exit 130' INT
  mkdir "$work/cwd" 2>/dev/null
  check_room 8
  # The `time` program gives the peak memory: GNU's in KiB, BSD's in bytes. There may be none.
  meter=("$(type -P time)" -o "$work/memory" -a -f '%M maximum resident') per_kib=1
  "${meter[@]}" true 2>/dev/null && return
  meter=("${meter[@]:0:3}" -l) per_kib=1024
  "${meter[@]}" true 2>/dev/null || meter=()
}

# Stops unless $1 KiB can be written. Some tools lose their output in silence.
check_room() {
  printf "%$(($1 * 1024))s" '' 2>/dev/null >>"$work/room" ||
    die "the temporary folder ${work%/*} is full; free some space, or set TMPDIR"
  : >"$work/room"
}

# Sets the limits to $1 seconds and $2 MiB, and more for a build with checks.
set_limits() {
  local fraction=${1#"${1%.*}"}000 stack_mib=$((10#$2))
  fraction=${fraction#.}
  seconds=$1 mib=$2 limit_ms=$((10#${1%.*}${fraction:0:3}))
  if [[ -n $checked ]]; then
    limit_ms=$((10 * limit_ms)) mib=$((3 * stack_mib + 256)) stack_mib=$((2 * stack_mib))
    seconds=$(printf '%d.%03d' $((limit_ms / 1000)) $((limit_ms % 1000)) | sed 's/\.*0\{1,3\}$//')
    export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allow_addr2line=1 RUST_BACKTRACE=1
    export UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1
  fi
  limit_kib=$((10#$mib * 1024))
  # Every thread reserves as much as the stack may grow, so a vast limit would stop them starting.
  stack_kib=$((1024 * (stack_mib < 8 ? 8 : stack_mib > 4096 ? 4096 : stack_mib)))
}

# The solution's own process group. It leaves no core dump, and no file of more than $1 KiB.
run_limited() {
  local TIMEFORMAT='%3R %3U %3S'
  cd "$work/cwd" || exit
  ulimit -c 0
  ulimit -f "$1"
  ulimit -S -s "$stack_kib" || ulimit -S -s hard
  # `sh` keeps the meter's own remarks out of the solution's standard error.
  exec 2>>"$work/time"
  time "${meter[@]}" /bin/sh -c 'exec "$@" 2>&3 3>&-' sh "${run[@]}" 2>/dev/null
}

# Runs the solution on `input`. `set -m` gives each job a process group, for one kill to take.
execute() {
  local real user system amount label cpu
  # Emptied here and appended to below: ext4 writes a file that `>` replaces to disk at once.
  for label in memory time stopped output stderr; do : >"$work/$label"; done
  set -m
  run_limited "$1" <"$input" >>"$work/output" 3>>"$work/stderr" &
  group=$!
  watch_solution >>"$work/stopped" </dev/null &
  watchdog=$!
  set +m
  kill -CONT "$group" "$watchdog" # Ctrl-Z can catch a job before it has left our group.
  wait "$group"
  status=$?
  stop_jobs
  ms=0 kib=''
  while read -r real user system; do # The last line has the times, perhaps with decimal commas.
    ms=$((10#0${real//[!0-9]/})) cpu=$((10#0${user//[!0-9]/} + 10#0${system//[!0-9]/}))
    if ((cpu < ms)); then ms=$cpu; fi
  done <"$work/time"
  while read -r amount label; do
    if [[ $label == 'maximum resident'* ]]; then kib=$((amount / per_kib)); fi
  done <"$work/memory"
  if [[ -s $work/stopped ]]; then
    read -r ms kib label <"$work/stopped"
    ((kib > 0)) || kib=''
    note "$label"
  fi
} 2>/dev/null

stop_jobs() {
  local job
  for job in $group $watchdog; do kill -KILL -- "-$job"; wait "$job"; done
  wait # This makes bash forget its ended jobs. Otherwise each case is slower than the last.
  group='' watchdog=''
} 2>/dev/null

clean_up() {
  group="$group $(jobs -p)" # Ctrl-C can come between a job's start and the note of its number.
  stop_jobs
  rm -rf "$work"
} 2>/dev/null

# A request that the system refuses outright never shows in the peak.
was_refused_memory() {
  local refusals='MemoryError|std::bad_alloc|^memory allocation of [0-9]+ bytes failed'
  ((status != 0)) && LC_ALL=C grep -Eq "$refusals" "$work/stderr"
}

judge_case() {
  local start spare=0 # The limits on output grow with the answer.
  read_short start "$answer" || spare=$((2 * $(wc -c <"$answer")))
  local file_kib=$((65536 + spare / 1024))
  execute "$file_kib"
  if ((${kib:-0} > limit_kib)) || was_refused_memory; then verdict=MLE
  elif ((ms < limit_ms && status == 0)) && same_answer; then verdict=AC
  elif (($(wc -c <"$work/output") > 1024 * 1024 + spare)); then verdict=OLE
  elif (($(wc -c <"$work/stderr") >= 1024 * file_kib)); then verdict=OLE
  elif ((ms >= limit_ms)); then verdict=TLE
  elif ((status != 0)); then verdict=RE
  else verdict=WA
  fi
  check_room 8
}
