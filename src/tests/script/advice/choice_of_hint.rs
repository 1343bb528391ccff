//! A failure gets the hints that explain it, each once, and no others.

use super::hint_table::named;
use crate::script::sandbox::{around, Sandbox};
use crate::script::MINE;
use crate::support::{has_tool_for, run};

#[test]
#[ignore = "runs Java and Python many times"]
fn a_wrong_program_that_only_looks_as_if_it_used_files_is_told_nothing_of_them() {
    let sandbox = Sandbox::with_samples();
    let guarded = "#if defined(LOCAL)\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n";
    for (file, body) in [
        ("a.cpp", "struct List { List(int) {} } open(9); // freopen(\"in.txt\", \"r\", stdin);"),
        ("a.c", guarded),
        ("a.c", "#include <stdio.h>\nint main() { getc(fopen(\"/dev/stdin\", \"r\")); }"),
        ("a.py", "\"\"\"\nopen('in.txt')\n\"\"\""),
        ("a.py", "import os; os.read(0, os.fstat(0).st_size) # main"),
        ("a.java", "new java.io.FileOutputStream(java.io.FileDescriptor.out).write('4');"),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, around(file, body), &[]);
            ran.shows(1, &["WA "]);
            assert!(ran.hints().iter().all(|hint| named("try_debug").fits(hint)), "{ran:?}");
        }
    }
}

#[test]
#[ignore = "builds Java"]
fn an_exception_before_the_input_is_read_is_not_put_down_to_files() {
    for (file, source) in [
        ("a.py", "from collections import Deque".into()),
        ("a.java", around("a.java", "").replace("System.in.read()", "words[0].trim()")),
    ] {
        if has_tool_for(file) {
            Sandbox::with_samples().judge(file, source, &[]).gives_without_a_hint(&["RE"]);
        }
    }
}

#[test]
#[ignore = "builds ten programs"]
fn a_failure_gets_the_one_hint_that_explains_it() {
    let opens_a_file =
        &*around("a.java", "").replace("System.in", "new java.io.FileReader(\"in\")");
    let sandbox = Sandbox::with_samples();
    for (file, body, hint) in [
        ("a.rs", "fn main() { std::io::stdin().lines().count(); panic!() }", "crash"),
        ("a.rs", "fn main() { panic!() }", "crash"),
        ("a.c", "abort();", "crash"),
        ("a.c", "int main() { *(volatile int *)0 = 1; }", "crash"),
        (
            "a.c",
            "#include <stdio.h>\nint main() { freopen(\"in\", \"r\", stdin); }",
            "reads_a_file",
        ),
        ("a.c", "printf(\"steps: 3\");", "extra_text"),
        ("a.c", "return -1;", "exit_code"),
        ("a.java", opens_a_file, "reads_a_file"),
        ("a.py", "print(3); print('time: 0.02 s')", "extra_text"),
        ("a.py", "print('moves=3.')", "extra_text"),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, around(file, body), &[]);
            ran.has_one_hint(hint);
            ran.lacks(&["src/judge"]);
        }
    }
}

#[test]
fn the_first_wrong_answer_is_pointed_to_debug_whatever_other_cases_get() {
    if has_tool_for("c") {
        let sandbox = Sandbox::new(&["sample_1", "sample_2", "start_is_goal"]);
        let ran = sandbox.judge("a.c", around("a.c", "puts(\"3\");"), &[]);
        ran.has_one_hint_with("the case sample_2 got a wrong answer");
        ran.has_one_hint_with("adding --case sample_2 --debug");
        let ran = sandbox.judge("a.c", around("a.c", "return getchar() == '2';"), &[]);
        let [first, second] = ran.hints()[..] else { panic!("{ran:?}") };
        assert!(named("exit_code").fits(first) && named("try_debug").fits(second), "{ran:?}");
    }
}

