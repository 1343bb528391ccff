# A file whose ending is no language's: a program or a script that is ready to run.

build_executable() {
  local name=${build_source##*/} reason=''
  # Every file on a Windows drive is marked executable, so the mark alone proves little.
  # A shell script (.sh, .bash) may start with anything.
  if [[ $name == *.* && ${name##*.} != *sh ]] && ! starts_like_a_program "$build_source"; then
    reason=$(translated ", but its name ends in .${name##*.}" zh: "，而它的扩展名是 .${name##*.}")
  fi
  if [[ -n $reason || ! -x $build_source ]]; then
    local endings
    endings=$(any_of "${language_endings[@]}")
    die "cannot run '$build_source'; FILE is an executable, or $endings$reason" \
      zh: "无法运行 '$build_source'；只能评测可执行文件，或者扩展名为 $endings 的代码$reason"
  fi
  runs_natively "$build_source"
}

starts_like_a_program() {
  local file=$1 start
  local script='#!' linux=$'\177E' windows=MZ macos=$'\317\372' macos_universal=$'\312\376'
  IFS= read -r -n 2 start <"$file"
  is_among "$start" "$script" "$linux" "$windows" "$macos" "$macos_universal"
}
