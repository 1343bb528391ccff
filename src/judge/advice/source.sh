# Learns facts about the source and what was built from it, mostly by asking the compiler.

# Prints the first message on standard input that fits the pattern, with its place in the user's
# file, even if the compiler raised it inside a header.
find_message() {
  local pattern=$1
  COMPILED=$compiler_input PATTERN=$pattern run_awk advice/placed_message.awk | readable
}

# Compiles a file in this dialect, with the flags that follow, and sets the named variable to what
# the compiler says. As in `aside`, the solution's own build is left as it was. Nothing is linked.
compile_aside() {
  local variable=$1 compiler_input=$2 compiler_messages='' compiler_libraries=() status
  shift 2
  try_dialect_with_opening "$@"
  status=$?
  printf -v "$variable" %s "$compiler_messages"
  return "$status"
}

examine_compile_error() {
  learn CE
  if is_refused_for_encoding "$build_source"; then
    learn not_utf8
  elif is_among "$build_language" c cpp; then
    try_marking_punctuation
  fi
  learn_if_found clash "$(
    COMPILED=$compiler_input run_awk advice/library_clash.awk <<<"$compiler_messages" |
      readable
  )"
}

# GCC allows some Chinese punctuation in names, so its errors need not mention the mark. But only
# a comment or a string may hold the byte 377. So the marks are replaced by it, and the compiler
# tells whether one stood in the code.
try_marking_punctuation() {
  local marked=$work_folder/marked
  # Each is the UTF-8, in octal, of the characters that its comment gives.
  local marks=(
    $'\342[\200\201][\200-\277]'             # U+2000 to 207F: “ ” … and invisible ones
    $'\357[\270\271][\200-\277]'             # U+FE00 to FE7F: vertical and small forms
    $'\357\273\277'                          # U+FEFF: a byte-order mark inside the file
    $'\357\274[\200-\217\232-\240\273-\276]' # U+FF00 to FF3E, less digits and letters: （ ， ；
    $'\357\275[\200\233-\245]'               # U+FF40, and FF5B to FF65: ｛ ｜ ｝
    $'\357\277[\200-\277]'                   # U+FFC0 to FFFF: ￥
  )
  local any_mark
  printf -v any_mark '%s|' "${marks[@]}"
  without_byte_order_mark "$build_source" | sed -E "s/${any_mark%|}/"$'\377/g' >"$marked"
  if grep -q $'\377' "$marked"; then
    local gcc="stray '[\\]377" clang='not valid UTF-8' said
    compile_aside said "$marked" "$c_first_dialect" -fsyntax-only
    if grep -aF "$marked:" <<<"$said" | first_match "$gcc|$clang" -q; then
      learn punctuation
    fi
  fi
}

examine_warnings() {
  examine_unset_variables
  if knows failure; then
    examine_returns
  fi
}

# Only the definite wordings count. GCC's "may be used" and clang's "is used uninitialized whenever"
# are often given for right programs.
examine_unset_variables() {
  local gcc='is used uninitialized( in this function)? [[]' clang='is uninitialized when used'
  learn_if_found never_set "$(find_message ": warning: .*($gcc|$clang)" <<<"$compiler_messages")"
}

# Learns whether the compiler warned of a function that can end without `return`.
examine_returns() {
  local gcc='control reaches end of non-void|no return statement in function returning non-void'
  local clang='non-void (function|lambda) does not return a value' warning
  warning=$(own_messages | first_match ": warning: ($gcc|$clang)" | with_own_name)
  learn_if_found no_return "${warning%%: warning: *}"
  # In C it does harm only if the missing value is used.
  if [[ -n $warning && $build_language == cpp ]]; then
    learn undefined
  fi
}

# Learns what a judge, which starts the class Main in Main.java, would refuse.
examine_java_classes() {
  learn_if_found java_main "$java_main_is_odd"
  learn_if_found java_public "$java_public_class"
  if [[ $java_main_class == *.* ]]; then
    learn java_package
  fi
  if [[ ${java_main_class##*.} != Main ]]; then
    learn java_class "${java_main_class##*.}"
  fi
}

# The peak does not show arrays that are never touched. But a judge may refuse them, and the system
# may not start a program that has vast ones.
examine_static_arrays() {
  local bytes
  if [[ -z $build_native_file ]]; then
    return
  fi
  # The columns are code, data and zeroed data. `size` may be missing, or the program a script.
  bytes=$(size "$build_native_file" 2>/dev/null | awk 'NR == 2 { printf "%.0f", $2 + $3 }')
  if ((bytes / 1024 > limit_kib)); then
    learn vast_arrays $((bytes / 1024 / 1024))
  fi
}

# Learns whether the Lanqiao Cup's C++11 or Java 8 would refuse the source.
try_contests_standard() {
  # Today's compilers only warn of some newer features, but the contest's refuses them.
  local gcc='available with [^ ]*-std=c[+][+](17|2)' clang='C[+][+](17|2.) extension'
  if [[ $build_language == cpp && $compiler_dialect != "$CPP_CONTEST_STANDARD" ]]; then
    learn_refusal not_cxx11 ": warning: .*($gcc|$clang)" "$CPP_CONTEST_STANDARD" -fsyntax-only
  elif [[ $build_language == java ]]; then
    learn_refusal not_java8 '' '--release 8' -d "$work_folder/experiment"
  fi
}

# Compiles the source again, in the dialect and with the flags that follow. If that fails, the fact
# is the first error, and otherwise the first warning that fits the pattern, if one is given. An
# error that has no line is about the flags, and says nothing of the source.
learn_refusal() {
  local fact=$1 pattern=$2 said
  shift 2
  if ! compile_aside said "$compiler_input" "$@"; then
    pattern=':[0-9]+: (fatal )?error: '
  fi
  if [[ -n $pattern && -n $said ]]; then
    learn_if_found "$fact" "$(find_message "$pattern" <<<"$said")"
  fi
}
