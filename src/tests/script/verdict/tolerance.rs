//! With `tolerance.txt`, real numbers need only be close.

use crate::script::sandbox::Sandbox;
use crate::support::{run, Ran};

const FILE: &str = "problems/real/tolerance.txt";

/// Each row is a case: an answer, and what the program prints.
fn problem(tolerance: Option<&str>, rows: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new(&[]);
    if let Some(text) = tolerance {
        sandbox.write(FILE, text);
    }
    for (number, (answer, output)) in rows.iter().enumerate() {
        sandbox.write(&format!("inputs/real/{number}.in"), output);
        sandbox.write(&format!("inputs/real/{number}.out"), answer);
    }
    sandbox.program("mine", "tr -d '\\r'");
    sandbox
}

fn judge(tolerance: Option<&str>, rows: &[(&str, &str)]) -> Ran {
    problem(tolerance, rows).run(&["real", "mine"])
}

#[test]
fn a_number_within_the_absolute_or_the_relative_error_is_right() {
    let rows = [
        ("2", "2.000000"),
        ("0.5", ".5"),
        ("1000000000.0", "1.0000005e+09"),
        ("-1000.", "-1000.0009"),
        ("0.000000", "-0.0000009"),
        ("0.5 3.0", "0.500001 2.999997"), // Each is just at the limit.
        ("0", "1E-999"),
        ("0 -0", "-0 0"),
        ("Case 1: 2.50 nan\r\n\r\n7\r\n", " Case  1:\t+2.5 nan\n\n7"),
    ];
    let ran = judge(Some("1e-6"), &rows);
    ran.shows(0, &["; tolerance: 1e-6)\n"]);
    ran.gives_without_a_hint(&["AC"; 9]);
}

#[test]
fn whole_numbers_other_words_and_lines_must_be_the_same() {
    let vast = format!("1{}.0", "0".repeat(400));
    let rows = [
        ("1000000007", "1000000008"),
        ("1", "-1"),
        ("0", "00"),
        ("0.5", "0.5000011"),
        ("1000.0", "1000.0011"),
        ("0.0", "nan"),
        ("nan", "0.0"),
        ("0.0", "1e999"),
        ("1e999", "1.0"),
        ("1e300", "inf"),
        ("0.0", &vast),
        ("16.0", "0x10"),
        ("1.0", "1.0x"),
        ("0.5", "0,5"),
        ("0.0", "."),
        ("0.0 0.0", "0.0"),
        ("1.0\n2.0", "1.0 2.0"),
    ];
    assert_eq!(judge(Some("1e-6"), &rows).verdicts(), ["WA"; 17]);
}

#[test]
fn the_difference_is_the_first_word_that_is_really_wrong() {
    let rows = [("1.0\n2.0 3.0", "1\n2.00 3.1"), ("1.0 2.0", "1"), ("1.0", "1 2")];
    let shown = [
        "diff      line 2, word 2: expected 3.0, got 3.1\n",
        "diff      line 1, word 2: expected 2.0, but the output's line has ended\n",
        "diff      line 1, word 2: got 2, but the answer's line has ended\n",
    ];
    judge(Some("0.001"), &rows).shows(1, &shown);
}

#[test]
fn the_file_is_read_as_people_save_it_or_is_refused_by_name() {
    let rows = [("1.0", "1.0009")];
    for text in ["\u{FEFF}# The statement's\r\n 1E-3 # either way\r\n", ".001"] {
        judge(Some(text), &rows).shows(0, &["AC "]);
    }
    for text in ["10^-6", "0,001", "1e6", "6", "-0.1", "1e-6\n1e-9", "1e-6 or so"] {
        judge(Some(text), &rows).refused(&[FILE, "such as 1e-6"]);
    }
    let sandbox = problem(Some("1e-6"), &rows);
    sandbox.write("problems/real/checker.py", "pass");
    sandbox.run(&["real", "mine"]).refused(&[FILE, "problems/real/checker.py"]);
}

#[test]
#[ignore = "writes 64 MiB"]
fn a_right_output_may_be_far_longer_than_the_answer_but_a_flood_is_ole() {
    let long = format!("1.{}", "0".repeat(1 << 21));
    let sandbox = problem(Some("1e-6"), &[("1", &long)]);
    sandbox.run(&["real", "mine"]).shows(0, &["AC "]);
    sandbox.program("mine", "read -r number; yes");
    sandbox.run(&["real", "mine"]).shows(1, &["OLE "]);
}

#[test]
#[ignore = "starts the judge nine times"]
fn only_close_numbers_without_the_file_get_the_hint_that_names_it() {
    let ran = judge(None, &[("area 3.1416\n2", "area 3.141593\n2")]);
    ran.shows(1, &["WA ", FILE]);
    ran.has_one_hint("close_numbers");
    for (tolerance, answer, output) in [
        (None, "3.14", "3.24"),
        (None, "1000000.5", "1000050.5"),
        (None, "3", "3.0"),
        (None, "0.5 0.5", "0.5  0.5"),
        (None, "0.5 1000000007", "0.50 1000000008"),
        (Some("1e-9"), "1.5", "1.5e+06"),
    ] {
        judge(tolerance, &[(answer, output)]).gives_without_a_hint(&["WA"]);
    }
    judge(Some("1e-9"), &[("1.5", "area: 1.5")]).has_one_hint("extra_text");
    judge(Some("1e-9"), &[("3.1416 1", "3.141593  1")]).has_one_hint("beyond_tolerance");
}

#[test]
#[ignore = "builds a locale"]
fn a_decimal_comma_in_the_locale_changes_nothing() {
    let sandbox = problem(Some("0.001"), &[("0.5", "0.5004"), ("0.5", "0.6")]);
    if sandbox.has_built_locale("de_DE", "UTF-8") {
        let mut command = sandbox.command(&["real", "mine"]);
        command.env("LOCPATH", sandbox.path("")).env("LC_ALL", "de_DE.UTF-8");
        assert_eq!(run(command.env("POSIXLY_CORRECT", "1"), "").verdicts(), ["AC", "WA"]);
    }
}
