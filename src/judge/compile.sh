# Finds and runs a compiler.
# Sets: dialect, messages (its words).

# Stops with advice $1 unless tool $2 exists, and works with any further arguments.
# Windows and macOS have stubs that fail.
need() {
  command -v "$2" >/dev/null || die "$2 was not found: $1"
  (($# == 2)) || works "${@:2}" || die "$2 was found, but does not work: $1"
}

# Even with the right mode, a file on a noexec mount is not executable.
check_runnable() {
  if works chmod +x "$1" && [[ ! -x $1 ]]; then
    die "no program can run in the temporary folder ${work%/*}, which may be" \
      "mounted noexec; set TMPDIR to another folder"
  fi
}

forget_messages() { dialect='' messages=''; }

# Hints rest on the compiler's words, so it speaks English.
run_compiler() { LC_ALL='' LC_MESSAGES=C "${compiler[@]}" "$@" 2>&1; }

# A missing header or a stray character fails every dialect, unless an #if hides it.
is_hopeless() {
  if grep -aq '#.*if' "$compiled"; then return 1; fi
  grep -aF "$compiled:" <<<"$messages" |
    grep -Eaq ': (error: stray|fatal error:.*(such file|file not found))'
}

# Each argument holds one dialect's flags. The first that works wins.
compile() {
  local flags said=()
  for dialect in "$@"; do
    read -ra flags <<<"$dialect"
    messages=$(run_compiler "${flags[@]}" "$compiled" "${libraries[@]}") && return
    said+=("$messages")
    if is_hopeless; then break; fi
  done
  messages=${said[0]}
  return 1
} 2>/dev/null
