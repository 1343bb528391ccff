# What every part uses: errors, checks on numbers, and small tools for text.
# Sets: byte_order_mark, LANG, LC_ALL.

byte_order_mark=$'\357\273\277'
# The script works on bytes: under GBK, `read` would join lines of UTF-8.
# An empty LC_ALL gives compilers and solutions the user's locale.
export LANG=${LC_ALL:-$LANG} LC_ALL=C

die() {
  learn error "${problems[*]}"
  choose_hints "$*"
  printf 'error: %s\n%s' "$*" "$hints" >&2
  exit 2
}

check_number() { [[ $2 =~ $3 && $2 == *[1-9]* ]] || die "$1 takes $4, not '$2'"; }
check_whole() { check_number "$1" "$2" '^[0-9]{1,6}$' "$3 from 1 to 999999"; }
check_seconds() {
  check_number "$1" "$2" '^[0-9]{0,4}(\.[0-9]{1,3})?$' \
    "seconds from 0.001 to 9999, such as 0.5"
}

# Whether $1 is among the other arguments. A loop would be slower.
is_among() {
  local IFS=$'\n'
  (($# > 1)) && [[ $IFS"${*:2}"$IFS == *$IFS"$1"$IFS* ]]
}

# Reads file $2 into variable $1, and fails unless that is all of it.
# `read` succeeds only where it stops early, or at a NUL.
read_short() { ! IFS= read -r -d '' -n 4096 "$1" <"$2"; }

is_utf16() { [[ $1 == $'\377\376'* || $1 == $'\376\377'* ]]; }
works() { "$@" >/dev/null 2>&1; }
ms_to_seconds() { awk "BEGIN { printf \"%.7g\", $1 / 1000 }"; }

# Some awks stop at a NUL.
bytewise_awk() { tr '\0' '\1' | awk "$@"; }
