# Compares the output with the answer, and gives the verdict.
# Sets: verdict, and the files $results/want, $results/got and $results/diff.

# Drops what judges ignore: spaces and CR at a line's end, and final empty lines.
tidy() {
  bytewise_awk -v mark="$1" '
    NR == 1 && mark != "" { sub("^" mark, "") }
    # Anchored at the start: seeking the final spaces takes quadratic time.
    /[ \t\r]$/ { $0 = match($0, /^.*[^ \t\r]/) ? substr($0, 1, RLENGTH) : "" }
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

# A failure's report is at the end of standard error, and a flood there is slow to search.
complains() { tail -c 200000 "$results/stderr" | grep -Eaq "$1"; }

# A refused request never shows in the peak, and in a thread it leaves the exit code at 0.
# So this looks for each language's own report of it.
was_refused_memory() {
  local java='(Exception in thread ".*"|^Caused by:|^Exception:) java\.lang\.OutOfMemoryError'
  local cpp="terminat.* (instance of '|of type )std::bad_alloc"
  local rust='memory allocation of [0-9]+ bytes failed'
  [[ -s $results/stderr ]] || return
  complains "$java|$cpp|$rust" && return
  complains 'Traceback \(most recent' && complains '^([a-z_.]*_Array)?MemoryError(:|$)'
}

# Sets variable $1 to the size of file $2. A short one needs no process.
count_bytes() {
  local text
  if read_short text "$2"; then
    printf -v "$1" %d "${#text}"
  else
    printf -v "$1" %d $(($(wc -c <"$2")))
  fi
}

# Judges the open case. A flood is known by its size, and is never compared.
judge_case() {
  local answer_bytes output_bytes
  count_bytes answer_bytes "$answer"
  local spare=$((2 * answer_bytes)) # The limits on output grow with the answer.
  local file_kib=$((65536 + spare / 1024))
  execute "$file_kib" "${run[@]}"
  count_bytes output_bytes "$results/output"
  if ((${kib:-0} > limit_kib)); then verdict=MLE
  elif ((output_bytes > 1024 * 1024 + spare)); then verdict=OLE
  elif ((ms < limit_ms && status == 0)) && same_answer; then verdict=AC
  elif was_refused_memory; then verdict=MLE
  elif (($(wc -c <"$results/stderr") >= 1024 * file_kib)); then verdict=OLE
  elif ((ms >= limit_ms)); then verdict=TLE
  elif ((status != 0)); then verdict=RE
  else verdict=WA
  fi
  check_room 8
}
