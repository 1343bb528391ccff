# Compares an output with the answer's text, within the problem's tolerance if it has one.
#
# Sets, after an output that does not match:
#   compare_wanted, compare_got   the files that hold the tidied answer and output
#   compare_difference            the file that holds their first difference

compare_wanted='' compare_got='' compare_difference=''

# Whether the last run's output matches the open case's answer.
matches_answer() {
  local wanted got
  # The usual case needs no process, even if the blanks after the last word differ, as with CRLF.
  if read_short wanted "$case_answer" && read_short got "$run_output"; then
    local after_wanted=${wanted##*[!$' \t\r\n']} after_got=${got##*[!$' \t\r\n']}
    [[ ${wanted%"$after_wanted"} == "${got%"$after_got"}" ]] || is_right_once_tidied
  else # With -q, diff does not work out the edits.
    works diff -q "$case_answer" "$run_output" || is_right_once_tidied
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
