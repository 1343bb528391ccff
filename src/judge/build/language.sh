# The list of languages, and each one's own words for a failure.
#
# A language is one file in languages/, which run_tests.sh sources; rust.sh is a short one to copy.
# That file:
#   1. calls `add_language`;
#   2. defines `build_NAME`, as build.sh describes. That is enough to judge it;
#   3. calls `add_words` for each way in which its programs report a failure, so that a lack of
#      memory is MLE and a report shows the line that tells;
#   4. calls `add_checks` only if --debug builds it differently. One that always checks, as Java
#      does, does not.
#
# Sets:
#   language_names, language_seconds   each language's name and default time limit
#   language_checked       the names of those that have checks
#   language_endings       each language's usual ending: .rs, .c and so on
#   language_all_endings   all of each language's endings, without their dots

# The first is for a file whose ending is no language's.
language_names=(executable) language_seconds=(1) language_all_endings=('')
language_endings=() language_checked=() language_checked_titles=()
language_words=() language_words_beside=() language_words_owner=() language_words_kind=()

# After the name come the default time limit and the endings, the usual one first.
add_language() {
  local name=$1 seconds=$2
  shift 2
  language_names+=("$name") language_seconds+=("$seconds") language_all_endings+=("$*")
  language_endings+=(".$1")
}

# Adds one wording that the language's programs write to standard error. The pattern is for a
# line, and must suit both grep -E and awk, so it has no {n} and no \t. If `beside` is given, a
# line must fit that pattern too before the wording is believed. The kinds are:
#
#   no_memory      a request for memory was refused. The verdict is MLE.
#   crash          the program stopped at a fault, as a signal would stop it. If the language has
#                  checks, a hint offers --debug.
#   exception      any other failure, which is reported with its place.
#   no_file        a file could not be opened.
#   place          a report goes back to the last such line, however much follows it. From there
#                  it shows only some ten lines and the last, so the user's line must come soon.
#   call           a line in a list of calls. Each is shown once.
#   library_call   such a line that is not the user's. It is not shown.
#   banner         a line with which a check opens its report. It is not shown.
#
# Keep a pattern so narrow that no debugging line fits it. It is tried on all standard error, an
# executable's too, and a helper that writes a crash, an exception or a call has failed, whatever
# its exit code.
add_words() {
  local name=$1 kind=$2 pattern=$3 beside=$4
  language_words+=("$pattern") language_words_beside+=("$beside")
  language_words_owner+=("$name") language_words_kind+=("$kind")
}

# Says that --debug builds checks into the language, which users know by this title. `build_NAME`
# then calls `has_checks_built_in` when it adds them. The file also defines `findings_NAME`, which
# is given the name of the user's file, reads a run's standard error, and prints what they found.
# In what it reads, that name stands for the full path that was compiled; a path that a tool has
# made relative is left as it is. If it prints anything, the report shows that and nothing else.
add_checks() {
  local name=$1 title=$2
  language_checked+=("$name") language_checked_titles+=("$title")
}

# Prints "C, C++ or Rust".
languages_with_checks() {
  local titles
  IFS=$'\n' read -rd '' -a titles <<<"$(printf '%s\n' "${language_checked_titles[@]}" | sort)"
  any_of "${titles[@]}"
}

# Sets the named variable to the file's place in the list, by its ending in any letter case.
find_language() {
  local variable=$1 file=$2 at found=0
  shopt -s nocasematch
  for at in "${!language_names[@]}"; do
    if [[ $file == *.* && " ${language_all_endings[at]} " == *" ${file##*.} "* ]]; then
      found=$at
    fi
  done
  shopt -u nocasematch
  printf -v "$variable" %d "$found"
}

has_a_language() {
  local file=$1 language
  find_language language "$file"
  ((language > 0))
}

# Prints the places in `language_words` of the source's words of the kinds that follow.
# An executable may be in any language, so it has them all.
find_words() {
  local source=$1 language at
  shift
  find_language language "$source"
  for at in "${!language_words[@]}"; do
    if [[ $language == 0 || ${language_words_owner[at]} == "${language_names[language]}" ]] &&
      is_among "${language_words_kind[at]}" "$@"; then
      echo "$at"
    fi
  done
}

# Prints the source's words of one kind as one pattern. It is empty if there are none.
pattern_of() {
  local source=$1 kind=$2 at pattern=''
  for at in $(find_words "$source" "$kind"); do
    pattern+=${pattern:+|}${language_words[at]}
  done
  printf '%s' "$pattern"
}

# Whether the last run's standard error has the source's words of any of the kinds that follow.
errors_tell() {
  local source=$1 at
  shift
  [[ -s $run_errors ]] || return
  for at in $(find_words "$source" "$@"); do
    if errors_match "${language_words[at]}" && errors_match "${language_words_beside[at]:-^}"; then
      return 0
    fi
  done
  return 1
}

errors_match() {
  local pattern=$1
  grep -Eaq -e "$pattern" "$run_last_errors"
}
