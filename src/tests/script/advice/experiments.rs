//! The extra runs behind a hint cost little, and change nothing else.

use crate::script::sandbox::Sandbox;
use crate::script::{MINE, PASSED};
use crate::support::{has_tool_for, read, run};

#[test]
#[ignore = "tries every format four times"]
fn another_format_is_named_despite_lucky_passes_and_silences_other_advice() {
    let sandbox = Sandbox::with_samples();
    sandbox.add_case("nine_grid", "unreachable_near");
    for (commands, judge) in [
        ("read -r a; [ \"$a\" = 283104765 ] && echo 4 || echo -1", "luogu"),
        ("read -r a; [ \"$a\" = '1 3 0' ] && echo 4 || kill -SEGV $$", "aoj"),
        ("read -r a b; [ \"$a\" = 2 ] && echo 19 || yes", "acwing"),
    ] {
        sandbox.program("mine", commands);
        let ran = sandbox.run(MINE);
        let passes = usize::from(judge == "luogu");
        ran.shows(1, &[&format!("--judge {judge}\n{passes} passed, {} failed", 2 - passes)]);
        assert_eq!(ran.hints().len(), 1, "{ran:?}");
    }
    // It reads both formats, and its fault lies elsewhere.
    sandbox.program("mine", "read -r a; [ \"$a\" = 283104765 ] && echo 4 || echo 3");
    sandbox.run(MINE).gives_without_a_hint(&["AC", "WA"]);
}

#[test]
fn each_textbook_file_is_told_of_its_edit_for_a_judge() {
    for file in ["textbook.cpp", "textbook.rs"].into_iter().filter(|file| has_tool_for(file)) {
        let source = read(format!("problems/nine_grid/{file}"));
        let ran = Sandbox::with_samples().judge(file, source, &["--judge", "luogu"]);
        ran.has_one_hint_with("FIXED_GOAL = \"123804765\"");
    }
}

#[test]
#[ignore = "mostly waits"]
fn after_a_stop_the_other_samples_share_one_time_limit() {
    // The last case ends by itself, and must not hide that the sample was stopped.
    let sandbox = Sandbox::with_samples();
    sandbox.add_case("nine_grid", "sample_2");
    let commands = r#"
        read -r first
        case $first in 12345678.) sleep 600 ;; 13524678.) exit ;; esac
        while sleep 0.05; do echo tick >>"$0.log"; done"#;
    sandbox.program("mine", commands);
    let ran = sandbox.run(&["nine_grid", "mine", "--time-limit", "0.8"]);
    ran.shows(1, &["TLE  sample_1", "WA   sample_2"]);
    let ticks = sandbox.read("mine.log").lines().count();
    assert!((1..=16).contains(&ticks), "{ticks} ticks of 0.05 s");
}

#[test]
#[ignore = "mostly waits"]
fn an_experiment_leaves_later_cases_their_limits_and_their_folder() {
    let sandbox = Sandbox::with_samples();
    sandbox.add_case("nine_grid", "sample_2");
    let commands = r#"
        read -r first
        case $first in
          12345678.) sleep 600 ;;
          13524678.) sleep 0.3; [ -e left ] || echo 22 ;;
          *) : >left ;;
        esac"#;
    sandbox.program("mine", commands);
    let ran = sandbox.run(&["nine_grid", "mine", "--time-limit", "0.3"]);
    ran.shows(1, &["TLE  sample_1", "AC   sample_2", "1 passed, 1 failed"]);
    ran.has_one_hint("waiting");
}

#[test]
fn a_program_that_had_to_be_stopped_is_not_run_again_to_see_whether_it_reads() {
    for (commands, hint) in [("sleep 600", "waiting"), ("while :; do :; done", "out_of_time")] {
        let sandbox = Sandbox::new(&["sample_1"]);
        // After a missed file, a program that a signal ends would otherwise be tried.
        let start = "echo >>\"$0.runs\"; echo 'in.txt: No such file' >&2";
        sandbox.program("mine", &format!("{start}; {commands}"));
        sandbox.run(&["nine_grid", "mine", "--time-limit", "0.1"]).has_one_hint(hint);
        assert_eq!(sandbox.read("mine.runs").len(), 1);
    }
}

#[test]
fn static_arrays_are_sought_only_in_a_native_program() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.spy_on("size", ": >\"$0.ran\"");
    sandbox.program("mine", "echo 3");
    sandbox.program("spies/python3", "echo 3");
    sandbox.program("spies/javac", "true");
    sandbox.program("spies/java", "echo 3");
    for file in ["a.py", "a.java"] {
        sandbox.write(file, "");
    }
    for (file, is_native) in [("a.py", false), ("a.java", false), ("mine", true)] {
        let mut command = sandbox.command(&["nine_grid", file]);
        run(command.env("PATH", sandbox.path_with("spies")), "").shows(0, PASSED);
        assert_eq!(sandbox.path("spies/size.ran").exists(), is_native, "{file}");
    }
}

#[test]
fn each_other_format_is_tried_once_however_many_cases_fail() {
    let sandbox = Sandbox::with_samples();
    sandbox.add_case("nine_grid", "sample_2");
    sandbox.program("mine", "read -r start; echo \"$start\" >>\"$0.log\"");
    sandbox.run(MINE).gives_without_a_hint(&["WA", "WA"]);
    let log = sandbox.read("mine.log");
    for start in ["283104765", "1 3 0", "2 3 4 1 5 x 7 6 8"] {
        assert_eq!(log.matches(start).count(), 1, "{log}");
    }
}
