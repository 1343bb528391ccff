#!/usr/bin/env bash
# A local judge: builds a solution, runs it on each case and checks its output.
# For macOS's bash 3.2 and BSD tools, it avoids `set -eu`, `timeout` and `stat`.
# Sets: root, name; file, only_case, case_given, judge, judge_given, stress, debug,
# memory_limit.
[ -n "$BASH_VERSION" ] || exec bash "$0" "$@"

parse_arguments() {
  local words=() needs_name=''
  while (($#)); do
    case $1 in
      -h | --help) print_help; exit 0 ;;
      --debug) debug=yes ;;
      --fail-fast) fail_fast=yes ;;
      --case) only_case=$2 case_given=yes needs_name=$1; shift ;;
      --judge) judge=$2 judge_given=yes needs_name=$1; shift ;;
      --stress) check_whole "$1" "$2" "a count"; stress=$2 needs_name=$1; shift ;;
      --memory-limit) check_whole "$1" "$2" "whole MiB"; memory_limit=$2; shift ;;
      --time-limit) check_seconds "$1" "$2"; time_limit=$2; shift ;;
      -*) die "unknown option '$1'; the options are --case, --fail-fast, --debug," \
        "--judge, --stress, --time-limit, --memory-limit and --help" ;;
      *) words+=("$1") ;;
    esac
    shift
  done
  ((${#words[@]} <= 2)) ||
    die "too many arguments; give NAME and one FILE, in quotes if need be"
  [[ -z $stress || -z $case_given ]] ||
    die "--stress makes its own cases; leave out --case"
  if ((${#words[@]} == 0)); then
    [[ -z $needs_name ]] ||
      die "$needs_name needs a NAME; the problems are ${problems[*]}"
    return
  fi
  chosen=("${words[0]}") file=${words[1]}
  is_among "${chosen[0]}" "${problems[@]}" ||
    die "unknown problem '${chosen[0]}'; the problems are ${problems[*]}"
  ((${#words[@]} == 2)) || return
  [[ -f $file && -r $file ]] ||
    die "cannot read '$file'; FILE is a file, relative to $PWD"
  [[ $file == /* ]] || file=$PWD/$file
  learn own_file
}

run_cases() {
  local index entry
  for index in "${!cases[@]}"; do
    entry=${cases[index]}
    [[ -z $case_given ]] || is_among "$only_case" "$entry" "${entry%.*}" || continue
    if open_case "$folder" "$entry"; then
      judge_case
      count "$verdict"
      report_case "${entry%.*}" "${purposes[index]}"
      [[ $verdict == AC ]] || examine_failure "${entry%.*}" "$index"
    else
      report_flaw "$flaw"
    fi
    if [[ -n $case_given || (-n $fail_fast && $failed != 0) ]]; then return; fi
  done
}

run_problem() {
  load_problem
  if ! prepare_stress || ! build "${file:-$reference}" solution; then
    check_room 16384 # A compiler that ran out of room has given it back by now.
    examine_compile_error
    report_compile_error
    [[ $source != "$work"/* ]] ||
      die "the reference does not build with its row of judges.tsv"
    return
  fi
  set_limits "${time_limit:-${problem_seconds:-$language_seconds}}" "$memory_limit"
  local limits="limits: $seconds s, $mib MiB"
  ((${#meter[@]} > 0)) ||
    limits="limit: $seconds s; to measure memory, install GNU time or a C compiler"
  printf '%s: %s (%s)\n' "$folder" "${source##*/}" "$limits"
  local lack="$folder has no cases;"
  lack+=" add inputs/$folder/CASE.txt and expected/$folder/CASE.txt"
  if [[ -n $stress ]]; then run_stress
  elif ((${#cases[@]} > 0)); then run_cases
  elif ((${#chosen[@]} > 1)); then report_flaw "$lack"
  else die "$lack"
  fi
  if knows failure; then report_warnings; fi
}

shopt -s nullglob
exec </dev/null # No compiler or generator may wait for the keyboard.
self=$0
while [[ -L $self ]]; do
  link=$(readlink -- "$self")
  [[ $link == /* ]] || link=$(dirname -- "$self")/$link
  self=$link
done
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")" && pwd) || exit 2
source "$root/src/judge/hints.sh" ||
  { echo "error: run_tests.sh needs the folder src/judge beside it" >&2; exit 2; }
source "$root/src/judge/basics.sh"
source "$root/src/judge/problem.sh"
source "$root/src/judge/compile.sh"
source "$root/src/judge/build.sh"
source "$root/src/judge/watchdog.sh"
source "$root/src/judge/run.sh"
source "$root/src/judge/verdict.sh"
source "$root/src/judge/excerpts.sh"
source "$root/src/judge/report.sh"
source "$root/src/judge/experiments.sh"
source "$root/src/judge/evidence.sh"
source "$root/src/judge/stress.sh"
find_problems
chosen=("${problems[@]}") file='' only_case='' case_given='' judge='' judge_given=''
stress='' debug='' fail_fast='' time_limit='' memory_limit=256
parse_arguments "$@"
((${#chosen[@]} > 0)) || die "there are no problems in $root/src/bin"
make_work_folder
for name in "${chosen[@]}"; do
  run_problem
  advise
  if [[ -n $fail_fast ]] && ((failed > 0)); then break; fi
done
report_total
