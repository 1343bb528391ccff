# Turns a source file, as it was saved, into a command.
# Sets: source, language, compiled (the compiler's input), compiler, libraries,
# instrumented; run, cwd, language_seconds.

# Builds source $1 as $work/$2.
build() {
  local out=$work/$2 named='' libraries=()
  source=$1 compiled=$1 instrumented=''
  run=("$out") cwd=$work/$name.$2 language_seconds=1
  forget_messages
  mkdir "$cwd" 2>/dev/null
  case $1 in
    *.[rR][sS]) language=rust; build_rust "$2" ;;
    *.[cC]) language=c named=$CC; build_c cc ;;
    *.[cC][pP][pP] | *.[cC][cC] | *.[cC][xX][xX]) language=c++ named=$CXX; build_c c++ ;;
    *.[jJ][aA][vV][aA]) language=java; build_java ;;
    *.[pP][yY]) language=python named=${PYTHON-}; build_python ;;
    *) language=executable; use_executable ;;
  esac || return
  if [[ ${run[0]} == "$out" ]]; then check_runnable "$out"; fi
}

# Every file on a Windows drive is marked executable, so one with a strange ending must
# start like a script, or a Linux, Windows or macOS program.
use_executable() {
  local start error="cannot run '$source';"
  error+=' FILE is an executable, or .rs, .c, .cpp, .java or .py'
  run=("$source")
  IFS= read -r -n 2 start <"$source"
  if [[ ${source##*/} == *.* && ${source##*.} != *sh ]]; then
    is_among "$start" '#!' $'\177E' MZ $'\317\372' $'\312\376' ||
      die "$error, but its name ends in .${source##*.}"
  fi
  [[ -x $source ]] || die "$error"
}

build_rust() {
  need "get Rust from https://rustup.rs" rustc --version
  compiler=(rustc -O --crate-name "$1" -o "$out")
  if [[ -n $debug && $1 == solution ]]; then
    instrumented=yes
    compiler+=(-g -Coverflow-checks)
  fi
  compile --edition={2021,2024,2018,2015}
}

# $1 is the default compiler.
build_c() {
  local dialects=("-x $language")
  local advice="install GCC or Clang, or name your compiler in CC (C) or CXX (C++)"
  read -ra compiler <<<"${named:-$1}"
  if [[ -n $named ]]; then
    need "$advice" "${compiler[0]}"
  else
    need "$advice" "$1" --version
  fi
  compiler+=(-O2 -DONLINE_JUDGE -o "$out") libraries=(-lm) instrumented=$debug
  if [[ $language == c++ || ${compiler[0]} == *++* ]]; then
    compiler+=(-idirafter "$root/src/judge") # For libraries without <bits/stdc++.h>.
  fi
  [[ $named == *' -W'* ]] || compiler+=(-Wall -Wno-{unused,unused-result,sign-compare})
  if [[ -n $debug ]]; then add_sanitizers; fi
  if [[ $named == *-std=* || $named == *-ansi* ]]; then : # The user's standard wins.
  elif [[ $language == c++ ]]; then dialects=('-x c++ -std=gnu++'{17,14,11,20})
  else # The compiler's own C, then C as Dev-C++ takes it, then C23.
    local lenient=(-std=gnu11 -fpermissive -fgnu89-inline)
    lenient+=(-Wno-error={implicit,int-conversion,incompatible-pointer-types,return-type})
    dialects+=("-x c ${lenient[*]}" '-x c -std=gnu2x')
  fi
  # CC reads the file in its own way first: g++ takes a .c file for C++.
  if [[ $language == c && -n $named ]]; then dialects=('' "${dialects[@]}"); fi
  compile "${dialects[@]}"
}

add_sanitizers() {
  compiler+=(-O1 -g '-fsanitize=address,undefined')
  compiler+=(-fno-{sanitize-recover=all,omit-frame-pointer})
  compiler+=(-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)
  works "${compiler[@]}" -x "$language" - <<<'int main(void) { return 0; }' ||
    die "--debug needs the sanitizers, and ${compiler[0]} cannot build with them here"
}

build_java() {
  local public='' main odd limit=$((10#$memory_limit))
  local utf8=(env LC_ALL=C.UTF-8) # Otherwise Java cannot name a class file in Chinese.
  need "install a Java Development Kit" javac -version
  mkdir "$out"
  compiler=("${utf8[@]}" javac -J-Duser.language=en -encoding UTF-8 -d "$out")
  compiled=$out/Main.java language_seconds=3
  bytewise_awk -v mark="$byte_order_mark" '
    NR == 1 { sub("^" mark, "") } { print }' <"$source" >"$compiled"
  if ! compile ''; then
    public=$(sed -n 's/.* in a file named \([^/]*\)\.java.*/\1/p' <<<"$messages")
    public=${public%%$'\n'*}
    [[ -n $public ]] || return
    cat "$compiled" >"$out/$public.java" || return
    compiled=$out/$public.java
    compile '' || return
  fi
  read -r main odd <<<"$(find_main_class)"
  learn_if_found java_main "$odd"
  learn_if_found java_public "$public"
  [[ $main != *.* ]] || learn java_package
  [[ ${main##*.} == Main ]] || learn java_class "${main##*.}"
  # The heap starts small, so that the peak shows the solution's need. It ends 48 MiB
  # short of the limit, which Java itself takes, and nearly all of it can hold one array.
  run=("${utf8[@]}" java -Xms16m "-Xmx$((limit < 80 ? 32 : limit - 48))m" -XX:NewRatio=31)
  run+=("-Xss$((limit < 64 ? 64 : limit > 1024 ? 1024 : limit))m" -DONLINE_JUDGE=true)
  run+=(-XX:+UseSerialGC -XX:-UsePerfData -cp "$out" "$main")
}

# Prints the class to run, preferring Main and then the public one, and "odd" if Java 8
# would refuse its main. No comment or string can mislead javap.
find_main_class() {
  "${utf8[@]}" find "$out" -name '*.class' -exec javap {} + 2>/dev/null | awk '
    /^[^ ].*\{/ {
      for (i = 1; i < NF && $i !~ /^(class|enum|interface)$/; i++) {}
      class = $(i + 1)
      sub(/<.*/, "", class)
      merit = 1 + 4 * (class == "Main") + 2 * ($1 == "public") + (class ~ /\.Main$/)
    }
    / void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ {
      if (merit > top) { top = merit; best = class }
      usual[class] += /public static .*main\(java/
    }
    END { print top ? best : "Main", top && !usual[best] ? "odd" : "" }'
}

# Python runs a copy, since a file called queue.py would hide the library's.
build_python() {
  local python=("${named:-python3}")
  local is_3='import sys; sys.exit(sys.version_info[0] < 3)'
  local advice="install Python 3, or name it in PYTHON"
  if [[ -n $named ]]; then
    command -v "$named" >/dev/null || read -ra python <<<"$named"
    if [[ ${python[0]} == [!/]*/* ]]; then python[0]=$PWD/${python[0]}; fi
    need "$advice" "${python[@]}" -c pass
  elif works python3 -c "$is_3"; then :
  elif works python -c "$is_3"; then python=(python)
  else need "$advice" python3 -c "$is_3"
  fi
  compiled=$out.py run=("${python[@]}" "$out.py") language_seconds=3
  cat "$source" >"$compiled"
  compiler=("${python[@]}" -c 'import sys; sys.tracebacklimit = 0; del sys.path[0]
import tokenize; read = getattr(tokenize, "open", open) # Python 2 has only the second.
compile(read(sys.argv[1]).read(), sys.argv[1], "exec")')
  compile ''
}
