#!/usr/bin/env bash
# A local judge: builds a solution, runs it on each case, compares its output with the answer,
# and reports. Start at `main`, at the end of this file, and then read src/judge/verdict/verdict.sh.
#
# Each folder of src/judge/ is a layer, and has its tests in the folder of that name in
# src/tests/script/. A part calls only those that are sourced before it. A variable that they share
# starts with the name of the part that sets it: run.sh sets `run_ms`. That part's header says what
# it holds. A name in capitals is a constant.
#
# macOS has bash 3.2 and BSD tools. So the judge does without `timeout` and `stat`, which are
# missing or differ there, and without `set -eu`, which that bash reads differently.

if [ -z "$BASH_VERSION" ]; then # It was started as `sh run_tests.sh`.
  exec bash "$0" "$@"
fi
# Where sh is bash, `ulimit -f` would count half as much, and `echo` may read backslashes.
set +o posix
shopt -u xpg_echo

# Prints the folder that holds this script, following any links to it.
find_root() {
  local script=$0 target
  while [[ -L $script ]]; do
    target=$(readlink -- "$script")
    if [[ $target != /* ]]; then
      target=$(dirname -- "$script")/$target
    fi
    script=$target
  done
  CDPATH='' cd -P -- "$(dirname -- "$script")" && pwd
}

root=$(find_root) || exit 2
if [[ ! -d $root/src/judge ]]; then
  case ${LC_ALL:-${LC_MESSAGES:-$LANG}} in # The part that translates is in that folder.
    zh*) echo 'error: run_tests.sh 旁边必须有 src/judge 文件夹' >&2 ;;
    *) echo 'error: run_tests.sh needs the folder src/judge beside it' >&2 ;;
  esac
  exit 2
fi

# base: lists and numbers, text, messages and the work folder.
source "$root/src/judge/base/basics.sh"
source "$root/src/judge/base/text.sh"
source "$root/src/judge/base/message.sh"
source "$root/src/judge/base/work.sh"

# run: runs a program once under its limits, and measures it.
source "$root/src/judge/run/limit.sh"
source "$root/src/judge/run/meter.sh"
source "$root/src/judge/run/watchdog.sh"
source "$root/src/judge/run/run.sh"
source "$root/src/judge/run/unread.sh"

# build: turns a source file into a command, in any of the languages.
source "$root/src/judge/build/language.sh"
source "$root/src/judge/build/compiler.sh"
source "$root/src/judge/build/build.sh"
source "$root/src/judge/build/cache.sh"
source "$root/src/judge/build/languages/executable.sh"
source "$root/src/judge/build/languages/rust.sh"
source "$root/src/judge/build/languages/c_key.sh"
source "$root/src/judge/build/languages/c_opening.sh"
source "$root/src/judge/build/languages/c_reuse.sh"
source "$root/src/judge/build/languages/c_and_cpp.sh"
source "$root/src/judge/build/languages/java.sh"
source "$root/src/judge/build/languages/python.sh"

# problem: reads a problem's files, pairs its inputs with their answers, and opens a case.
source "$root/src/judge/problem/problem.sh"
source "$root/src/judge/problem/adapted.sh"
source "$root/src/judge/problem/listing.sh"
source "$root/src/judge/problem/case.sh"

# call: reads the command line.
source "$root/src/judge/call/help.sh"
source "$root/src/judge/call/option.sh"
source "$root/src/judge/call/chosen.sh"

# verdict: decides whether an output is right, gives the verdict, and reports it.
source "$root/src/judge/verdict/excerpts/excerpts.sh"
source "$root/src/judge/verdict/compare.sh"
source "$root/src/judge/verdict/helper.sh"
source "$root/src/judge/verdict/checker.sh"
source "$root/src/judge/verdict/trial.sh"
source "$root/src/judge/verdict/trust.sh"
source "$root/src/judge/verdict/verdict.sh"
source "$root/src/judge/verdict/report.sh"

# stress: makes cases with a generator and a reference, and saves the first that fails.
source "$root/src/judge/stress/save.sh"
source "$root/src/judge/stress/generator.sh"
source "$root/src/judge/stress/reference.sh"
source "$root/src/judge/stress/stress.sh"

# once: runs a program for --run, with no judging.
source "$root/src/judge/once/once.sh"

# advice: turns what the layers above have found into hints. No verdict depends on it.
source "$root/src/judge/advice/facts.sh"
source "$root/src/judge/advice/hints.sh"
source "$root/src/judge/advice/experiments.sh"
source "$root/src/judge/advice/near_misses.sh"
source "$root/src/judge/advice/source.sh"
source "$root/src/judge/advice/advise.sh"

must_stop() {
  [[ -n $option_fail_fast ]] && ((report_failed > 0))
}

judge_stored_case() {
  local index=$1
  if open_case "$index"; then
    judge_open_case
    report_case "${listing_purposes[index]}"
    if [[ $verdict != AC ]]; then
      examine_failure "$index"
    else
      prepare_crlf_trial
    fi
  else
    report_flaw "$case_flaw"
    if [[ -n $option_has_case && -n $case_lacks_answer ]]; then
      run_without_answer
    fi
  fi
}

# --case runs an input that has no answer, so that the user can look at what it does.
run_without_answer() {
  find_verdict "$build_folder" "$case_input"
  report_run_without_answer
  if [[ $verdict != '??' ]]; then
    examine_failure
  fi
}

judge_stored_cases() {
  local index
  for index in "${!listing_files[@]}"; do
    if is_chosen_case "$index"; then
      judge_stored_case "$index"
    fi
    if must_stop; then
      return
    fi
  done
}

judge_generated_cases() {
  if ! run_stress; then
    save_counterexample
    examine_failure
  elif [[ -n $reference_wrong_case ]]; then # The two may agree because they share a fault.
    judge_stored_case "$reference_wrong_case"
    check_has_a_verdict
  fi
}

# For a problem that lacks something. It is a wrong call if the problem was named, and otherwise
# the other problems are still judged.
skip_problem() {
  local reason
  reason=$(translated "$@")
  if [[ -n $option_has_name ]]; then
    die "$reason"
  fi
  note "skipped: $reason" zh: "已跳过：$reason"
}

# Finds the problem's own programs that this call needs. Fails if the problem is skipped.
find_programs() {
  local name=$problem_name endings="${language_endings[*]}"
  if [[ -n $option_stress ]]; then
    find_generator
    if [[ -z $problem_generator ]]; then
      die "$name has no generator; add problems/$name/random_input.* ($endings)," \
        "or run it without --stress" \
        zh: "$name 还没有数据生成器，不能对拍；请添加 problems/$name/random_input.*" \
        "（${endings}），或者去掉 --stress"
    fi
  elif [[ -n $option_file ]]; then
    return 0
  fi
  find_solution_and_reference
  if [[ -z $problem_reference && -n $option_stress ]]; then
    die "$name has no reference; add problems/$name/reference.* ($endings)" \
      zh: "$name 还没有参考程序，不能对拍；请把暴力解存为 problems/$name/reference.*（${endings}）"
  elif [[ -z $problem_reference ]]; then
    skip_problem "$name has no reference; add problems/$name/reference.* ($endings)," \
      "or give your FILE after the name" \
      zh: "$name 没有参考程序；请在题目名后面写上要评测的文件，" \
      "或者添加 problems/$name/reference.*（${endings}）"
    return 1
  fi
  if [[ -n $problem_judge_lines ]]; then
    check_rows_fit
  fi
}

report_lack_of_cases() {
  local folder=$problem_folder lack archive
  lack=$(translated "$folder has no cases; save a sample as inputs/$folder/1.in and its answer as" \
    "1.out beside it, or unpack downloaded data there" \
    zh: "$folder 还没有测试点；请把样例输入存为 inputs/$folder/1.in，样例输出存为旁边的 1.out，" \
    "或者把下载的数据解压到那里")
  if [[ ${listing_skipped[0]} == 'archive '* ]]; then
    place_in_project archive "${listing_skipped[0]#* }"
    lack=$(translated "$folder has no cases; unpack $archive where it is" \
      zh: "$folder 还没有测试点；请先把 $archive 解压到它所在的文件夹")
  fi
  find_generator
  if [[ -n $problem_generator ]]; then
    skip_problem "$lack, or use --stress" zh: "${lack}；也可以用 --stress 对拍"
  elif [[ -n $option_has_name ]]; then
    die "$lack"
  else
    report_flaw "$lack"
  fi
}

# Builds the helpers that this call needs, and then the solution. Fails at the first that does not
# compile.
build_programs() {
  local file=$option_file modules=''
  forget_trust
  if [[ -n $problem_checker ]]; then
    prepare_checker
    look_for_stored_answers
  fi
  if [[ -n $option_stress ]]; then
    prepare_generator || return
    prepare_reference || return
  fi
  # A judge gets a FILE alone, so in Python only the problem's own programs may import its modules.
  if [[ -z $option_file ]]; then
    adapt file "$problem_solution"
    modules=$problem_home
  fi
  build solution "$file" "$option_mib" "$option_debug" "$modules"
}

# If the file is a copy that was adapted to a judge, its original tells whose fault this is.
judge_compile_error() {
  local original
  find_original original "$build_source"
  report_compile_error "$original"
  if [[ $original != "$build_source" ]] &&
    build original "$original" "$option_mib" '' "$problem_home"; then
    die "${original#"$root"/} builds as it is, but not with its row of judges.tsv" \
      zh: "${original#"$root"/} 本身能编译，但按 judges.tsv 替换代码之后就无法编译"
  fi
  examine_compile_error
  advise
}

judge_problem() {
  local name=$1
  load_problem "$name" "$option_judge"
  check_chosen_judge
  list_cases "$problem_folder"
  if [[ -z $option_stress$option_has_case ]]; then
    note_skipped_files
  fi
  check_chosen_case
  find_programs || return

  if ! build_programs; then
    judge_compile_error
    return
  fi

  set_limits "${option_ms:-${problem_ms:-$build_default_ms}}" "$option_mib" "$build_has_checks"
  report_header
  if [[ -n $option_stress ]]; then
    judge_generated_cases
  elif ((${#listing_files[@]} > 0)); then
    judge_stored_cases
  else
    report_lack_of_cases
    return
  fi
  report_warnings
  advise
}

judge_problems() {
  local name
  exec </dev/null # No compiler or generator may wait for the keyboard.
  set_up
  for name in "${option_problems[@]}"; do
    judge_problem "$name"
    if must_stop; then
      break
    fi
  done
  print_hints
  report_total
}

# --run. Standard input and standard output are the program's alone.
run_file() {
  build_file </dev/null >&2 || return 1
  run_once
  if ((run_status != 0)); then
    check_program_can_start </dev/null
  fi
  report_once
  advise_on_run
  print_hints >&2
  ((run_status == 0))
}

build_file() {
  set_up
  if ! build solution "$option_file" "$option_mib" "$option_debug" ''; then
    judge_compile_error
    print_hints
    return 1
  fi
  stop_watchdog # It was there only for the trial runs of a build under --debug.
  set_limits "$build_default_ms" "$option_mib" "$build_has_checks"
  excerpt_of_warnings
  return 0
}

set_up() {
  choose_colours
  make_work_folder
  find_meter
  start_watchdog
}

# Runs however the script ends.
finish() {
  trap '' HUP INT TERM
  stop_run_once
  stop_all_jobs
  remove_draft
  remove_work_folder
  if [[ -n $message_error ]]; then
    advise_on_error
    print_hints >&2
  fi
}

main() {
  shopt -s nullglob
  shopt -u patsub_replacement 2>/dev/null # From bash 5.2, it gives & and \ a meaning in ${a//b/c}.
  trap finish EXIT
  # With a trap, bash waits for a compiler, which could write into a half-removed folder.
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM

  find_problems
  parse_options "$@"
  if [[ -n $option_run ]]; then
    run_file
  else
    judge_problems
  fi
}

main "$@"
