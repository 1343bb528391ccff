# The limits that a program runs under.
#
# Sets:
#   limit_ms            its time
#   limit_kib           its peak memory
#   limit_stack_kib     its stack
#   limit_deadline_ms   if not empty, when it is stopped, whatever it is doing

# Built-in checks make a program slower and larger, and a right one must still pass.
readonly CHECKED_TIME_FACTOR=10 CHECKED_MEMORY_FACTOR=3 CHECKED_STACK_FACTOR=2
# The sanitizers also hold freed blocks back, to see whether they are used again.
readonly CHECKED_EXTRA_MIB=256

# The stack may take the whole memory limit, as on most judges. It is never below a desktop's,
# and since every thread reserves a whole stack, a vast one would stop them starting.
readonly LEAST_STACK_MIB=8 MOST_STACK_MIB=4096

set_limits() {
  local ms=$1 mib=$2 has_checks=$3
  local stack_mib=$mib
  if [[ -n $has_checks ]]; then
    ms=$((ms * CHECKED_TIME_FACTOR))
    mib=$((mib * CHECKED_MEMORY_FACTOR + CHECKED_EXTRA_MIB))
    stack_mib=$((stack_mib * CHECKED_STACK_FACTOR))
  fi
  clamp stack_mib "$stack_mib" "$LEAST_STACK_MIB" "$MOST_STACK_MIB"
  limit_ms=$ms limit_kib=$((mib * 1024)) limit_stack_kib=$((stack_mib * 1024))
  limit_deadline_ms=''
}

set_deadline() {
  limit_deadline_ms=$1
}

# Calls the function that follows the two limits, and then puts the earlier ones back.
within_limits() {
  local ms=$1 mib=$2 limit_ms limit_kib limit_stack_kib limit_deadline_ms
  shift 2
  set_limits "$ms" "$mib"
  "$@"
}
