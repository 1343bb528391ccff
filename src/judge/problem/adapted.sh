# Adapts the problem's solution and its reference to the chosen judge, by the rows of judges.tsv.
# The two may be in different languages, so a row need only fit one of them.

# The exit code of replace_lines.awk if no row fits.
readonly NO_ROW_FITS=2

# Stops unless each of the judge's rows replaces a line in one of the two.
check_rows_fit() {
  local sources=${problem_solution#"$root"/}
  if [[ $problem_reference != "$problem_solution" ]]; then
    sources=$(any_of "$sources" "${problem_reference#"$root"/}")
  fi
  if ! awk '{ print }' "$problem_solution" "$problem_reference" | works replace_lines; then
    die "problems/$problem_name/judges.tsv: a row for ${problem_folder#*/} replaces no line of" \
      "$sources, or the same line as another row; after the name, it starts" \
      "as that line does, up to the =, unquoted" \
      zh: "请检查 problems/$problem_name/judges.tsv 里 ${problem_folder#*/} 的代码行。" \
      "从行首到 =，要和 $sources 里的某一行完全一样；" \
      "两边不要加引号；两行不能替换同一处"
  fi
}

replace_lines() {
  ROWS=$problem_judge_lines run_awk problem/replace_lines.awk
}

# Sets the named variable to the file to build for one of the two sources: a copy with the judge's
# lines, or the source itself if the judge has none.
adapt() {
  local variable=$1 source=$2
  local path=${source#"$root"/} copies=$work_folder/adapted
  if [[ -z $problem_judge_lines ]]; then
    printf -v "$variable" %s "$source"
    return
  fi
  # One lies in src/ and the other in problems/, so each gets a tree of its own. In a shared tree,
  # the second copy would be written through a link, over its source.
  copies+=/${path%%/*}
  link_surroundings "$copies" "$path"
  replace_lines <"$source" >"$copies/$path"
  if (($? == NO_ROW_FITS)); then # It would solve the problem as another judge sets it.
    die "problems/$problem_name/judges.tsv: no row for ${problem_folder#*/} replaces a line of" \
      "$path; add a row for that file too" \
      zh: "problems/$problem_name/judges.tsv 里 ${problem_folder#*/} 的代码行都不适用于 ${path}；" \
      "请为这个文件也添加一行"
  fi
  printf -v "$variable" %s "$copies/$path"
}

# A source may name a header or a module by a relative path. So this makes the folders of its path
# inside `tree`, and fills each with links to everything else that the real folder holds.
link_surroundings() {
  local tree=$1 rest=$2 real=$root step path others
  while [[ -n $rest ]]; do
    step=${rest%%/*} others=()
    for path in "$real"/*; do
      if [[ ! $path -ef $real/$step ]]; then # A write through that link would change the source.
        others+=("$path")
      fi
    done
    mkdir -p "$tree"
    if ((${#others[@]} > 0)); then
      works ln -s "${others[@]}" "$tree" # They are there already if one file does both jobs.
    fi
    tree+=/$step real+=/$step rest=${rest:${#step}+1}
  done
}

# Sets the named variable to the source of a file from `adapt`. Any other file is its own source.
find_original() {
  local variable=$1 file=$2
  if [[ $file == "$work_folder"/adapted/* ]]; then
    file=$root/${file#"$work_folder"/adapted/*/}
  fi
  printf -v "$variable" %s "$file"
}
