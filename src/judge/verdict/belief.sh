# Decides whether the checker's verdict counts. One that follows another convention says yes to
# everything, or no, and would pass a wrong program or fail a right one. So its yes counts once it
# has been seen to say no, to an output that is spoilt on purpose.
#
# Sets, after an output that is not accepted:
#   belief_words   what the checker said of it, ready for the report
#   belief_fault   if not empty, the checker gave no verdict that counts, and this is the error

# Each problem's checker starts without credit.
forget_belief() {
  belief_is_full=''       # It has passed its trial, and needs no more.
  belief_can_refuse=''    # It has refused a spoilt output, if only an empty one.
  belief_gives_reasons='' # It has refused an output in testlib's words.
  belief_words='' belief_fault=''
}

# Calls the function that follows, with its arguments, and leaves all of this as it was.
keeping_belief() {
  local belief_is_full=$belief_is_full belief_can_refuse=$belief_can_refuse
  local belief_gives_reasons=$belief_gives_reasons belief_words='' belief_fault=''
  "$@"
}

# Whether it accepts this output for the open case, and that counts.
checker_accepts() {
  local output=$1
  belief_fault=''
  if checker_says_yes "$output" "$case_answer"; then
    [[ -n $belief_is_full ]] || yes_counts "$output"
    return
  fi
  belief_words=$checker_words
  if [[ $checker_reason == no ]]; then
    belief_gives_reasons=yes
  fi
  if [[ -n $checker_failure ]]; then
    blame_checker "$checker_failure on $(case_in_words)" \
      zh: "在$(case_in_words) 上$checker_failure"
    add_evidence "$output" "$belief_words"
  # A checker with a typo fails just as one that chokes on a bad output does, but on any output.
  # One that is known to work is not asked: a stored answer may hold only the optimum.
  elif [[ -z $belief_is_full$belief_gives_reasons ]] && ! accepts_answer; then
    add_evidence "$output" "$belief_words"
  fi
  return 1
}

# Whether it takes the open case's answer for a right output. If not, that is a fault.
accepts_answer() {
  if checker_says_yes "$case_answer" "$case_answer"; then
    return 0
  fi
  blame_checker "rejects the answer itself on $(case_in_words), so one of the two may be wrong." \
    "$(convention)" \
    zh: "在$(case_in_words) 上连标准答案都不接受，可能是它或答案有错。$(convention)"
  belief_fault+=$'\n'$checker_words
  return 1
}

# It has just said yes to this output. Fails, with a fault, if it would say yes to a wrong one.
yes_counts() {
  local output=$1
  if has_two_words "$output"; then
    try_cut "$output" "$output" || return
  fi
  # A wrong output can be too short or too odd to show the order of the files. Where testlib's
  # words do not vouch for that order, the answer is cut too.
  if [[ -z $belief_is_full$checker_reason ]] && has_two_words "$case_answer"; then
    try_cut "$case_answer" "$output" || return
    refuses_nonsense "$output" || return
    belief_is_full=yes
  fi
  refuses_nonsense "$output"
}

# Offers the text less its last word. It may rightly read only the first word, and accept that.
# This fails, with a fault, if it minds the cut only in the answer's place.
try_cut() {
  local text=$1 output=$2 cut=$work_folder/checker/cut
  with_last_word '' "$text" >"$cut"
  if ! checker_says_yes "$cut" "$case_answer"; then
    no_is_meant || return
    belief_is_full=yes belief_can_refuse=yes
  elif ! checker_says_yes "$output" "$cut"; then
    blame_checker "accepts the text below as an output, but rejects it in the answer's place, on" \
      "$(case_in_words). It may take its files in another order. $(convention)" \
      zh: "在$(case_in_words) 上，把下面的 output 当作输出时接受，当作答案时却不接受，" \
      "可能是参数的顺序不对。$(convention)"
    add_evidence "$cut" "$checker_words"
    return 1
  fi
}

