# Looks for the right answer inside a wrong output, as beside a prompt.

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

# After a WA: whether the output has the answer as a whole word.
output_holds_answer() {
  local wanted got whole_number='^-?[0-9]+$' in_a_word=0-9
  read_short wanted "$verdict_wanted" || return
  wanted=${wanted%$'\n'}
  if ! read_short got "$verdict_got"; then # A long output holds any number by chance.
    got=$(tail -n 1 "$verdict_got")$'\n'
  fi
  if [[ -z $wanted ]] || ((${#got} >= SHORT_BYTES)); then
    return 1
  fi
  if [[ $wanted =~ $whole_number ]]; then
    got=$(without_lists "$got")
  fi
  if [[ $wanted == *[A-Za-z]* ]]; then # "boards3" holds 3, but "NOT" does not hold NO.
    in_a_word=0-9A-Za-z
  fi
  # 120, -20 and 0.20 do not hold 20. "steps...20" and "--20" do.
  local before="([^$in_a_word.-]|[^0-9]\\.|--)"
  # 200 and 20.5 do not hold it. "moves=20." does.
  local after="([^$in_a_word.]|\\.[^0-9])"
  [[ "  $got" =~ $before"$wanted"$after ]]
}
