# Sums up a process group from Linux's /proc. Prints its CPU time in ms, its largest process in
# KiB, and 1 if any thread is running or asking to.
#
# Reads each process's stat and its threads' status:      Prints:
#   812 (mine) R 811 810 1 0 -1 0 0 0 0 0 40 2 0 0 ...      420 2048 1
#   State:  R (running)
#   VmRSS:      2048 kB

BEGIN { MS_PER_TICK = 10 }

/^[0-9]/ {
  sub(/.*\) /, "") # The name may hold spaces, so the fields are counted from its end.
  own_ticks = $12 + $13
  ended_childrens_ticks = $14 + $15
  ms += MS_PER_TICK * (own_ticks + ended_childrens_ticks)
}

/^VmRSS:/ && $2 > kib { kib = $2 }

# Running, or waiting for the disk.
/^State:.[RD]/ { is_busy = 1 }

END { printf "%d %d %d\n", ms, kib, is_busy }
