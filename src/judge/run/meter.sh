# Finds a program that reports another's peak memory: GNU time, or else peak.c.
#
# Sets:
#   meter_command   what goes before a command to measure it; empty if nothing here can
#   meter_report    the file to which it adds the peak in KiB, after a line on any signal

find_meter() {
  local candidate command time
  meter_report=$work_folder/memory
  time=$(type -P time)
  # BusyBox's time takes the same options, but reports four times the peak. So did GNU time before
  # 1.8, from which on it has these words in its version.
  if [[ $("$time" --version 2>&1) == *'(GNU Time)'* ]]; then
    meter_command=("$time" -o "$meter_report" -a -f %M)
    return
  fi
  meter_command=("$work_folder/peak" "$meter_report")
  for candidate in cc ${CC:+"$CC"} c++ ${CXX:+"$CXX"}; do
    read -ra command <<<"$candidate"
    if works "${command[@]}" -x c -o "$work_folder/peak" "$root/src/judge/run/peak.c" &&
      works "${meter_command[@]}" true; then
      return
    fi
  done
  meter_command=()
}
