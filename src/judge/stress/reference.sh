# The reference, which writes the answers of --stress. A false answer would fail a right program
# and then be saved, so most of this file is about whether to trust it.
#
# Sets:
#   reference_wrong_case   the index of the first stored case that it got wrong, if any

# A slow, sure reference need not manage a large stored case. It gets this long to try.
readonly STORED_CASE_MS=3000
# Once it has been stopped on one, the others get only this long. That keeps the wait short, and
# still checks it on the easy ones, which their size would not tell from the hard: 10 and 50, say.
readonly LATER_CASE_MS=300

reference_wrong_case='' reference_wrong_report=''
reference_is_known_to_read='' reference_first_answer='' reference_answers_vary=''

# Builds it, and checks it on the stored cases. Fails for a compile error.
prepare_reference() {
  build_helper reference "${problem_adapted_reference:-$problem_reference}" || return
  reference_command=("${build_command[@]}") reference_compiled=$compiler_input
  within_limits "$STORED_CASE_MS" "$HELPER_MIB" check_reference
}

check_reference() {
  local index unanswered=() named
  for index in "${!listing_files[@]}"; do
    open_case "$index" || continue
    judge_open_case
    if [[ $verdict == AC ]]; then
      remember_answer
    elif [[ $verdict == WA ]] && ! has_reported_failure "$problem_reference"; then
      distrust_reference "$index"
      break
    else # It gave no answer, which is no evidence against it.
      unanswered+=("$case_name (${verdict/WA/RE})")
    fi
    if [[ $verdict == TLE || -n $run_stopped_while ]]; then
      set_limits "$LATER_CASE_MS" "$HELPER_MIB"
    fi
  done
  if ((${#unanswered[@]} > 0)); then
    named=$(first_few "${unanswered[@]}")
    note "the reference gave no answer on these stored cases, so it is not checked on them:" \
      "$named" \
      zh: "检查参考程序时跳过了以下测试点，因为它没能算出答案：$named"
  fi
}

# It has just got the open case wrong. The run goes on, since a brute force with a small array is
# wrong only on large inputs.
distrust_reference() {
  reference_wrong_case=$1
  reference_wrong_report=$(describe_wrong_case)
  note "the reference gets WA on the stored case $case_name, so no case will be saved" \
    zh: "参考程序在已有的测试点 $case_name 上是 WA，所以这次对拍不会保存测试点"
}

describe_wrong_case() {
  local name=${problem_reference#"$root"/}
  translated "The reference gets WA on the stored case $case_name, so its answers cannot be" \
    "trusted. " \
    zh: "参考程序在已有的测试点 $case_name 上是 WA，所以它的答案不可信。"
  if [[ $name == src/bin/* ]]; then
    translated "Undo any edit to $name, such as FIXED_GOAL, or correct that case" \
      zh: "请撤销对 $name 的改动（如 FIXED_GOAL），或者改正这个测试点"
  else
    translated "Correct $name or that case. A brute force that is meant for small inputs can" \
      "assert its limit, as in assert(n <= 1000), and is then not checked beyond it" \
      zh: "请改正 $name 或这个测试点。如果暴力解只适用于小数据，可以加一句 assert(n <= 1000) " \
      "之类的限制，超出限制的测试点就会被跳过"
  fi
  if is_saved_case "$case_input"; then
    translated ". If --stress saved that case, as its name suggests, an earlier reference wrote" \
      "its answer, which may be the wrong one" \
      zh: "。从名字看，这个测试点是对拍时保存的，答案出自当时的参考程序，所以错的也可能是它"
  fi
  echo
  print_failure ''
}

# Its last run gave an answer. Learns whether that differs from its first.
remember_answer() {
  local fingerprint
  if [[ -n $reference_answers_vary ]]; then
    return
  fi
  take_fingerprint fingerprint "$run_output"
  reference_first_answer=${reference_first_answer:-$fingerprint}
  if [[ $fingerprint != "$reference_first_answer" ]]; then
    reference_answers_vary=yes
  fi
}

# Runs it on a generated input, so that `run_output` is the answer. Stops if it gives none.
run_reference() {
  local number=$1 input=$2
  if ! as_helper "$HELPER_MS" \
    run_helper reference "$problem_reference" "$input" "${reference_command[@]}"; then
    stop_for_helper "$problem_reference" "$reference_compiled" "$(on_input "$number")"
  fi
  check_uses_no_files "$number" "$input"
  remember_answer
}

# Stops if its last run, on this input, did without standard output or standard input.
check_uses_no_files() {
  local number=$1 input=$2 name=${problem_reference#"$root"/} left=("$work_folder"/reference/cwd/*)
  # An answer may be empty, but not because it went elsewhere.
  if [[ ! -s $run_output ]] && ((${#left[@]} > 0)); then
    blame_helper "$name printed nothing $(on_input "$number"), and wrote the file" \
      "${left[0]##*/}; it must print the answer" \
      zh: "$name $(on_input "$number")没有任何输出，却写了文件 ${left[0]##*/}；" \
      "参考程序要把答案直接输出"
  fi
  # Whether a program starts to read cannot depend on its input, so one trial is enough.
  if [[ -z $reference_is_known_to_read ]] && has_input "$run_input"; then
    if aside as_helper "$HELPER_MS" leaves_unread "$input" "${reference_command[@]}"; then
      blame_helper "$name ended without reading standard input $(on_input "$number"), so its" \
        "answers cannot be trusted; it may read a file instead, as with freopen or ifstream" \
        zh: "请让 $name 从标准输入读数据。它$(on_input "$number")没有读入就结束了，" \
        "可能是用了 freopen 或 ifstream"
    fi
    reference_is_known_to_read=yes
  fi
}

# The solution has failed the open case. Stops unless the reference's answer to it can be trusted.
check_reference_is_trusted() {
  local name=${problem_reference#"$root"/}
  if [[ -n $problem_checker ]] && ! accepts_answer; then
    die "$belief_fault"
  elif [[ -n $reference_wrong_case ]]; then
    stop_for_doubt "$reference_wrong_report"
  fi
  if [[ -z $reference_answers_vary ]]; then
    aside seek_another_answer
  fi
  if [[ -z $reference_answers_vary ]]; then
    stop_for_doubt "$name printed the same for every input that was tried, so its answers cannot" \
      "be trusted. It may never flush its output, or it may read a file. If the answers really" \
      "are all the same, make the generator vary more, or store a case with another answer" \
      zh: "$name 对试过的每组数据都给出同样的输出，所以它的答案不可信。可能是输出后没有 flush，" \
      "或者是从文件读入的。如果这些数据的答案确实相同，请让生成的数据更多样，" \
      "或者添加一个答案不同的测试点"
  fi
}

# Tries further inputs. The helpers write over the open case's files, so those are put back.
seek_another_answer() {
  cat "$case_input" >"$work_folder/kept_input"
  cat "$case_answer" >"$work_folder/kept_answer"
  for_each_further_input "$case_number" answers_as_before
  cat "$work_folder/kept_input" >"$case_input"
  cat "$work_folder/kept_answer" >"$case_answer"
}

answers_as_before() {
  local number=$1 input=$2
  run_reference "$number" "$input"
  [[ -z $reference_answers_vary ]]
}

# Shows the open case without counting it, and then the reason for that.
stop_for_doubt() {
  local evidence
  evidence=$'\n'$(print_failure '')$'\n'$(translated "$@")
  if [[ $verdict == WA ]]; then
    die "your program and the reference differ on $(case_in_words), and either may be the wrong" \
      "one, so nothing is saved$evidence" \
      zh: "在$(case_in_words) 上，你的程序和参考程序输出不同，但还不能确定谁对，" \
      "所以没有保存$evidence"
  else
    die "your program gets $verdict on $(case_in_words), but the answer is in doubt, so nothing" \
      "is saved$evidence" \
      zh: "你的程序在$(case_in_words) 上是 ${verdict}，但这组数据的答案不一定对，" \
      "所以没有保存$evidence"
  fi
}
