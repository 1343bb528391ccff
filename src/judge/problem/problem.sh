# Finds the problems, and reads their optional files in problems/NAME/.
#
# Sets:
#   problem_names        every problem
#   problem_name         the one that is being judged
#   problem_folder       where its cases are in inputs/ and expected/: NAME or NAME/JUDGE
#   problem_home         the full path of problems/NAME
#   problem_solution     the source that is judged without a FILE, if it has one
#   problem_reference    the source that writes the answers of --stress, if it has one
#   problem_generator    the source of its generator, if it has one
#   problem_checker      the source of its checker, if it has one
#   problem_tolerance    the error that a real number may have, if it allows one
#   problem_ms           its own time limit, if it has one
#   problem_judges       the other judges whose formats it has
#   problem_judge_lines  the chosen judge's lines of code, from judges.tsv
#   problem_rows         the rows of the table that was read last

find_problems() {
  local path name
  problem_names=()
  for path in "$root"/src/bin/*.rs "$root"/inputs/*/ \
    "$root"/problems/*/{reference,random_input}.*; do
    if [[ $path == "$root"/problems/* ]]; then
      has_a_language "$path" || continue
      path=${path%/*}
    fi
    path=${path%/}
    name=${path##*/}
    name=${name%.rs}
    if ! is_among "$name" "${problem_names[@]}"; then
      problem_names+=("$name")
    fi
  done
}

