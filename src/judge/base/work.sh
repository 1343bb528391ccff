# The temporary folder, which holds everything that is built or printed.
#
# Sets:
#   work_folder    its path

# More than the judge's own small files need for one case.
readonly ROOM_FOR_A_CASE_KIB=8
# More than a compiler needs for one solution.
readonly ROOM_FOR_A_BUILD_KIB=16384

work_folder=''

make_work_folder() {
  local parent=${TMPDIR:-/tmp}
  if ! work_folder=$(mktemp -d "$parent/run_tests.XXXXXX" 2>/dev/null); then
    stop_for_no_folder "$parent"
  fi
  work_folder=$(plain_path "$work_folder")
  export TMPDIR=$work_folder # What compilers and solutions leave is removed with it.
  check_room_for_a_case
}

stop_for_no_folder() {
  local parent=$1
  die "cannot make a folder in $parent; free some space there, or set TMPDIR" \
    zh: "无法在 $parent 里新建文件夹；请清理出一些空间，或者用 TMPDIR 另选一个位置"
}

remove_work_folder() {
  if [[ -n $work_folder ]]; then
    works rm -rf "$work_folder"
  fi
}

# It may be called for each case, so it starts no process.
check_room_for_a_case() {
  check_room_for printf "%$((ROOM_FOR_A_CASE_KIB * 1024))s" ''
}

# For this much, bash's printf takes twice as long as head.
check_room_for_a_build() {
  check_room_for head -c $((ROOM_FOR_A_BUILD_KIB * 1024)) /dev/zero
}

# Stops unless the command's output can be written. On a full disk some tools lose their output in
# silence, and that must not become a verdict.
check_room_for() {
  if ! "$@" 2>/dev/null >>"$work_folder/room"; then
    die "the temporary folder ${work_folder%/*} is full; free some space, or set TMPDIR" \
      zh: "临时文件夹 ${work_folder%/*} 已满；请清理出一些空间，或者用 TMPDIR 另选一个位置"
  fi
  : >"$work_folder/room"
}

# Even with the right mode, a file on a noexec mount is not executable.
check_runnable() {
  local program=$1
  if works chmod +x "$program" && [[ ! -x $program ]]; then
    die "no program can run in the temporary folder ${work_folder%/*}, which may be" \
      "mounted noexec; set TMPDIR to another folder" \
      zh: "请用 TMPDIR 另选一个临时文件夹：${work_folder%/*} 里不能运行程序，" \
      "可能是挂载时用了 noexec"
  fi
}

# Makes an empty folder for a program's runs. The program starts in `cwd` inside it, so that its
# own files stay apart from the judge's.
make_run_folder() {
  local folder=$1
  if [[ -e $folder ]]; then
    rm -rf "$folder"
  fi
  if ! works mkdir -p "$folder/cwd"; then
    stop_for_no_folder "${work_folder%/*}"
  fi
}
