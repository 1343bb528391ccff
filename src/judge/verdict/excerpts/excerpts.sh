# Shortens text for a report, keeping what tells.

# How many lines are shown from the start of an input, an answer or an output.
readonly SHOWN_LINES=10
# How many from the end of standard error.
readonly LAST_WORDS_LINES=8
# Under --case, how many of standard error, and of an output that has no answer.
readonly ONE_RUN_LINES=100
# A screenful of the compiler's words.
readonly COMPILER_LINES=40

# Prints the start and the end of standard input, beside a label.
show() {
  local label=$1 count=${2:-$SHOWN_LINES}
  LABEL=$label FIRST_LINES=$count run_awk verdict/excerpts/{cutting,spelling,show}.awk
}

show_file() {
  local label=$1 file=$2
  both_ends "$file" | show "$label"
}

# The file is what difference.awk said of the output. A wording is a name and a format for printf.
show_difference() {
  local file=$1 output=$2 wordings bytes
  count_bytes bytes "$output"
  wordings=$(translated "
line line %s
word , word %s
short %s: expected %s, got %s
long %s:
long_wanted expected  %s
long_got got       %s
no_output %s: expected %s, but the output has ended
output_ends %s: expected %s, but the output has ended
outputs_line_ends %s: expected %s, but the output's line has ended
answer_ends %s: got %s, but the answer has ended
answers_line_ends %s: got %s, but the answer's line has ended" zh: "
line 第 %s 行
word 第 %s 项
short %s应为 %s，但你的输出是 %s
long %s不同：
long_wanted 应为      %s
long_got 你的输出  %s
no_output %s应为 %s，但你的程序没有输出
output_ends %s应为 %s，但你的输出已经结束
outputs_line_ends %s应为 %s，但你的这一行已经结束
answer_ends %s多输出了 %s，答案到这里已经结束
answers_line_ends %s多输出了 %s，答案的这一行已经结束")
  LABEL='diff' WORDINGS=$wordings OUTPUT_BYTES=$bytes \
    run_awk verdict/excerpts/{cutting,spelling,first_difference}.awk <"$file"
}

# Calls a compiled file by its source's name. Without arguments, it is the last that was built.
with_own_name() {
  local compiled=${1:-${compiler_input:-$build_source}} source=${2:-$build_source}
  COMPILED=$compiled OWN_NAME=${source##*/} run_awk verdict/excerpts/own_name.awk
}

# Prints what a built-in check found, or else the end of the last run's standard error.
excerpt_of_errors() {
  local compiled=$1 source=$2 has_checks=$3 named=$run_errors.named findings
  name_errors "$compiled" "$source" >"$named"
  findings=$(print_findings "$source" "$has_checks" "$named")
  if [[ -n $findings ]]; then
    printf '%s\n' "$findings"
  else
    last_words "$source" "$LAST_WORDS_LINES" <"$named"
  fi
}

# The same for the solution, but longer, and with its own lines before what a check found.
excerpt_of_debugging() {
  local named=$run_errors.named findings
  name_errors "$compiler_input" "$build_source" >"$named"
  findings=$(print_findings "$build_source" "$build_has_checks" "$named")
  if [[ -n $findings ]]; then
    FINDINGS=$findings CRASH=$(pattern_of "$build_source" crash) \
      BANNER=$(pattern_of "$build_source" banner) \
      run_awk verdict/excerpts/before_findings.awk <"$named" >"$named.found"
    named=$named.found
  fi
  last_words "$build_source" "$ONE_RUN_LINES" <"$named"
}

name_errors() {
  local compiled=$1 source=$2
  # A library's failed assertion starts with a long path and signature.
  with_own_name "$compiled" "$source" <"$run_last_errors" | sed 's|^/.*Assertion|Assertion|'
}

print_findings() {
  local source=$1 has_checks=$2 file=$3
  if [[ -n $has_checks ]]; then # A recursion gives the same line many times.
    "findings_$build_language" "${source##*/}" <"$file" | awk '!is_shown[$0]++'
  fi
}

last_words() {
  local source=$1 count=$2
  PLACE=$(pattern_of "$source" place) CALL=$(pattern_of "$source" call) \
    LIBRARY_CALL=$(pattern_of "$source" library_call) LAST_LINES=$count \
    run_awk verdict/excerpts/last_words.awk
}

# Makes a compiler's words on standard input fit to be shown.
readable() {
  with_own_name | run_awk verdict/excerpts/{cutting,long_lines}.awk
}

# Prints a screenful of the compiler's words about a file that it refused.
excerpt_of_compile_errors() {
  local program=verdict/excerpts/first_error_first.awk
  if is_refused_for_encoding "$build_source"; then
    program=verdict/excerpts/other_errors.awk
  fi
  COMPILED=$compiler_input OPENING_LINES=$opening_lines \
    run_awk verdict/excerpts/include_chains.awk <<<"$compiler_messages" |
    COMPILED=$compiler_input run_awk "$program" | readable |
    awk -v most="$COMPILER_LINES" 'NR <= most; NR == most + 1 { print "... (more lines)" }'
}

excerpt_of_warnings() {
  if [[ -n $compiler_messages ]]; then
    COMPILED=$compiler_input run_awk verdict/excerpts/warnings.awk <<<"$compiler_messages" |
      readable
  fi
}
