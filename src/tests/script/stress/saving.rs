//! No program can change a stored case, and a case is saved whole or not at all.

use crate::script::sandbox::{generator_of, Sandbox, GENERATOR, MOSTLY_3, REFERENCE};
use crate::script::{MINE, PASSED};
use crate::support::{files, read, run};
use std::fs;

const STRESS: &[&str] = &["nine_grid", "mine", "--stress", "1"];
const EMPTIES_ITS_INPUT: &str = ": >/dev/stdin; echo 0";

#[test]
fn a_solution_that_writes_to_its_input_changes_no_case_in_any_format() {
    let sandbox = Sandbox::with_samples();
    sandbox.write("inputs/nine_grid/long.txt", "1 ".repeat(9999));
    sandbox.write("expected/nine_grid/long.txt", "1");
    let stored = || Vec::from_iter(files(&sandbox.path("inputs"), "").iter().map(read));
    let before = stored();
    sandbox.program("mine", EMPTIES_ITS_INPUT);
    sandbox.run(MINE).shows(1, &["input     12345678.", "0 passed, 2 failed"]);
    assert_eq!(stored(), before);
}

#[test]
fn the_copy_is_a_regular_file_with_the_same_bytes() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "[ -f /dev/stdin ] && cat >>\"$0.got\"; echo 0");
    sandbox.write("expected/nine_grid/sample_1.txt", "0");
    for input in ["%s \\n\r\n\n", "a\0b", &"九".repeat(9999)] {
        sandbox.write("inputs/nine_grid/sample_1.txt", input);
        sandbox.write("mine.got", "");
        sandbox.run(MINE).shows(0, PASSED);
        assert!(sandbox.read("mine.got").starts_with(input));
    }
}

#[test]
fn a_generated_input_is_saved_as_it_was_generated() {
    let sandbox = with_a_counterexample();
    let empties_it = r#"std::fs::write("/dev/stdin", "").ok(); println!"#;
    sandbox.write(REFERENCE, MOSTLY_3.replace("println!", empties_it));
    sandbox.program("mine", EMPTIES_ITS_INPUT);
    sandbox.run(STRESS).shows(1, &["saved as"]);
    assert_eq!(sandbox.read("inputs/nine_grid/stress_1.txt"), "3\n");
}

fn with_a_counterexample() -> Sandbox {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(GENERATOR, generator_of("3\n"));
    sandbox.write(REFERENCE, MOSTLY_3);
    sandbox.program("mine", "echo 0");
    sandbox
}

#[test]
#[ignore = "builds both helpers three times"]
fn a_save_that_fails_leaves_neither_file() {
    let sandbox = with_a_counterexample();
    // A file in the folder's place stops root too, as a read-only folder would not.
    for folder in ["expected/nine_grid", "inputs/nine_grid"] {
        let obstacle = sandbox.write(folder, "");
        sandbox.run(STRESS).refused(&["cannot save"]);
        assert!(files(&sandbox.path(""), "stress_1.txt").is_empty());
        fs::remove_file(obstacle).unwrap();
    }
    // The disk fills up once both files are there.
    sandbox.spy_on("cat", "[ -e inputs/nine_grid/stress_1.txt ] && exit 1");
    run(sandbox.command(STRESS).env("PATH", sandbox.path_with("spies")), "").refused(&["save"]);
    assert!(files(&sandbox.path(""), "stress_1.txt").is_empty());
}

#[test]
fn an_input_without_its_answer_is_not_called_saved() {
    let sandbox = with_a_counterexample();
    sandbox.write("inputs/nine_grid/stress_1.txt", "3\n");
    sandbox.run(STRESS).shows(1, &["\nsaved as inputs/nine_grid/stress_2.txt"]);
}
