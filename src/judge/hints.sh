# Chooses the rows of hints.tsv that fit the facts, which that file lists.
# Sets: hints.

hints='' facts='' user_locale=${LC_ALL:-${LC_MESSAGES:-$LANG}}

# Prints English $1 or Chinese $2, by the locale.
translated() {
  if [[ $user_locale == zh* ]]; then
    echo "${2:-$1}"
  else
    echo "$1"
  fi
}

# A fact is a name $1, with a detail $2 for its hint.
learn() { facts+=$'\n'"$1 $2"; }
learn_if_found() { [[ -z $2 ]] || learn "$@"; }
knows() { [[ $facts == *$'\n'"$1 "* ]]; }

all_hold() {
  local word
  for word in $1; do
    if [[ $word == '!'* ]]; then
      ! knows "${word#?}" || return
    else
      knows "$word" || return
    fi
  done
}

# Prints the first line that fits pattern $1, where ' stands for any quote:
# GCC's are curly in a UTF-8 locale, and the linker opens with a backtick.
seek() {
  local plain="'" any=$'(\'|`|\342\200[\230\231])'
  grep -Ea -m1 "${@:2}" "${1//$plain/$any}"
}

# $1 is what the compiler said, or an error. The facts then start afresh.
choose_hints() {
  local when pattern english chinese detail hint
  while IFS=$'\t' read -r when pattern english chinese; do
    all_hold "$when" || continue
    [[ $pattern == - ]] || printf '%s\n' "$1$facts" | seek "$pattern" -q || continue
    learn hinted
    detail=${facts#*$'\n'"${when%% *} "}
    hint=$(translated "$english" "$chinese")
    # shellcheck disable=SC2059 # A hint is a format.
    hint=$(printf "hint: $hint" "${detail%%$'\n'*}")
    [[ $hints == *"$hint"* ]] || hints+=$hint$'\n'
  done <"$root/src/judge/hints.tsv"
  facts=''
} 2>/dev/null
