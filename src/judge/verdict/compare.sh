# Decides whether an output is right: by the answer's text, within the problem's tolerance, or by
# its checker. The verdict, the report and the experiments all ask here.
#
# Sets, after an output that the text or the tolerance refuses:
#   compare_wanted, compare_got   the files that hold the tidied answer and output
#   compare_difference            the file that holds their first difference

compare_wanted='' compare_got='' compare_difference=''

# Whether the last run's output is right for the open case.
has_right_output() {
  if [[ -n $problem_checker ]]; then
    checker_accepts "$run_output"
  else
    is_identical || is_right_once_tidied
  fi
}

is_identical() {
  local wanted got
  # The usual case needs no process.
  if read_short wanted "$case_answer" && read_short got "$run_output"; then
    [[ $wanted == "$got" ]]
  else
    works diff -q "$case_answer" "$run_output" # With -q, diff does not work out the edits.
  fi
}

is_right_once_tidied() {
  compare_wanted=$run_output.wanted compare_got=$run_output.got
  compare_difference=$run_output.difference
  without_byte_order_mark "$case_answer" | run_awk verdict/tidy.awk >"$compare_wanted" || return
  run_awk verdict/tidy.awk <"$run_output" >"$compare_got" || return
  works diff -q "$compare_wanted" "$compare_got" ||
    differs_at_most "$problem_tolerance" "$problem_tolerance" >"$compare_difference"
}

# Whether the tidied output is the answer, but for real numbers within either of these errors.
# If both are empty, no word may differ. If it fails, it prints the first difference.
differs_at_most() {
  local absolute=$1 relative=$2
  ABSOLUTE=$absolute RELATIVE=$relative GOT=$compare_got \
    run_awk verdict/{numbers,difference}.awk <"$compare_wanted"
}

# Prints why the output was not right, for the report.
show_what_is_wrong() {
  if [[ -n $problem_checker ]]; then
    printf '%s\n' "$belief_words"
  else
    show_difference "$compare_difference"
  fi
}
