//! Problems and cases are files, which users add, edit and delete.

use crate::script::sandbox::Sandbox;
use crate::script::{MINE, PASSED};
use crate::support::{read, run};
use std::fs;

#[test]
fn a_new_problem_is_only_files_of_its_name() {
    let sandbox = Sandbox::new(&[]);
    sandbox.write("src/bin/greeting.rs", "fn main() { println!(\"hi\"); }");
    sandbox.write("inputs/greeting/my case.txt", "");
    sandbox.write("expected/greeting/my case.txt", "hi\n");
    sandbox.run(&["greeting"]).shows(0, &["AC   my case"]);
}

#[test]
fn an_answer_file_may_be_saved_by_any_editor() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "echo 3");
    for answer in ["3", "3 \r\n\r\n", "\u{FEFF}3\r\n"] {
        sandbox.write("expected/nine_grid/sample_1.txt", answer);
        sandbox.run(MINE).shows(0, PASSED);
    }
}

#[test]
fn a_case_without_an_answer_file_or_a_run_without_cases_never_passes() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "true");
    fs::remove_dir_all(sandbox.path("expected")).unwrap();
    sandbox.run(MINE).shows(1, &["expected/nine_grid/sample_1.txt", "0 passed, 1 failed"]);
    fs::remove_dir_all(sandbox.path("inputs")).unwrap();
    sandbox.run(MINE).refused(&["no cases", "inputs/nine_grid/1.in and its answer as 1.out"]);
}

#[test]
#[ignore = "builds both references"]
fn a_problem_without_cases_fails_the_run_but_the_others_are_judged() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let parts = ["??   grasshopper_ring has no cases", "AC   sample_1", "1 passed, 1 failed"];
    sandbox.run(&[]).shows(1, &parts);
}

#[test]
fn listed_cases_run_from_easy_to_hard_and_then_the_users_own() {
    let listed = ["sample_1", "sample_2", "start_is_goal", "a_star_requeues_1", "deepest_corner"];
    let sandbox = Sandbox::new(&listed);
    for file in ["a mine.txt", "B.TXT"] {
        sandbox.write(&format!("inputs/nine_grid/{file}"), "");
        sandbox.write(&format!("expected/nine_grid/{}.txt", &file[..file.len() - 4]), "0");
    }
    sandbox.write("inputs/nine_grid/notes.md", "");
    sandbox.program("mine", "echo 0");
    let ran = sandbox.run(MINE);
    assert_eq!(ran.cases(), [&listed[..], &["B", "a mine"]].concat());
    assert!(ran.err == "note: skipped in inputs/nine_grid: notes.md\n", "{ran:?}");
}

#[test]
fn a_failure_says_what_its_case_catches_in_the_locales_language() {
    let sandbox = Sandbox::new(&["no_wrap_between_rows"]);
    sandbox.program("mine", "echo 1");
    let ran = sandbox.run(MINE);
    ran.shows(1, &["catches   letting the blank wrap from the end of one row to the next\n"]);
    let ran = run(sandbox.command(MINE).env("LANG", "zh_CN.UTF-8"), "");
    ran.shows(1, &["catches   空格从一行的末尾直接走到了下一行的开头\n"]);
}

#[test]
#[ignore = "starts the judge twelve times"]
fn a_byte_order_mark_makes_no_other_case_and_utf_16_is_reported() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "read -r start; [ \"$start\" = 12345678. ] && echo 3");
    for locale in ["C", "C.UTF-8"] {
        let judge = || run(sandbox.command(MINE).env("LANG", locale), "");
        for file in ["inputs/nine_grid/sample_1.txt", "expected/nine_grid/sample_1.txt"] {
            let marked = format!("\u{FEFF}{}", read(file));
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                sandbox.write(file, Vec::from_iter(marked.encode_utf16().flat_map(order)));
                judge().shows(1, &["??   sample_1 is saved as UTF-16", file, "0 passed, 1 failed"]);
            }
            sandbox.write(file, marked);
            judge().shows(0, PASSED);
        }
    }
}

#[test]
#[ignore = "builds both references"]
fn a_problem_without_a_reference_is_skipped_unless_it_is_named_without_a_file() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    sandbox.write("inputs/sum/1.in", "1 2");
    sandbox.write("inputs/sum/1.out", "3");
    let ran = sandbox.run(&[]);
    ran.shows(0, &["\n2 passed, 0 failed"]);
    assert!(ran.err.starts_with("note: skipped: sum has no reference"), "{ran:?}");
    sandbox.run(&["sum"]).refused(&["problems/sum/reference.*", "FILE"]);
    sandbox.program("mine", "echo 3");
    sandbox.run(&["sum", "mine"]).gives_without_a_hint(&["AC"]);

    // With nothing left to judge, the run does not pass.
    fs::remove_dir_all(sandbox.path("src/bin")).unwrap();
    assert_eq!(sandbox.run(&[]).code, Some(2));
}
