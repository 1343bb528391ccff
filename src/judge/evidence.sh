# Finds the facts that hints rest on.

# Learns fact $1 if the compiler says $2, given the remaining flags.
ask_compiler() {
  learn_if_found "$1" "$(run_compiler "${@:3}" "$compiled" |
    grep -aF "$compiled:" | seek "$2" | with_own_name)"
}

# Prints the first error about a name that a library declares too.
library_clash() {
  own=$compiled: bytewise_awk '
    { is_own = index($0, ENVIRON["own"]) }
    /: (error|warning): / { error = is_own ? $0 : "" }
    error ~ /error: .*(reference to .*ambiguous|redeclared|redefinition|conflict)/ &&
      !is_own && /\/include\/.*: note: / { print error; exit }' <<<"$messages"
}

examine_compile_error() {
  local complaints="unmappable|utf-?(8|16)|encoding|stray '[\\][23]|null (byte|char)"
  # General and full-width punctuation, which GCC allows in names.
  local marks=$'(\342[\200\201]|\357[\270\271\277])[\200-\277]|\357\273\277'
  marks+=$'|\357\274[\200-\217\232-\240\273-\276]|\357\275[\200\233-\245]'
  learn CE
  works iconv -f UTF-8 -t UTF-8 "$source"
  if (($? == 1)) && seek "error:.*($complaints)" -iq <<<"$messages"; then
    learn not_utf8
  elif [[ $language == c* ]]; then
    # Only comments and strings may hold the byte that replaces them.
    sed -E "1s/^$byte_order_mark//;s/$marks/"$'\377/g' "$source" >"$work/marked"
    if grep -q $'\377' "$work/marked"; then
      compiled=$work/marked ask_compiler punctuation "stray '[\\]377|not valid UTF-8" \
        -fsyntax-only -x "$language"
    fi
  fi
  learn_if_found clash "$(library_clash | with_own_name)"
}

# Prints $1, less what holds small numbers by chance. A line end becomes a colon,
# which joins no list: "Case 1: 3".
without_lists() {
  local gap="([][[:blank:],;\"'|._xX*>-]|，)+"
  local addresses='(@|0x)[0-9a-f]+' fractions='[0-9]+\.[0-9]+'
  local board=':([0-9._x]{3}:){3,}' column=':([0-9._x]{1,2}:){3,}'
  local list="[0-9]+(${gap}[0-9]+){2,}" pair="[^0-9][0-9]${gap}[0-9][^0-9]"
  sed -E "
    s/$addresses|$board|$column/:/g
    s/$fractions/?/g
    s/$list/:/g
    s/$pair/:/g" <<<":${1//$'\n'/:}"
}

# Whether the output has the answer as a whole word: 120, -20 and 0.20 do not hold 20.
holds_answer() {
  local want got word=0-9
  read_short want "$results/want" || return
  # A long output holds any number by chance.
  read_short got "$results/got" || got=$(tail -n 1 "$results/got")$'\n'
  ((${#got} < 4096)) || return
  want=${want%$'\n'}
  if [[ $want =~ ^-?[0-9]+$ ]]; then got=$(without_lists "$got"); fi
  if [[ $want == *[A-Za-z]* ]]; then word=0-9A-Za-z; fi
  local before="([^$word.-]|[^0-9]\\.|--)" after="([^$word.]|\\.[^0-9])"
  [[ -n $want && "  $got" =~ $before"$want"$after ]]
}

debug_options() {
  [[ -n $stress ]] || LC_ALL='' printf -- '--case %q ' "$1"
  echo --debug
} 2>/dev/null

has_crashed() {
  local sanitizer='==ERROR: [A-Za-z]+Sanitizer|:[0-9]+: runtime error: '
  [[ -n $signal ]] || complains "^thread .* panicked at|$sanitizer"
}

# Case $1, at index $2, has just failed.
examine_failure() {
  if [[ $verdict == WA ]] && holds_answer; then learn extra_text "$1"
  elif [[ $verdict == WA && $2 == 0 ]]; then learn wrong_sample "$(debug_options "$1")"
  elif [[ $verdict == RE ]] && has_crashed; then learn crash "$(debug_options "$1")"
  elif [[ $verdict == MLE ]] && ((${kib:-limit_kib} < limit_kib / 4)); then learn refused
  elif [[ $verdict == TLE && $stopped_for == waiting ]]; then learn waiting
  elif [[ $verdict == TLE ]] && same_answer; then learn late "$1"
  else learn "$verdict" "$status"
  fi
  if ! knows tried_lf && grep -aq $'\r$' "$input"; then
    learn tried_lf
    experiment try_lf "$1" "$verdict"
  fi
  knows failure || examine_reading
  learn failure
  if [[ $2 == 0 ]] && ! knows unread; then
    experiment try_other_formats "$stopped_for"
  fi
}

# Without signs of a file, a crash or exception explains unread input.
examine_reading() {
  [[ -z $stopped_for ]] || return
  has_input || return
  if complains 'No ?[Ss]uch ?[Ff]ile' ||
    nm -u "${run[0]}" 2>/dev/null | grep -q freopen; then
    learn opens_file
  elif has_crashed || complains '^(Traceback|Exception in thread)'; then
    return
  fi
  experiment try_unread
}

# Learns what could fail a passing solution in the contest.
examine_pass() {
  local bytes too_new="error: |available with '-std=c\+\+(17|2)|C\+\+(17|2.) extension"
  if [[ $language != java && $language != python ]]; then
    bytes=$(size "${run[0]}" 2>/dev/null | awk 'NR == 2 { printf "%.0f", $2 + $3 }')
    ((bytes / 1024 <= limit_kib)) || learn vast_arrays $((bytes / 1048576))
  fi
  [[ -z $judge ]] || return
  experiment try_crlf
  if [[ $language == c++ && $dialect != *11 ]]; then
    ask_compiler not_cxx11 ": (fatal )?$too_new" -fsyntax-only -x c++ -std=gnu++11
  elif [[ $language == java ]]; then
    ask_compiler not_java8 ': error: ' --release 8 -d "$work/experiment"
  fi
}

# Prints the judge's line of Rust as NAME = VALUE.
judge_setting() {
  sed -En '
    s/Some\((.*)\)/\1/
    s/^([^:=]* )?([^:= ]+) *(:[^=]*)?= *([^;]*).*/\2 = \4/p' <<<"$judge_line"
}

advise() {
  local path
  for path in "$cwd"/*; do
    # On Windows, nul discards output.
    [[ -d $path || $path == */[nN][uU][lL] ]] || learn wrote_file "${path##*/}"
  done
  if ((failed == 0)); then examine_pass; fi
  learn "$language" "${dialect##*+}"
  learn_if_found debug "$instrumented"
  if [[ -n $judge ]]; then
    learn judge "$judge"
    learn_if_found setting "$(judge_setting)"
  fi
  choose_hints "$messages"
}
