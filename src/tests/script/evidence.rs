//! Advice comes from what a program does, and the experiments behind it change nothing else.

use super::sandbox::{around, Sandbox};
use super::{MINE, PASSED};
use crate::support::{has_tool_for, read, run};

#[test]
fn a_wrong_program_that_only_looks_as_if_it_used_files_gets_no_hint() {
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
            assert!(ran.hints().is_empty(), "{ran:?}");
        }
    }
}

#[test]
fn an_exception_before_the_input_is_read_is_not_put_down_to_files() {
    for (file, source) in [
        ("a.py", "from collections import Deque".into()),
        ("a.java", around("a.java", "").replace("System.in.read()", "words[0].trim()")),
    ] {
        if has_tool_for(file) {
            let ran = Sandbox::with_samples().judge(file, source, &[]);
            ran.shows(1, &["RE "]);
            assert!(ran.hints().is_empty(), "{ran:?}");
        }
    }
}

#[test]
fn a_failure_gets_the_one_hint_that_explains_it() {
    let sandbox = Sandbox::with_samples();
    for (file, body, hint) in [
        ("a.rs", "fn main() { std::io::stdin().lines().count(); panic!() }", "sample_1 --debug"),
        ("a.c", "abort();", "sample_1 --debug"),
        ("a.c", "return -1;", "return 0"),
        ("a.c", "puts(\"3\")；", "Chinese punctuation"),
        ("a.cpp", "puts(\"3\")；", "Chinese punctuation"),
        ("a.c", "int main（）{ return 0; }", "Chinese punctuation"),
        ("a.java", "int a；", "Chinese punctuation"),
        ("a.py", "print(“3”)", "Chinese punctuation"),
        ("a.rs", "fn main() { 1； }", "Chinese punctuation"),
        ("a.java", "int\u{A0}a;", "no-break"),
        ("a.rs", "fn main() {\u{A0}}", "no-break"),
        ("a.cpp", "#include <conio.h>\nint main() {}", "only on Windows"),
        ("a.c", "#include <windows.h>\nint main() {}", "only on Windows"),
        ("a.cpp", "int a; scanf_s(\"%d\", &a);", "only on Windows"),
        ("a.c", "using namespace std;\nint main() {}", "end in .cpp"),
        (
            "a.java",
            &around("a.java", "").replace("System.in", "new java.io.FileReader(\"in\")"),
            "freopen",
        ),
        ("a.py", "print(3); print('time: 0.02 s')", "answer is there"),
        ("a.py", "print('moves=3.')", "answer is there"),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, around(file, body), &[]);
            ran.has_one_hint(hint);
            ran.lacks(&["src/judge"]);
        }
    }
}

#[test]
fn another_format_is_named_despite_lucky_passes_and_silences_other_advice() {
    let sandbox = Sandbox::with_samples();
    sandbox.add_case("nine_grid", "unreachable_near");
    for (commands, judge) in [
        ("read -r a; [ \"$a\" = 283104765 ] && echo 4 || echo -1", "luogu"),
        ("read -r a; [ \"$a\" = '1 3 0' ] && echo 4 || kill -SEGV $$", "aoj"),
        ("read -r a b; [ \"$a\" = 2 ] && echo 19 || yes", "acwing"),
    ] {
        sandbox.program("mine", commands);
        let ran = sandbox.run(MINE);
        let passes = usize::from(judge == "luogu");
        ran.shows(1, &[&format!("--judge {judge}\n{passes} passed, {} failed", 2 - passes)]);
        assert_eq!(ran.hints().len(), 1, "{ran:?}");
    }
    // It reads both formats, and its fault lies elsewhere.
    sandbox.program("mine", "read -r a; [ \"$a\" = 283104765 ] && echo 4 || echo 3");
    assert!(sandbox.run(MINE).hints().is_empty());
}

#[test]
fn the_textbook_program_is_told_that_a_judges_input_differs() {
    if has_tool_for("cpp") {
        let source = read("problems/nine_grid/textbook.cpp");
        let ran = Sandbox::with_samples().judge("a.cpp", source, &["--judge", "luogu"]);
        ran.has_one_hint("luogu differs");
    }
}

#[test]
fn a_slow_program_gets_only_a_moment_on_the_other_samples() {
    let sandbox = Sandbox::with_samples();
    // It would leave a mark after 5 s of the 6 s that a sleeper gets on a case.
    sandbox.program("mine", "echo started >>\"$0.log\"; sleep 5; echo late >>\"$0.log\"; sleep 99");
    sandbox.run(&["nine_grid", "mine", "--time-limit", "1.5"]).shows(1, &["TLE "]);
    let log = sandbox.read("mine.log");
    assert!(log.matches("started").count() == 4 && log.matches("late").count() < 4, "{log}");
}

#[test]
fn the_contests_standard_is_tried_only_when_nothing_failed_and_only_where_it_can_be() {
    let sandbox = Sandbox::new(&["sample_1"]);
    if has_tool_for("cpp") {
        let source =
            "#include <bits/stdc++.h>\nint main() { getchar(); std::cout << std::gcd(4, 8); }";
        assert!(sandbox.judge("a.cpp", source, &[]).hints().is_empty());
        // GCC and Clang accept this in any standard, but the contest's GCC does not.
        let ran = sandbox.judge(
            "a.cpp",
            around("a.cpp", "int two[] = {3, 0}; auto [a, b] = two; printf(\"%d\", a);"),
            &[],
        );
        ran.shows(0, &[PASSED[1], "the contest compiles as C++11"]);
    }
    if has_tool_for("java") {
        let refuses = "case \"$*\" in *--release*) echo 'error: invalid flag' >&2; exit 2; esac";
        sandbox.program("old/javac", &format!("{refuses}; PATH=${{PATH#*:}} exec javac \"$@\""));
        sandbox.write("a.java", around("a.java", "System.out.print(3);"));
        let ran = run(
            sandbox.command(&["nine_grid", "a.java"]).env("PATH", sandbox.path_with("old")),
            "",
        );
        ran.shows(0, PASSED);
        assert!(ran.hints().is_empty(), "{ran:?}");
    }
}

#[test]
fn a_hint_comes_once_for_all_cases_and_all_problems() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    for name in ["grasshopper_ring", "nine_grid"] {
        sandbox
            .write(&format!("src/bin/{name}.rs"), "fn main() { loop { std::hint::spin_loop() } }");
    }
    let ran = sandbox.run(&["--time-limit", "0.1"]);
    ran.shows(1, &["0 passed, 3 failed"]);
    ran.has_one_hint("endless");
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
    }
    let ran = run(sandbox.command(&["mine"]).env("LANG", "zh_CN.UTF-8"), "");
    ran.refused(&["unknown problem", "\nhint: 先写题目名", "：grasshopper_ring nine_grid\n"]);
}

#[test]
fn a_name_in_a_hint_stays_text() {
    let sandbox = Sandbox::new(&[]);
    let name = "100%s $(true) \\n";
    sandbox.write(&format!("inputs/nine_grid/{name}.txt"), "");
    sandbox.write(&format!("expected/nine_grid/{name}.txt"), "3");
    sandbox.program("mine", "echo moves: 3");
    sandbox.run(MINE).shows(1, &[&format!("hint: on {name} the answer")]);
}
