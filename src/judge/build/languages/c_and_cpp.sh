# C and C++, with GCC or Clang, or the compiler and flags that CC or CXX names.
#
# Sets:
#   c_first_dialect   the flag of the dialect whose errors are shown; empty for the compiler's own

add_language c 1 c
add_language cpp 1 cpp cc cxx
# GCC's library, and then clang's.
add_words cpp no_memory "terminate called after throwing an instance of 'std::bad_alloc"
add_words cpp no_memory 'uncaught exception of type std::bad_alloc'
for name in c cpp; do
  add_words "$name" crash '==ERROR: [A-Za-z]+Sanitizer'
  add_words "$name" crash ':[0-9]+: runtime error: ' # UndefinedBehaviorSanitizer
  add_words "$name" banner '^AddressSanitizer:DEADLYSIGNAL$'
  add_words "$name" banner '^=================================================================$'
  add_words "$name" no_file 'No such file'
done
add_checks c C
add_checks cpp C++

# The standard that is tried first, and the Lanqiao Cup's.
readonly CPP_USUAL_STANDARD=-std=gnu++17 CPP_CONTEST_STANDARD=-std=gnu++11

build_c() {
  # Dev-C++'s old GCC takes what newer compilers refuse. -fpermissive restores that in GCC, and
  # clang needs a flag for each.
  local as_dev_cpp=(-std=gnu11 -fpermissive -fgnu89-inline)
  as_dev_cpp+=(-Wno-error={implicit,int-conversion,incompatible-pointer-types,return-type})
  local compilers_own='' c23=-std=gnu2x
  local language=c chosen=$CC usual=cc
  build_with_c_compiler "$language" "$chosen" "$usual" "$compilers_own" "${as_dev_cpp[*]}" "$c23"
}

build_cpp() {
  local language=c++ chosen=$CXX usual=c++
  build_with_c_compiler "$language" "$chosen" "$usual" \
    "$CPP_USUAL_STANDARD" -std=gnu++14 "$CPP_CONTEST_STANDARD" -std=gnu++20
}

# `language` is as -x names it, and `chosen` is the user's command, if any. The standards to try
# follow, in order.
build_with_c_compiler() {
  local language=$1 chosen=$2 usual=$3
  shift 3
  local standards=("$@") program=$build_folder/$build_role command advice
  advice=$(translated "install GCC or Clang, or name your compiler in CC (C) or CXX (C++)." \
    "On Ubuntu or WSL: sudo apt install g++. On macOS: xcode-select --install" \
    zh: "请安装 C/C++ 编译器，或者用环境变量 CC、CXX 指定一个。" \
    "Ubuntu 或 WSL 请运行 sudo apt install g++；macOS 请运行 xcode-select --install")
  read -ra command <<<"${chosen:-$usual}"
  if [[ -n $chosen ]]; then
    need "$advice" "${command[0]}"
  else
    need "$advice" "$usual" --version
  fi

  # The user's own optimisation, ONLINE_JUDGE, warnings and standard win. Ours are left out for
  # them, and not put first, since the command may start with a wrapper that has flags of its own.
  local own=" ${command[*]} " names_the_macro=' -[DU] ?ONLINE_JUDGE[ =]'
  if [[ $own != *' -O'* && -n $build_wants_checks ]]; then
    command+=(-O1) # The level that the sanitizers recommend.
  elif [[ $own != *' -O'* ]]; then
    command+=(-O2)
  fi
  if [[ ! $own =~ $names_the_macro ]]; then
    command+=(-DONLINE_JUDGE)
  fi
  if [[ ${own// -Wl,/} != *' -W'* ]]; then # -Wl, is for the linker, and is no warning.
    command+=(-Wall -Wno-{unused,unused-result,sign-compare})
  fi
  if [[ $own == *-std=* || $own == *-ansi* ]]; then
    standards=('')
  fi
  command+=(-fdiagnostics-color=never)
  remember_compiler_settings "${command[@]}"
  if [[ $language == c++ ]]; then
    command+=(-idirafter "$root/src/judge/build/languages") # For a library without <bits/stdc++.h>.
    command+=(-Wno-invalid-pch)                             # That warning would name the cache.
  fi
  if [[ -n $build_wants_checks ]]; then
    command+=("${SANITIZER_FLAGS[@]}")
    prepare_sanitizers "$program" "${command[@]}" -o "$program" -x "$language"
  fi

  use_compiler "${command[@]}" -x "$language"
  link_with -lm
  c_first_dialect=${standards[0]}
  find_opening
  compile_by try_c_dialect "$build_source" "${standards[@]}" || return
  runs_natively "$program"
}

# Only the first dialect's errors are shown, so the others may stop at their first.
try_c_dialect() {
  local dialect=$1
  if [[ $dialect == "$c_first_dialect" ]]; then
    try_dialect_with_cache "$dialect"
  else
    try_dialect_with_cache "$dialect" -Wfatal-errors
  fi
}

# The last two check indexes in GCC's library and in clang's.
readonly -a SANITIZER_FLAGS=(
  -g '-fsanitize=address,undefined' -fno-sanitize-recover=all -fno-omit-frame-pointer
  -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
)

# On some systems a program with the sanitizers builds but cannot start, or starts only when its
# random addresses suit them. So an empty one is run this many times, with this time and memory.
readonly SANITIZER_TRIALS=8 SANITIZER_TRIAL_MS=5000 SANITIZER_TRIAL_MIB=512

# After the program's path comes the compiler's command that writes it, with those flags.
prepare_sanitizers() {
  local program=$1 compiler=$2 said trial
  shift
  if ! said=$(first_words_if_it_fails "$@" - <<<'int main(void) { return 0; }'); then
    die "--debug needs the sanitizers, and $compiler cannot build with them here${said:+: $said}" \
      zh: "--debug 要用到编译器的 sanitizer 检查，但这里的 $compiler 无法启用它${said:+：$said}"
  fi
  # Every kind of crash prints its calls. No judge minds a leak.
  export UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1
  export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1
  check_runnable "$program"
  for ((trial = 0; trial < SANITIZER_TRIALS; trial++)); do
    within_limits "$SANITIZER_TRIAL_MS" "$SANITIZER_TRIAL_MIB" \
      run_program "$build_folder" /dev/null "$FILE_LIMIT_KIB" "$program"
    if ((run_status != 0)); then
      said=$(first_words <"$run_errors")
      die "--debug needs the sanitizers, and even an empty program that has them fails here;" \
        "run it without --debug${said:+. It says: $said}" \
        zh: "请去掉 --debug：它要用到编译器的 sanitizer 检查，而这台电脑运行不了，" \
        "连空程序也会出错${said:+。报错是：$said}"
    fi
  done
  has_checks_built_in
}

findings_c() {
  local own_name=$1
  OWN_NAME=$own_name \
    ALLOCATED=$(translated "the memory was allocated at" zh: "这块内存申请于") \
    FREED=$(translated "the memory was freed at" zh: "这块内存释放于") \
    ON_THE_STACK=$(translated "the memory belongs to the function at" \
      zh: "这块内存是局部变量，所在的函数位于") \
    THREAD=$(translated "the thread was started at" zh: "这个线程创建于") \
    run_awk build/languages/sanitizers.awk
}

findings_cpp() {
  findings_c "$@"
}
