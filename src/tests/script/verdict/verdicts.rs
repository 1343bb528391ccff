//! The verdict that each behaviour gets, and how it is shown.

use crate::script::sandbox::Sandbox;
use crate::script::{MINE, PASSED};
use crate::support::{can_check, run};
use std::process::Command;

#[test]
fn each_behaviour_gets_its_verdict_and_is_shown() {
    let sandbox = Sandbox::new(&["sample_1"]);
    for (commands, code, parts) in [
        ("echo 3", 0, PASSED),
        ("printf 3", 0, PASSED),
        (r"printf '3 \r\n\n'", 0, PASSED),
        ("echo 3; echo debugging >&2", 0, PASSED),
        ("echo 4", 1, &["WA ", "12345678.", "expected  3", "output    4", "line 1: expected 3"]),
        ("true", 1, &["WA ", "(nothing)"]),
        ("echo; echo 3", 1, &["WA ", "(empty line)"]),
        ("echo ' 3'", 1, &["WA ", "<space>3"]),
        (r"printf '3\000\n'", 1, &["WA ", "3<control>"]),
        (r"printf '\357\273\2773\n'", 1, &["WA ", "<BOM>3"]),
        ("seq 3 1000", 1, &["WA ", "(more lines)"]),
        ("printf %0500d 3", 1, &["WA ", "(cut)"]),
        ("echo 3; seq 99 >&2; exit 7", 1, &["RE ", "exit code 7", " 99\n"]),
        ("kill -SEGV $$", 1, &["RE ", "SIGSEGV"]),
        ("yes", 1, &["OLE "]),
        ("yes >&2", 1, &["OLE "]),
    ] {
        sandbox.program("mine", commands);
        let ran = sandbox.run(MINE);
        ran.shows(code, parts);
        assert!(ran.out.len() < 1500 && ran.err.is_empty(), "{ran:?}");
    }
}

#[test]
fn only_the_first_three_failures_are_shown_in_full() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2", "most_work", "deepest_edge"]);
    sandbox.program("mine", "echo 0");
    let ran = sandbox.run(MINE);
    ran.shows(1, &["0 passed, 4 failed"]);
    assert_eq!(["WA ", "     expected"].map(|word| ran.out.matches(word).count()), [4, 3]);
}

#[test]
fn a_source_that_stops_compiling_never_passes() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    sandbox.write("src/bin/nine_grid.rs", "fn main() { misspelt }");
    let ran = sandbox.run(&[]);
    ran.shows(1, &["CE ", "misspelt", "1 passed, 1 failed"]);
}

#[test]
fn colour_is_only_for_a_terminal_without_no_color() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "echo 3");
    let is_coloured = |command: &mut Command| {
        let ran = run(command, "");
        ran.shows(0, &["1 passed"]);
        ran.out.contains('\x1b')
    };
    assert!(!is_coloured(&mut sandbox.command(MINE)));
    if can_check("colour", &["python3", "--version"]) {
        assert!(is_coloured(&mut sandbox.on_a_terminal(MINE)));
        assert!(!is_coloured(sandbox.on_a_terminal(MINE).env("NO_COLOR", "1")));
    }
}

#[test]
#[ignore = "compares 70 MB"]
fn a_right_answer_passes_however_long_it_is() {
    let sandbox = Sandbox::new(&["sample_1"]);
    // Past the usual limit on output, and then past the usual limit on a file.
    for lines in [2_000, 70_000] {
        sandbox.write("expected/nine_grid/sample_1.txt", format!("{:01000}\n", 7).repeat(lines));
        sandbox.program("mine", &format!("yes $(printf %01000d 7) | head -n {lines}"));
        sandbox.run(MINE).shows(0, PASSED);
        if lines == 2_000 {
            sandbox.program("mine", "yes $(printf %01000d 7) | head -n 2001");
            sandbox.run(MINE).shows(1, &["WA "]);
        }
    }
}
