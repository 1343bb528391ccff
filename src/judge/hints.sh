# Chooses the rows of hints.tsv that fit what has been learnt. That file lists the facts.
# Sets: hints.

hints='' facts='' user_locale=${LC_ALL:-${LC_MESSAGES:-$LANG}}

# Prints the English $1, or the Chinese $2 where the locale asks for it.
translated() {
  if [[ $user_locale == zh* ]]; then echo "${2:-$1}"; else echo "$1"; fi
}

# A fact about this problem's run is a line: its name $1, and a detail $2 for its hint.
learn() { facts+=$'\n'"$1 $2"; }
knows() { [[ $facts == *$'\n'"$1 "* ]]; }

# $1 is what the compiler said, or an error. The facts then start afresh.
choose_hints() {
  local when pattern english chinese word detail hint
  while IFS=$'\t' read -r when pattern english chinese; do
    for word in $when; do
      if [[ $word == '!'* ]]; then ! knows "${word#?}"; else knows "$word"; fi || continue 2
    done
    [[ $pattern == - ]] || printf '%s\n' "$1" | grep -Eaq "$pattern" || continue
    detail=${facts#*$'\n'"${when%% *} "}
    # shellcheck disable=SC2059 # A hint is a format, and the detail fills it.
    hint=$(LC_ALL='' printf "hint: $(translated "$english" "$chinese")" "${detail%%$'\n'*}")
    [[ $hints == *"$hint"* ]] || hints+=$hint$'\n'
  done <"$root/src/judge/hints.tsv"
  facts=''
} 2>/dev/null
