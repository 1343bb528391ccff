# Finds a program that reports another's peak memory: GNU time, or else peak.c.
#
# Sets:
#   meter_command   what goes before a command to measure it; empty if nothing here can
#   meter_report    the file to which it adds the peak in KiB, after a line on any signal

find_meter() {
  local candidate compiler
  meter_report=$work_folder/memory
  meter_command=("$(type -P time)" -o "$meter_report" -a -f %M)
  if works "${meter_command[@]}" true; then
    return
  fi
  meter_command=("$work_folder/peak" "$meter_report")
  for candidate in cc ${CC:+"$CC"} c++ ${CXX:+"$CXX"}; do
    read -ra compiler <<<"$candidate"
    if works "${compiler[@]}" -x c -o "$work_folder/peak" "$root/src/judge/peak.c" &&
      works "${meter_command[@]}" true; then
      return
    fi
  done
  meter_command=()
}
