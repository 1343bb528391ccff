# --run: runs the program that was built last, once, as it would run by hand. It has the caller's
# folder, input and output. Its only limit is the size of its stack.

# After Ctrl-C, the program has this long to end by itself. Python uses it to say where it was.
readonly LAST_WORDS_SECONDS=0.2

once_mark='' # While the program runs, NAME=VALUE in its environment and in that of its children.

run_once() {
  local TIMEFORMAT=$TIMES_OF_A_RUN
  if [[ -t 0 ]]; then
    note "if the program takes input, type or paste it now;" \
      "to end the input, press Ctrl-D on an empty line" \
      zh: "如果程序需要输入，现在可以键入或粘贴；输入完毕后，在空行上按 Ctrl-D"
  fi
  : >"$meter_report"
  # `time` writes to bash's standard error, so the caller's is handed on as 3.
  { time start_and_wait; } 3>&2 2>"$build_folder/time"
  read_measurements "$build_folder"
}

# The program is a background job, since bash would put off its trap for Ctrl-C until one in the
# foreground had ended. It stays in the script's process group, which is what may use the terminal.
start_and_wait() {
  once_mark=RUN_TESTS_ID=${work_folder##*.}
  become_program <&0 2>&3 3>&- & # Without <&0, a background job would read /dev/null.
  wait $!
  run_status=$?
  once_mark=''
}

become_program() {
  take_stack_and_locale
  export "${once_mark?}"
  exec "${meter_command[@]}" "${build_command[@]}"
}

report_once() {
  local memory code=''
  describe_memory memory
  if ((run_status != 0)); then
    describe_status code
  fi
  echo >&2 # The script has not seen whether the program ended its last line.
  note "CPU time $run_cpu_ms ms, memory $memory${code:+, exit code $code}" \
    zh: "CPU 时间 $run_cpu_ms ms，内存 $memory${code:+，退出码 $code}"
}

# For the script's end. The program may ignore Ctrl-C, as every background job of bash 3.2 does, or
# leave children that ignore it.
stop_run_once() {
  if [[ -n $once_mark ]]; then
    sleep "$LAST_WORDS_SECONDS"
    # bash remarks on a job that is killed, at any point after the kill.
    {
      # shellcheck disable=SC2046 # Each word is a process.
      kill_quietly $(jobs -p) $(print_marked_processes)
      wait
    } 2>/dev/null
  fi
}

# The program has no process group of its own, and a child may outlive its parent.
print_marked_processes() {
  if [[ $OSTYPE == linux* ]]; then # A small Linux system has no ps.
    grep -slaF "$once_mark" /proc/[0-9]*/environ | cut -d / -f 3
  else
    ps axeww | MARK=$once_mark awk 'index($0, ENVIRON["MARK"]) { print $1 }'
  fi
}
