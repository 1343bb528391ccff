# Says things to the user, in English or in Chinese.
#
# Every sentence goes through `translated`, mostly by way of `die` or `note`. A call has the English
# text, the word zh: and the Chinese text, which shows the same values:
#
#   die "cannot read '$file'" zh: "无法读取 '$file'"
#
# A long text is several arguments. English ones are joined by spaces, and Chinese ones by nothing.
#
# Sets:
#   message_error   the kind of the error that is stopping the script, if it has one

# A message names this many of a long list.
readonly NAMES_IN_A_MESSAGE=5

message_error=''

speaks_chinese() {
  [[ $text_locale == zh* ]]
}

# Prints the text in the user's language, with no line end.
translated() {
  local english=''
  while (($# > 0)) && [[ $1 != 'zh:' ]]; do
    english+=${english:+ }$1
    shift
  done
  # A text that has been translated already comes alone.
  if speaks_chinese && (($# > 0)); then
    printf '%s' "${@:2}"
  else
    printf '%s' "$english"
  fi
}

note() {
  printf 'note: %s\n' "$(translated "$@")" >&2
}

# On a terminal, the next text replaces this one. Without arguments, it leaves the line empty.
show_progress() {
  if [[ -t 1 ]]; then
    printf '\033[K' # The code clears the line.
    translated "$@"
    printf '\r'
  fi
}

# Stops with exit code 2.
die() {
  printf 'error: %s\n' "$(translated "$@")" >&2
  exit 2
}

# Likewise, after a word for the kind of error, on which a hint can rest.
die_of() {
  message_error=$1
  shift
  die "$@"
}

# Prints the words as "a, b or c".
any_of() {
  local all=$1
  shift
  while (($# > 1)); do
    all=$(translated "$all, $1" zh: "${all}、$1")
    shift
  done
  translated "$all or $1" zh: "$all 或 $1"
}

# Prints the first few words as "a, b, and 3 more".
first_few() {
  local word shown='' more=$(($# - NAMES_IN_A_MESSAGE))
  for word in "${@:1:NAMES_IN_A_MESSAGE}"; do
    shown=$(translated "${shown:+$shown, }$word" zh: "${shown:+${shown}、}$word")
  done
  if ((more > 0)); then
    translated "$shown, and $more more" zh: "${shown}，另有 $more 个"
  else
    printf '%s' "$shown"
  fi
}
