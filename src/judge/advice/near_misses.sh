# Looks at how a wrong output's text differs from the answer's. Where a checker decides, that text
# proves nothing, and nothing here is called.

# Two numbers are close if they differ in the third decimal or later, or by no more than `cout`
# loses when it rounds to six digits.
readonly CLOSE_ABSOLUTE=0.001 CLOSE_RELATIVE=5e-6

# After a WA: learns the first near miss that the output is, or fails.
learn_from_text() {
  if differs_in_close_numbers; then
    learn close_numbers "$(case_in_words)"
    learn tolerance_file "problems/$problem_name/tolerance.txt"
    learn_if_found tolerance "$problem_tolerance"
  elif output_holds_answer; then
    learn extra_text "$(case_in_words)"
  elif only_first_is_utf8 "$compare_wanted" "$compare_got"; then
    learn output_encoding "$(case_in_words)"
  elif only_first_is_utf8 "$compare_got" "$compare_wanted"; then
    learn answer_encoding "$(case_in_words)"
  else
    return 1
  fi
}

differs_in_close_numbers() {
  local in_a_number='0-9.eE+-'
  # Where the answer has only whole numbers, 3.0 for 3 is simply wrong.
  grep -aq '\.[0-9]' "$compare_wanted" || return
  works differs_at_most "$CLOSE_ABSOLUTE" "$CLOSE_RELATIVE" || return
  # That allows other spaces between the words too, which only a tolerance ignores.
  [[ -n $problem_tolerance || $(tr -d "$in_a_number" <"$compare_wanted" | cksum) == \
    "$(tr -d "$in_a_number" <"$compare_got" | cksum)" ]]
}

# Whether both files go beyond ASCII, the first in UTF-8 and the second in some other way.
only_first_is_utf8() {
  local first=$1 second=$2
  grep -aq $'[\200-\377]' "$first" && is_not_utf8 "$second" && ! is_not_utf8 "$first"
}

# Prints the text on one line, less what holds small numbers by chance. A line end becomes a
# colon, which joins no list, as in "Case 1: 3".
without_lists() {
  local text=$1
  local gap="([][[:blank:],;\"'|._xX*>-]|，)+" # What stands between a list's numbers.
  local address='(@|0x)[0-9a-f]+'              # [I@3b07d329, 0x7f3a5c
  local board=':([0-9._x]{3}:){3,}'            # 12. and 345 and 678, a row to a line
  local column=':([0-9._x]{1,2}:){3,}'         # 3 and 2 and 1, a cell to a line
  local fraction='[0-9]+\.[0-9]+'              # 0.02, which must not join "3 0.02s" into a list
  local list="[0-9]+(${gap}[0-9]+){2,}"        # [18, 19, 20]
  local pair="[^0-9][0-9]${gap}[0-9][^0-9]"    # (1, 3)
  sed -E -e "s/$address|$board|$column/:/g" -e "s/$fraction/?/g" -e "s/$list/:/g" \
    -e "s/$pair/:/g" <<<":${text//$'\n'/:}"
}

# Whether the output has the answer as a whole word, as beside a prompt.
output_holds_answer() {
  local wanted got whole_number='^-?[0-9]+$' in_a_word=0-9
  read_short wanted "$compare_wanted" || return
  wanted=${wanted%$'\n'}
  if ! read_short got "$compare_got"; then # A long output holds any number by chance.
    got=$(tail -n 1 "$compare_got")$'\n'
  fi
  if [[ -z $wanted ]] || ((${#got} >= SHORT_BYTES)); then
    return 1
  fi
  if [[ $wanted =~ $whole_number ]]; then
    got=$(without_lists "$got")
  fi
  if [[ $wanted == *[A-Za-z]* ]]; then # "boards3" holds 3, but "NOT" does not hold NO.
    in_a_word=0-9A-Za-z
  elif [[ -n $problem_tolerance ]]; then # 1.5e+06 is then another number, and does not hold 1.5.
    in_a_word=0-9eE+
  fi
  # 120, -20 and 0.20 do not hold 20. "steps...20" and "--20" do.
  local before="([^$in_a_word.-]|[^0-9]\\.|--)"
  # 200 and 20.5 do not hold it. "moves=20." does.
  local after="([^$in_a_word.]|\\.[^0-9])"
  [[ "  $got" =~ $before"$wanted"$after ]]
}

# After a WA: learns of a source that is named as checkers are, and is not where one is used.
seek_stray_checker() {
  local entry path paths=("$problem_home"/*)
  local name='/(chk|spj|check|Chk|Spj|Check|CHK|SPJ|CHECK)[^/]*$'
  for entry in "${listing_skipped[@]}"; do
    place_in_project path "${entry#* }"
    paths+=("$root/$path")
  done
  for path in "${paths[@]}"; do
    if [[ $path =~ $name && -f $path && ! $path -ef $build_source ]] && has_a_language "$path"; then
      learn stray_checker "${path#"$root"/}"
      learn checker_file "problems/$problem_name/checker.${path##*.}"
      return
    fi
  done
}
