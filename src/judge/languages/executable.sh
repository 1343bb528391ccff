# A file whose ending is no language's: a program or a script that is ready to run.

build_executable() {
  local endings="${build_endings[*]}" name=${build_source##*/}
  endings=${endings// /, }
  local error="cannot run '$build_source';"
  error+=" FILE is an executable, or ${endings%, *} or ${endings##* }"
  # Every file on a Windows drive is marked executable, so the mark alone proves little.
  # A shell script (.sh, .bash) may start with anything.
  if [[ $name == *.* && ${name##*.} != *sh ]] && ! starts_like_a_program "$build_source"; then
    die "$error, but its name ends in .${name##*.}"
  fi
  if [[ ! -x $build_source ]]; then
    die "$error"
  fi
  runs_natively "$build_source"
}

starts_like_a_program() {
  local file=$1 start
  local script='#!' linux=$'\177E' windows=MZ macos=$'\317\372' macos_universal=$'\312\376'
  IFS= read -r -n 2 start <"$file"
  is_among "$start" "$script" "$linux" "$windows" "$macos" "$macos_universal"
}
