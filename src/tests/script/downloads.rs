//! Test data works as it is downloaded: `CASE.in`, with `CASE.ans` or `CASE.out`.

use super::sandbox::Sandbox;
use crate::support::Ran;

/// Judges a program that prints "right", on a problem that has only these files.
fn judge(files: &[(&str, &str)], options: &[&str]) -> Ran {
    let sandbox = Sandbox::new(&[]);
    for (path, text) in files {
        sandbox.write(path, text);
    }
    sandbox.program("mine", "echo right");
    sandbox.run(&[&["sum", "mine"], options].concat())
}

#[test]
fn the_answer_is_ans_before_out_and_in_expected_before_beside_the_input() {
    let places =
        ["expected/sum/1.ans", "inputs/sum/1.ANS", "expected/sum/1.Out", "inputs/sum/1.out"];
    for first in 0..places.len() {
        let mut files = vec![("inputs/sum/1.in", ""), (places[first], "right")];
        files.extend(places[first + 1..].iter().map(|&place| (place, "wrong")));
        let ran = judge(&files, &[]);
        ran.gives_without_a_hint(&["AC"]);
        assert_eq!(ran.err, "");
    }
}

#[test]
fn a_name_may_be_in_any_letter_case_and_is_no_pattern() {
    let files = [
        ("inputs/sum/DATA[1].IN", ""),
        ("inputs/sum/data[1].out", "right"),
        ("inputs/sum/data1.out", "wrong"),
    ];
    judge(&files, &[]).gives_without_a_hint(&["AC"]);
}

#[test]
fn an_input_without_an_answer_gives_the_names_that_were_sought() {
    let ran = judge(&[("inputs/sum/a.in", ""), ("expected/sum/a.txt", "right")], &[]);
    ran.shows(1, &["??   a ", "a.ans or a.out, in expected/sum or inputs/sum"]);
}

#[test]
fn listed_cases_come_first_and_the_rest_in_the_order_of_their_numbers() {
    let in_order = ["z", "y", "1", "2", "003", "10", "a2_9", "a2_10", "a10_1", "b"];
    let paths = in_order.map(|name| [".in", ".out"].map(|end| format!("inputs/sum/{name}{end}")));
    let mut files = Vec::from_iter(paths.iter().flatten().map(|path| (&**path, "right")));
    files.push(("problems/sum/cases.tsv", "z\ny.in\n"));
    assert_eq!(judge(&files, &[]).cases(), in_order);
    assert_eq!(judge(&files, &["--case", "10"]).cases(), ["10"]);
}

#[test]
fn a_judges_folder_needs_no_table() {
    let files = [("inputs/sum/luogu/P1_3.in", ""), ("inputs/sum/luogu/P1_3.out", "right\r\n")];
    judge(&files, &["--judge", "luogu"]).gives_without_a_hint(&["AC"]);
    let ran = judge(&files, &[]);
    assert!(ran.code == Some(2) && ran.err.contains("add --judge 'luogu'"), "{ran:?}");
}
