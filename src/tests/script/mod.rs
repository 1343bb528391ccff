//! `run_tests.sh`, run as a user runs it, one job a file.

mod sandbox;

mod advice;
mod calls;
mod case_files;
mod catching;
mod judges;
mod languages;
mod limits;
mod portable;
mod shown;
mod stopping;
mod stress;
mod verdicts;

const PASSED: &[&str] = &["AC   sample_1", "\n1 passed, 0 failed\n"];
const MINE: &[&str] = &["nine_grid", "mine"];
