# Runs the solution again, outside the tally, to test a suspicion.

# Every result of a run is local here, so only the facts change.
experiment() {
  local input=$input answer=$answer flaw deadline_ms
  local verdict status signal ms kib stopped_for
  local results=$work/experiment cwd=$work/experiment/folder
  rm -rf "$results"
  mkdir -p "$cwd" && "$@"
}

# Reading moves on in a file. Opening /dev/stdin anew does not, but it empties a pipe.
try_unread() {
  local feed
  for feed in '' 'cat |'; do
    execute 65536 /bin/sh -c "$feed { \"\$@\"; cat >\"\$0\"; }" \
      "$results/unread" "${run[@]}"
    works diff "$input" "$results/unread" || return
  done
  learn unread
}

# For a stopped solution ($1), all formats share one time limit.
try_other_formats() {
  local other cases purposes
  [[ -z $1 ]] || deadline_ms=$((limit_ms / (${#judges[@]} + 1)))
  for other in '' "${judges[@]}"; do
    [[ $other != "$judge" ]] || continue
    list_cases "$name/$other" 2>/dev/null
    open_case "$name/$other" "${cases[0]}" || continue
    judge_case
    # Unchanged output means the input made no difference.
    if [[ $verdict == AC ]] && ! works diff "$work/output" "$results/output"; then
      learn format "$other"
      return
    fi
  done
}

# Whether the open case passes with line end $1.
passes_with() {
  bytewise_awk -v ORS="$1" '{ sub(/\r$/, ""); print }' <"$input" >"$results/input"
  local input=$results/input
  judge_case
  [[ $verdict == AC ]]
}

# Case $1 got verdict $2 with CRLF. A limit that LF comes near proves nothing.
try_lf() {
  passes_with '\n' || return
  case $2 in
    TLE) ((3 * ms <= 2 * limit_ms)) ;;
    MLE) ((3 * ${kib:-limit_kib} <= 2 * limit_kib)) ;;
  esac && learn crlf "$1"
}

try_crlf() {
  open_case "$folder" "${cases[0]}" || return
  has_input || return
  passes_with '\r\n' || try_lf "${cases[0]%.*}" "$verdict"
}
