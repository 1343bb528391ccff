//! `--case` shows one run: its standard error, and the output for an input that has no answer.

use crate::script::sandbox::{around, Sandbox};
use crate::support::{has_tool_for, Ran};

const SAMPLE: &[&str] = &["--case", "sample_1"];
const OWN: &[&str] = &["--case", "own"];

fn judge(commands: &str, options: &[&str]) -> Ran {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("inputs/nine_grid/own.in", "3 4\n");
    sandbox.program("mine", &format!("read -r a b; {commands}"));
    sandbox.run(&[&["nine_grid", "mine"], options].concat())
}

/// The lines that stand beside the label.
fn beside<'a>(ran: &'a Ran, label: &str) -> Vec<&'a str> {
    let start = format!("     {label:9} ");
    let lines = ran.out.lines().skip_while(|line| !line.starts_with(&start));
    let goes_on = |line: &&str| line.starts_with(&start) || line.starts_with(&" ".repeat(15));
    lines.take_while(goes_on).map(|line| &line[15..]).collect()
}

#[test]
fn standard_error_is_shown_after_a_pass_and_only_under_case() {
    let debugs = r"printf 'first\n\tsecond\n' >&2; echo 3";
    let ran = judge(debugs, SAMPLE);
    assert_eq!((ran.code, beside(&ran, "stderr")), (Some(0), vec!["first", "<tab>second"]));
    judge(debugs, &[]).lacks(&["stderr"]);
    judge("echo 3", SAMPLE).lacks(&["stderr"]);
}

#[test]
#[ignore = "starts the judge three times"]
fn up_to_100_lines_of_it_are_shown_with_any_verdict_and_a_cut_is_marked() {
    let numbers = |from: u32| Vec::from_iter((from..from + 100).map(|n| n.to_string()));
    assert_eq!(beside(&judge("seq 100 >&2; echo 3", SAMPLE), "stderr"), numbers(1));
    let ran = judge("seq 101 >&2; echo 4", SAMPLE);
    assert_eq!(beside(&ran, "stderr"), [vec!["... (more lines)".into()], numbers(2)].concat());
    assert_eq!(beside(&judge("seq 101 >&2; echo 4", &[]), "stderr").len(), 9);
}

#[test]
fn an_input_without_an_answer_is_run_only_under_case_and_never_passes() {
    let adds = "echo adding >&2; echo $((a + ${b:-0})); seq 50";
    let ran = judge(adds, OWN);
    ran.shows(1, &["??   own has no answer", "input     3 4\n", "\n0 passed, 1 failed\n"]);
    ran.gives_without_a_hint(&["??"]);
    assert_eq!((beside(&ran, "output")[0], beside(&ran, "output").len()), ("7", 51));
    assert_eq!(beside(&ran, "stderr"), ["adding"]);
    judge("true", OWN).shows(1, &["output    (nothing)", "\n0 passed, 1 failed\n"]);
    judge("echo 3", &[]).lacks(&["output", "input     "]);
}

#[test]
#[ignore = "runs to the limits"]
fn its_crash_or_broken_limit_is_named() {
    for (commands, limit, named, hint) in [
        ("kill -SEGV $$", &[][..], "RE, exit code 139 (SIGSEGV), ", "crash_of_executable"),
        ("while :; do :; done", &["--time-limit", "0.2"], "TLE, ", "out_of_time"),
        ("held=$(seq 2000000)", &["--memory-limit", "8"], "MLE, ", "out_of_memory"),
        ("yes", &[], "OLE, ", "flood"),
    ] {
        let ran = judge(commands, &[OWN, limit].concat());
        ran.shows(1, &[&format!("\n     run       {named}"), "\n0 passed, 1 failed\n"]);
        assert_eq!(ran.verdicts(), ["??"]);
        ran.has_one_hint(hint);
    }
    // With no answer to measure it by, a long output is no flood.
    judge("seq 400000", OWN).gives_without_a_hint(&["??"]);
}

#[test]
#[ignore = "builds with checks"]
fn under_debug_the_programs_own_lines_come_before_what_the_checks_found() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let c = "fputs(\"=====\\nstep\\n\", stderr);\n*(volatile int *)8 = 1;";
    let rust = "fn main() { eprint!(\"=====\\nstep\");\n\n\n\npanic!() }";
    for (file, source) in [("a.c", c), ("a.rs", rust)].into_iter().filter(|row| has_tool_for(row.0))
    {
        let ran = sandbox.judge(file, around(file, source), &[SAMPLE, &["--debug"]].concat());
        let lines = beside(&ran, "stderr");
        assert!(lines.starts_with(&["=====", "step"]) && lines.len() <= 6, "{ran:?}");
        ran.shows(1, &[&format!("at {file}:")]);
        ran.lacks(&["DEADLY", "======"]);
    }
}
