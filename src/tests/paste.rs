//! Each solution file as a judge sees it: alone, and built by bare `rustc`.

use crate::support::{can_check, edited, read, run, Scratch};
use std::process::Command;

const HARDEST: [(&str, &str, &str); 4] = [
    ("src/bin/grasshopper_ring.rs", "", "20\n"),
    ("src/bin/nine_grid.rs", "8672543.1\n12345678.\n", "31\n"),
    ("problems/grasshopper_ring/textbook.rs", "", "20\n"),
    ("problems/nine_grid/textbook.rs", "8672543.1\n12345678.\n", "31\n"),
];

fn builds_and_answers(rustc: &str, editions: &[&str]) {
    for (file, input, answer) in HARDEST {
        for edition in editions {
            let scratch = Scratch::new();
            let program = scratch.compile(rustc, &["--edition", edition], &read(file));
            run(&mut Command::new(program), input).printed(answer);
        }
    }
}

#[test]
fn the_files_are_ascii_without_unsafe_and_fit_any_size_limit() {
    for source in HARDEST.map(|(file, ..)| read(file)) {
        assert!(source.is_ascii() && !source.contains("unsafe") && source.len() < 16_000);
    }
}

#[test]
fn the_files_build_without_warnings_on_the_default_edition() {
    builds_and_answers("rustc", &["2015"]);
}

#[test]
#[ignore = "runs twelve unoptimised searches"]
fn the_files_build_without_warnings_on_every_later_edition() {
    builds_and_answers("rustc", &["2018", "2021"]);
    if can_check("edition 2024", &["rustc", "--edition", "2024", "--print", "sysroot"]) {
        builds_and_answers("rustc", &["2024"]);
    }
}

#[test]
#[ignore = "needs rustc 1.31, named in OLD_RUSTC"]
fn the_files_build_without_warnings_on_rustc_1_31() {
    let rustc = std::env::var("OLD_RUSTC").unwrap_or("$OLD_RUSTC".into());
    if can_check("rustc 1.31", &[&rustc, "--version"]) {
        run(Command::new(&rustc).arg("--version"), "").shows(0, &["rustc 1.31."]);
        builds_and_answers(&rustc, &["2015", "2018"]);
    }
}

#[test]
fn a_fixed_goal_answers_each_judges_sample() {
    let scratch = Scratch::new();
    let with_goal = |goal: &str| {
        let line = format!("const FIXED_GOAL: Option<&str> = Some({goal:?});");
        let edit = ("const FIXED_GOAL: Option<&str> = None;", &*line);
        let source = edited("src/bin/nine_grid.rs", &[edit]);
        Command::new(scratch.compile("rustc", &[], &source))
    };
    run(&mut with_goal("123804765"), "283104765\n").printed("4\n"); // Luogu
    let mut usual = with_goal("123456780");
    run(&mut usual, "1 3 0\n4 2 5\n7 8 6\n").printed("4\n"); // AOJ
    run(&mut usual, "3 6 0\n8 1 2\n7 4 5\n").printed("-1\n");
    run(&mut usual, "2 3 4 1 5 x 7 6 8\n").printed("19\n"); // AcWing
    run(&mut with_goal("12345678x"), "2 3 4 1 5 x 7 6 8\n").printed("19\n");
    for short in ["12345678", "123", ""] {
        run(&mut with_goal(short), "283104765\n").refused(&["FIXED_GOAL must be one board"]);
    }
}