#[test]
#[ignore = "builds two programs, and runs to the time limit"]
fn a_hint_comes_once_for_all_cases_and_all_problems() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    for name in ["grasshopper_ring", "nine_grid"] {
        sandbox
            .write(&format!("src/bin/{name}.rs"), "fn main() { loop { std::hint::spin_loop() } }");
    }
    let ran = sandbox.run(&["--time-limit", "0.1"]);
    ran.shows(1, &["0 passed, 3 failed"]);
    ran.has_one_hint("out_of_time");
}

#[test]
fn a_hint_is_in_chinese_where_the_locale_is() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "kill -SEGV $$");
    for (locale, hint) in [
        (&[("LANG", "zh_CN.UTF-8")][..], "hint: 程序崩溃了"),
        (&[("LC_MESSAGES", "zh_TW")], "hint: 程序崩溃了"),
        (&[("LC_ALL", "zh_CN.UTF-8"), ("LC_MESSAGES", "C")], "hint: 程序崩溃了"),
        (&[("LC_ALL", "C"), ("LANG", "zh_CN.UTF-8")], "hint: the program crashed"),
    ] {
        let ran = run(sandbox.command(MINE).envs(locale.iter().copied()), "");
        ran.shows(1, &[hint, "RE   sample_1", "0 passed, 1 failed"]);
        assert!(!ran.err.contains("src/judge"), "{ran:?}");
    }
    let ran = run(sandbox.command(&["mine"]).env("LANG", "zh_CN.UTF-8"), "");
    ran.refused(&["没有 'mine' 这道题", "\nhint: 第一个参数", "：grasshopper_ring nine_grid\n"]);
}

#[test]
fn a_name_in_a_hint_stays_text() {
    let sandbox = Sandbox::new(&[]);
    let name = "100%s $(true) \\n";
    sandbox.write(&format!("inputs/nine_grid/{name}.txt"), "");
    sandbox.write(&format!("expected/nine_grid/{name}.txt"), "3");
    sandbox.program("mine", "echo moves: 3");
    sandbox.run(MINE).shows(1, &[&format!("hint: on the case {name} the answer")]);
}

#[test]
#[ignore = "builds many programs"]
fn in_cpp_a_missing_return_takes_the_place_of_every_guess() {
    if !has_tool_for("cpp") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for function in ["int f(int a) { if (a) return 1; }", "int f() {}"] {
        for (failure, verdict) in [
            ("throw 1;", "RE"),
            ("for (volatile int n = 0;;) n = 1;", "TLE"),
            ("static char *volatile kept = new char[1L << 60];", "MLE"),
        ] {
            let source = format!("{}\n{function}", around("a.cpp", failure));
            let ran = sandbox.judge("a.cpp", source, &["--time-limit", "0.2"]);
            assert_eq!(ran.verdict(), verdict);
            ran.has_one_hint("no_return");
            ran.has_one_hint_with("a.cpp:5:");
        }
    }
}

#[test]
#[ignore = "builds many programs"]
fn a_missing_return_comes_after_what_the_run_showed_and_in_c_silences_nothing() {
    let sandbox = Sandbox::new(&["sample_1"]);
    for (file, failure, first) in [
        ("a.cpp", "return 1;", "exit_code"),
        ("a.cpp", "puts(\"moves: 3\");", "extra_text"),
        ("a.c", "return 1;", "exit_code"),
        ("a.c", "abort();", "crash"),
        ("a.c", "for (volatile int n = 0;;) n = 1;", "out_of_time"),
        ("a.c", "puts(\"4\");", "try_debug"),
    ] {
        if has_tool_for(file) {
            let source = around(file, failure) + "\nint f() {}";
            let ran = sandbox.judge(file, source, &["--time-limit", "0.2"]);
            let [one, two] = ran.hints()[..] else { panic!("{ran:?}") };
            assert!(named(first).fits(one) && named("no_return").fits(two), "{ran:?}");
        }
    }
}
