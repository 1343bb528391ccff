//! `--debug` names the line of a failure.

use crate::script::sandbox::Sandbox;
use crate::script::{MINE, PASSED};
use crate::support::{has_tool_for, run};

/// Under `--debug`, the program fails with `cause`, on the third line of its file.
fn is_traced(file: &str, source: &str, cause: &str) {
    if has_tool_for(file) {
        let ran = Sandbox::new(&["sample_1"]).judge(file, source, &["--debug"]);
        ran.shows(1, &[cause, &format!("{file}:3")]);
        ran.lacks(&["may find", "return 0", "Shadow", "java.base"]);
    }
}

#[test]
#[ignore = "builds with the sanitizers"]
fn a_failure_in_c_or_rust_names_the_users_file_and_line() {
    let c = "#include <stdio.h>\nint main(void) { char row[4];\nscanf(\"%s\", row); }";
    is_traced("我的.c", c, "overflow");
    let rust = "fn main() {\nlet n = std::env::args().count();\nprint!(\"{}\", n - 2); }";
    is_traced("a.rs", rust, "overflow");
}

#[test]
#[ignore = "builds with the sanitizers many times"]
fn a_failure_in_cpp_or_java_names_the_users_file_and_line() {
    for (header, body, cause) in [
        ("climits", "return n + INT_MAX;", "signed integer overflow"),
        ("vector", "std::vector<int> seen(1); return seen[n + 1];", "RE "),
        ("string", "std::string board = \"123\"; return board[n + 5];", "RE "),
        ("vector", "return std::vector<char>(-1UL / 3 * n)[n];", "too-big"),
    ] {
        let source = format!("#include <{header}>\nint main(int n, char **) {{\n{body}\n}}");
        is_traced("my a.cpp", &source, cause);
    }
    let java =
        "public class A { public static void main(String[] a)\n{\nInteger.parseInt(\".\"); } }";
    is_traced("a.java", java, "NumberFormatException");
}

#[test]
#[ignore = "builds with the sanitizers"]
fn a_sanitizers_report_before_the_first_read_is_a_crash_and_explains_the_unread_input() {
    if !has_tool_for("c") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for (fault, report) in [
        ("int table[9]; table[n + 8] = 1;", "runtime error: index 9"),
        ("char *volatile cell = malloc(1); free(cell); n = *cell;", "heap-use-after-free"),
    ] {
        let headers = "#include <stdio.h>\n#include <stdlib.h>";
        let source =
            format!("{headers}\nint main(int n, char **a) {{ {fault} return getchar() + n; }}");
        let ran = sandbox.judge("a.c", source, &["--debug"]);
        ran.shows(1, &[report, "a.c:3"]);
        ran.gives_without_a_hint(&["RE"]);
    }
    // A program's own words are no report.
    sandbox.program("mine", "echo 'ERROR: runtime error: no board' >&2; exit 1");
    sandbox.run(MINE).has_one_hint("unread");
}

#[test]
#[ignore = "builds with the sanitizers"]
fn the_place_of_a_fault_is_told_from_the_places_where_its_memory_came_and_went() {
    if !has_tool_for("c") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    let allocated = "the memory was allocated at a.c:3";
    for (line_4, places) in [
        ("n += 8;", &["at a.c:5", allocated][..]),
        ("free(row);", &["at a.c:5", "the memory was freed at a.c:4", allocated]),
    ] {
        let start =
            "#include <stdlib.h>\nint main(int n, char **a) {\nchar *volatile row = malloc(9);";
        let ran =
            sandbox.judge("a.c", format!("{start}\n{line_4}\nreturn row[n]; }}"), &["--debug"]);
        let lines = ran.out.lines().map(str::trim).filter(|line| line.contains("at a.c:"));
        // clang adds a column.
        let placed = lines.map(|line| Vec::from_iter(line.split(':').take(2)).join(":"));
        assert_eq!(Vec::from_iter(placed), places, "{}", ran.out);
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

#[test]
#[ignore = "builds with the sanitizers"]
fn a_librarys_file_is_never_shown_as_the_users_however_either_is_named() {
    let vast = "fn main() { print!(\"{:?}\", vec![1u8; std::env::args().count() << 50].last()); }";
    let sandbox = Sandbox::new(&["sample_1"]);
    let past_the_end =
        "\n\nvolatile int row[2];\n__attribute__((noinline)) int get(int n) { return row[n + 1]; }";
    sandbox.write("lib/data.c", past_the_end);
    let calls_it = "#include \"lib/data.c\"\nint main(int n, char **a) { return !get(n); }";
    for (file, source, line) in
        [("m.rs", vast, 1), ("mod.rs", vast, 1), ("a.c", calls_it, 2), ("data.c", calls_it, 2)]
    {
        if has_tool_for(file) {
            let ran = sandbox.judge(&format!("./lib/..//{file}"), source, &["--debug"]);
            let calls = ran.out.lines().filter_map(|line| line.trim().strip_prefix("at "));
            let places = calls.map(|call| Vec::from_iter(call.split(':').take(2)).join(":"));
            assert_eq!(Vec::from_iter(places), [format!("{file}:{line}")], "{}", ran.out);
        }
    }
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
fn sanitizers_whose_programs_cannot_start_are_no_fault_of_the_solution() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.c", "");
    sandbox.program("cc", "until [ \"$1\" = -o ]; do shift; done; cp built \"$2\"");
    // The second starts only now and then.
    let ran_before = format!("'{}'", sandbox.path("ran").display());
    for first_time in [String::new(), format!("[ -e {ran_before} ] || exec touch {ran_before}")] {
        sandbox.program("built", &format!("{first_time}\necho 'no shadow memory' >&2; exit 1"));
        let ran = run(sandbox.command(&["nine_grid", "a.c", "--debug"]).env("CC", "./cc"), "");
        ran.refused(&["--debug needs the sanitizers", "no shadow memory"]);
    }
}
