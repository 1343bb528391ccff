# Chooses the records of hints.txt that fit the facts. That file describes its own format.

hints='' # The lines that were chosen, over all problems.

choose_hints() {
  local key value lists=()
  while read -r key value; do
    if [[ $key == list ]]; then
      lists+=("$value")
    elif [[ $key == when ]] && all_hold "$value"; then
      finish_record "${lists[@]}"
    fi
  done <"$root/src/judge/advice/hints.txt"
}

# Reads the rest of a record whose facts hold, and adds its hint if its patterns allow. Its
# standard input is the caller's, so it goes on in hints.txt from the line after `when`.
# The arguments are the lists.
finish_record() {
  local key value patterns='' or_fact='' english='' chinese=''
  while true; do
    read -r key value
    case $key in
      match)
        read -r _ value <<<"$value" # The tool's name is for the reader.
        patterns+=${patterns:+|}$value
        ;;
      or) or_fact=$value ;;
      english) english+=${english:+ }$value ;;
      chinese) chinese+=$value ;;
      '') break ;; # An empty line, or the end of the file.
    esac
  done
  if [[ -n $patterns ]]; then
    if ! knows "$or_fact" && ! is_said "$patterns" "$@"; then
      return
    fi
    learn matched
  fi
  if speaks_chinese; then
    add_hint "$chinese"
  else
    add_hint "$english"
  fi
}

# It runs in the exit trap too, where a bare `return` would give the script's own exit code.
all_hold() {
  local conditions=$1 condition
  for condition in $conditions; do
    if [[ $condition == '!'* ]]; then
      ! knows "${condition#!}" || return 1
    else
      knows_any "$condition" || return 1
    fi
  done
}

# The names are joined by |.
knows_any() {
  local names=$1 name
  for name in ${names//|/ }; do
    if knows "$name"; then
      return 0
    fi
  done
  return 1
}

# Whether a line of the compiler's words fits the patterns. The lists follow, each a name and its
# alternatives.
is_said() {
  local patterns=$1 list name alternatives
  shift
  for list in "$@"; do
    read -r name alternatives <<<"$list"
    patterns=${patterns//$name/($alternatives)}
  done
  first_match "$patterns" -q <<<"$compiler_messages"
}

add_hint() {
  local rest=$1 text='' with_a_fact='^(.*)[{]([A-Za-z0-9_]+)[}](.*)$'
  # From the right, so that a detail is never searched for braces.
  while [[ $rest =~ $with_a_fact ]]; do
    rest=${BASH_REMATCH[1]}
    text=$(detail_of "${BASH_REMATCH[2]}")${BASH_REMATCH[3]}$text
  done
  text=$rest$text
  if [[ $hints != *"hint: $text"* ]]; then
    hints+="hint: $text"$'\n'
  fi
}

print_hints() {
  printf '%s' "$hints"
}
