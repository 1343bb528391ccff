# Decides whether the checker's verdict counts. One that has a slip, or follows another convention,
# would pass a wrong program or fail a right one. So:
#
#   Its yes counts once it has passed a trial, in which it must refuse a spoilt answer.
#   Its no counts if it accepts the case's answer, or that is blank.
#   Its `points 1` is a yes if the case's answer gets that too.
#
# Sets, after an output that is not accepted:
#   belief_of_output   what the checker said of it
#   belief_of_answer   what it said of the answer, if that is the reason for a doubt
#   belief_doubt       if its verdict does not count, a word for why; hints.txt lists them

# Each problem's checker starts without credit.
forget_belief() {
  local index
  belief_doubt='' belief_is_earned='' # It has passed its trial, perhaps only just now.
  belief_is_kept=''                   # It did so for an earlier AC.
  belief_has_answers=''               # Some stored answer is not blank.
  for index in "${!listing_files[@]}"; do
    if [[ -n $problem_checker ]] && open_case "$index" && ! is_blank "$case_answer"; then
      belief_has_answers=yes
      break
    fi
  done
}

# Only this carries a trial over to the next output, and only `judge_open_case` calls it, after an
# AC. So advice may ask the checker what it likes, and changes no later verdict.
keep_belief() {
  belief_is_kept=$belief_is_earned
}

# Whether it accepts the last run's output for the open case, and that counts.
checker_accepts() {
  belief_is_earned=$belief_is_kept belief_of_answer='' belief_doubt=''
  checker_says_yes "$run_output" "$case_answer"
  local said=$checker_verdict
  belief_of_output=$checker_words
  case $said in
    yes) weigh_yes ;;
    one_point) weigh_one_point ;;
    no | other_points) weigh_no ;;
    own_failure) belief_doubt=checker_failed ;;
  esac
  if [[ $checker_verdict == stopped ]]; then # A call that breaks a limit is always the last.
    belief_doubt=checker_stopped
  fi
  [[ -z $belief_doubt ]] && is_among "$said" yes one_point
}

weigh_no() {
  if ! takes_answer; then
    belief_of_answer=$checker_words belief_doubt=answer_refused
    if [[ $checker_verdict == other_points ]]; then
      belief_doubt=other_full_marks
    fi
  fi
}

# Whether it takes the open case's answer for a right output. A blank answer need not be one.
takes_answer() {
  is_blank "$case_answer" || checker_says_yes "$case_answer" "$case_answer"
}

# Full marks may be 10 or 100, and 1 point then means a wrong output.
weigh_one_point() {
  checker_says_yes "$case_answer" "$case_answer"
  if [[ $checker_verdict == one_point ]]; then
    weigh_yes
  else
    belief_of_answer=$checker_words belief_doubt=other_full_marks
  fi
}

weigh_yes() {
  if [[ -z $belief_is_earned ]] && ! is_the_answer_itself; then
    hold_trial
  fi
}

# Such an output is right, whatever the checker is worth. But some problems leave every answer's
# file blank, and those are no answers. A generated case, which has a number, has a real one.
is_the_answer_itself() {
  [[ -n $belief_has_answers || -n $case_number ]] && matches_answer
}

# Offers it a text with one word changed, until it says no. The text keeps its shape: a checker that
# only prints its verdict would crash on a shorter one, and that would look like a no.
hold_trial() {
  local text=$case_answer spoilt=$work_folder/spoilt place word
  if is_blank "$case_answer"; then
    text=$run_output
  fi
  # A right checker may accept some of the four: the word may be there already, or go unread.
  for place in last first; do
    for word in 0 1; do
      without_byte_order_mark "$text" | run_awk verdict/tidy.awk |
        PLACE=$place WORD=$word run_awk verdict/changed_word.awk >"$spoilt"
      if ! checker_says_yes "$spoilt" "$case_answer"; then
        belief_is_earned=yes
        return
      elif ! checker_says_yes "$text" "$spoilt"; then # It minds the change only in the answer.
        belief_doubt=other_order
        return
      fi
    done
  done
  belief_doubt=never_refuses
}

# After a doubt: stops the script if the checker would be no better on the other cases.
check_checker_is_usable() {
  local fault output=$work_folder/spoilt
  case $belief_doubt in
    checker_stopped) fault=$helper_fault output=$checker_output ;;
    other_order)
      fault=$(translated "accepts the output below, but refuses it in the answer's place." \
        "It may take its files in another order" \
        zh: "把下面的 output 当作输出时接受，当作答案时却不接受，可能是参数的顺序不对")
      ;;
    never_refuses)
      fault=$(translated "accepts an output even with its first or last word changed to 0 or 1," \
        "as below. It may accept every output" \
        zh: "在输出的第一项或最后一项被改成 0 或 1（如下）之后仍然接受，可能对任何输出都判为正确")
      ;;
    *) return ;;
  esac
  fault+=$'\n'$(show_file input "$case_input")$'\n'$(show_file expected "$case_answer")
  fault+=$'\n'$(show_file output "$output")$'\n'$(show checker <<<"$checker_words")
  die_of "$belief_doubt" "on $(case_in_words), ${problem_checker#"$root"/} $fault" \
    zh: "在$(case_in_words) 上，${problem_checker#"$root"/} $fault"
}
