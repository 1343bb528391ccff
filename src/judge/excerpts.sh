# Shortens text for a report, keeping what tells. The awk programs are in excerpts/.

# Only this much of a text's start and end is read, so that a flood is quick to show.
readonly EXCERPT_START_BYTES=65536 EXCERPT_END_BYTES=4096
# A screenful of the compiler's words.
readonly COMPILER_LINES=40

# Prints the start and the end of standard input, beside a label.
show() {
  local label=$1
  {
    head -c "$EXCERPT_START_BYTES"
    # BSD's tail seeks from a file's end, and would repeat what head has read. It cannot in a pipe.
    cat | tail -c "$EXCERPT_END_BYTES"
  } | LABEL=$label run_awk excerpts/show.awk
}

# Calls the compiled file by the user's name for it.
with_own_name() {
  COMPILED=${compiler_input:-$build_source} OWN_NAME=${build_source##*/} \
    run_awk excerpts/own_name.awk
}

# Prints what a built-in check found, or else the end of the last run's standard error.
telling_errors() {
  local errors findings=''
  # A library's failed assertion starts with a long path and signature.
  errors=$(end_of_errors | with_own_name | sed 's|^/.*Assertion|Assertion|' && echo .)
  errors=${errors%.} # The dot kept $( ) from dropping empty lines at the end.
  if [[ -n $build_has_checks ]]; then
    findings=$(OWN_NAME=${build_source##*/} run_awk excerpts/findings.awk <<<"$errors")
  fi
  if [[ -n $findings ]]; then
    printf '%s\n' "$findings"
  else
    printf '%s' "$errors" | run_awk excerpts/last_words.awk
  fi
}

# Prints a screenful of the compiler's words about a file that it refused.
telling_compile_errors() {
  local program=excerpts/first_error_first.awk
  if is_refused_for_encoding "$build_source"; then
    program=excerpts/other_errors.awk
  fi
  COMPILED=$compiler_input run_awk "$program" <<<"$compiler_messages" | with_own_name |
    awk -v most="$COMPILER_LINES" 'NR <= most; NR == most + 1 { print "... (more lines)" }'
}

telling_warnings() {
  with_own_name <<<"$compiler_messages" | run_awk excerpts/warnings.awk
}
