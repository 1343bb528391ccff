# Prints the verdicts, and keeps the tally.
# Sets: passed, failed.

passed=0 failed=0 red='' green='' plain=''
if [[ -t 1 && -z $NO_COLOR ]]; then
  red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'
fi

count() {
  if [[ $1 == AC ]]; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
  fi
}

# Prints the start of standard input beside label $1, spelling out hidden characters.
# Odd spaces are no-break, full-width or zero-width.
show() {
  head -c 65536 | bytewise_awk -v label="$1" -v mark="$byte_order_mark" '
    BEGIN { indented = label == "stderr" }
    function put(text) { printf "     %-9s %s\n", label, text; label = "" }
    NR > 10 { put("... (more lines)"); exit }
    length($0) > 120 {
      $0 = substr($0, 1, 120)
      sub("[\302-\364][\200-\277]*$", "")
      $0 = $0 "... (cut)"
    }
    {
      sub(/ \r$/, "<space>\r")
      if (!indented) sub(/^ /, "<space>")
      sub(/ $/, "<space>")
      gsub(/\r/, "<CR>")
      gsub(/\t/, "<tab>")
      gsub("[\001-\037\177]", "<control>")
      gsub(mark, "<BOM>")
      gsub("\302\240|\343\200\200|\342\200\213", "<odd space>")
      put($0 == "" ? "(empty line)" : $0)
    }
    END { if (NR == 0) put("(nothing)") }'
}

# Copies standard input, giving the compiled file the user's name for it.
with_own_name() {
  from=$compiled short=${compiled##*/} to=${source##*/} bytewise_awk '
    function replace(old, new,   at) {
      if (at = index($0, old))
        $0 = substr($0, 1, at - 1) new substr($0, at + length(old))
    }
    {
      replace(ENVIRON["from"], ENVIRON["to"])
      replace("(" ENVIRON["short"] ":", "(" ENVIRON["to"] ":")
      print
    }'
}

# The telling part of standard error: what a check found and where, or the last lines.
# Java's own frames and repeated ones are left out.
error_lines() {
  tail -c 200000 "$results/stderr" | with_own_name |
    own=${source##*/}: bytewise_awk -v instrumented="$instrumented" '
    function keep(line) { if (!kept[line]++) found = found line "\n" }
    { at = index($0, ENVIRON["own"]) }
    sub(/^\/.*Assertion/, "Assertion") || follows || /runtime error: |panicked at/ {
      keep($0)
    }
    /^SUMMARY: Address/ { found = $2 " " $3 "\n" found }
    at && /^ *(#[0-9]|at )/ { keep("at " substr($0, at)) }
    { follows = /panicked at/ }
    /^\tat / && (/^\tat java/ || repeated[$0]++) { next }
    { sub(/^\t+/, ""); last[lines++ % 8] = $0 }
    END {
      if (instrumented && found) printf "%s", found
      else for (i = (lines > 8 ? lines - 8 : 0); i < lines; i++) print last[i % 8]
    }'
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
  # Messages quote the file, so those about its encoding are unreadable.
  knows not_utf8 || head -n 40 <<<"$messages" | with_own_name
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
