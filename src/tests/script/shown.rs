//! The commands in the documents print what the documents show.

use super::sandbox::{Sandbox, NO_HURRY};
use crate::docs::blocks;
use crate::support::{run, NINE_GRID, STUDY};
use std::process::Command;

/// A line's words, less the times and memory that end a verdict or a row of `compare`.
fn fixed_part(line: &str) -> Vec<&str> {
    let mut words = Vec::from_iter(line.split_whitespace());
    match words[..] {
        ["AC" | "WA", ..] => words.truncate(words.iter().position(|&w| w == "ms").unwrap() - 1),
        [.., _, ratio] if ratio.ends_with('x') => words.truncate(words.len() - 2),
        _ => {}
    }
    words
}

#[test]
fn every_shown_command_prints_what_is_shown() {
    let [option, seconds] = NO_HURRY;
    for block in blocks("console") {
        let (command, shown) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        let command = command
            .replace("cargo run --release --bin nine_grid", "\"$NINE_GRID\"")
            .replace("cargo run --release --", "\"$STUDY\"")
            .replace("./run_tests.sh", &format!("./run_tests.sh {option} {seconds}"));
        let (sandbox, mut bash) = (Sandbox::new(&[]), Command::new("bash"));
        bash.args(["-c", &command]).current_dir(sandbox.path(""));
        bash.env("LC_ALL", "C");
        let ran = run(bash.env("NINE_GRID", NINE_GRID).env("STUDY", STUDY), "");
        let printed = ran.out.replace(&format!("limits: {seconds} s"), "limits: 1 s");
        assert_eq!(printed.lines().count(), shown.lines().count(), "{ran:#?}");
        for (printed, shown) in printed.lines().zip(shown.lines()) {
            // Who gives up, and where, depends on the machine.
            if !printed.contains("gave up") && !shown.contains("gave up") {
                assert_eq!(fixed_part(printed), fixed_part(shown), "{command}");
            }
        }
    }
}
