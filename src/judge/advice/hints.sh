# Chooses the records of hints.txt that fit the facts. That file describes its own format.

hints='' # The lines that were chosen, over all problems.

# `said` is what the patterns are sought in: the compiler's words, or the script's error.
choose_hints() {
  local said=$1 key value lists=()
  local when='' patterns='' or_fact='' english='' chinese=''
  # An empty line ends a record, and so does the end of the file, where `read` leaves no key.
  while read -r key value || [[ -n $when ]]; do
    case $key in
      list) lists+=("$value") ;;
      when) when=$value ;;
      match)
        read -r _ value <<<"$value" # The tool's name is for the reader.
        patterns+=${patterns:+|}$value
        ;;
      or) or_fact=$value ;;
      english) english+=${english:+ }$value ;;
      chinese) chinese+=$value ;;
      '')
        if [[ -n $when ]] && all_hold "$when"; then
          if knows "$or_fact" || is_said "$said" "$patterns" "${lists[@]}"; then
            add_hint "$(translated "$english" "$chinese")"
          fi
        fi
        when='' patterns='' or_fact='' english='' chinese=''
        ;;
    esac
  done <"$root/src/judge/advice/hints.txt"
}

all_hold() {
  local conditions=$1 condition
  for condition in $conditions; do
    if [[ $condition == '!'* ]]; then
      ! knows "${condition#!}" || return
    else
      knows_any "$condition" || return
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

# Whether a line of `said` fits the patterns, if there are any. The lists follow, each as its
# name and some alternatives.
is_said() {
  local said=$1 patterns=$2 list name alternatives
  shift 2
  if [[ -z $patterns ]]; then
    return 0
  fi
  for list in "$@"; do
    read -r name alternatives <<<"$list"
    patterns=${patterns//$name/($alternatives)}
  done
  first_match "$patterns" -q <<<"$said"
}

add_hint() {
  local text=$1 with_a_fact='^(.*)[{]([A-Za-z0-9_]+)[}](.*)$'
  if [[ $text =~ $with_a_fact ]]; then
    text=${BASH_REMATCH[1]}$(detail_of "${BASH_REMATCH[2]}")${BASH_REMATCH[3]}
  fi
  learn hinted
  if [[ $hints != *"hint: $text"* ]]; then
    hints+="hint: $text"$'\n'
  fi
}

print_hints() {
  printf '%s' "$hints"
}
