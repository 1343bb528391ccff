# The trial, which tests whether a checker can say no: it is offered a right output with one word
# changed. The text keeps its shape. A checker that only prints its verdict would crash on a shorter
# one, and a crash counts as a no, as a hang does.
#
# Sets:
#   trial_result   passed; never_refuses; or other_order, if it accepts a changed text as the
#                  output, and says no when the output and the answer are swapped

# For the error: the last right text, what it was changed to, and the index of its stored case
# unless that is the open one.
trial_original='' trial_changed='' trial_other_case=''

# The checker has just accepted the last run's output for the open case.
hold_trial() {
  trial_other_case=''
  if is_blank "$case_answer"; then
    offer_changed_texts "$run_output"
  else
    offer_changed_texts "$case_answer"
  fi
  # The case may be so small that all those texts are right. The last is usually the largest.
  if [[ $trial_result == never_refuses ]]; then
    aside repeat_trial_on_last_case
  fi
}

# A right checker may accept some of the four texts, since a word may go unread. The new word is
# not 0: as a divisor or an index, that would crash more of the checkers that never say no.
offer_changed_texts() {
  local text=$1 place word changed
  trial_original=$text trial_result=never_refuses
  for place in last first; do
    for word in 1 2; do
      changed=$work_folder/changed_${place}_to_$word
      if ! write_changed "$text" "$place" "$word" >"$changed"; then
        continue
      fi
      trial_changed=$changed
      if ! checker_says_yes "$changed" "$case_answer"; then
        trial_result=passed
        return
      elif ! checker_says_yes "$text" "$changed"; then
        trial_result=other_order
        return
      fi
    done
  done
}

# Fails if the text has that word there already.
write_changed() {
  local text=$1 place=$2 word=$3
  without_byte_order_mark "$text" | run_awk verdict/tidy.awk |
    PLACE=$place WORD=$word run_awk verdict/changed_word.awk
}

repeat_trial_on_last_case() {
  local tried_input=$case_input folder=$work_folder/trial
  # shellcheck disable=SC2086 # As in `aside`.
  local ${!case_@} # The case that is being judged stays open for the caller.
  open_last_case_but "$tried_input" || return
  if ! is_blank "$case_answer"; then
    offer_changed_texts "$case_answer"
    return
  fi
  make_run_folder "$folder"
  run_program "$folder" "$case_input" "$FILE_LIMIT_KIB" "${build_command[@]}"
  if checker_says_yes "$run_output" "$case_answer"; then
    offer_changed_texts "$run_output"
  else
    trial_result=passed
  fi
}

open_last_case_but() {
  local input=$1 index
  for ((index = ${#listing_files[@]} - 1; index >= 0; index--)); do
    if open_case "$index" && [[ $case_input != "$input" ]]; then
      trial_other_case=$index
      return 0
    fi
  done
  return 1
}

stop_for_failed_trial() {
  local fault remedy exchanged=''
  if [[ -n $trial_other_case ]]; then
    open_case "$trial_other_case"
  fi
  if [[ $trial_result == never_refuses ]]; then
    fault=$(translated "accepts an output even with its first or last word changed to 1 or 2," \
      "as below. It may accept every output" \
      zh: "在输出的第一项或最后一项被改成 1 或 2（如下）之后仍然接受，可能对任何输出都判为正确")
    remedy=$(translated "If that output is in fact right, store a larger case, on which such a" \
      "change is wrong. Name it so that it runs last" \
      zh: "如果这个 output 其实是对的，请添加一个更大的测试点，使这样改动后的输出是错的，" \
      "并让它的名字排在最后")
  else
    fault=$(translated "accepts the output below, but refuses it in the answer's place. It may" \
      "take its files in another order, or compare in one direction only, as when abs is missing" \
      zh: "把下面的 output 当作输出时接受，当作答案时却不接受。可能是参数的顺序不对，" \
      "也可能是只比较了一个方向（如漏写了 abs）")
    exchanged=$(translated "With that text as the answer, it says:" \
      zh: "把这段文本当作答案时，它的结果是：")$'\n'
    exchanged+=$(show_checkers_words "$trial_original" "$trial_changed")$'\n'
    remedy=$(translated "If that output is in fact right, and the answer is a bound or a range," \
      "let the checker work that out from the input" \
      zh: "如果这个 output 其实是对的，而答案文件存的是界限或范围，请让检查器根据输入自己算出它")
  fi
  stop_for_checker "$trial_result" "$fault" "$trial_changed" \
    "$(show_checkers_words "$trial_changed" "$case_answer")"$'\n'"$exchanged$remedy"
}
