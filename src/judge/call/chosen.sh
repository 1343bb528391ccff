# Finds what --judge and --case name, which can be done only once the problem is loaded.

chosen_file='' # The case's input as it is listed, if --case gave something other than its name.

check_chosen_judge() {
  local path judges=("${problem_judges[@]}")
  if [[ -z $option_has_judge ]] || is_among "$option_judge" "${judges[@]}" ||
    is_folder_of_cases "$option_judge"; then
    return
  fi
  for path in "$root/inputs/$problem_name"/*/; do
    path=${path%/}
    if ! is_among "${path##*/}" __MACOSX "${judges[@]}"; then
      judges+=("${path##*/}")
    fi
  done
  die "unknown judge '$option_judge'; the judges of $problem_name are: ${judges[*]:-none}" \
    zh: "没有 '$option_judge' 这个 OJ 的格式；$problem_name 现有的格式：${judges[*]:-无}"
}

# A case is given by its name or by any path to its input. A name may lack its folders, if only one
# case is then called so.
check_chosen_case() {
  local file matches=()
  local known=("${listing_files[@]}" "${listing_files[@]%.*}") # Each name is one of these.
  if [[ -z $option_has_case ]] || is_among "$option_case" "${known[@]}"; then
    return
  fi
  for file in "${listing_files[@]}"; do
    if ends_with_name "$option_case" "$file"; then
      matches+=("$file")
    fi
  done
  if ((${#matches[@]} == 1)); then
    chosen_file=${matches[0]}
  elif choose_case_by_path; then
    return
  elif ((${#matches[@]} > 1)); then
    die "several cases are called '$option_case' in their folders; name one: ${matches[*]}" \
      zh: "有多个测试点去掉文件夹后都叫 '$option_case'，请从中选一个：${matches[*]}"
  else
    stop_if_skipped
    stop_if_for_a_judge
    die "unknown case '$option_case';" \
      "the cases of $problem_folder are: ${listing_names[*]:-none}" \
      zh: "没有 '$option_case' 这个测试点；$problem_folder 现有的测试点：${listing_names[*]:-无}"
  fi
}

# Whether the name is the end of the path, with or without the file's ending.
ends_with_name() {
  local name=$1 path=$2
  [[ /$path == */"$name" || /${path%.*} == */"$name" ]]
}

# Several inputs may be links to one file. It prefers the one with the given folder and name.
choose_case_by_path() {
  local given=$option_case file input
  if [[ $given != */* ]]; then
    given=./$given
  fi
  for file in "${listing_files[@]}"; do
    input=$root/inputs/$listing_folder/$file
    if [[ $given -ef $input ]]; then
      chosen_file=$file
      if [[ ${given%/*} -ef ${input%/*} && ${given##*/} == "${input##*/}" ]]; then
        break
      fi
    fi
  done
  [[ -n $chosen_file ]]
}

stop_if_skipped() {
  local entry kind listed path reason
  for entry in "${listing_skipped[@]}"; do
    kind=${entry%% *} listed=${entry#* }
    place_in_project path "$listed"
    if [[ ! -f $root/$path ]]; then # A folder, say.
      continue
    elif ends_with_name "$option_case" "${listed#*/}" || [[ $option_case -ef $root/$path ]]; then
      reason=$(name_skipped "$kind" "$listed")
      if [[ $kind == other ]]; then
        reason=$(translated "$path (it is not named as an input is, like 1.in, and is no .txt" \
          "file with a matching file in expected/$listing_folder)" \
          zh: "${path}（它的名字不像 1.in 这样的输入文件，" \
          "也不是在 expected/$listing_folder 里有同名文件的 .txt）")
      fi
      die "'$option_case' is not a case, but a file that was skipped: $reason" \
        zh: "'$option_case' 不是测试点，而是被忽略的文件：$reason"
    fi
  done
}

# For the path of a file in one of the folders that only --judge takes.
stop_if_for_a_judge() {
  local entry judge judges=("${problem_judges[@]}")
  for entry in "${listing_skipped[@]}"; do
    if [[ $entry == 'folder '* ]]; then
      judges+=("${option_judge:+$option_judge/}${entry#* }")
    fi
  done
  for judge in "${judges[@]}"; do
    if [[ $judge != "$option_judge" &&
      $option_case -ef $root/inputs/$problem_name/$judge/${option_case##*/} ]]; then
      die "'$option_case' is in a folder that is judged only with --judge '$judge'" \
        zh: "'$option_case' 所在的文件夹要加上 --judge '$judge' 才会评测"
    fi
  done
}

is_chosen_case() {
  local index=$1
  local file=${listing_files[index]}
  if [[ -n $chosen_file ]]; then
    [[ $chosen_file == "$file" ]]
  else
    [[ -z $option_has_case || $option_case == "$file" || $option_case == "${file%.*}" ]]
  fi
}
