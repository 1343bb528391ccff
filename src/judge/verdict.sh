# Compares the output with the answer, and gives the verdict.
# Sets: verdict, and the files $results/want, $results/got and $results/diff.

# Drops what judges ignore: spaces and CR at a line's end, and final empty lines.
tidy() {
  bytewise_awk -v mark="$1" '
    NR == 1 && mark != "" { sub("^" mark, "") }
    { sub(/[ \t\r]+$/, "") }
    $0 == "" { gap++; next }
    { for (; gap; gap--) print ""; print }'
}

same_answer() {
  local want got
  # The usual case needs no process.
  if read_short want "$answer" && read_short got "$results/output" &&
    [[ $want == "$got" ]]; then return; fi
  tidy "$byte_order_mark" <"$answer" >"$results/want" &&
    tidy <"$results/output" >"$results/got" &&
    diff -a "$results/want" "$results/got" >"$results/diff"
}

complains() { grep -Eaq "$1" "$results/stderr"; }

# A refused request never shows in the peak.
was_refused_memory() {
  ((status != 0)) &&
    complains 'MemoryError|std::bad_alloc|^memory allocation of [0-9]+ bytes failed'
}

# Judges the open case.
judge_case() {
  local start spare=0 # The limits on output grow with the answer.
  read_short start "$answer" || spare=$((2 * $(wc -c <"$answer")))
  local file_kib=$((65536 + spare / 1024))
  execute "$file_kib" "${run[@]}"
  if ((${kib:-0} > limit_kib)) || was_refused_memory; then verdict=MLE
  elif ((ms < limit_ms && status == 0)) && same_answer; then verdict=AC
  elif (($(wc -c <"$results/output") > 1024 * 1024 + spare)); then verdict=OLE
  elif (($(wc -c <"$results/stderr") >= 1024 * file_kib)); then verdict=OLE
  elif ((ms >= limit_ms)); then verdict=TLE
  elif ((status != 0)); then verdict=RE
  else verdict=WA
  fi
  check_room 8
}
