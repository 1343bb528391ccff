//! `run_tests.sh`, run as a user runs it, one job a file.

mod compiler_trials;
mod hint_table;
mod hint_trials;
mod reports;
mod sandbox;
mod trial;

mod belief;
mod calls;
mod case_files;
mod catching;
mod causes;
mod checkers;
mod contest;
mod crlf;
mod debugging;
mod desktops;
mod dialects;
mod differences;
mod downloads;
mod evidence;
mod excerpts;
mod experiments;
mod floods;
mod hints;
mod judges;
mod languages;
mod limits;
mod machines;
mod memory;
mod messages;
mod portable;
#[cfg(target_os = "linux")]
mod races;
mod seeds;
mod shown;
mod stopping;
mod stored;
mod stress;
mod structure;
mod tables;
mod tolerance;
mod trust;
mod verdicts;

const PASSED: &[&str] = &["AC   sample_1", "\n1 passed, 0 failed\n"];
const MINE: &[&str] = &["nine_grid", "mine"];
