//! A case is saved as it was generated, and whole or not at all.

use crate::script::sandbox::{
    generator_of, Sandbox, EMPTIES_ITS_INPUT, GENERATOR, ONE_LINE, REFERENCE,
};
use crate::support::{files, run};
use std::fs;

const STRESS: &[&str] = &["nine_grid", "mine", "--stress", "2"];
const AGREES: &str = "grep -q agree && echo 3 && exit";

#[test]
fn a_generated_input_is_saved_as_it_was_generated() {
    let sandbox = with_a_counterexample();
    let empties_it = r#"std::fs::write("/dev/stdin", "").ok(); println!"#;
    sandbox.write(REFERENCE, ONE_LINE.replace("println!", empties_it));
    sandbox.program("mine", &format!("{AGREES}; {EMPTIES_ITS_INPUT}"));
    sandbox.run(STRESS).shows(1, &["saved as"]);
    assert_eq!(sandbox.read("inputs/nine_grid/stress_1.txt"), "3\n");
}

/// The program agrees with the reference on the first input, and fails the second.
fn with_a_counterexample() -> Sandbox {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(GENERATOR, generator_of("agree\n\n3\n"));
    sandbox.write(REFERENCE, ONE_LINE);
    sandbox.program("mine", &format!("{AGREES}; echo 0"));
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
