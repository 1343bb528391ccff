# The reference, which writes the answers of --stress. A false answer would fail a right program
# and then be saved, so most of this file is about whether to trust it.

# A slow, sure reference need not manage a large stored case. It gets this long to try.
readonly STORED_CASE_MS=3000
# A brute force may also crash or be wrong there, as when its array is small. That is excused
# only on a case with more than this many times the bytes of each generated input.
readonly FAR_LARGER_FACTOR=10
# One seed may give a tiny input by chance, so this many are looked at before any is judged.
readonly SAMPLED_SEEDS=10

reference_is_known_to_read=''
# Of the smallest stored case that it got wrong: its size, and the error if that is no excuse.
reference_failed_bytes='' reference_refusal=''

# Builds it, and checks it on the stored cases. Fails for a compile error.
prepare_reference() {
  build_helper reference "${problem_adapted_reference:-$problem_reference}" || return
  reference_command=("${build_command[@]}") reference_compiled=$compiler_input
  within_limits "$STORED_CASE_MS" "$HELPER_MIB" check_reference
}

check_reference() {
  local index bytes too_many_bytes=''
  for index in "${!listing_files[@]}"; do
    open_case "$index" || continue
    count_bytes bytes "$case_input"
    if [[ -n $too_many_bytes ]] && ((bytes >= too_many_bytes)); then
      continue
    fi
    judge_open_case
    if [[ $verdict == AC ]]; then
      continue
    elif [[ $verdict != TLE && $verdict != MLE ]]; then
      excuse_or_refuse "$bytes"
    fi
    too_many_bytes=$((bytes / 2)) # Cases of one size differ a little in their bytes.
    note "the reference gets $verdict on the stored case $case_name, so it is not checked on" \
      "cases of about that size or more" \
      zh: "参考程序在已有的测试点 $case_name 上是 ${verdict}，所以不再用这么大或更大的测试点检查它"
  done
}

# It has just failed the open case, which has this size.
excuse_or_refuse() {
  local bytes=$1 sampled=$SAMPLED_SEEDS
  if [[ $verdict == WA ]] && ! has_reported_failure "$problem_reference"; then
    check_uses_no_files "$case_input" name_stored_case
  fi
  reference_failed_bytes=$bytes
  reference_refusal=$(describe_refusal)
  if prints_a_batch; then
    sampled=$option_stress
  fi
  for_each_input "$sampled" check_is_far_smaller
}

name_stored_case() {
  translated "on the stored case $case_name" zh: "在已有的测试点 $case_name 上"
}

describe_refusal() {
  local name=${problem_reference#"$root"/}
  translated "the reference gets $verdict on the stored case $case_name, which is not far larger" \
    "than the generated inputs, so its answers cannot be trusted; " \
    zh: "参考程序在已有的测试点 $case_name 上是 ${verdict}，而这个测试点并不比生成的数据大很多，" \
    "所以不能用它的答案来对拍；"
  if [[ $name == src/bin/* ]]; then
    translated "undo any edit to $name, such as FIXED_GOAL, or correct that case" \
      zh: "请撤销对 $name 的改动（如 FIXED_GOAL），或者改正这个测试点"
  else
    translated "correct $name or that case" zh: "请改正 $name 或这个测试点"
  fi
  if is_saved_case "$case_input"; then
    translated ". If --stress saved that case, as its name suggests, an earlier reference wrote" \
      "its answer, which may be the wrong one" \
      zh: "。从名字看，这个测试点是对拍时保存的，答案出自当时的参考程序，所以错的也可能是它"
  fi
  echo
  print_failure ''
}

# Stops unless a generated input is far smaller than each stored case that it got wrong.
check_is_far_smaller() {
  local input=$2 bytes # The first argument is the input's number.
  if [[ -n $reference_failed_bytes ]]; then
    count_bytes bytes "$input"
    if ((bytes * FAR_LARGER_FACTOR >= reference_failed_bytes)); then
      die "$reference_refusal"
    fi
  fi
}

# Runs it on a generated input, so that `run_output` is the answer. Stops if that is in doubt.
run_reference() {
  local number=$1 input=$2
  check_is_far_smaller "$number" "$input"
  if ! as_helper "$HELPER_MS" \
    run_helper reference "$problem_reference" "$input" "${reference_command[@]}"; then
    stop_for_helper "$problem_reference" "$reference_compiled" "$(on_input "$number")"
  fi
  check_uses_no_files "$input" on_input "$number"
}

# Stops if its last run, on this input, did without standard output or standard input. The
# command that follows prints the occasion, for the message.
check_uses_no_files() {
  local input=$1 name=${problem_reference#"$root"/} left=("$work_folder"/reference/cwd/*)
  shift
  # An answer may be empty, but not because it went elsewhere.
  if [[ ! -s $run_output ]] && ((${#left[@]} > 0)); then
    blame_helper "$name printed nothing $("$@"), and wrote the file ${left[0]##*/};" \
      "it must print the answer" \
      zh: "$name $("$@")没有任何输出，却写了文件 ${left[0]##*/}；参考程序要把答案直接输出"
  fi
  # Whether a program starts to read cannot depend on its input, so one trial is enough.
  if [[ -z $reference_is_known_to_read ]] && has_input "$run_input"; then
    if aside as_helper "$HELPER_MS" leaves_unread "$input" "${reference_command[@]}"; then
      blame_helper "$name ended without reading standard input $("$@"), so its answers cannot" \
        "be trusted; it may read a file instead, as with freopen or ifstream" \
        zh: "$name $("$@")没有读取标准输入就结束了，所以不能用它的答案来对拍；" \
        "可能是用 freopen 或 ifstream 从文件读入了"
    fi
    reference_is_known_to_read=yes
  fi
}
