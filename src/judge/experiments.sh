# Runs the solution again, outside the tally, to test a suspicion.

# The command gets its own variables and files, so it changes only the facts.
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

# For a solution that was stopped ($1), all formats share one time limit.
try_other_formats() {
  local other cases purposes
  [[ -z $1 ]] || deadline_ms=$((limit_ms / (${#judges[@]} + 1)))
  for other in '' "${judges[@]}"; do
    [[ $other != "$judge" ]] || continue
    list_cases "$name/$other" 2>/dev/null
    open_case "$name/$other" "${cases[0]}" || continue
    judge_case
    # Unchanged output means that the input made no difference.
    if [[ $verdict == AC ]] && ! works diff "$work/output" "$results/output"; then
      learn format "$other"
      return
    fi
  done
}

# Whether the open case passes when its lines end in $1.
passes_with() {
  bytewise_awk -v ORS="$1" '{ sub(/\r$/, ""); print }' <"$input" >"$results/input"
  local input=$results/input
  judge_case
  [[ $verdict == AC ]]
}

# A run with LF shows that CRLF is to blame.
try_crlf() {
  open_case "$folder" "${cases[0]}" || return
  has_input || return
  if passes_with '\r\n'; then return; fi
  if passes_with '\n'; then learn crlf "${cases[0]%.*}"; fi
}
