# Finds a compiler, runs it, and keeps what it said.
#
# Sets:
#   compiler_input      the file that it read: the source, or a copy of it
#   compiler_dialect    the flags of the dialect that took the file
#   compiler_messages   what it said

# Enough to hold the cause: Java gives it on its second line.
readonly FIRST_WORDS_LINES=3 FIRST_WORDS_BYTES=300

# Stops unless the tool exists, and works with any further arguments. The advice says how to get
# it, and comes from `translated`.
# Finding it is not enough: Windows and macOS have stubs that only fail.
need() {
  local advice=$1 tool=$2 said
  shift 2
  if ! command -v "$tool" >/dev/null; then
    die_of "no_$tool" "$tool was not found: $advice" zh: "找不到 ${tool}：$advice"
  fi
  if (($# == 0)) || said=$(first_words_if_it_fails "$tool" "$@"); then
    return
  elif [[ -n $said ]]; then # Its own words know the cause better than the advice does.
    die "$tool does not start, and says: $said" zh: "$tool 无法启动，它的报错是：$said"
  else
    die_of "no_$tool" "$tool was found, but does not work: $advice" \
      zh: "找到了 ${tool}，但它不能用：$advice"
  fi
}

# Runs the command. If that fails, so does this, and it prints the first words.
first_words_if_it_fails() {
  local said
  if ! said=$("$@" 2>&1); then
    first_words <<<"$said"
    return 1
  fi
}

# Prints the start of standard input on one line.
first_words() {
  local said
  said=$(grep -a -m "$FIRST_WORDS_LINES" '[^[:space:]]' | tr -d '\r')
  said=${said//$'\n'/ / }
  printf '%s\n' "${said:0:FIRST_WORDS_BYTES}"
}

forget_compiler() {
  compiler_command=() compiler_libraries=()
  compiler_input='' compiler_dialect='' compiler_messages=''
}

# The arguments are the compiler and the flags that every dialect has.
use_compiler() {
  compiler_command=("$@")
}

# The arguments are flags that must follow the file.
link_with() {
  compiler_libraries=("$@")
}

# Prints what the compiler says, given these further arguments. Reports and hints rest on its
# words, so it speaks English.
run_compiler() {
  # `env` keeps bash from complaining of a locale that is not installed, and `tr` of a NUL.
  env LC_ALL='' LC_MESSAGES=C "${compiler_command[@]}" "$@" 2>&1 | tr -d '\0'
  return "${PIPESTATUS[0]}"
}

# Tries the file in each dialect, which is a string of flags, until one takes it. If none does,
# the first one's errors are kept. With no dialects it tries once.
compile() {
  compile_by try_dialect "$@"
}

# Likewise, where the named function stands in for `try_dialect`.
compile_by() {
  local try=$1 file=$2 first=$3 dialect first_errors
  local others=("${@:4}")
  compiler_input=$file compiler_dialect=$first
  if "$try" "$first"; then
    return 0
  elif ((${#others[@]} == 0)) || fails_in_every_dialect; then
    return 1
  fi
  first_errors=$compiler_messages
  for dialect in "${others[@]}"; do
    if "$try" "$dialect"; then
      compiler_dialect=$dialect
      return 0
    fi
  done
  compiler_messages=$first_errors
  return 1
}

# Compiles the file in this dialect, with any flags that follow.
try_dialect() {
  local dialect=$1 flags
  shift
  read -ra flags <<<"$dialect"
  compiler_messages=$(run_compiler "${flags[@]}" "$@" "$compiler_input" "${compiler_libraries[@]}")
}

# Prints the lines of the compiler's words that name the user's file.
own_messages() {
  grep -aF "$compiler_input:" <<<"$compiler_messages"
}

# No dialect mends a missing header or a stray character, unless an #if can hide it.
fails_in_every_dialect() {
  if grep -saq '#.*if' "$compiler_input"; then
    return 1
  fi
  own_messages | grep -Eaq -e ': error: stray' -e ': fatal error:.*(such file|file not found)'
}

# Prints the first line of standard input that fits the pattern. Further arguments are for grep.
# In the pattern, ' stands for any quote: GCC's are curly in a UTF-8 locale, and the linker
# opens with a backtick.
first_match() {
  local pattern=$1 quote="'" any_quote="('|\`|‘|’)"
  shift
  grep -Ea -m1 "$@" -e "${pattern//$quote/$any_quote}"
}

# Whether the file is not UTF-8, and an error says so. Compilers take GBK in some places.
is_refused_for_encoding() {
  local source=$1
  local words='unmappable|utf-?(8|16)|encoding' bytes="stray '[\\][23]|null (byte|char)"
  is_not_utf8 "$source" && first_match "error:.*($words|$bytes)" -iq <<<"$compiler_messages"
}
