#!/usr/bin/env bash
# A local judge: compiles a solution, runs it on each case and compares its output with the answer.
# Written for bash 3.2 and BSD tools, which macOS ships: hence no `set -eu`, `timeout` or `stat`.
[ -n "$BASH_VERSION" ] || exec bash "$0" "$@"

usage() {
  cat <<'END'
./run_tests.sh                          judge every reference solution
./run_tests.sh NAME                     judge one problem's reference solution
./run_tests.sh NAME FILE                judge your own solution
./run_tests.sh NAME [FILE] --stress N   generate N cases; save the first failure

  FILE                   ends in .rs, .c, .cpp, .java or .py, or is executable
  --time-limit SECONDS   for each case (default 1; 3 for Java and Python)
  --memory-limit MIB     for each case (default 256)
  CC, CXX                the C and C++ compilers, with any flags

Verdicts: AC accepted, WA wrong answer, RE runtime error, CE compile error,
          TLE, MLE, OLE time, memory, output limit exceeded.
Exit code: 0 all passed, 1 something failed, 2 a wrong call.
END
  echo "Problems: ${problems[*]}"
}

die() { printf 'error: %s\n' "$*" >&2; exit 2; }
need() { command -v "$1" >/dev/null || die "$1 was not found: $2"; }
check_number() { [[ $2 =~ $3 && $2 == *[1-9]* ]] || die "$1 takes $4, not '$2'"; }

