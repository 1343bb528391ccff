# Rust, built with bare rustc, as a judge builds it.

add_language rust 1 rs

# Printing a backtrace takes some 40 MiB, which could turn a panic into MLE.
unset RUST_BACKTRACE RUST_LIB_BACKTRACE

build_rust() {
  local program=$build_folder/$build_role checks=()
  need "get Rust from https://rustup.rs" rustc --version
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
