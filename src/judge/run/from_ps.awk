# Sums up the process group GROUP from ps, and prints what from_proc.awk prints.
#
# Reads the group, KiB, state and CPU time:     Prints, with GROUP=810:
#   810 1000 S 0:00.00                            420 2048 1
#   810 2048 R 0:00.42

$1 == ENVIRON["GROUP"] {
  parts = split("0:" $4, time, ":") # The hours may be left out.
  ms += 1000 * (time[parts] + 60 * time[parts - 1] + 3600 * time[parts - 2])
  if ($2 > kib) kib = $2
  if ($3 ~ /^[RDU]/) is_busy = 1 # Running, or waiting for the disk.
}

END { printf "%d %d %d\n", ms, kib, is_busy }
