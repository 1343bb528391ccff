# Turns a source file, as it was saved, into a command.
# Reads: root, work, debug, memory_limit, CC, CXX, PYTHON.
# Sets: source, compiled (the file that the compiler saw), run, language_seconds, checked, and the
# compiler's words in $work/messages.

works() { "$@" >/dev/null 2>&1 </dev/null; }

# Stops with advice $1 unless tool $2 is there, and works with the arguments after it, if any.
# Windows and macOS have stubs that fail.
need() {
  command -v "$2" >/dev/null || die "$2 was not found: $1"
  (($# == 2)) || works "${@:2}" || die "$2 was found, but does not work: $1"
}

compile() { "$@" >"$work/messages" 2>&1 </dev/null; }

# Builds source $1 as $work/$2.
build() {
  local out=$work/$2 checks=''
  source=$1 compiled=$1 run=("$out") language_seconds=1 checked=''
  if [[ $2 == solution ]]; then checks=$debug; fi
  : >"$work/messages"
  case $(LC_ALL=C tr '[:upper:]' '[:lower:]' <<<"${1##*.}") in
    rs) build_rust "$2" ;;
    c) build_c c cc "$CC" ;;
    cpp | cc | cxx) build_c c++ c++ "$CXX" ;;
    java) build_java ;;
    py) build_python ;;
    *)
      [[ -x $1 ]] || die "cannot run '$1'; FILE is an executable, or .rs, .c, .cpp, .java or .py"
      run=("$1") compiled=/dev/null
      note executable ;;
  esac && return
  check_room 16384 # A compiler that ran out of room has given it back by now.
  report_compile_error
  return 1
}

build_rust() {
  local flags=(--edition 2021 -O --crate-name "$1")
  need "get Rust from https://rustup.rs" rustc --version
  note checkable
  if [[ -n $checks ]]; then flags+=(-g -C overflow-checks=on) checked=yes; fi
  compile rustc "${flags[@]}" -o "$out" "$source"
}

# Builds language $1 with the user's compiler $3, or else with $2.
build_c() {
  local compiler advice="install GCC or Clang, or name your compiler in CC (C) or CXX (C++)"
  read -ra compiler <<<"${3:-$2}"
  if [[ -n $3 ]]; then need "$advice" "${compiler[0]}"; else need "$advice" "$2" --version; fi
  note checkable
  # -idirafter offers our <bits/stdc++.h> only where the library has none.
  compiler+=(-O2 -DONLINE_JUDGE -idirafter "$root/src/judge" -o "$out")
  [[ $3 == *' -W'* ]] || compiler+=(-Wall -Wno-unused -Wno-unused-result -Wno-sign-compare)
  if [[ -n $checks ]]; then
    compiler+=(-O1 -g '-fsanitize=address,undefined' -fno-sanitize-recover=all) checked=yes
    compiler+=(-D_GLIBCXX_ASSERTIONS)
    "${compiler[@]}" -x "$1" - >/dev/null 2>&1 <<<'int main(void) { return 0; }' ||
      die "--debug needs the sanitizers, and ${compiler[0]} cannot build with them here"
  fi
  compiler+=(-x "$1" "$source" -lm)
  if [[ $1 == c || $3 == *-std=* || $3 == *-ansi* ]]; then
    compile "${compiler[@]}"
  elif ! compile "${compiler[@]}" -std=gnu++17; then
    "${compiler[@]}" -std=gnu++11 >"$work/older" 2>&1 </dev/null || return
    cat "$work/older" >"$work/messages"
    note old_standard
  fi
}

# The compiler and javap find the names of the classes, so no comment or string can mislead us.
build_java() {
  local public main stack=$((10#$memory_limit))
  local utf8=(env LC_ALL=C.UTF-8) # Otherwise Java cannot name a class file in Chinese.
  local javac=("${utf8[@]}" javac -encoding UTF-8 -d "$out")
  need "install a Java Development Kit" javac -version
  mkdir "$out"
  compiled=$out/Main.java language_seconds=3
  bytewise_awk -v mark="$byte_order_mark" 'NR == 1 { sub("^" mark, "") } 1' <"$source" >"$compiled"
  if ! compile "${javac[@]}" -J-Duser.language=en "$compiled"; then
    public=$(LC_ALL=C sed -n 's/.* be declared in a file named \([^/]*\)\.java.*/\1/p' \
      "$work/messages" | head -n 1)
    [[ -n $public ]] && cat "$compiled" >"$out/$public.java" || return
    compiled=$out/$public.java
    compile "${javac[@]}" "$compiled" || return
  fi
  # Of several classes with a main method, the best is Main, then the public one.
  main=$("${utf8[@]}" find "$out" -name '*.class' -exec javap {} + 2>/dev/null | bytewise_awk '
    /^[^ ].*\{/ { for (i = 1; i < NF && $i !~ /^(class|enum|interface)$/; i++) {}
      class = $(i + 1); sub(/<.*/, "", class)
      merit = 1 + 4 * (class == "Main") + 2 * ($1 == "public") + (class ~ /\.Main$/) }
    / void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ && merit > top { top = merit; best = class }
    END { print (top ? best : "Main") }')
  [[ $main == Main && -z $public ]] || note java_names
  # The heap starts small, so that the peak shows the solution's need, not the machine's size.
  run=("${utf8[@]}" java -Xms16m "-Xss$((stack < 64 ? 64 : stack > 1024 ? 1024 : stack))m")
  run+=(-XX:+UseSerialGC -XX:-UsePerfData -cp "$out" "$main")
}

# Python runs a copy, since a file called queue.py or random.py would hide the library's.
build_python() {
  local python=("${PYTHON:-python3}") is_3='import sys; sys.exit(sys.version_info[0] < 3)'
  local advice="install Python 3, or name it in PYTHON"
  if [[ -n $PYTHON ]]; then
    command -v "$PYTHON" >/dev/null || read -ra python <<<"$PYTHON"
    if [[ ${python[0]} == [!/]*/* ]]; then python[0]=$PWD/${python[0]}; fi
    need "$advice" "${python[@]}" -c "$is_3"
  elif ! works python3 -c "$is_3"; then
    if works python -c "$is_3"; then python=(python); else need "$advice" python3 -c "$is_3"; fi
  fi
  compiled=$out.py run=("${python[@]}" "$out.py") language_seconds=3
  cat "$source" >"$compiled"
  compile "${python[@]}" -I -c 'import sys, tokenize; sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], "exec")' "$compiled"
}
