# Chooses the rows of hints.tsv that fit what happened.
# Reads: compiled, judges, checked, $work/messages. Sets: hints.

hints='' facts=' '

# Records a fact about this problem's run, for the first column of hints.tsv.
note() { [[ $facts == *" $1 "* ]] || facts+="$1 "; }

# Whether the facts include each word of $1, and none that follows a `!`.
facts_fit() {
  local word
  for word in $1; do
    if [[ $word == '!'* ]]; then
      [[ $facts != *" ${word#?} "* ]] || return
    else
      [[ $facts == *" $word "* ]] || return
    fi
  done
}

# The compiler's words, and the source less its strings, its comments and its #ifdef blocks.
clues() {
  cat "$work/messages"
  LC_ALL=C sed -e '/^[[:space:]]*#[[:space:]]*ifn*def/,/^[[:space:]]*#[[:space:]]*endif/d' \
    -e 's/"[^"]*"//g' -e 's,/\*.*\*/,,' -e 's,//.*,,' -e '/\/\*/,/\*\//d' -e 's/#.*//' "$compiled"
} 2>/dev/null

choose_hints() {
  local when pattern english chinese hint
  if [[ -n $checked ]]; then note checked; fi
  while IFS=$'\t' read -r when pattern english chinese; do
    if [[ $when == '#'* ]] || ! facts_fit "$when"; then continue; fi
    [[ $pattern == - ]] || clues | LC_ALL=C grep -Eaq "$pattern" || continue
    hint=$(translated "$english" "$chinese")
    hint="hint: ${hint/JUDGES/${judges[*]}}"$'\n'
    [[ $hints == *"$hint"* ]] || hints+=$hint
  done <"$root/src/judge/hints.tsv"
  facts=' '
}
