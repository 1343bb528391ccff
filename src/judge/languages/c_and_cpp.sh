# C and C++, with GCC or Clang, or the compiler and flags that CC or CXX names.

add_language c 1 c
add_language cpp 1 cpp cc cxx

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
  build_with_c_compiler "$language" "$chosen" "$usual" -std=gnu++{17,14,11,20}
}

# `language` is as -x names it, and `chosen` is the user's command, if any. The standards to try
# follow, in order.
build_with_c_compiler() {
  local language=$1 chosen=$2 usual=$3
  shift 3
  local standards=("$@") program=$build_folder/$build_role command
  local advice="install GCC or Clang, or name your compiler in CC (C) or CXX (C++)"
  read -ra command <<<"${chosen:-$usual}"
  if [[ -n $chosen ]]; then
    need "$advice" "${command[0]}"
  else
    need "$advice" "$usual" --version
  fi

  command+=(-O2 -DONLINE_JUDGE -o "$program" -fdiagnostics-color=never)
  if [[ $language == c++ ]]; then
    command+=(-idirafter "$root/src/judge/languages") # For a library without <bits/stdc++.h>.
  fi
  # The user's own warnings and standard win. -Wl, is for the linker, and is no warning.
  if [[ ${chosen// -Wl,/} != *' -W'* ]]; then
    command+=(-Wall -Wno-{unused,unused-result,sign-compare})
  fi
  if [[ $chosen == *-std=* || $chosen == *-ansi* ]]; then
    standards=('')
  fi
  if [[ -n $build_wants_checks ]]; then
    command+=("${SANITIZER_FLAGS[@]}")
    prepare_sanitizers "${command[@]}" -x "$language"
  fi

  use_compiler "${command[@]}" -x "$language"
  link_with -lm
  compile "$build_source" "${standards[@]}" || return
  runs_natively "$program"
}

# The last two check indexes in GCC's library and in clang's.
readonly -a SANITIZER_FLAGS=(
  -O1 -g '-fsanitize=address,undefined' -fno-sanitize-recover=all -fno-omit-frame-pointer
  -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
)

# The arguments are the compiler's command, with those flags.
prepare_sanitizers() {
  local compiler=$1 said
  if ! said=$(first_words_if_it_fails "$@" - <<<'int main(void) { return 0; }'); then
    die "--debug needs the sanitizers, and $compiler cannot build with them here${said:+: $said}"
  fi
  # Every kind of crash prints its calls. No judge minds a leak.
  export UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1
  export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1
  has_checks_built_in
}
