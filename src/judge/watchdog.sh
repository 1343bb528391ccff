# Watches a running program, and stops it once it is past a limit.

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
    done | GROUP=$group run_awk watchdog/from_proc.awk
  else
    # Git Bash's ps knows none of these options.
    ps -A -o pgid= -o pid= -o rss= -o state= -o time= 2>/dev/null |
      GROUP=$group run_awk watchdog/from_ps.awk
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

# Watches the group until something is written to `status_file`. If it stops the program first,
# it prints the time, the memory, and what the program was doing: growing, working or waiting.
watch_group() {
  local group=$1 status_file=$2
  local cpu_ms kib is_busy earlier_cpu_ms=0 waited_ms=0 grew_at_ms=0 grew_to_kib=0
  local clock expected_kib is_running_away is_overdue
  if [[ -n $limit_deadline_ms ]]; then
    {
      sleep "$(ms_to_seconds "$limit_deadline_ms")"
      kill_quietly "-$group"
    } &
  fi
  sleep "$LOOK_EVERY_SECONDS"
  # Threads use CPU time faster than time passes, and the lesser of the two counts.
  sleep "$(ms_to_seconds "$limit_ms")" &
  clock=$!

  while [[ ! -s $status_file ]] && is_alive "-$group"; do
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

    if [[ -s $status_file ]]; then # It ended during the look.
      break
    elif ((kib > limit_kib)); then
      echo "$cpu_ms $kib growing"
      break
    elif ((is_overdue && !is_running_away)) && ! is_alive "$clock"; then
      echo "$cpu_ms $kib working"
      break
    elif ((waited_ms >= WAITING_FACTOR * limit_ms)); then
      echo "$waited_ms $kib waiting"
      break
    fi
    sleep "$LOOK_EVERY_SECONDS"
  done
  kill_quietly "-$group" "$clock" # A gentler signal could be caught, and print a traceback.
}
