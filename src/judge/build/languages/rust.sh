# Rust, built with bare rustc, as a judge builds it.

add_language rust 1 rs
add_words rust no_memory 'memory allocation of [0-9]+ bytes failed'
add_words rust crash '^thread .* panicked at'
add_words rust place 'panicked at'
add_words rust no_file 'No such file'
add_checks rust Rust

# The exit code after a panic.
readonly RUST_PANIC_STATUS=101

# Printing a backtrace takes some 40 MiB, which could turn a panic into MLE.
unset RUST_BACKTRACE RUST_LIB_BACKTRACE

build_rust() {
  local program=$build_folder/$build_role checks=() advice
  advice=$(translated "get Rust from https://rustup.rs" \
    zh: "请按 https://rustup.rs 的说明安装 Rust")
  need "$advice" rustc --version
  if [[ -n $build_wants_checks ]]; then
    checks=(-g -Coverflow-checks)
    export RUST_BACKTRACE=1
    has_checks_built_in
  fi
  # A file's own name, such as "my file", need not be a valid name for a crate.
  use_compiler rustc -O --color never --crate-name "$build_role" -o "$program" "${checks[@]}"
  compile "$build_source" --edition={2021,2024,2018,2015} || return
  runs_natively "$program"
}

# A panic has its place on one line and its message on the next. Then come the calls, in which
# only the user's file has no folder before its name.
findings_rust() {
  local own_name=$1
  PANIC=$(pattern_of "$own_name" place) NO_MEMORY=$(pattern_of "$own_name" no_memory) \
    OWN_CALL="at $own_name:" awk '
    follows_panic || $0 ~ ENVIRON["PANIC"] || $0 ~ ENVIRON["NO_MEMORY"] { print }
    { follows_panic = $0 ~ ENVIRON["PANIC"] }
    sub(/^ +/, "") && index($0, ENVIRON["OWN_CALL"]) == 1 { print }'
}
