# Turns a source file, as it was saved, into a command.
#
# A language is a file in languages/, which run_tests.sh sources; rust.sh is a short one to copy.
# It calls `add_language NAME ...` and defines `build_NAME`, which fails for a compile error and
# otherwise ends with `runs_as` or `runs_natively`. That is enough to judge it. If it has its own
# words for a lack of memory or for a crash, they can be added to `was_refused_memory` in
# verdict.sh and to `has_crashed` in advice/advise.sh.
#
# Sets, for the language to read:
#   build_role           solution, reference, generator or checker
#   build_source         the user's file
#   build_folder         a fresh folder for what is built, and for its runs
#   build_mib            the memory limit
#   build_wants_checks   not empty under --debug
#   build_modules        for a problem's own program, the folder whose modules it may import
# and for the rest of the judge:
#   build_language       the language's NAME
#   build_default_ms     its time limit, where the problem has none
#   build_command        how to start the program
#   build_native_file    the program's file, unless an interpreter runs it
#   build_has_checks     not empty if checks were built in, which cost time and memory
#   build_endings        each language's usual ending: .rs, .c and so on

build_languages=() build_endings=()

# After the name come the default time limit and the endings, the usual one first.
add_language() {
  local name=$1 seconds=$2
  shift 2
  build_languages+=("$name $seconds $*")
  build_endings+=(".$1")
}

has_a_language() {
  local file=$1 build_language build_default_ms # The last build keeps its own.
  choose_language "$file"
  [[ $build_language != executable ]]
}

# Sets `build_language` and `build_default_ms` by the file's ending, in any letter case.
choose_language() {
  local file=$1 row name seconds endings
  build_language=executable build_default_ms=1000
  shopt -s nocasematch
  for row in "${build_languages[@]}"; do
    read -r name seconds endings <<<"$row"
    if [[ " $endings " == *" ${file##*.} "* ]]; then
      build_language=$name build_default_ms=$((seconds * 1000))
    fi
  done
  shopt -u nocasematch
}

# Fails for a compile error.
build() {
  build_role=$1 build_source=$2 build_mib=$3 build_wants_checks=$4 build_modules=$5
  build_command=() build_native_file='' build_has_checks=''
  choose_language "$build_source"
  build_folder=$work_folder/$build_role
  make_run_folder "$build_folder"
  forget_compiler
  if ! "build_$build_language"; then
    check_room "$ROOM_FOR_A_BUILD_KIB" # A compiler that ran out of room has given it back by now.
    return 1
  fi
}

# The arguments are the command that starts the program.
runs_as() {
  build_command=("$@")
}

runs_natively() {
  local file=$1
  if [[ $file == "$work_folder"/* ]]; then
    check_runnable "$file"
  fi
  build_command=("$file") build_native_file=$file
}

has_checks_built_in() {
  build_has_checks=yes
}
