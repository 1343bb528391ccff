# The reference, which writes the answers of --stress. A false answer would fail a right program
# and then be saved. So an answer counts only if the reference reads its input, reports no failure,
# gets no stored case wrong, and has been right once.
#
# Sets:
#   reference_source       the file that was built for it, which may be adapted to the judge
#   reference_wrong_case   the index of the first stored case that it got wrong, if any

# A slow, sure reference need not manage a large stored case. It gets this long to try.
readonly STORED_CASE_MS=3000
# Once it has been stopped on one, the others get only this long. That keeps the wait short, and
# still checks it on the easy ones, which their size would not tell from the hard: 10 and 50, say.
readonly LATER_CASE_MS=300

reference_source='' reference_wrong_case='' reference_wrong_report=''
reference_is_known_to_read='' reference_was_right_once=''

# Builds it, and checks it on the stored cases. Fails for a compile error.
prepare_reference() {
  adapt reference_source "$problem_reference"
  build_helper reference "$reference_source" || return
  reference_command=("${build_command[@]}") reference_compiled=$compiler_input
  within_limits "$STORED_CASE_MS" "$HELPER_MIB" check_reference
}

check_reference() {
  local index unanswered=() named
  for index in "${!listing_files[@]}"; do
    open_case "$index" || continue
    judge_open_case
    if [[ $verdict == AC ]]; then # That proves nothing if a reference wrote the answer too.
      if ! is_saved_answer "$case_answer" && ! has_reported_failure "$problem_reference"; then
        count_reference_as_right
      fi
    elif [[ $verdict == WA ]] && ! has_reported_failure "$problem_reference"; then
      distrust_reference "$index"
      break
    else # It gave no answer, or the checker no verdict, which is evidence neither way.
      unanswered+=("$case_name (${verdict/WA/RE})")
    fi
    if [[ $verdict == TLE || -n $run_stopped_while ]]; then
      set_limits "$LATER_CASE_MS" "$HELPER_MIB"
    fi
  done
  if ((${#unanswered[@]} > 0)); then
    named=$(first_few "${unanswered[@]}")
    note "the reference gave no answer that can be judged on these stored cases, so it is not" \
      "checked on them: $named" \
      zh: "检查参考程序时跳过了以下测试点，因为它没能算出答案，或者答案无法判定：$named"
  fi
}

# It has passed a stored case, or the solution has agreed with it on a generated one.
count_reference_as_right() {
  reference_was_right_once=yes
}

# It has just got the open case wrong. The run goes on, since a brute force with a small array is
# wrong only on large inputs. But a case that an earlier reference saved may be the wrong one, and
# would go on failing a right program.
distrust_reference() {
  local index=$1 input=${case_input#"$root"/} answer=${case_answer#"$root"/} evidence
  evidence=$'\n'$(print_failure '')
  if is_saved_answer "$case_answer"; then
    die "the reference disagrees with the case $case_name, which by its name was saved by an" \
      "earlier run. If the reference is right now, delete that case: $input and $answer$evidence" \
      zh: "参考程序的输出（下面的 output）和测试点 $case_name 的答案不同。从名字看，" \
      "它是以前对拍时保存的。如果现在的参考程序是对的，请删除这个测试点：$input 和 $answer$evidence"
  fi
  reference_wrong_case=$index reference_wrong_report=$(describe_wrong_case)$evidence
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
}

# Runs it on a generated input, so that `run_output` is the answer. Stops if it gives none.
run_reference() {
  local number=$1 input=$2
  if ! as_helper "$HELPER_MS" \
    run_helper reference "$problem_reference" "$input" "${reference_command[@]}"; then
    stop_for_helper "$problem_reference" "$reference_compiled" "$(on_input "$number")"
  fi
  check_uses_no_files "$number" "$input"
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
  local name=${problem_reference#"$root"/} said
  if [[ -n $reference_wrong_case ]]; then
    stop_for_doubt "$reference_wrong_report"
  # After a WA, the checker is known to accept the answer.
  elif [[ -n $problem_checker && $verdict != WA ]] &&
    ! checker_says_yes "$case_answer" "$case_answer"; then
    said=$'\n'$(show checker <<<"$checker_words")
    stop_for_doubt "The checker does not accept the answer that $name printed$said" \
      zh: "检查器不接受 $name 给出的答案$said"
  elif [[ -z $reference_was_right_once ]]; then
    stop_for_doubt "$name has not yet been right on any case. Store the statement's sample as" \
      "inputs/$problem_folder/sample.in, with its answer as sample.out beside it. If it is stored" \
      "and the reference gives no answer to it, correct the reference or store a smaller case" \
      zh: "还没有任何测试点能说明 $name 是对的。请把题目的样例输入存为 " \
      "inputs/$problem_folder/sample.in，样例输出存为旁边的 sample.out。" \
      "如果已经存了样例，只是参考程序算不出来，请改正它，或者添加一个更小的测试点"
  fi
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
