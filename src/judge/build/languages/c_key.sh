# The key under which C and C++ keep something in the cache: the compiler's version, its flags, and
# the preprocessed text, which stands for every header that is included.
#
# Sets:
#   key_settings   the version and the flags, once `can_reuse` has succeeded

key_command=() key_version='' key_settings=''

# The arguments are the compiler and its flags, less any that name a file of this run.
remember_compiler_settings() {
  key_command=("$@") key_version=''
}

# Opens the cache, and asks the compiler for its version. Fails if either cannot be done.
can_reuse() {
  open_cache || return
  if [[ -z $key_version ]]; then
    key_version=$("${key_command[@]}" --version 2>/dev/null) || key_version=''
    printf -v key_settings '%q ' "$key_version" "${key_command[@]}"
  fi
  [[ -n $key_version ]]
}

is_gcc() {
  [[ $key_version == *'Free Software Foundation'* ]]
}

# Prints the key of a file, or of standard input if the file is -.
print_key() {
  local dialect=$1 file=$2 flags
  read -ra flags <<<"$dialect"
  if is_gcc; then
    flags+=(-fdirectives-only) # Leaving the macros as they are written halves the time.
  fi
  printf '%s\n' "$key_settings" "$dialect" && "${compiler_command[@]}" "${flags[@]}" -E "$file"
}

# Whether what has just been built may be stored under the key in this file. The command that
# follows prints that key anew, since an editor may have saved a file during the build.
may_store_under() {
  local key_file=$1
  shift
  # These macros have values that no key shows.
  if grep -Eaq '__(TIME|DATE|TIMESTAMP|BASE_FILE)__' "$key_file"; then
    return 1
  fi
  "$@" 2>/dev/null | cmp -s - "$key_file"
}
