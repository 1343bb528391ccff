//! The command line, and the ways to start the script.

use crate::script::sandbox::Sandbox;
use crate::script::{MINE, PASSED};
use crate::support::{files, finish, run, start};
use std::fs;
use std::os::unix::fs::symlink;

#[test]
fn the_references_pass_from_any_directory_and_leave_nothing_behind() {
    let sandbox = Sandbox::new(&["sample_1", "unreachable_far"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let before = files(&sandbox.path(""), "");
    let mut command = sandbox.command(&[]);
    command.current_dir("/").env("CDPATH", "/").env("TMPDIR", sandbox.path("tmp"));
    let ran = run(&mut command, "");
    ran.shows(0, &["AC   reversed", "AC   unreachable_far"]);
    assert!(ran.out.ends_with("\n3 passed, 0 failed\n") && ran.err.is_empty(), "{ran:?}");
    assert_eq!(files(&sandbox.path(""), ""), before);
    sandbox.run(&["grasshopper_ring"]).shows(0, &["\n1 passed, 0 failed\n"]);
}

#[test]
fn a_wrong_call_says_what_would_be_right() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.odd", "");
    for (words, parts) in [
        ("nine", ["'nine'", "nine_grid"]),
        ("P1001 a.odd", ["'P1001'", "inputs/P1001/1.in, and its answer as 1.out"]),
        ("--fast", ["'--fast'", "--stress"]),
        ("nine_grid a.odd", ["a.odd", ".java"]),
        ("nine_grid lost.c", ["'lost.c'", "relative to"]),
        ("nine_grid my file.c", ["too many", "quotes"]),
        ("--time-limit fast", ["'fast'", "seconds"]),
        ("--time-limit 0", ["'0'", "seconds"]),
        ("--memory-limit 1e3", ["'1e3'", "MiB"]),
        ("nine_grid --stress", ["--stress", "count"]),
        ("nine_grid --case sample", ["'sample'", "are: sample_1"]),
        ("nine_grid --case", ["unknown case", "are: sample_1"]),
        ("--case sample_1", ["NAME", "nine_grid"]),
        ("nine_grid --case sample_1 --stress 5", ["--stress", "--case"]),
        ("--stress 5", ["NAME", "nine_grid"]),
        ("grasshopper_ring --stress 5", ["no generator", "without --stress"]),
    ] {
        sandbox.run(&Vec::from_iter(words.split(' '))).refused(&parts);
    }
    let help = sandbox.run(&["--help"]);
    help.shows(0, &["--stress", "--time-limit", "--memory-limit", "nine_grid"]);
    help.shows(0, &["--case", "--fail-fast", "--debug", "CPU time"]);
    // The lists at its end grow with what a user adds.
    let (fixed, _) = help.out.split_once("\nLanguages: ").unwrap();
    assert!(help.out.lines().count() < 24 && fixed.lines().all(|line| line.len() <= 80));
}

#[test]
fn two_runs_at_once_do_not_disturb_each_other() {
    let sandbox = Sandbox::new(&["sample_1"]);
    // Each prints its answer, then waits until the other has too.
    for (name, other) in [("3", "4"), ("4", "3")] {
        let wait = format!("until [ -e \"${{0%/*}}/{other}.done\" ]; do sleep 0.01; done");
        sandbox.program(name, &format!("echo {name}; : >\"$0.done\"; {wait}"));
    }
    let runs = ["3", "4"].map(|name| start(&mut sandbox.command(&["nine_grid", name])));
    let [right, wrong] = runs.map(finish);
    right.shows(0, PASSED);
    wrong.shows(1, &["WA ", "output    4"]);
}

#[test]
fn a_link_to_the_script_and_a_relative_tmpdir_work() {
    let sandbox = Sandbox::new(&["sample_1"]);
    // It starts in a folder of its own, from which TMPDIR must still be found.
    sandbox.program("home/mine", "[ -d \"$TMPDIR\" ] && echo 3");
    fs::create_dir(sandbox.path("home/tmp")).unwrap();
    symlink("../run_tests.sh", sandbox.path("home/near")).unwrap();
    symlink(sandbox.path("home/near"), sandbox.path("home/far")).unwrap();
    for link in ["near", "far"] {
        let mut command = sandbox.tool("bash");
        command.arg(link).args(MINE).env("TMPDIR", "tmp").current_dir(sandbox.path("home"));
        run(&mut command, "").shows(0, PASSED);
    }
}

#[test]
fn one_case_can_be_chosen_and_a_run_can_stop_at_its_first_failure() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2", "most_work"]);
    sandbox.program("mine", "echo 3");
    for case in ["sample_1", "sample_1.txt"] {
        sandbox.run(&["nine_grid", "mine", "--case", case]).shows(0, PASSED);
    }
    let ran = sandbox.run(&["nine_grid", "mine", "--fail-fast"]);
    ran.shows(1, &["WA   sample_2", "1 passed, 1 failed"]);

    sandbox.write("src/bin/grasshopper_ring.rs", "misspelt");
    sandbox.run(&["--fail-fast"]).shows(1, &["CE ", "0 passed, 1 failed"]);
}

