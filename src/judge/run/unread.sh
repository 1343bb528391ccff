# Finds out whether a program reads its standard input. One that reads a file instead still ends
# well and prints something, so nothing else gives it away.

has_input() {
  local input=$1
  grep -aq '[^[:space:]]' "$input"
}

# Whether the command that follows leaves all of this input unread. That is tried with a file and
# with a pipe: a program that opens /dev/stdin anew leaves the file's position alone, but empties
# the pipe.
leaves_unread() {
  local input=$1 folder=$work_folder/unread script statuses=()
  shift
  # Each is a script for `sh -c SCRIPT FILE COMMAND...`, in which $0 is FILE and $@ is COMMAND.
  # After the command ends, `cat` copies what is left of the input into the file.
  # shellcheck disable=SC2016
  local from_a_file='"$@"; status=$?; cat >"$0"; exit $status'
  local from_a_pipe="cat | { $from_a_file; }"
  make_run_folder "$folder"
  for script in "$from_a_file" "$from_a_pipe"; do
    : >"$folder/left" # A run that is stopped does not write it.
    run_program "$folder" "$input" "$FILE_LIMIT_KIB" /bin/sh -c "$script" "$folder/left" "$@"
    works diff -q "$run_input" "$folder/left" || return
    statuses+=("$run_status")
  done
  # A program that maps its input into memory takes nothing from either, but fails on the pipe.
  ((statuses[0] != 0 || statuses[1] == 0))
}
