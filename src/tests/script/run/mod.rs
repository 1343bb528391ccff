//! One run of a program: its limits, its measurements and its end.

mod input_copies;
mod limits;
mod memory;
#[cfg(target_os = "linux")]
mod races;
pub mod stopping;
