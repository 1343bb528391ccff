# Stops a solution that is past a limit.

# Prints the group's CPU time in ms, its largest process in KiB, and 1 if it is asking
# to run. The group's leader is a copy of this script, so its memory does not count.
measure_group() {
  local path
  if [[ $OSTYPE == linux* ]]; then # Its ps counts whole seconds, and may be missing.
    grep -l ") . [0-9]* $group " /proc/[0-9]*/stat | while read -r path; do
      cat "$path" "${path%stat}"task/*/status
    done | awk -v group="$group" '
      /^[0-9]/ { pid = $1; sub(/.*\) /, ""); ms += 10 * ($12 + $13 + $14 + $15) }
      /^VmRSS:/ && $2 > kib && pid != group { kib = $2 }
      /^State:.[RD]/ { busy = 1 }
      END { printf "%d %d %d\n", ms, kib, busy }'
  else
    ps -A -o pgid= -o rss= -o state= -o time= -o pid= | awk -v group="$group" '
      $1 != group { next }
      { n = split("0:" $4, t, ":"); ms += 1000 * (t[n] + 60 * t[n-1] + 3600 * t[n-2]) }
      $2 > kib && $5 != group { kib = $2 }
      $3 ~ /^[RDU]/ { busy = 1 }
      END { printf "%d %d %d\n", ms, kib, busy }'
  fi
}

# Looks ten times a second. If it stops the solution, it prints the time, memory and why.
watch_solution() {
  local cpu rss busy waited=0 clock grew_at=0 grew_to=0 runaway earlier=0 overdue
  if [[ -n $deadline_ms ]]; then
    sleep "$(ms_to_seconds "$deadline_ms")" && kill -KILL -- "-$group" &
  fi
  sleep 0.1
  sleep "$seconds" &
  clock=$!
  while [[ ! -s $work/status ]] && kill -0 -- "-$group"; do
    read -r cpu rss busy <<<"$(measure_group)"
    # Queuing for a busy processor is not waiting.
    ((busy)) || waited=$((waited + 100))
    # Memory on course to pass its limit within three time limits may go on: TLE would
    # hide the fault. Past half way it may pause, as Java does to collect garbage.
    if ((rss > grew_to + 1024 || 2 * rss > limit_kib)); then
      grew_at=$cpu grew_to=$rss
    fi
    runaway=$((cpu - grew_at < 700 && rss * 3 * limit_ms > limit_kib * cpu))
    # A process that ends during a look counts again in its parent, so two must agree.
    overdue=$((cpu >= limit_ms && earlier >= limit_ms && !runaway))
    earlier=$cpu
    if [[ -s $work/status ]]; then
      break
    elif ((rss > limit_kib)); then
      echo "$cpu $rss growing"
      break
    elif ((overdue)) && ! kill -0 "$clock"; then
      echo "$cpu $rss working"
      break
    elif ((waited >= 4 * limit_ms)); then
      echo "$waited $rss waiting"
      break
    fi
    sleep 0.1
  done
  kill -KILL -- "-$group" "$clock" # Nothing can catch this, and print a traceback.
}
