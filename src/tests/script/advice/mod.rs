//! The hints, and the experiments behind them.

mod choice_of_hint;
mod compile_errors;
mod compiler_trials;
mod contest;
mod crlf;
mod experiments;
pub mod hint_table;
mod hint_trials;
mod hints;
mod near_misses;
mod trial;
