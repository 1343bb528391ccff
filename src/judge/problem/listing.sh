# Lists a problem's cases. This file finds the files, and pairs.awk has the rule that makes cases
# of them.
#
# Sets:
#   listing_folder     what was listed in inputs/ and expected/: NAME or NAME/JUDGE
# for each case, in running order:
#   listing_names      its name
#   listing_files      its input's path inside that folder
#   listing_answers    its answer's path there, after inputs/ or expected/; or nothing
#   listing_sought     if it has no answer, the names that were sought beside a twin, joined by //
#   listing_rivals     or else the answers between which no rule decides, joined likewise
#   listing_purposes   what it catches, from cases.tsv: English, a tab, Chinese
# and for whatever else is there, the likeliest to be half a case first:
#   listing_skipped    its kind (archive, answer, folder or other), a space, and its path

# A name may hold a tab or a line end. So between the awk programs, these control characters
# divide a line's fields and stand for a line end inside one.
readonly FIELD_END=$'\037' INNER_LINE_END=$'\036'

list_cases() {
  local records kind name file answer sought rivals purpose
  listing_folder=$1
  listing_names=() listing_files=() listing_answers=() listing_sought=() listing_rivals=()
  listing_purposes=() listing_skipped=()
  read_table "$problem_name/cases.tsv"
  records=$(print_records)
  while IFS=$FIELD_END read -r kind name file answer sought rivals purpose; do
    name=${name//$INNER_LINE_END/$'\n'}
    if [[ $kind == case ]]; then
      listing_names+=("$name")
      listing_files+=("${file//$INNER_LINE_END/$'\n'}")
      listing_answers+=("${answer//$INNER_LINE_END/$'\n'}")
      listing_sought+=("$sought")
      listing_rivals+=("$rivals")
      listing_purposes+=("$purpose")
    elif [[ -n $kind ]]; then
      listing_skipped+=("$kind $name")
    fi
  done <<<"$records"
}

# No path or row holds a NUL, so this does without `run_awk` and its further process.
print_records() {
  local programs=$root/src/judge/problem
  {
    printf "row$FIELD_END%s\n" "${problem_rows[@]}"
    print_both_sides | awk -f "$programs/number_order.awk" | sort |
      SOURCE_ENDINGS=${language_all_endings[*]} \
        awk -f "$programs/words.awk" -f "$programs/pairs.awk"
  } | awk -f "$programs/names.awk"
}

print_both_sides() {
  local side
  for side in inputs expected; do
    print_paths "$root/$side/$listing_folder" "$side/"
  done
}

# Prints the path of each file in the folder, at any depth, after `start`. A pattern leaves out
# hidden files, and unlike `find` it takes no process and can be kept from following a loop.
print_paths() {
  local folder=$1 start=$2 path shown
  for path in "$folder"/*; do
    shown=$start${path##*/}
    shown=${shown//$'\n'/$INNER_LINE_END}
    if [[ $path == *Zone.Identifier ]]; then
      continue # Windows Explorer leaves one beside each file that it copies.
    elif [[ -f $path ]]; then
      printf '%s\n' "$shown"
    elif [[ ! -d $path ]]; then # A broken link, say.
      printf 'unreadable/%s\n' "${shown#*/}"
    elif may_hold_cases "$path"; then
      print_paths "$path" "$shown/"
    fi
  done
}

may_hold_cases() {
  local folder=$1 above=$1
  if [[ $folder == */__MACOSX ]]; then # A Mac puts it into each archive that it makes.
    return 1
  fi
  if [[ $listing_folder == "$problem_name" ]] &&
    is_among "${folder#"$root"/*/"$problem_name"/}" "${problem_judges[@]}"; then
    return 1
  fi
  # A link may lead back to a folder above it.
  while [[ $above == */* ]]; do
    above=${above%/*}
    if [[ $folder -ef $above/ ]]; then
      return 1
    fi
  done
}

# Whether --judge can take this folder of inputs/NAME. It needs no row in judges.tsv.
is_folder_of_cases() {
  local wanted=$1 folder=$root/inputs/$problem_name path
  # Each step is sought among the names that are there, since a disk may ignore letter case.
  wanted+=/
  while [[ -n $wanted ]]; do
    path=$folder/${wanted%%/*}
    is_among "$path/" "$folder"/*/ || return
    folder=$path wanted=${wanted#*/}
  done
}

# A listed path lacks the folder that was listed: expected/1.ans. This sets the named variable to
# the path from the project's root, expected/sum/1.ans, and takes no process.
place_in_project() {
  local variable=$1 listed=$2
  printf -v "$variable" %s "${listed%%/*}/$listing_folder/${listed#*/}"
}

note_skipped_files() {
  local at entries=("${listing_skipped[@]}") shown
  if ((${#entries[@]} == 0)); then
    return
  fi
  # Naming one takes a process, and only the first few are shown.
  for ((at = 0; at < ${#entries[@]} && at < NAMES_IN_A_MESSAGE; at++)); do
    entries[at]=$(name_skipped "${entries[at]%% *}" "${entries[at]#* }")
  done
  shown=$(first_few "${entries[@]}")
  note "skipped in inputs/$listing_folder: $shown" \
    zh: "已忽略 inputs/$listing_folder 中的以下文件：$shown"
}

# A file's path starts with inputs/ or expected/, and a folder's with neither.
name_skipped() {
  local kind=$1 path=$2
  local name=${path#*/} folder=$listing_folder/$path
  if [[ $path == expected/* ]]; then
    place_in_project name "$path"
  fi
  case $kind in
    archive) translated "$name (an archive: unpack it there)" zh: "${name}（压缩包，请先解压）" ;;
    answer) translated "$name (an answer without its input)" zh: "${name}（只有答案，没有输入）" ;;
    folder)
      translated "$path/ (for its cases, add --judge '${folder#*/}')" \
        zh: "$path/（加上 --judge '${folder#*/}' 即可评测）"
      ;;
    *) printf '%s' "$name" ;;
  esac
}
