# Small tools for text, which the other files share.
# Reads: LC_ALL, LC_MESSAGES, LANG. Sets: byte_order_mark.

byte_order_mark=$'\357\273\277'

# Whether $1 is one of the other arguments.
is_among() {
  local other
  for other in "${@:2}"; do
    if [[ $other == "$1" ]]; then return; fi
  done
  return 1
}

# Reads file $2 into the variable $1, and fails unless that is all of it. `read` itself fails at
# the end of the file, and succeeds where there is more, or a NUL.
read_short() { ! IFS= read -r -d '' -n 4096 "$1" <"$2"; }

# awk on standard input, whatever bytes it holds. Some awks stop at a NUL.
bytewise_awk() { LC_ALL=C tr '\0' '\1' | LC_ALL=C awk "$@"; }

# Prints the English $1, or the Chinese $2 where the locale asks for it.
translated() {
  if [[ ${LC_ALL:-${LC_MESSAGES:-$LANG}} == zh* ]]; then echo "${2:-$1}"; else echo "$1"; fi
}