# Reads problems/TABLE, less its comments, empty lines and indents. A missing table has no rows.
read_table() {
  local table=problems/$1 lines line
  problem_rows=()
  if [[ ! -f $root/$table ]]; then
    return
  fi
  if is_utf16 "$root/$table"; then
    die "$table is saved as UTF-16; save it as UTF-8" \
      zh: "$table 是 UTF-16 编码，请另存为 UTF-8"
  fi
  IFS=$'\r\n' read -r -d '' -a lines <"$root/$table"
  lines[0]=${lines[0]#"$BYTE_ORDER_MARK"}
  for line in "${lines[@]}"; do
    while [[ $line == [[:blank:]]* ]]; do
      line=${line:1}
    done
    if [[ -n $line && $line != '#'* ]]; then
      problem_rows+=("$line")
    fi
  done
}

# The judge is empty for the problem's own format.
load_problem() {
  local name=$1 judge=$2
  problem_name=$name
  problem_folder=$name${judge:+/$judge}
  problem_home=$root/problems/$name
  problem_solution='' problem_reference='' problem_generator=''
  read_time_limit
  read_tolerance
  find_checker
  read_judges "$name" "$judge"
}

# Sets the named variable to what a file of one setting holds, less any remark after #.
read_setting() {
  local variable=$1 file=$2
  read_table "$problem_name/$file"
  read -r "${variable?}" <<<"${problem_rows[*]%%#*}"
}

# The file holds a number, and perhaps a unit.
read_time_limit() {
  local table=$problem_name/time_limit.txt written limit
  # Each Chinese unit is given in UTF-8, and then in GBK.
  local second=$'s|sec|seconds?|秒|\303\353' millisecond=$'ms|毫秒|\272\301\303\353'
  local in_seconds="^([0-9.]+)[[:blank:]]*($second)?$"
  local in_ms="^0*([1-9][0-9]{0,6})[[:blank:]]*($millisecond)$"
  local large_and_bare='^0*[1-9][0-9][0-9]+(\.[0-9]*)?$' # 100 or more.
  problem_ms=''
  read_setting written time_limit.txt
  if [[ -z $written ]]; then
    return
  fi
  limit=$(tr '[:upper:]' '[:lower:]' <<<"$written")
  if [[ $limit =~ $large_and_bare ]]; then # Statements often give milliseconds.
    die "problems/$table has $limit with no unit, which could mean either of two limits;" \
      "write $limit ms or $limit s" \
      zh: "请给 problems/$table 里的 $limit 加上单位：写成 $limit ms 或 $limit s"
  elif [[ $limit =~ $in_ms ]]; then
    problem_ms=${BASH_REMATCH[1]}
  elif [[ $limit =~ $in_seconds ]]; then
    limit=${BASH_REMATCH[1]}
    if is_seconds "$limit"; then
      problem_ms=$(seconds_to_ms "$limit")
    fi
  fi
  if [[ -z $problem_ms ]] || ((${#problem_rows[@]} > 1)); then
    die "problems/$table takes one limit from 1 ms to 9999 s, such as 2, 1.5 s or 1500 ms," \
      "with # before any remark, not '$written'" \
      zh: "problems/$table 里只能写一个时限（1 ms 到 9999 s），如 2、1.5 秒或 1500 ms，" \
      "备注要写在 # 后面；现在写的是 '$written'"
  fi
}

read_tolerance() {
  local number='^([0-9]+\.?[0-9]*|\.[0-9]+)([eE]-[0-9]+)?$'
  read_setting problem_tolerance tolerance.txt
  if [[ -z $problem_tolerance ]]; then
    return
  fi
  # From 1 on, nearly any number would pass.
  if [[ ! $problem_tolerance =~ $number ]] || ! awk "BEGIN { exit $problem_tolerance >= 1 }"; then
    die "problems/$problem_name/tolerance.txt takes one number below 1, such as 1e-6 or 0.001," \
      "with # before any remark, not '$problem_tolerance'" \
      zh: "problems/$problem_name/tolerance.txt 里只能写一个小于 1 的数，如 1e-6 或 0.001，" \
      "备注要写在 # 后面；现在写的是 '$problem_tolerance'"
  fi
}

find_checker() {
  problem_checker=''
  find_one_source problem_checker "$problem_home"/checker.*
  if [[ -n $problem_checker && -n $problem_tolerance ]]; then
    die "${problem_checker#"$root"/} and problems/$problem_name/tolerance.txt both say what is" \
      "right; keep one of them" \
      zh: "${problem_checker#"$root"/} 不能与 problems/$problem_name/tolerance.txt " \
      "同时使用，请只保留一个"
  fi
}

# Whether a right output may be other than the answer's text.
has_own_rule() {
  [[ -n $problem_checker$problem_tolerance ]]
}

# A row of judges.tsv is a judge's name, and perhaps a line of code. A judge may have several.
read_judges() {
  local name=$1 chosen=$2 row judge line
  problem_judges=() problem_judge_lines=''
  read_table "$name/judges.tsv"
  for row in "${problem_rows[@]}"; do
    judge=${row%%$'\t'*}
    if [[ ! -d $root/inputs/$name/$judge ]]; then # Unless a folder has them, spaces end the name.
      judge=${judge%% *}
    fi
    read -r line <<<"${row#"$judge"}"
    if ! is_among "$judge" "${problem_judges[@]}"; then
      problem_judges+=("$judge")
    fi
    if [[ $judge == "$chosen" && -n $line ]]; then
      problem_judge_lines+=${problem_judge_lines:+$'\n'}$line
    fi
  done
}

# Sets the named variable to the one source among the paths that follow, if there is one. What an
# editor or a compiler leaves beside it, such as reference.exe, is no source.
find_one_source() {
  local variable=$1 path found=''
  shift
  for path in "$@"; do
    if [[ -f $path ]] && has_a_language "$path"; then
      if [[ -n $found ]]; then
        die "${found#"$root"/} and ${path#"$root"/} have the same job; keep one of them" \
          zh: "${found#"$root"/} 和 ${path#"$root"/} 的用途相同，请只保留一个"
      fi
      found=$path
      printf -v "$variable" %s "$found"
    fi
  done
}

# A problem may have a solution in src/bin, a brute force as reference.*, or both. Where it has
# only one of them, that one does both jobs.
find_solution_and_reference() {
  local in_rust=$root/src/bin/$problem_name.rs
  find_one_source problem_reference "$problem_home"/reference.*
  problem_solution=$problem_reference
  if [[ -f $in_rust ]]; then
    problem_solution=$in_rust
    problem_reference=${problem_reference:-$in_rust}
  fi
}

find_generator() {
  find_one_source problem_generator "$problem_home"/{generator.rs,random_input.*}
}
