//! A failure comes with the compiler's warnings, and `--debug` names its line.

use super::sandbox::Sandbox;
use super::PASSED;
use crate::support::has_tool_for;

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
        ("a.cpp", cpp("std::string board = \"123\"; std::cout << board[n + 5];"), "RE "),
        ("a.cpp", cpp("std::cout << std::vector<char>(std::string::npos / 3 * n)[n];"), "too-big"),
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
            ran.lacks(&["run it again", "return 0", "Shadow", "java.base"]);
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
