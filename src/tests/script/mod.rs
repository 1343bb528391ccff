//! `run_tests.sh`, run as a user runs it. Each folder of `src/judge/` has one of its name here.

mod sandbox;
mod shell;

mod advice;
mod base;
mod build;
mod call;
mod once;
mod problem;
mod run;
mod stress;
mod verdict;

// These are about the script as a whole.
mod documented_commands;
mod layers;
mod portability;

const PASSED: &[&str] = &["AC   sample_1", "\n1 passed, 0 failed\n"];
const MINE: &[&str] = &["nine_grid", "mine"];
