# Turns a source file, as it was saved, into a command.
#
# It calls the language's `build_NAME`; language.sh says what else a language's file holds. That
# function uses compiler.sh: `need`, `use_compiler` and then `compile`. It fails for a compile
# error, and otherwise ends with `runs_as` or `runs_natively`.
#
# If the compiler minds a file's name, compile a copy in `build_folder`, as java.sh does. A report
# finds the user's lines by the path that `compile` was given, so the compiler must print it whole.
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

# Fails for a compile error.
build() {
  build_role=$1 build_source=$2 build_mib=$3 build_wants_checks=$4 build_modules=$5
  build_command=() build_native_file='' build_has_checks='' build_needs=()
  local language
  find_language language "$build_source"
  build_language=${language_names[language]} build_default_ms=$((language_seconds[language] * 1000))
  build_folder=$work_folder/$build_role
  make_run_folder "$build_folder"
  forget_compiler
  if ! "build_$build_language"; then
    check_room_for_a_build # A compiler that ran out of room has given it back by now.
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

# The arguments are for `need`, and test the tool that runs the program. If that cannot start, it is
# no fault of the program's. The solution's tool is tested only once a run has failed, to save time.
need_if_a_run_fails() {
  if [[ $build_role == solution ]]; then
    build_needs=("$@")
  else
    need "$@"
  fi
}

# A run has just ended with a code other than 0.
check_program_can_start() {
  if ((${#build_needs[@]} > 0)); then
    need "${build_needs[@]}"
    build_needs=()
  fi
}
