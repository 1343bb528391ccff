//! Where a tool has named the cause of a failure, the report keeps it, in plain text.

use super::excerpts::with_both_compilers;
use crate::script::advice::hint_table::named;
use crate::script::sandbox::{around, Sandbox};
use crate::support::{can_check, has_tool_for, run};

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

fn is_called_empty(file: &str) {
    for text in [&b""[..], b"\xEF\xBB\xBF \t\r\n", b"\xFF\xFE\r\0\n\0"] {
        if has_tool_for(file) {
            Sandbox::new(&["sample_1"]).judge(file, text, &[]).has_one_hint("empty_file");
        }
    }
}

#[test]
fn an_empty_file_is_called_empty_and_nothing_else() {
    is_called_empty("a.py");
}

#[test]
#[ignore = "builds in every language"]
fn an_empty_file_is_called_empty_in_every_language() {
    ["a.c", "a.cpp", "a.rs", "a.java"].into_iter().for_each(is_called_empty);
}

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
#[ignore = "builds with the sanitizers"]
fn debug_keeps_an_exceptions_type_and_message_and_a_failed_assertion() {
    if !has_tool_for("cpp") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for (statement, parts) in [
        ("throw std::out_of_range(\"no way\");", ["out_of_range", "no way", "at a.cpp:4"]),
        ("assert(n == 42);", ["Assertion", "n == 42", "a.cpp:4"]),
    ] {
        let start = "#include <cassert>\n#include <stdexcept>\nint main(int n, char **) {";
        sandbox.judge("a.cpp", format!("{start}\n{statement}\n}}"), &["--debug"]).shows(1, &parts);
    }
}

#[test]
fn a_key_error_on_a_vast_key_keeps_its_name_and_the_users_line() {
    if has_tool_for("py") {
        let debugging = "import sys; sys.stderr.write('step\\n' * 99999)";
        let source = around("a.py", &format!("{debugging}\n{{}}['9' * 10 ** 6]"));
        let ran = Sandbox::new(&["sample_1"]).judge("a.py", source, &[]);
        ran.shows(1, &["\"a.py\", line 4", "KeyError: '999"]);
    }
}

#[test]
fn a_java_that_cannot_start_is_no_fault_of_the_solution() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.java", "class Main {}");
    sandbox.program("tools/javac", "true");
    sandbox.program("tools/java", "echo Could not reserve enough space; exit 1");
    let ran = run(sandbox.command(&["nine_grid", "a.java"]).env("PATH", sandbox.bare_path()), "");
    ran.refused(&["java does not start", "Could not reserve enough space"]);
}

#[test]
#[ignore = "builds each file twice"]
fn forced_colour_changes_no_report() {
    let sandbox = Sandbox::new(&["sample_1"]);
    for (file, source, tool) in [
        ("a.cpp", "#include <conio.h>", "c++"),
        ("a.rs", "misspelt", "rustc"),
        ("a.py", "input()\n1 / 0", "python3.13"),
        ("a.py", "print（3）", "python3.13"),
    ] {
        if !can_check("forced colour", &[tool, "--version"]) {
            continue;
        }
        sandbox.write(file, source);
        let mut command = sandbox.command(&["nine_grid", file]);
        let plain = run(command.env("PYTHON", "python3.13"), "");
        command.env("CXX", "c++ -fdiagnostics-color=always");
        let forced = run(command.env("FORCE_COLOR", "1").env("CLICOLOR_FORCE", "1"), "");
        // The first two lines may hold a time.
        assert!(forced.out.lines().skip(2).eq(plain.out.lines().skip(2)), "{forced:?}");
    }
}
