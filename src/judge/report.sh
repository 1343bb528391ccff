# Prints the verdicts, and keeps the tally.
# Sets: passed, failed.

passed=0 failed=0 red='' green='' plain=''
if [[ -t 1 && -z $NO_COLOR ]]; then
  red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'
fi

count() {
  if [[ $1 == AC ]]; then
    ((++passed))
  else
    ((++failed))
  fi
}

# Prints the verdict on case $1, and the first three failures in full.
# $2 is what it catches: English, a tab, Chinese.
report_case() {
  local colour=$red memory=- purpose
  if [[ $verdict == AC ]]; then colour=$green; fi
  if [[ -n $kib ]]; then
    memory="$((kib / 1024)).$((kib % 1024 * 10 / 1024)) MiB"
  fi
  printf '%s%-4s%s %-26s %5d ms %10s' "$colour" "$verdict" "$plain" "$1" "$ms" "$memory"
  if [[ $verdict == RE ]]; then
    printf '  exit code %s' "$status${signal:+ (SIG$signal)}"
  fi
  echo
  [[ $verdict != AC && $failed -le 3 ]] || return
  read -r purpose <<<"$2"
  if [[ -n $purpose ]]; then
    echo "     catches   $(translated "${purpose%%$'\t'*}" "${purpose#*$'\t'}")"
  fi
  show input <"$input"
  show expected <"$answer"
  show output <"$results/output"
  if [[ $verdict == WA ]]; then grep -av '^---$' "$results/diff" | show diff; fi
  if [[ -s $results/stderr ]]; then error_lines | show stderr; fi
} 2>/dev/null

report_flaw() {
  count '??'
  echo "$red??$plain   $1"
}

report_compile_error() {
  count CE
  echo "${red}CE$plain   ${source#"$root"/}"
  if knows not_utf8; then other_errors; else first_error_first; fi <<<"$messages" |
    with_own_name | sed '41s/.*/... (more lines)/;41q'
}

report_warnings() {
  with_own_name <<<"$messages" | bytewise_awk '
    is_warning && /^ *-->/ { print } # rustc gives the place on the next line.
    { is_warning = /[Ww]arning(: |\[)/ && !/^warning: [0-9]+ warning/ }
    is_warning { if (++shown > 5) exit; print }'
}

report_total() {
  printf '%s' "$hints"
  echo "$passed passed, $failed failed"
  ((failed == 0))
}
