//! A program reads a copy of its input, so none can change a stored case.

use crate::script::sandbox::{Sandbox, EMPTIES_ITS_INPUT};
use crate::script::{MINE, PASSED};
use crate::support::{files, read};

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
