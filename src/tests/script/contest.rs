//! A pass that the Lanqiao Cup would fail gets a warning.

use super::sandbox::{around, Sandbox};
use super::{MINE, PASSED};
use crate::support::{has_tool_for, run};
use std::process::Command;
use std::sync::OnceLock;

#[test]
#[ignore = "builds Java"]
fn the_contests_standard_is_tried_only_when_nothing_failed_and_only_where_it_can_be() {
    let sandbox = Sandbox::new(&["sample_1"]);
    if has_tool_for("cpp") {
        let source =
            "#include <bits/stdc++.h>\nint main() { getchar(); std::cout << std::gcd(4, 8); }";
        sandbox.judge("a.cpp", source, &[]).has_one_hint("may find a fault");
        // GCC and Clang accept this in any standard, but the contest's GCC does not.
        let ran = sandbox.judge(
            "a.cpp",
            around("a.cpp", "int two[] = {3, 0}; auto [a, b] = two; printf(\"%d\", a);"),
            &[],
        );
        ran.shows(0, &[PASSED[1], "the Lanqiao Cup compiles as C++11"]);
    }
    if has_tool_for("java") {
        let refuses = "case \"$*\" in *--release*) echo 'error: invalid flag' >&2; exit 2; esac";
        sandbox.spy_on("javac", refuses);
        sandbox.write("a.java", around("a.java", "System.out.print(3);"));
        let ran = run(
            sandbox.command(&["nine_grid", "a.java"]).env("PATH", sandbox.path_with("spies")),
            "",
        );
        ran.is_plain("AC");
    }
}

#[test]
fn a_program_that_keeps_the_cr_is_warned_and_one_that_reads_words_is_not() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let skip = "for (int i = 0; i < 8; i++) getchar();";
    for (file, statements, keeps_it) in [
        ("a.c", format!("{skip} getchar(); putchar(getchar() + 2);"), true),
        ("a.c", format!("{skip} char c; scanf(\" %c\", &c); putchar(c + 2);"), false),
        ("a.py", "print(len(input()) - 6)".into(), true),
        ("a.py", "print(len(input().split()[0]) - 6)".into(), false),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, around(file, &statements), &[]);
            ran.shows(0, PASSED);
            if keeps_it {
                ran.has_one_hint("sample_1 with CRLF line ends");
            } else {
                ran.is_plain("AC");
            }
        }
    }
}

#[test]
fn crlf_is_tried_once_and_only_after_a_pass_on_the_problems_own_input() {
    let sandbox = Sandbox::with_samples();
    sandbox.add_case("nine_grid", "sample_2");
    sandbox.add_case("grasshopper_ring", "reversed");
    let runs = |words: &[&str], answers: &str| {
        sandbox.write("mine.log", "");
        sandbox.program("mine", &format!("echo >>\"$0.log\"; read -r first; {answers}"));
        sandbox.run(words).is_plain("AC");
        sandbox.read("mine.log").len()
    };
    assert_eq!(runs(MINE, "case $first in 12*) echo 3 ;; *) echo 22 ;; esac"), 3);
    assert_eq!(runs(&["grasshopper_ring", "mine"], "echo 20"), 1);
    assert_eq!(runs(&["nine_grid", "mine", "--judge", "luogu"], "echo 4"), 1);
    // It fails the second case, so its trouble with CRLF can wait.
    runs(MINE, "[ \"$first\" = 12345678. ] && echo 3 || echo 0");
}

#[test]
fn crlf_is_blamed_only_if_lf_passes() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.program("mine", "echo 22");
    sandbox.run(&["nine_grid", "mine", "--case", "sample_2"]).is_plain("AC");
    // Waiting is free in a case, but outlasts the experiment.
    sandbox.program("mine", "sleep 0.5; echo 3");
    sandbox.run(&["nine_grid", "mine", "--case", "sample_1", "--time-limit", "0.4"]).is_plain("AC");
}

#[test]
fn a_hang_on_crlf_costs_at_most_one_time_limit() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let hang = "while sleep 0.1; do echo >>\"$0.ticks\"; done";
    sandbox.program("mine", &format!("read -r a; [ \"$a\" = 12345678. ] || {hang}; echo 3"));
    let ran = sandbox.run(&["nine_grid", "mine", "--time-limit", "2"]);
    ran.shows(0, PASSED);
    ran.has_one_hint("CRLF line ends");
    assert!(sandbox.read("mine.ticks").len() <= 20);
}

/// The verdict on a right program whose `main` is not the usual one. JDK 25 starts it.
pub fn odd_main() -> &'static str {
    static VERDICT: OnceLock<&str> = OnceLock::new();
    VERDICT.get_or_init(|| {
        match Command::new("javac").args(["--release", "25", "-version"]).output() {
            Ok(ran) if ran.status.success() => "AC",
            _ => "RE",
        }
    })
}

#[test]
#[ignore = "builds Java many times"]
fn a_main_that_java_8_does_not_start_gets_that_warning_alone() {
    if !has_tool_for("java") {
        return;
    }
    let (sandbox, verdict) = (Sandbox::new(&["sample_1"]), odd_main());
    for main in [
        "public void main(String[] a)",
        "public static void main()",
        "static void main(String[] a)",
    ] {
        let source = format!("public class Main {{ {main} {{ System.out.print(3); }} }}");
        let ran = sandbox.judge("a.java", source, &[]);
        assert_eq!(ran.verdict(), verdict, "{ran:?}");
        ran.has_one_hint("public static void main(String[] args)");
    }
}
