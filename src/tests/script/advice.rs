//! A failure comes with its next step: hints, warnings and `--debug`.

use super::sandbox::Sandbox;
use super::{MINE, PASSED};
use crate::support::{has_tool_for, read, run, Ran};

/// The hints, which must stand together just before the last line.
fn hints(ran: &Ran) -> Vec<&str> {
    let before_the_tally = ran.out.lines().rev().skip(1);
    let hints = Vec::from_iter(before_the_tally.take_while(|line| line.starts_with("hint: ")));
    assert_eq!(hints.len(), ran.out.matches("hint: ").count(), "{ran:?}");
    hints
}

#[test]
fn a_hint_comes_once_and_only_when_it_applies() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    let c = |body: &str| format!("#include <stdio.h>\nint main(void) {{\n{body}\n}}\n");
    let opens = "freopen(\"in.txt\", \"w\", stderr);";
    for (file, source, hint) in [
        ("a.c", c("*(volatile int *)0 = 1;"), "again with --debug"),
        ("a.rs", "fn main() { panic!() }".into(), "again with --debug"),
        ("a.c", c("return 1;"), "return 0"),
        ("a.c", c("for (;;) puts(\"here\");"), "printing inside a loop"),
        ("a.c", c(opens), "freopen"),
        ("a.py", "open('in.txt')".into(), "freopen"),
        ("a.c", c("puts(\"3\")；"), "Chinese punctuation"),
        ("a.py", "print（3）".into(), "Chinese punctuation"),
        ("a.java", "class Main { int a；}".into(), "Chinese punctuation"),
        ("a.c", c(&format!("// {opens}\n/*\n{opens}\n*/ puts(\"fopen(a)\");")), ""),
        ("a.c", c(&format!("#ifndef ONLINE_JUDGE\n{opens}\n#endif")), ""),
        ("a.py", "open(0).read() / 0".into(), ""),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, &source, &["--fail-fast"]);
            ran.shows(1, &[hint]);
            assert_eq!(hints(&ran).len(), usize::from(!hint.is_empty()), "{source}: {ran:?}");
        }
    }
    if has_tool_for("c") {
        let passes = c(&format!("{opens} puts(\"3\");"));
        assert!(hints(&sandbox.judge("a.c", passes, &["--case", "sample_1"])).is_empty());
    }
    if has_tool_for("py") {
        let ran = sandbox.judge("a.py", "while 1: pass", &["--time-limit", "0.3"]);
        ran.shows(1, &["TLE  sample_2", "--fail-fast"]);
        ran.lacks(&["Traceback", "stderr"]);
        assert_eq!(hints(&ran).iter().filter(|hint| hint.contains("--time-limit")).count(), 1);
    }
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
    for row in read("src/judge/hints.tsv").lines().skip(1) {
        let columns = Vec::from_iter(row.split('\t'));
        assert!(columns.len() == 4 && !columns[3].is_ascii(), "{row}");
    }
}

#[test]
fn a_failing_run_shows_the_first_few_warnings_once() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    let forgetful = |n| format!("int f{n}(int a) {{ if (a) return 1; }}\n");
    let c = String::from_iter((0..9).map(forgetful)) + "int main(void) {}";
    let rust = "fn main() { let seen = 1; }";
    for (file, source, count) in [("a.c", &*c, 5), ("a.cpp", &c, 5), ("a.rs", rust, 1)] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, source, &[]);
            ran.shows(1, &["WA ", &format!("{file}:1:")]);
            assert_eq!(ran.out.matches("warning: ").count(), count, "{ran:?}");
        }
    }
}

#[test]
fn one_problems_failure_does_not_bring_out_anothers_warnings() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    sandbox.write("src/bin/grasshopper_ring.rs", "fn main() {}");
    sandbox.write("src/bin/nine_grid.rs", "fn main() { let seen = 1; print!(\"3\"); }");
    let ran = sandbox.run(&[]);
    ran.shows(1, &["1 passed, 1 failed"]);
    ran.lacks(&["warning"]);
}

#[test]
fn a_failure_names_the_users_file_and_line() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let cpp = |body| format!("#include <bits/stdc++.h>\nint main(int n, char **) {{\n{body}\n}}");
    for (file, source, cause) in [
        (
            "我的.c",
            "#include <stdio.h>\nint main(void) { char row[4];\nscanf(\"%s\", row); }".into(),
            "overflow",
        ),
        ("my a.cpp", cpp("std::cout << n + INT_MAX;"), "signed integer overflow"),
        ("a.cpp", cpp("std::vector<int> seen(1); std::cout << seen[n + 1];"), "RE "),
        (
            "a.rs",
            "fn main() {\nlet n = std::env::args().count();\nprint!(\"{}\", n - 2); }".into(),
            "overflow",
        ),
        (
            "a.java",
            "public class A { public static void main(String[] a)\n{\nInteger.parseInt(\".\"); } }"
                .into(),
            "NumberFormatException",
        ),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, source, &["--debug"]);
            ran.shows(1, &[cause, &format!("{file}:3")]);
            ran.lacks(&["again with --debug", "return 0", "Shadow", "java.base"]);
        }
    }
}

#[test]
fn debug_forgives_leaks_and_allows_for_its_checks() {
    if has_tool_for("cpp") {
        let sandbox = Sandbox::new(&["sample_1"]);
        let source = "#include <cstdio>\nint *volatile lost;\n\
                      int main() { for (int i = 0; i < 200000; i++) lost = new int; puts(\"3\"); }";
        let ran = sandbox.judge("a.cpp", source, &["--debug", "--memory-limit", "9"]);
        ran.shows(0, &[PASSED[0], "(limits: 600 s, 283 MiB)"]);
    }
}