/// The problem `ab`, whose cases are 1, a/2 and b/2. The last one's input is a link to a/2's.
fn with_folders_of_cases() -> Sandbox {
    let sandbox = Sandbox::new(&[]);
    for file in ["1.in", "1.out", "a/2.in", "a/2.out", "b/2.out", "my.txt", "9.out", "own/3.txt"] {
        sandbox.write(&format!("inputs/ab/{file}"), "");
    }
    symlink("../a/2.in", sandbox.path("inputs/ab/b/2.in")).unwrap();
    sandbox.write("expected/ab/own/3.txt", "");
    sandbox.write("inputs/ab/luogu/4.in", "");
    sandbox.write("problems/ab/judges.tsv", "luogu");
    sandbox.program("mine", "true");
    sandbox
}

#[test]
#[ignore = "starts the judge six times"]
fn any_path_to_a_cases_input_chooses_that_case() {
    let sandbox = with_folders_of_cases();
    symlink("inputs/ab/1.in", sandbox.path("link")).unwrap();
    for file in ["1.in.in", "1.in.out"] {
        sandbox.write(&format!("inputs/ab/{file}"), "");
    }
    let [mine, whole] = ["mine", "inputs/ab/1.in"].map(|name| sandbox.path(name));
    for (folder, path, case) in [
        ("", "inputs/ab/1.in", "1"),
        ("", whole.to_str().unwrap(), "1"),
        ("", "link", "1"),
        ("", "./inputs//ab/a/2.in", "a/2"),
        ("inputs/ab/b", "2.in", "b/2"),
        ("inputs/ab/b", "../1.in", "1"),
    ] {
        let mut command = sandbox.command(&["ab", mine.to_str().unwrap(), "--case", path]);
        assert_eq!(run(command.current_dir(sandbox.path(folder)), "").cases(), [case], "{path}");
    }
}

#[test]
#[ignore = "starts the judge six times"]
fn a_file_that_is_no_case_is_refused_with_the_reason() {
    let sandbox = with_folders_of_cases();
    for (case, parts) in [
        ("my", ["skipped: inputs/ab/my.txt (", "not named as an input"]),
        ("inputs/ab/my.txt", ["skipped: inputs/ab/my.txt (", "matching file in expected/ab"]),
        ("9", ["skipped: 9.out", "an answer without its input"]),
        ("inputs/ab/own/3.txt", ["in a folder", "--judge 'own'"]),
        ("inputs/ab/luogu/4.in", ["in a folder", "--judge 'luogu'"]),
        ("mine", ["unknown case", "are: 1 a/2 b/2"]),
    ] {
        sandbox.run(&["ab", "mine", "--case", case]).refused(&parts);
    }
}