# Fails, with a fault, unless it has refused a spoilt output before, or refuses an empty one now.
# It has said yes to the output that is given.
refuses_nonsense() {
  local output=$1 nonsense=$work_folder/checker/nonsense
  if [[ -n $belief_can_refuse ]]; then
    return 0
  fi
  : >"$nonsense"
  if is_blank "$case_answer" && checker_says_yes "$nonsense" "$case_answer"; then
    echo '?' >"$nonsense" # An empty output may be right here.
  fi
  if ! checker_says_yes "$nonsense" "$case_answer"; then
    no_is_meant || return
    belief_can_refuse=yes
  # Where the answer is rightly empty, a checker may read nothing, and the same output is right.
  elif ! { is_blank "$output" && is_blank "$case_answer" && answers_are_real; }; then
    blame_checker "accepts even an empty output on $(case_in_words). $(convention)" \
      zh: "在$(case_in_words) 上连空的输出也接受。$(convention)"
    return 1
  fi
}

# Some problems with a checker leave every answer's file empty.
answers_are_real() {
  local index
  if [[ -n $case_number ]]; then # A reference printed it.
    return 0
  fi
  # shellcheck disable=SC2086 # As in `aside`.
  local ${!case_@}
  for index in "${!listing_files[@]}"; do
    if open_case "$index" && ! is_blank "$case_answer"; then
      return 0
    fi
  done
  return 1
}

# It has just refused a spoilt output. But one that only prints its verdict may crash on that too.
# So after a crash it gets the answer with another last word, and this fails, with a fault, if it
# then says something else and still ends with 0.
no_is_meant() {
  local changed=$work_folder/checker/changed of_the_answer word
  if [[ -z $checker_crashed ]] || ! checker_says_yes "$case_answer" "$case_answer"; then
    return 0
  fi
  of_the_answer=$(sum_up_checkers_call)
  for word in 0 1; do # One of them may be the word that was there.
    with_last_word "$word" "$case_answer" >"$changed"
    if ! checker_says_yes "$changed" "$case_answer"; then
      return 0
    elif [[ $(sum_up_checkers_call) != "$of_the_answer" ]]; then
      blame_checker "ends with 0 both for the answer and for the output below, on" \
        "$(case_in_words), but says different things of them. It may only print its verdict." \
        "$(convention)" \
        zh: "在$(case_in_words) 上，对标准答案和下面的 output 给出的信息不同，退出码却都是 0，" \
        "可能只是把结果打印了出来。$(convention)"
      add_evidence "$changed" ''
      return 1
    fi
  done
}

has_two_words() {
  local file=$1 text two='[^[:space:]][[:space:]]+[^[:space:]]'
  if read_short text "$file"; then # This may run for every case, so it spares the processes.
    [[ $text =~ $two ]]
  else
    (($(tr -s '[:space:]' '\n' <"$file" | grep -ac .) > 1))
  fi
}

# Prints the file with this in place of its last word.
with_last_word() {
  local word=$1 file=$2
  without_byte_order_mark "$file" | run_awk verdict/tidy.awk |
    WORD=$word run_awk verdict/last_word.awk
}

convention() {
  translated "A checker must follow testlib's convention: its files are INPUT OUTPUT ANSWER, in" \
    "that order, and it ends with 0 for a right output, and with a code other than 0 for a wrong" \
    "one" \
    zh: "检查器要遵守 testlib 的约定：三个参数依次是输入、输出、答案（INPUT OUTPUT ANSWER）；" \
    "输出正确时退出码为 0，错误时不能为 0"
}

# The arguments are the message, which follows the checker's name.
blame_checker() {
  belief_fault="${problem_checker#"$root"/} $(translated "$@")"
  belief_fault+=$'\n'$(show_file input "$case_input")
  belief_fault+=$'\n'$(show_file expected "$case_answer")
}

# Adds an output to the fault, with any words that the checker said of it.
add_evidence() {
  local output=$1 said=$2
  belief_fault+=$'\n'$(show_file output "$output")${said:+$'\n'}$said
}
