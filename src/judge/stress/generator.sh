# The generator, which makes the inputs of --stress.
#
# There are two kinds. random_input.* prints one input for a seed, and generator.rs prints all N
# at once, with an empty line after each.

# For all N inputs together.
readonly BATCH_MS=60000

generator_sizes=() # Of each input in the last batch.

# Fails for a compile error.
prepare_generator() {
  build_helper generator "$problem_generator" || return
  generator_command=("${build_command[@]}") generator_compiled=$compiler_input
  if prints_a_batch && [[ -n $problem_judge_lines ]]; then
    check_generator_heeds_judge
  fi
}

prints_a_batch() {
  [[ $problem_generator == */generator.rs ]]
}

# Names the input that has this number, for a message.
on_input() {
  local number=$1
  if prints_a_batch; then
    translated "on generated case $number" zh: "在生成的第 $number 组数据上"
  else
    translated "on seed $number" zh: "在种子为 $number 时"
  fi
}

# Generates this many inputs, and calls the function with each one's number and file.
# Fails at the first call that does.
for_each_input() {
  local count=$1 function=$2
  if prints_a_batch; then
    generate_batch "$count" "$option_judge"
    check_batch "$count"
    for_each_of_batch "$function"
  else
    for_each_seed "$count" "$function"
  fi
}

for_each_seed() {
  local count=$1 function=$2 seed
  for ((seed = 1; seed <= count; seed++)); do
    if ! run_generator "$HELPER_MS" "$seed" "$option_judge"; then
      stop_for_helper "$problem_generator" "$generator_compiled" "$(on_input "$seed")"
    fi
    if [[ ! -s $run_output ]]; then
      blame_helper "${problem_generator#"$root"/} printed nothing on seed $seed;" \
        "it must print the input, not write it to a file" \
        zh: "${problem_generator#"$root"/} 在种子为 $seed 时没有任何输出；" \
        "数据生成器要把数据直接输出，不能写进文件"
    fi
    "$function" "$seed" "$run_output" || return
  done
}

# The batch is the last run's output.
for_each_of_batch() {
  local function=$1 batch=$run_output bytes text number=0 input=$work_folder/input
  # The batch is open as file number 4, which is closed (4<&-) for the programs that run.
  for bytes in "${generator_sizes[@]}"; do
    : >"$input"
    if ((bytes > 0)); then
      IFS= read -r -d '' -n "$bytes" text <&4
      printf '%s\n' "${text%$'\n'}" >>"$input" # The last input may lack its line end.
    fi
    read -r _ <&4 # The empty line.
    number=$((number + 1))
    "$function" "$number" "$input" 4<&- || return
  done 4<"$batch"
}

# The number is the seed, or the size of the batch. The judge may be empty.
run_generator() {
  local ms=$1 number=$2 judge=$3
  as_helper "$ms" run_helper generator "$problem_generator" /dev/null \
    "${generator_command[@]}" "$number" ${judge:+"$judge"}
}

generate_batch() {
  local count=$1 judge=$2
  if ! run_generator "$BATCH_MS" "$count" "$judge"; then
    stop_for_helper "$problem_generator" "$generator_compiled" \
      "$(translated "for a batch of $count" zh: "在生成 $count 组数据时")"
  fi
  read -rd '' -a generator_sizes <<<"$(run_awk stress/input_sizes.awk <"$run_output")"
}

check_batch() {
  local asked=$1 count=${#generator_sizes[@]}
  if ((count == 0)) || { ((asked > 1)) && ! grep -aq '^$' "$run_output"; }; then
    blame_helper "the generator of $problem_name printed no cases, or no empty line after each." \
      "$(which_name)" \
      zh: "$problem_name 的数据生成器没有输出数据，或者没有在每组数据后面输出空行。$(which_name)"
  fi
  if ((count > asked)); then
    blame_helper "the generator of $problem_name printed $count inputs, not $asked;" \
      "an empty line ends an input, so there may be one inside an input" \
      zh: "$problem_name 的数据生成器输出了 $count 组数据，而不是 $asked 组；" \
      "空行表示一组数据结束，可能是某组数据中间有空行"
  fi
}

note_short_batch() {
  local asked=$1 count=${#generator_sizes[@]}
  if prints_a_batch && ((count < asked)); then
    note "generator.rs printed only $count of the $asked inputs that were asked for." \
      "$(which_name)" \
      zh: "要求生成 $asked 组数据，generator.rs 只输出了 $count 组。$(which_name)"
  fi
}

which_name() {
  translated "A generator that prints one input for a seed must be named random_input.rs" \
    zh: "如果它是按种子每次输出一组数据的，请把它改名为 random_input.rs"
}

# A generator.rs that takes only N would write in the wrong format.
check_generator_heeds_judge() {
  local plain
  generate_batch 1 ''
  plain=$(cksum <"$run_output")
  generate_batch 1 "$option_judge"
  if [[ $(cksum <"$run_output") == "$plain" ]]; then
    die "${problem_generator#"$root"/} does not write the format of $option_judge;" \
      "run it without --judge" \
      zh: "请去掉 --judge：${problem_generator#"$root"/} 不会生成 $option_judge 格式的数据"
  fi
}
