//! Too much output is OLE, whether or not it ends, and is never compared with the answer.

use crate::script::sandbox::Sandbox;
use crate::script::{MINE, PASSED};
use crate::support::run;

#[test]
fn output_may_exceed_twice_the_answer_by_one_mib_and_no_more() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let judge = |empty_lines: usize| {
        sandbox.program("mine", &format!("echo 3; yes '' | head -n {empty_lines}"));
        sandbox.run(MINE)
    };
    // The answer has two bytes.
    judge((1 << 20) + 2).shows(0, PASSED);
    judge((1 << 20) + 3).shows(1, &["OLE "]);
}

#[test]
fn a_flood_is_never_compared_with_the_answer() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.spy_on("diff", "echo \"$*\" >>\"$0.log\"");
    let is_compared = |commands, verdict| {
        sandbox.write("spies/diff.log", "");
        sandbox.program("mine", commands);
        let ran = run(sandbox.command(MINE).env("PATH", sandbox.path_with("spies")), "");
        ran.shows(1, &[verdict, "without reading standard input"]);
        sandbox.read("spies/diff.log").contains("got")
    };
    assert!(is_compared("echo 4", "WA "));
    assert!(!is_compared("seq 300000", "OLE "));
    assert!(!is_compared("yes", "OLE "));
}

/// This is not timed, but a trim that takes quadratic time would need hours.
#[test]
fn a_million_spaces_are_trimmed_only_at_a_lines_end() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "printf '3%1000000s\\n' ''");
    sandbox.run(MINE).shows(0, PASSED);
    sandbox.program("mine", "printf '%1000000s \\n' 3");
    sandbox.run(MINE).shows(1, &["WA "]);
}

#[test]
fn a_flood_of_errors_is_ole_in_posix_mode_too() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "yes >&2");
    run(sandbox.tool("bash").args(["--posix", "run_tests.sh"]).args(MINE), "").shows(1, &["OLE "]);
}
