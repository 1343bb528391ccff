# Keeps a checker, a generator or a reference in C or C++ in the cache, once it is built.

# The solution is built on every run. So is a copy that is adapted to a judge, whose path is new
# each time and is part of its preprocessed text.
may_keep_program() {
  is_among "$build_role" checker generator reference && [[ $build_source != "$work_folder"/* ]] &&
    can_reuse
}

# The key has the opening that the build uses, since an editor may have saved a source with another
# one after that was read.
print_key_of_program() {
  local dialect=$1
  echo "$opening_text" && cat "$build_source" && print_key "$dialect" "$build_source"
}

# Stands in for `try_dialect`, and takes the program from the cache if it is there.
try_dialect_with_cache() {
  local dialect=$1 program=$build_folder/$build_role key_file=$build_folder/key name=''
  if may_keep_program && print_key_of_program "$dialect" 2>/dev/null >"$key_file"; then
    name_entry name "$build_role" "$build_source" "$dialect" # An edit replaces the old entry.
    if find_entry "$name" && use_if_key_matches "$key_file" &&
      copy_entry "$key_file" "$program"; then
      compiler_messages=''
      return 0
    fi
  fi
  try_dialect_with_opening "$@" -o "$program" || return
  if [[ -n $name ]] && may_store_under "$key_file" print_key_of_program "$dialect"; then
    keep_program "$name" "$key_file" "$program"
  fi
  return 0
}

keep_program() {
  local name=$1 key_file=$2 program=$3
  begin_entry "$name" || return
  if ! works cp "$program" "$cache_draft"; then
    works rm -f "$cache_draft"
  fi
  end_entry "$name" "$key_file"
}
