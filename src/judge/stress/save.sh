# Saves a generated case that the solution failed, as one more stored case.

# Saves the open case, unless a stored one has the same input. It then has the stored files.
save_counterexample() {
  local input=$case_input answer=$case_answer generated=$case_number
  local index number=0 new_input new_answer
  list_cases "$problem_folder" # Another run may have saved it by now.
  for index in "${!listing_files[@]}"; do
    if open_case "$index" && cmp -s "$case_input" "$input"; then
      echo "already saved as ${case_input#"$root"/}"
      use_generated_case "$generated" "$case_input" "$case_answer"
      return
    fi
  done

  while true; do
    number=$((number + 1))
    new_input=inputs/$problem_folder/stress_$number.txt
    new_answer=expected/$problem_folder/stress_$number.txt
    if is_taken "$root/$new_input" || is_taken "$root/$new_answer"; then
      continue
    fi
    # The subshell keeps its settings to itself, and its failure is reported below.
    if (copy_both "$input" "$root/$new_input" "$answer" "$root/$new_answer") 2>/dev/null; then
      echo "saved as $new_input and $new_answer"
      use_generated_case "$generated" "$root/$new_input" "$root/$new_answer"
      return
    fi
    if ! is_taken "$root/$new_answer"; then # Otherwise another run took the name first.
      die "cannot save the case as $root/$new_input and $root/$new_answer" \
        zh: "无法把这组数据保存为 $root/$new_input 和 $root/$new_answer"
    fi
  done
}

# Whether this file has the place and the name of an answer that was saved here.
is_saved_answer() {
  local answer=$1 name='^stress_[0-9]+\.txt$'
  [[ ${answer#"$root/expected/$problem_folder/"} =~ $name ]]
}

is_taken() {
  local path=$1
  [[ -e $path || -L $path ]]
}

# Writes both files or neither, and replaces none.
copy_both() {
  local input=$1 new_input=$2 answer=$3 new_answer=$4
  trap '' HUP INT TERM
  create_new "$new_answer" || return
  if ! create_new "$new_input"; then
    rm -f "$new_answer"
    return 1
  fi
  if ! cat "$answer" >>"$new_answer" || ! cat "$input" >>"$new_input"; then
    rm -f "$new_input" "$new_answer"
    return 1
  fi
}

# Makes an empty file, and fails if there is one. Of two runs at once, only one can succeed.
create_new() {
  local path=$1
  set -o noclobber
  mkdir -p "${path%/*}" && : >"$path"
}
