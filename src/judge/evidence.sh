# Finds the facts that hints rest on, in what a run left behind or by experiment.
# An experiment runs at most once a problem, and outside the tally.

# Learns the fact $1 if the compiler, given the flags that follow $2, says something
# like $2 of the solution's own lines. The first such remark is the detail.
ask_compiler() {
  local remarks
  remarks=$("${compiler[@]}" "${@:3}" "$compiled" 2>&1 | grep -aF "$compiled:" | grep -Ea "$2")
  if [[ -n $remarks ]]; then learn "$1" "$(with_own_name <<<"${remarks%%$'\n'*}")"; fi
}

examine_compile_error() {
  local complaints='unmappable|utf-?(8|16)|encoding|stray .{1,3}\\[23]|null (byte|char)'
  iconv -f UTF-8 -t UTF-8 "$source" >/dev/null 2>&1
  if (($? == 1)) && grep -Eaiq "$complaints" <<<"$messages"; then learn not_utf8
  elif [[ $language == c* ]] && grep -q $'\357\274' "$source"; then
    # GCC takes full-width brackets for part of a name, unless told that names are ASCII.
    ask_compiler full_width 'stray .\\357' -fno-extended-identifiers -x "$language"
  fi
  learn CE
}

# Whether the output has the answer as a whole word: 120, -20 and 0.20 do not hold 20.
holds_answer() {
  local want got word=0-9
  read_short want "$work/want" && read_short got "$work/got" || return
  if [[ $want == *[A-Za-z]* ]]; then word=0-9A-Za-z; fi
  local before="([^$word.-]|[^0-9]\\.|--)" after="([^$word.]|\\.[^0-9])"
  [[ -n $want && "  $got" =~ $before"${want%$'\n'}"$after ]]
}

# Looks into the case named $1, which has just failed.
examine_failure() {
  local text feed crashed=$signal
  if grep -aq '^thread .* panicked at' "$work/stderr"; then crashed=yes; fi
  if [[ $verdict == WA ]] && holds_answer; then learn extra_text "$1"
  elif [[ $verdict == RE && -n $crashed ]]; then learn crash "$1"
  elif [[ $verdict == MLE ]] && ((${kib:-limit_kib} < limit_kib / 4)); then learn refused "$1"
  elif [[ $verdict == TLE && $stopped_for == waiting ]]; then learn waiting
  elif [[ $verdict == TLE ]] && same_answer; then learn late "$1"
  else learn "$verdict"
  fi
  read_short text "$input"
  if [[ $text == *$'\r\n'* ]]; then learn crlf "$1"; fi
  if knows failure; then return; fi
  learn failure
  cat "$work/output" >"$work/first"
  [[ $text == *[![:space:]]* && -z $stopped_for ]] || return
  # An exception of Java's or Python's that is not about a file explains itself.
  if grep -Eaq '^(Traceback|Exception in thread)' "$work/stderr"; then
    grep -Eaiq 'No ?such ?file' "$work/stderr" || return
  fi
  # Reading moves on in a file. Opening /dev/stdin anew does not, but it empties a pipe.
  for feed in '' 'cat |'; do
    execute 65536 /bin/sh -c "$feed { \"\$@\"; cat >\"\$0\"; }" "$work/unread" "${run[@]}"
    works diff "$input" "$work/unread" || return
  done
  learn unread
}

# Learns of another format whose sample the solution passes. That explains all the rest.
try_other_formats() {
  local other
  for other in '' "${judges[@]}"; do
    # A program that had to be stopped gets only a fifth of the usual time.
    if [[ -n $stopped_for ]]; then set_limits "0.$((2 * language_seconds))" "$memory_limit"; fi
    list_cases "$name/$other" 2>/dev/null
    if [[ $other == "$judge" ]] || ! open_case "$name/$other" "${cases[0]}"; then continue; fi
    judge_case
    # Where the output is the same as before, the input made no difference.
    if [[ $verdict != AC ]] || works diff "$work/first" "$work/output"; then continue; fi
    if [[ -z $other ]]; then learn plain_format "$judge"; fi
    learn format "$other"
    return
  done
}

# Learns what would stop a solution that passes here from passing in the contest.
examine_pass() {
  local bytes too_new='error: |available with .-std=c\+\+(17|2)|C\+\+(17|2.) extension'
  if [[ -z $judge && $language == c++ && $dialect != *11 ]]; then
    ask_compiler not_cxx11 ": (fatal )?$too_new" -fsyntax-only -x c++ -std=gnu++11
  elif [[ -z $judge && $language == java ]]; then
    ask_compiler not_java8 ': error: ' --release 8
  fi
  bytes=$(size "${run[0]}" 2>/dev/null | awk 'NR == 2 { printf "%.0f", $2 + $3 }')
  if ((bytes / 1024 > limit_kib)); then learn vast_arrays "$((bytes / 1024 / 1024))"; fi
}

advise() {
  local each
  for each in "$cwd"/*; do learn wrote_file "${each##*/}"; done
  if knows sample_failed && ! knows unread; then try_other_formats; fi
  if ((failed == 0)); then examine_pass; fi
  for each in "$language" "${dialect##*=}" ${instrumented:+debug} ${stress:+stress}; do
    learn "$each"
  done
  choose_hints "$messages"
}
