//! A failure comes with the compiler's first warnings, each once and with the user's line.

use super::excerpts::with_both_compilers;
use crate::script::sandbox::Sandbox;
use crate::support::has_tool_for;

#[test]
fn a_templates_warning_is_shown_once() {
    let source = "#include <cstdio>\ntemplate <class T> void f(T a) { printf(\"%d\", a); }\n\
                  int main() { f(1.0); f(1L); f(1.0f); printf(\"%d\", 1L); }";
    with_both_compilers(source, |ran| {
        let count = |place| ran.out.lines().filter(|line| line.starts_with(place)).count();
        assert_eq!((count("a.cpp:2:"), count("a.cpp:3:")), (1, 1), "{}", ran.out);
    });
}

#[test]
#[ignore = "builds with two compilers twice"]
fn a_warning_inside_a_header_comes_with_the_users_line() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("own.h", "template <class T> void show(T a) { printf(\"%d\", a); }");
    let header = sandbox.path("own.h");
    let start = format!("#include <cstdio>\n#include \"{}\"\nint main() {{\n", header.display());
    with_both_compilers(start + "show(1.0); }", |ran| ran.shows(1, &["own.h:1:", "a.cpp:4:"]));

    // Only some versions of GCC see this one, and they raise it inside `swap`.
    let never_set = "#include <cstdio>\n#include <utility>\nint main() { char board[10], blank;\n\
                     scanf(\"%9s\", board); for (int i = 0; i < 9; i++) if (board[i] == '0') \
                     blank = board[i + 1]; std::swap(board[0], blank); puts(board); }";
    with_both_compilers(never_set, |ran| {
        assert_eq!(ran.out.contains("uninitialized"), ran.out.contains("a.cpp:"), "{}", ran.out);
    });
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
