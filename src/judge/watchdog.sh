# Watches a running solution, and stops it once it is past a limit.
# Reads: group, work, seconds, limit_ms, limit_kib. Sets nothing: it runs as a job of its own.

# Prints the group's CPU time in ms, its largest process in KiB, and 1 if it is asking to run.
measure_group() {
  local path
  if [[ $OSTYPE == linux* ]]; then # Its ps counts whole seconds, and may not be installed.
    LC_ALL=C grep -l ") . [0-9]* $group " /proc/[0-9]*/stat | while read -r path; do
      cat "$path" "${path%stat}"task/*/status
    done | LC_ALL=C awk '
      /^[0-9]/ { sub(/.*\) /, ""); ms += 10 * ($12 + $13 + $14 + $15) } # With ended children.
      /^VmRSS:/ && $2 > kib { kib = $2 }
      /^State:.[RD]/ { busy = 1 }
      END { printf "%d %d %d\n", ms, kib, busy }'
  else
    LC_ALL=C ps -A -o pgid= -o rss= -o state= -o time= | LC_ALL=C awk -v group="$group" '
      $1 != group { next }
      { n = split("0:" $4, part, ":"); ms += 1000 * (part[n] + 60 * part[n-1] + 3600 * part[n-2]) }
      $2 > kib { kib = $2 }
      $3 ~ /^[RDU]/ { busy = 1 }
      END { printf "%d %d %d\n", ms, kib, busy }'
  fi
}

# Looks ten times a second. If it stops the solution, it prints the time, the memory and the reason.
watch_solution() {
  local cpu kib busy waited=0 clock grew_at=0 grew_to=0 runaway
  sleep 0.1
  sleep "$seconds" &
  clock=$!
  while [[ ! -s $work/time ]] && kill -0 -- "-$group"; do
    read -r cpu kib busy <<<"$(measure_group)"
    # Queuing for a busy processor is not waiting.
    ((busy)) || waited=$((waited + 100))
    # Memory that still grows, at a pace to pass its limit by three times the time limit, may go on
    # until it does: MLE names that fault, and TLE would hide it.
    if ((kib > grew_to + 1024)); then grew_at=$cpu grew_to=$kib; fi
    runaway=$((cpu - grew_at < 700 && kib * 3 * limit_ms > limit_kib * cpu))
    if [[ -s $work/time ]]; then break
    elif ((kib > limit_kib)); then echo "$cpu $kib growing"; break
    elif ((cpu >= limit_ms && !runaway)) && ! kill -0 "$clock"; then echo "$cpu $kib working"; break
    elif ((waited >= 4 * limit_ms)); then echo "$waited $kib waiting"; break
    fi
    sleep 0.1
  done
  kill -KILL -- "-$group" "$clock" # No program can catch this, so none prints a traceback.
}