find_problems() {
  local path
  for path in "$root"/src/bin/*.rs "$root"/inputs/*/; do
    path=${path%/} && path=${path##*/} && path=${path%.rs}
    [[ " ${problems[*]} " == *" $path "* ]] || problems+=("$path")
  done
}

parse_arguments() {
  local known words=()
  while (($#)); do
    case $1 in
      -h | --help) usage; exit 0 ;;
      --stress) check_number "$1" "$2" '^[0-9]{1,6}$' "a count from 1 to 999999"; stress=$2; shift ;;
      --memory-limit) check_number "$1" "$2" '^[0-9]{1,6}$' "whole MiB from 1 to 999999"; mib=$2; shift ;;
      --time-limit)
        check_number "$1" "$2" '^[0-9]{0,4}(\.[0-9]{1,3})?$' "seconds from 0.001 to 9999, such as 2 or 0.5"
        time_limit=$2; shift ;;
      -*) die "unknown option '$1'; the options are --stress, --time-limit, --memory-limit and --help" ;;
      *) words+=("$1") ;;
    esac
    shift
  done
  ((${#words[@]} <= 2)) || die "too many arguments; give NAME and one FILE, in quotes if it has spaces"
  [[ -z $stress || ${#words[@]} -gt 0 ]] || die "--stress needs a NAME; the problems are ${problems[*]}"
  ((${#words[@]} > 0)) || return
  for known in "${problems[@]}"; do [[ $known == "${words[0]}" ]] && name=$known; done
  [[ -n $name ]] || die "unknown problem '${words[0]}'; the problems are ${problems[*]}"
  problems=("$name") file=${words[1]}
  [[ ${#words[@]} -eq 1 || (-f $file && -r $file) ]] || die "cannot read '$file'; FILE is a file, relative to $PWD"
  [[ -z $file || $file == /* ]] || file=$PWD/$file
}

# Sets `meter` to a `time` program that writes the peak memory to a file: GNU's in KiB, BSD's in bytes.
find_meter() {
  local program
  program=$(type -P time)
  meter=("$program" -o "$work/memory" -f '%M maximum resident') per_kib=1
  "${meter[@]}" true 2>/dev/null && return
  meter=("$program" -o "$work/memory" -l) per_kib=1024
  "${meter[@]}" true 2>/dev/null || meter=(--) # No meter: `exec -- COMMAND` runs it bare.
}

# Compiles source $1 as $work/$2, and sets `run` to its command and `seconds` to its time limit.
build() {
  local out=$work/$2 compiler
  run=("$out") seconds=${time_limit:-1}
  case $1 in
    *.rs)
      need rustc "get Rust from https://rustup.rs"
      compiler=(rustc --edition 2021 -O --crate-name "$2" -o "$out" "$1") ;;
    *.c | *.cpp | *.cc | *.cxx)
      read -ra compiler <<<"${CXX:-c++ -std=gnu++17}"
      [[ $1 != *.c ]] || read -ra compiler <<<"${CC:-cc}"
      need "${compiler[0]}" "install GCC or Clang, or name your compiler in CC (C) or CXX (C++)"
      compiler+=(-O2 -DONLINE_JUDGE -o "$out" "$1" -lm) ;;
    *.java) # The heap starts small, so that the peak shows the solution's need, not the machine's size.
      need javac "install a Java Development Kit"
      cat "$1" >"$work/Main.java"
      compiler=(javac -encoding UTF-8 -d "$work" "$work/Main.java") seconds=${time_limit:-3}
      run=(java -Xms16m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -cp "$work" Main) ;;
    *.py)
      need python3 "install Python 3"
      cat "$1" >"$out.py"
      compiler=(python3 -m py_compile "$out.py") run=(python3 "$out.py") seconds=${time_limit:-3} ;;
    *)
      [[ -x $1 ]] || die "cannot run '$1'; FILE ends in .rs, .c, .cpp, .java or .py, or is executable"
      compiler=(true) run=("$1") ;;
  esac
  "${compiler[@]}" >"$work/compiler" 2>&1 </dev/null && return
  echo "${red}CE$plain   ${1#"$root"/}"
  head -n 40 "$work/compiler"
  failed=$((failed + 1))
  return 1
}

# Runs the solution on input $1. `set -m` gives each job a process group, so one kill takes its children too.
execute() {
  set -m
  # No file grows past 64 MiB, and a crash leaves no core dump.
  (cd "$work/cwd" && ulimit -c 0 -f 65536; exec "${meter[@]}" "${run[@]}") \
    <"$1" >"$work/output" 2>"$work/stderr" &
  group=$!
  # The watchdog sends SIGINT first, which `time` survives to report the memory.
  (sleep "$seconds"; kill -INT -- "-$group"; sleep 0.2; kill -KILL -- "-$group") >/dev/null 2>&1 &
  watchdog=$!
  disown # Otherwise bash announces its death.
  set +m
  wait "$group"
  status=$?
}

stop_jobs() {
  local job
  for job in $group $watchdog; do kill -KILL -- "-$job"; done
  group='' watchdog=''
} 2>/dev/null

clean_up() {
  group="$group $(jobs -p)" # Ctrl-C can come between a job's start and the note of its number.
  stop_jobs
  wait
  rm -rf "$work"
} 2>/dev/null

# Drops what judges ignore: spaces and CR at a line's end, and final empty lines. Some awks stop at a NUL.
tidy() {
  LC_ALL=C tr '\0' '\1' | LC_ALL=C awk -v mark="$1" '
    NR == 1 && mark != "" { sub("^" mark, "") }
    { sub(/[ \t\r]+$/, ""); if ($0 == "") gap++; else { for (; gap; gap--) print ""; print } }'
}

# Whether file $1 and the output are short and identical. This usual case then starts no process.
identical() {
  local want got
  # `read` fails at the end of the file, and so succeeds only where there is more, or a NUL.
  ! IFS= read -r -d '' -n 4096 want <"$1" && ! IFS= read -r -d '' -n 4096 got <"$work/output" &&
    [[ $want == "$got" ]]
}

same_answer() {
  tidy "$byte_order_mark" <"$1" >"$work/want" && tidy <"$work/output" >"$work/got" &&
    diff -a "$work/want" "$work/got" >"$work/diff"
}

# Judges input $1 against answer $2. Sets `verdict`, `ms` and `kib`, and succeeds on AC.
judge() {
  local amount label TIMEFORMAT=%3R
  : >"$work/memory"
  { time execute "$1" 2>/dev/null; } 2>"$work/time"
  stop_jobs
  read -r ms <"$work/time"
  ms=$((10#0${ms//[!0-9]/})) kib='' # The locale may write 0,012 for 0.012.
  while read -r amount label; do
    [[ $label == 'maximum resident'* ]] && kib=$((amount / per_kib))
  done <"$work/memory"
  if ((${kib:-0} > 10#$mib * 1024)); then verdict=MLE
  elif ((ms < limit_ms && status == 0)) && identical "$2"; then verdict=AC
  elif (($(wc -c <"$work/output") > 1 << 20 || $(wc -c <"$work/stderr") >= 64 << 20)); then verdict=OLE
  elif ((ms >= limit_ms)); then verdict=TLE
  elif ((status != 0)); then verdict=RE
  elif same_answer "$2"; then verdict=AC
  else verdict=WA
  fi
  if [[ $verdict == AC ]]; then passed=$((passed + 1)); else failed=$((failed + 1)); return 1; fi
}

# Prints the start of standard input beside label $1, with invisible characters spelled out.
show() {
  head -c 65536 | LC_ALL=C tr '\0' '\1' | LC_ALL=C awk -v label="$1" -v mark="$byte_order_mark" '
    function put(text) { printf "     %-9s %s\n", label, text; label = "" }
    NR > 10 { put("... (more lines)"); exit }
    length($0) > 120 { $0 = substr($0, 1, 120) "... (cut)" }
    { sub(/ \r$/, "<space>\r"); sub(/^ /, "<space>"); sub(/ $/, "<space>")
      gsub(/\r/, "<CR>"); gsub(/\t/, "<tab>"); gsub("[\001-\037\177]", "<control>"); gsub(mark, "<BOM>")
      gsub("\302\240|\343\200\200|\342\200\213", "<odd space>") # No-break, full-width, zero-width.
      put($0 == "" ? "(empty line)" : $0) }
    END { if (NR == 0) put("(nothing)") }'
}

# Prints the verdict on the case named $1, and for the first failures its input $2 and answer $3.
report() {
  local colour=$red memory=- signal
  [[ $verdict == AC ]] && colour=$green
  [[ -n $kib ]] && memory="$((kib / 1024)).$((kib % 1024 * 10 / 1024)) MiB"
  ((status > 128)) && signal=$(kill -l "$status")
  printf '%s%-4s%s %-26s %5d ms %10s' "$colour" "$verdict" "$plain" "$1" "$ms" "$memory"
  if [[ $verdict == RE ]]; then echo "  exit code $status${signal:+ (SIG$signal)}"; else echo; fi
  [[ $verdict != AC && $failed -le 3 ]] || return
  show input <"$2"
  show expected <"$3"
  show output <"$work/output"
  [[ $verdict != WA ]] || grep -av '^---$' "$work/diff" | show diff
  [[ ! -s $work/stderr ]] || tail -c 2000 "$work/stderr" | tail -n 8 | show stderr
} 2>/dev/null

run_cases() {
  local input answer label before=$((passed + failed))
  for input in "$root/inputs/$name"/*; do
    label=${input##*/} answer=$root/expected/$name/${input##*/}
    if [[ $input != *.txt || ! -f $input ]]; then
      echo "note: $label is skipped: a case is a file whose name ends in .txt" >&2
    elif [[ -f $answer && -r $answer && -r $input ]]; then
      judge "$input" "$answer"
      report "${label%.txt}" "$input" "$answer"
    else
      echo "$red??$plain   ${label%.txt} needs a readable input and answer file: ${answer#"$root"/}"
      failed=$((failed + 1))
    fi
  done
  ((passed + failed > before)) || die "$name has no cases; add inputs/$name/CASE.txt and expected/$name/CASE.txt"
}

# Keeps $work/input and $work/answer as a case, unless some case has that input already.
save_case() {
  local number=0 path answer
  while ((++number)); do
    answer=$root/expected/$name/stress_$number.txt
    [[ -e $answer || -L $answer || -e $root/inputs/$name/stress_$number.txt ]] || break
  done
  for path in "$root/inputs/$name"/*.txt; do
    cmp -s "$path" "$work/input" && echo "already saved as ${path#"$root"/}" && return
  done
  path=$root/inputs/$name/stress_$number.txt
  mkdir -p "${path%/*}" "${answer%/*}"
  if (set -o noclobber; cat "$work/input" >"$path" && cat "$work/answer" >"$answer") 2>/dev/null; then
    echo "saved as ${path#"$root"/} and ${answer#"$root"/}"
  elif [[ -e $path && -w ${answer%/*} ]]; then save_case # Another run took the name first.
  else die "cannot save the case as $path and $answer"
  fi
}

# The generator prints N cases, each followed by an empty line.
run_stress() {
  local line input='' number=0
  "$work/generator" "$stress" >"$work/generated" || die "the generator of $name failed"
  while IFS= read -r line <&3; do
    [[ -n $line ]] && input+=$line$'\n' && continue
    printf '%s' "$input" >"$work/input"
    input='' number=$((number + 1))
    "$work/reference" <"$work/input" >"$work/answer" || die "the reference failed on generated case $number"
    [[ -t 1 ]] && printf 'case %s of %s\r' "$number" "$stress"
    judge "$work/input" "$work/answer" 3<&- || break
  done 3<"$work/generated"
  ((number > 0)) || die "the generator of $name printed no cases"
  [[ -t 1 ]] && printf '%24s\r' ''
  [[ $verdict == AC ]] || { report "generated case $number" "$work/input" "$work/answer"; save_case; }
}

run_problem() {
  local reference=$root/src/bin/$name.rs generator=$root/problems/$name/generator.rs
  local source=${file:-$reference} whole fraction
  if [[ -n $stress ]]; then
    [[ -f $generator ]] || die "$name has no generator (problems/$name/generator.rs); run it without --stress"
    build "$generator" generator && build "$reference" reference || return
  fi
  build "$source" solution || return
  IFS=. read -r whole fraction <<<"$seconds"
  fraction=${fraction}000 && limit_ms=$((10#$whole${fraction:0:3}))
  printf '%s: %s (limits: %s s, %s MiB)\n' "$name" "${source##*/}" "$seconds" "$mib"
  if [[ -n $stress ]]; then run_stress; else run_cases; fi
}

shopt -s nullglob
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit 2
problems=() name='' file='' stress='' time_limit='' mib=256 group='' watchdog='' passed=0 failed=0
red='' green='' plain='' byte_order_mark=$'\357\273\277'
[[ -t 1 && -z $NO_COLOR ]] && red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'
find_problems
parse_arguments "$@"
((${#problems[@]} > 0)) || die "there are no problems in $root/src/bin"
work=$(mktemp -d) && mkdir "$work/cwd" || exit 2
trap clean_up EXIT
trap 'exit 130' INT
find_meter
for name in "${problems[@]}"; do run_problem; done
echo "$passed passed, $failed failed"
((failed == 0))
