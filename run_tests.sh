#!/usr/bin/env bash
# A local judge: builds a solution, runs it on each case and compares its output with the answer.
# Reads the command line, and sets the options that the files in src/judge/ work from.
# Written for bash 3.2 and BSD tools, which macOS ships: hence no `set -eu`, `timeout` or `stat`.
[ -n "$BASH_VERSION" ] || exec bash "$0" "$@"

usage() {
  cat <<END
./run_tests.sh              judge every reference solution
./run_tests.sh NAME         judge one problem's reference solution
./run_tests.sh NAME FILE    judge yours: .rs .c .cpp .java .py, or an executable

  --case CASE             run only that case
  --fail-fast             stop at the first failure
  --debug                 build C, C++ or Rust with checks that name the line
  --judge JUDGE           use the format of another online judge
  --stress N              run N generated cases, and save the first failure
  --time-limit SECONDS    default: the problem's own, or 1 (Java and Python: 3)
  --memory-limit MIB      default: 256; the stack may use it too
  CC, CXX, PYTHON         variables that name the tools, with any flags

Time is CPU time, or elapsed time where that is less. A program that only waits
is stopped at about four times the limit.
Verdicts: AC accepted, WA wrong answer, RE runtime error, CE compile error,
          TLE, MLE, OLE time, memory, output limit exceeded, ?? unusable case.
Exit code: 0 all passed, 1 something failed, 2 a wrong call or no way to judge.
END
  describe_problems
}

die() { printf 'error: %s\n' "$*" >&2; exit 2; }
check_number() { [[ $2 =~ $3 && $2 == *[1-9]* ]] || die "$1 takes $4, not '$2'"; }
check_whole() { check_number "$1" "$2" '^[0-9]{1,6}$' "$3 from 1 to 999999"; }
check_seconds() {
  check_number "$1" "$2" '^[0-9]{0,4}(\.[0-9]{1,3})?$' "seconds from 0.001 to 9999, such as 0.5"
}

parse_arguments() {
  local words=() needs_name=''
  while (($#)); do
    case $1 in
      -h | --help) usage; exit 0 ;;
      --debug) debug=yes ;;
      --fail-fast) fail_fast=yes ;;
      --case) only_case=${2:-/} needs_name=$1; shift ;; # Nothing is named /, so all get listed.
      --judge) judge=${2:-/} needs_name=$1; shift ;;
      --stress) check_whole "$1" "$2" "a count"; stress=$2 needs_name=$1; shift ;;
      --memory-limit) check_whole "$1" "$2" "whole MiB"; memory_limit=$2; shift ;;
      --time-limit) check_seconds "$1" "$2"; time_limit=$2; shift ;;
      -*) die "unknown option '$1'; the options are --case, --fail-fast, --debug, --judge," \
        "--stress, --time-limit, --memory-limit and --help" ;;
      *) words+=("$1") ;;
    esac
    shift
  done
  ((${#words[@]} <= 2)) || die "too many arguments; give NAME and one FILE, in quotes if need be"
  [[ -z $stress || -z $only_case ]] || die "--stress makes its own cases; leave out --case"
  if ((${#words[@]} == 0)); then
    [[ -z $needs_name ]] || die "$needs_name needs a NAME; the problems are ${problems[*]}"
    return
  fi
  name=${words[0]} file=${words[1]}
  is_among "$name" "${problems[@]}" ||
    die "unknown problem '$name'; the problems are ${problems[*]}"
  problems=("$name")
  ((${#words[@]} == 2)) || return
  [[ -f $file && -r $file ]] || die "cannot read '$file'; FILE is a file, relative to $PWD"
  [[ $file == /* ]] || file=$PWD/$file
}

# Drops what judges ignore: spaces and CR at a line's end, and final empty lines.
tidy() {
  bytewise_awk -v mark="$1" '
    NR == 1 && mark != "" { sub("^" mark, "") }
    { sub(/[ \t\r]+$/, ""); if ($0 == "") gap++; else { for (; gap; gap--) print ""; print } }'
}

same_answer() {
  local want got
  # Short and identical is the usual case, and is settled without starting a process.
  if read_short want "$answer" && read_short got "$work/output" && [[ $want == "$got" ]]; then
    return
  fi
  tidy "$byte_order_mark" <"$answer" >"$work/want" && tidy <"$work/output" >"$work/got" &&
    diff -a "$work/want" "$work/got" >"$work/diff"
}

run_cases() {
  local entry
  for entry in "${cases[@]}"; do
    if open_case "$entry"; then
      judge_case
      count "$verdict"
      report_case "${entry%.*}"
    else
      report_flaw "$flaw"
    fi
    if [[ -n $fail_fast ]] && ((failed > 0)); then return; fi
  done
}

run_problem() {
  load_problem
  if [[ -n $stress ]]; then prepare_stress || return; fi
  build "${file:-$reference}" solution || return
  set_limits "${time_limit:-${problem_seconds:-$language_seconds}}" "$memory_limit"
  printf '%s: %s (limits: %s s, %s MiB)\n' "$folder" "${source##*/}" "$seconds" "$mib"
  if [[ -n $stress ]]; then
    run_stress
  elif ((${#cases[@]} > 0)); then
    run_cases
  else
    flaw="$folder has no cases; add inputs/$folder/CASE.txt and expected/$folder/CASE.txt"
    ((${#problems[@]} > 1)) || die "$flaw"
    report_flaw "$flaw"
  fi
  if facts_fit failure; then report_warnings; fi
  if [[ -n ${judges[*]} && -z $judge$only_case$stress$fail_fast ]]; then note plain_run; fi
}

shopt -s nullglob
self=$0
while [[ -L $self ]]; do
  link=$(readlink -- "$self")
  if [[ $link == /* ]]; then self=$link; else self=$(dirname -- "$self")/$link; fi
done
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")" && pwd) || exit 2
source "$root/src/judge/text.sh" || die "run_tests.sh needs the folder src/judge beside it"
source "$root/src/judge/problem.sh"
source "$root/src/judge/build.sh"
source "$root/src/judge/run.sh"
source "$root/src/judge/watchdog.sh"
source "$root/src/judge/report.sh"
source "$root/src/judge/hints.sh"
source "$root/src/judge/stress.sh"
name='' file='' only_case='' judge='' stress='' debug='' fail_fast='' time_limit='' memory_limit=256
find_problems
parse_arguments "$@"
((${#problems[@]} > 0)) || die "there are no problems in $root/src/bin"
make_work_folder
for name in "${problems[@]}"; do
  run_problem
  choose_hints
  if [[ -n $fail_fast ]] && ((failed > 0)); then break; fi
done
report_total
