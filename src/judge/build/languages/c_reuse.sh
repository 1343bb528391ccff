# What C and C++ keep in the cache: GCC's <bits/stdc++.h>, precompiled, and each helper, built.
#
# Both depend on the compiler's version and flags, which `note_compiler_settings` is given first.

reuse_command=() reuse_version='' reuse_wants_header=''
reuse_has_precompiled='' # It takes seconds, so a run does it only once.

# The arguments are the compiler and its flags, less any that name a file of this run.
note_compiler_settings() {
  reuse_command=("$@") reuse_version='' reuse_wants_header=''
  if [[ $build_language == cpp && -z $build_wants_checks ]] &&
    grep -aqF 'bits/stdc++.h' "$build_source"; then
    reuse_wants_header=yes
  fi
}

# Fails if there is no cache, or the compiler does not tell its version.
can_reuse() {
  open_cache || return
  if [[ -z $reuse_version ]]; then
    reuse_version=$("${reuse_command[@]}" --version 2>/dev/null) || reuse_version=''
  fi
  [[ -n $reuse_version ]]
}

is_gcc() {
  [[ $reuse_version == *'Free Software Foundation'* ]]
}

# Prints the start of every key. The two variables add to the compiler's folders of headers.
print_settings() {
  local dialect=$1
  printf '%q\n' "$reuse_version" "${reuse_command[@]}" "$dialect" "$CPATH" "$CPLUS_INCLUDE_PATH"
}

# Lets the next runs of the compiler, in this dialect, find the precompiled header. GCC decides for
# itself whether it can use that: it does not after another #include, or a #define that matters.
offer_header() {
  local dialect=$1 settings name
  set_compiler_variables
  if [[ -z $reuse_wants_header ]] || ! can_reuse || ! is_gcc; then
    return
  fi
  settings=$(print_settings "$dialect")
  name_entry name header "$settings"
  local folder=$work_folder/$name
  if [[ -L $folder/bits/stdc++.h.gch ]] || link_header "$name" "$settings" "$dialect"; then
    # Unlike a flag, this comes after every folder of the user's, which may have such a header too.
    set_compiler_variables "CPLUS_INCLUDE_PATH=${CPLUS_INCLUDE_PATH:+$CPLUS_INCLUDE_PATH:}$folder"
  fi
}

# Makes a folder of headers in the work folder, with a link to the entry. If the cache is deleted
# now, GCC finds a broken link, and reads the header itself.
link_header() {
  local name=$1 settings=$2 dialect=$3
  local bits=$work_folder/$name/bits key=$work_folder/$name/key
  works mkdir -p "$bits" || return
  # GCC reads this file where it cannot use the precompiled one, as for a second #include.
  works write_line '#include_next <bits/stdc++.h>' "$bits/stdc++.h" || return
  works write_line "$settings" "$key" || return
  if has_key "$cache_folder/$name" "$key"; then
    mark_as_used "$name"
  else
    precompile_header "$name" "$key" "$dialect" || return
  fi
  works ln -s "$cache_folder/$name" "$bits/stdc++.h.gch"
}

write_line() {
  local line=$1 file=$2
  printf '%s\n' "$line" >"$file"
}

precompile_header() {
  local name=$1 key=$2 dialect=$3 said
  # GCC cannot precompile standard input. With this name, include_chains.awk hides the file.
  local header=$work_folder/stdc++.h
  [[ -z $reuse_has_precompiled ]] || return
  works write_line '#include <bits/stdc++.h>' "$header" && begin_entry "$name" || return
  reuse_has_precompiled=yes
  show_progress "precompiling <bits/stdc++.h>, so that later runs are quicker" \
    zh: "正在预编译 <bits/stdc++.h>，以后的评测会更快"
  # With -c, flags for the linker do no harm. A warning here would be missing from later reports.
  if ! said=$("${reuse_command[@]}" ${dialect:+"$dialect"} -c -x c++-header "$header" \
    -o "$cache_draft" 2>&1) || [[ -n $said ]]; then
    works rm -f "$cache_draft"
  fi
  show_progress
  end_entry "$name" "$key"
}

# The solution is built on every run. So is a copy that is adapted to a judge, whose path is new
# each time and is part of its preprocessed text.
may_keep_program() {
  is_among "$build_role" checker generator reference && [[ $build_source != "$work_folder"/* ]] &&
    can_reuse
}

# Writes the key of the program that this dialect would build. The preprocessed text stands for
# every header that the source includes. Fails for a program that reads the time of its build.
write_key_of_program() {
  local dialect=$1 key=$2 flags
  read -ra flags <<<"$dialect"
  if is_gcc; then
    flags+=(-fdirectives-only) # Leaving the macros as they are written halves the time.
  fi
  set_compiler_variables
  {
    print_settings "$dialect" || return
    cat "$build_source" || return
    run_compiler "${flags[@]}" -E "$build_source" || return
  } 2>/dev/null >"$key"
  ! grep -Eaq '__(TIME|DATE|TIMESTAMP)__' "$key"
}

# Stands in for `try_dialect`, and takes the program from the cache if it is there.
try_dialect_with_cache() {
  local dialect=$1 program=$build_folder/$build_role key=$build_folder/key name=''
  shift
  if may_keep_program && write_key_of_program "$dialect" "$key"; then
    name_entry name "$build_role" "$build_source" "$dialect" # An edit replaces the old entry.
    if fetch_entry "$name" "$key" "$program"; then
      compiler_messages=''
      return 0
    fi
  fi
  offer_header "$dialect"
  try_dialect "$dialect" "$@" -o "$program" || return
  if [[ -n $name ]]; then
    keep_program "$name" "$key" "$program" "$dialect"
  fi
  return 0
}

# An editor may have saved the source during the build, so the key must still be the same.
keep_program() {
  local name=$1 key=$2 program=$3 dialect=$4
  write_key_of_program "$dialect" "$key.after" && cmp -s "$key" "$key.after" || return
  begin_entry "$name" || return
  if ! works cp "$program" "$cache_draft"; then
    works rm -f "$cache_draft"
  fi
  end_entry "$name" "$key"
}
