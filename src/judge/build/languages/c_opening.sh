# Keeps the opening of a C++ source in the cache, precompiled for GCC. The opening is the source's
# first #include <...> lines, and reading those takes most of a build's time.
#
# Sets, for the C or C++ source that was built last:
#   opening_text    those lines
#   opening_lines   their numbers in the source

opening_text='' opening_lines=''
opening_has_had_its_try='' # Precompiling takes seconds, so a run tries it only once.

find_opening() {
  local found number directive
  opening_text='' opening_lines=''
  found=$(MARK=$BYTE_ORDER_MARK run_awk build/languages/opening.awk <"$build_source")
  while read -r number directive; do
    opening_text+=${opening_text:+$'\n'}$directive
    opening_lines+=" $number"
  done <<<"$found"
}

may_keep_opening() {
  [[ $build_language == cpp && -z $build_wants_checks && -n $opening_text ]] && can_reuse && is_gcc
}

print_key_of_opening() {
  local dialect=$1
  print_key "$dialect" - <<<"$opening_text"
}

# Stands in for `try_dialect`, and gives the same result sooner if the opening is in the cache.
try_dialect_with_opening() {
  local dialect=$1 key_file=$build_folder/opening.key name key_job
  local status='' # Of the build with the entry. It stays empty if there is no entry.
  if ! may_keep_opening; then
    try_dialect "$@"
    return
  fi
  # The key takes as long as some builds do, and is nearly always the entry's. So it is made during
  # the build, which counts only if the key then matches.
  print_key_of_opening "$dialect" 2>/dev/null >"$key_file" &
  key_job=$!
  name_entry name opening "$key_settings" "$dialect" "$opening_text"
  if find_entry "$name"; then
    try_dialect_with_entry "$@"
    status=$?
  fi
  if ! wait "$key_job"; then # A header is missing, say.
    try_dialect "$@"
  elif [[ -n $status ]] && use_if_key_matches "$key_file"; then
    return "$status"
  elif precompile_opening "$dialect" "$name" "$key_file"; then
    try_dialect_with_entry "$@"
  else
    try_dialect "$@"
  fi
}

# GCC reads FILE.gch in place of FILE. If it cannot, as when the cache has just been deleted, it
# finds an empty FILE, and the build is the one that it would be with no cache.
try_dialect_with_entry() {
  local header=$build_folder/precompiled.h status
  if works link_to_entry "$header"; then
    try_dialect "$@" -include "$header"
    status=$?
    if ! may_differ_without_entry; then
      return "$status"
    fi
  fi
  try_dialect "$@"
}

link_to_entry() {
  local header=$1
  : >"$header" && ln -sf "$cache_entry" "$header.gch"
}

# Whether the compiler has given one of the two kinds of message that a precompiled opening changes.
may_differ_without_entry() {
  # With a precompiled opening, GCC may suggest a missing #include at a different line.
  if [[ $compiler_messages == *'#include <'* ]]; then
    return 0
  fi
  # GCC 12 forgets which warnings a header turns off for its own code.
  [[ $compiler_messages == *'[-W'* ]] &&
    grep -avF "$compiler_input:" <<<"$compiler_messages" | grep -Eaq ':[0-9]+: .*\[-W'
}

precompile_opening() {
  local dialect=$1 name=$2 key_file=$3
  # GCC cannot precompile standard input. include_chains.awk knows this file by its name.
  local header=$build_folder/the-opening.h
  [[ -z $opening_has_had_its_try ]] || return
  works write_opening "$header" && begin_entry "$name" || return
  opening_has_had_its_try=yes
  show_progress "precompiling the headers, so that later runs are quicker" \
    zh: "正在预编译头文件，以后的评测会更快"
  if ! precompile_into_draft "$dialect" "$header" ||
    ! may_store_under "$key_file" print_key_of_opening "$dialect"; then
    works rm -f "$cache_draft"
  fi
  show_progress
  end_entry "$name" "$key_file"
}

# Fails if precompiling would lose something: a #pragma that is still in force, or a warning.
precompile_into_draft() {
  local dialect=$1 header=$2 said
  # The key would not serve here, since it leaves _Pragma as it is written.
  if run_compiler ${dialect:+"$dialect"} -E "$header" |
    run_awk build/languages/lasting_pragma.awk; then
    return 1
  fi
  # With -c, flags for the linker do no harm.
  said=$(run_compiler ${dialect:+"$dialect"} -c -x c++-header "$header" -o "$cache_draft") &&
    [[ -z $said ]]
}

# After the precompiled opening, GCC still reads the source's own #include lines. So the opening is
# written twice: a header that has no guard against that then fails here, and not in a real build.
write_opening() {
  local header=$1
  printf '%s\n' "$opening_text" "$opening_text" >"$header"
}
