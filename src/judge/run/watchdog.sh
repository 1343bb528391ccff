# Watches a running program, and stops it once it is past a limit.
#
# One watchdog serves the whole script, since starting one for each run would cost more than most
# runs do. The script posts each run on a notice, a file of one line. The watchdog glances at
# that, and starts to look at the program if the same run is still there at its next glance.
#
# Sets:
#   watchdog_report   the file in which it says why it stopped the run, if it did

readonly GLANCE_EVERY_SECONDS=0.05
readonly LOOK_EVERY_MS=100 LOOK_EVERY_SECONDS=0.1

# Waiting costs no CPU time, so it has a limit of its own: this many time limits.
readonly WAITING_FACTOR=4

# A search that never marks a state as seen may run out of time just before it runs out of
# memory, and TLE would hide its fault. So memory that is on course to pass its limit within
# this many time limits may go on.
readonly RUNAWAY_FACTOR=3
# Memory counts as growing while it gains this much within this much CPU time. A smaller gain
# is noise, and a shorter pause can be a table that is being rebuilt.
readonly GROWTH_KIB=1024 GROWTH_PAUSE_MS=700

# Prints a process group's CPU time in ms, its largest process in KiB, and 1 if it is busy.
measure_group() {
  local group=$1 stat
  if [[ $OSTYPE == linux* ]]; then # Its ps counts whole seconds, and may be missing.
    # In a stat file the group follows the name, the state and the parent. A process may end,
    # and its files vanish, at any moment.
    grep -sl ") . [0-9]* $group " /proc/[0-9]*/stat | while read -r stat; do
      cat "$stat" "${stat%stat}"task/*/status 2>/dev/null
    done | run_awk run/from_proc.awk
  else
    # Git Bash's ps knows none of these options.
    ps -A -o pgid= -o rss= -o state= -o time= 2>/dev/null |
      GROUP=$group run_awk run/from_ps.awk
  fi
}

# The process or group may have ended by itself.
kill_quietly() {
  kill -KILL -- "$@" 2>/dev/null
}

is_alive() {
  local process=$1
  kill -0 -- "$process" 2>/dev/null
}

watchdog_group='' watchdog_runs=0

start_watchdog() {
  watchdog_notice=$work_folder/notice
  post ''
  set -m # In a process group of its own, it goes on through Ctrl-Z, as the program does.
  keep_watch >/dev/null 2>&1 & # It must not keep a pipe of the script's open.
  watchdog_group=$!
  set +m
  kill -CONT "$watchdog_group" # Ctrl-Z can catch a job before it leaves our group.
  disown "$watchdog_group"     # Otherwise a bare `wait` would wait for it.
}

stop_watchdog() {
  if [[ -n $watchdog_group ]]; then
    kill_quietly "-$watchdog_group"
    watchdog_group=''
  fi
}

# Has this process group watched, under the present limits.
begin_watching() {
  local group=$1
  watchdog_runs=$((watchdog_runs + 1))
  watchdog_report=$work_folder/stopped_$watchdog_runs # A late report cannot pass for a later run's.
  post "$watchdog_runs $group $limit_ms $limit_kib $limit_deadline_ms"
}

end_watching() {
  post ''
}

# <> writes over the old line, and so needs no room on the disk, which may be full.
post() {
  local line=$1
  printf '%s\n' "$line" 1<>"$watchdog_notice"
}

# What follows runs in the watchdog's own process.

keep_watch() {
  local posted watched='' group
  while is_alive $$; do # This is still the script's number.
    read -r posted <"$watchdog_notice"
    sleep "$GLANCE_EVERY_SECONDS"
    # During Ctrl-Z a run stays posted after its end, and a second watch would report it as waiting.
    if [[ -n $posted && $posted != "$watched" ]] && is_running "$posted"; then
      watched=$posted
      # shellcheck disable=SC2086 # Its words are the arguments.
      watch_run $posted
    fi
  done
  # The script was killed, and could not stop its program.
  read -r _ group _ <"$watchdog_notice"
  if [[ -n $group ]]; then
    kill_quietly "-$group"
  fi
}

is_running() {
  local run=$1 posted
  read -r posted <"$watchdog_notice"
  [[ $posted == "$run" ]] && is_alive $$
}

# Watches a run until it has ended. If it stops the program first, it reports the time, the memory,
# and what the program was doing: growing, working or waiting.
watch_run() {
  local run=$* report=$work_folder/stopped_$1 group=$2 limit_ms=$3 limit_kib=$4 deadline_ms=$5
  local cpu_ms kib is_busy earlier_cpu_ms=0 passed_ms=0 waited_ms=0 grew_at_ms=0 grew_to_kib=0
  local clock expected_kib is_running_away is_overdue
  # Threads use CPU time faster than time passes, and the lesser of the two counts.
  sleep "$(ms_to_seconds "$limit_ms")" &
  clock=$!

  while is_running "$run" && is_alive "-$group"; do
    passed_ms=$((passed_ms + LOOK_EVERY_MS))
    if [[ -n $deadline_ms ]] && ((passed_ms >= deadline_ms)); then
      break
    fi
    read -r cpu_ms kib is_busy <<<"$(measure_group "$group")"
    if ((!is_busy)); then # Queuing for a processor is busy, and so is not waiting.
      waited_ms=$((waited_ms + LOOK_EVERY_MS))
    fi
    # Past half its limit memory may pause for longer, as Java's does to collect garbage.
    if ((kib > grew_to_kib + GROWTH_KIB || kib > limit_kib / 2)); then
      grew_at_ms=$cpu_ms grew_to_kib=$kib
    fi
    # At the pace so far, kib / cpu_ms, this is where it would be after the longer time.
    expected_kib=$((kib * RUNAWAY_FACTOR * limit_ms / (cpu_ms + 1)))
    is_running_away=$((cpu_ms - grew_at_ms < GROWTH_PAUSE_MS && expected_kib > limit_kib))
    # A process that ends during a look counts again in its parent, so two looks must agree.
    is_overdue=$((cpu_ms >= limit_ms && earlier_cpu_ms >= limit_ms))
    earlier_cpu_ms=$cpu_ms

    if ! is_running "$run"; then # It ended during the look.
      break
    elif ((kib > limit_kib)); then
      echo "$cpu_ms $kib growing" >"$report"
      break
    elif ((is_overdue && !is_running_away)) && ! is_alive "$clock"; then
      echo "$cpu_ms $kib working" >"$report"
      break
    elif ((waited_ms >= WAITING_FACTOR * limit_ms)); then
      echo "$waited_ms $kib waiting" >"$report"
      break
    fi
    sleep "$LOOK_EVERY_SECONDS"
  done
  kill_quietly "-$group" "$clock" # A gentler signal could be caught, and print a traceback.
}
