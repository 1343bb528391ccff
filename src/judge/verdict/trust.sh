# Decides whether the checker's verdict counts. One that has a bug, or follows another convention,
# would pass a wrong program or fail a right one. So:
#
#   Its yes counts once it has passed the trial of trial.sh, in which it must say no.
#   Its no counts if it accepts the case's answer, or if the problem stores no answers.
#   Its `points 1` is a yes if the case's answer gets that too.
#
# Sets, after an output that is not accepted:
#   trust_words_on_output   what the checker said of it
#   trust_words_on_answer   what it said of the answer, if that is the reason for a doubt
#   trust_doubt             if its verdict does not count, a word for why; hints.txt lists them

# Each problem's checker must pass a trial of its own.
forget_trust() {
  trust_doubt='' trust_passed_trial_for_an_ac='' trust_passed_trial_just_now=''
}

# Some problems with a checker leave every answer's file blank, and those are no answers.
look_for_stored_answers() {
  local index
  trust_has_stored_answers=''
  for index in "${!listing_files[@]}"; do
    if open_case "$index" && ! is_blank "$case_answer"; then
      trust_has_stored_answers=yes
      return
    fi
  done
}

# Whether the open case's answer is meant as a right output, even if it is blank. That of a
# generated case, which has a number, is what the reference printed.
has_real_answer() {
  [[ -n $trust_has_stored_answers || -n $case_number ]]
}

# A trial that was passed is forgotten at the next output, unless this is called. Only
# `judge_open_case` calls it, after an AC. So a trial during a hint's run changes no later verdict.
remember_passed_trial() {
  if [[ -n $trust_passed_trial_just_now ]]; then
    trust_passed_trial_for_an_ac=yes
  fi
}

# Whether it accepts the last run's output for the open case, and that counts.
checker_accepts() {
  trust_passed_trial_just_now='' trust_words_on_answer='' trust_doubt=''
  ask_checker "$run_output" "$case_answer"
  local said=$checker_verdict
  trust_words_on_output=$checker_words
  case $said in
    yes) weigh_yes ;;
    one_point) weigh_one_point ;;
    no | other_points) weigh_no ;;
    own_failure) trust_doubt=checker_failed ;;
    stopped) trust_doubt=checker_stopped ;;
  esac
  [[ -z $trust_doubt ]] && is_among "$said" yes one_point
}

weigh_no() {
  if has_real_answer && ! checker_says_yes "$case_answer" "$case_answer"; then
    if [[ $checker_verdict == other_points ]]; then
      doubt_for_the_answer other_full_marks
    else
      doubt_for_the_answer answer_refused
    fi
  fi
}

# Full marks may be 10 or 100, and 1 point then means a wrong output.
weigh_one_point() {
  ask_checker "$case_answer" "$case_answer"
  if [[ $checker_verdict == one_point ]]; then
    weigh_yes
  else
    doubt_for_the_answer other_full_marks
  fi
}

# The checker has just been given the answer as the output, and has not said what it should.
doubt_for_the_answer() {
  trust_doubt=$1 trust_words_on_answer=$checker_words
  if [[ $checker_verdict == stopped ]]; then
    trust_doubt=checker_stopped
  fi
}

# The answer's own text is right, even if the checker is broken, and so needs no trial.
weigh_yes() {
  if [[ -n $trust_passed_trial_for_an_ac ]] || { has_real_answer && matches_answer; }; then
    return
  fi
  hold_trial
  if [[ $trial_result == passed ]]; then
    trust_passed_trial_just_now=yes
  else
    trust_doubt=$trial_result
  fi
}

# After a doubt: stops the script if the checker would be no better on the other cases.
check_checker_is_usable() {
  case $trust_doubt in
    checker_stopped)
      stop_for_checker checker_stopped "$helper_fault" "$checker_output" \
        "$(show checker <<<"$checker_words")"
      ;;
    other_order | never_refuses) stop_for_failed_trial ;;
  esac
}
