//! One run of a program: its limits, its measurements and its end.

mod limits;
mod memory;
#[cfg(target_os = "linux")]
mod races;
mod stopping;
