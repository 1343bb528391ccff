//! A report that is cut short keeps the first error, the user's own line and the output's end.

use crate::script::sandbox::{around, in_gbk, Sandbox};
use crate::script::MINE;
use crate::support::{can_check, has_tool_for, run, Ran};

const MORE: &str = "... (more lines)";

/// The report's first ten lines have each of `parts`.
#[track_caller]
fn starts_with(ran: &Ran, parts: &[&str]) {
    let top = Vec::from_iter(ran.out.lines().take(10)).join("\n");
    assert!(parts.iter().all(|part| top.contains(part)), "{parts:?} in {}", ran.out);
}

/// Likewise, and the compiler's words are cut after 40 lines, with a mark.
#[track_caller]
fn starts_with_and_is_cut(ran: &Ran, parts: &[&str]) {
    starts_with(ran, parts);
    let lines = Vec::from_iter(ran.out.lines().filter(|line| !line.starts_with("hint: ")));
    assert_eq!((ran.verdict(), lines.len(), lines[41]), ("CE", 43, MORE), "{}", ran.out);
}

/// Judges a C++ file with the usual compiler, and with clang.
pub fn with_both_compilers(source: impl AsRef<[u8]>, check: impl Fn(&Ran)) {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.cpp", source);
    for compiler in ["c++", "clang++"] {
        if can_check(compiler, &[compiler, "--version"]) {
            let mut command = sandbox.command(&["nine_grid", "a.cpp"]);
            check(&run(command.env("CXX", format!("{compiler} -std=c++17")), ""));
        }
    }
}

/// Fifty lines, each a function that draws a warning.
fn fifty(function: &str) -> String {
    String::from_iter((0..50).map(|n| function.replace('@', &n.to_string()) + "\n"))
}

#[test]
fn a_compilers_or_a_linkers_first_error_comes_before_any_number_of_warnings() {
    let warned = fifty("int f@(int *seen, char tile) { return seen[tile]; }");
    for (last_line, error) in [
        ("int main() { return steps; }", &["a.cpp:51:", "error: ", "steps"][..]),
        ("int search(); int main() { return search(); }", &["search()"]),
    ] {
        with_both_compilers(warned.clone() + last_line, |ran| starts_with_and_is_cut(ran, error));
    }
}

#[test]
fn rusts_and_pythons_first_errors_come_before_any_number_of_warnings() {
    for (file, warned, last_line, error) in [
        ("a.rs", "fn f@() { let _a = (1); }", "fn main() { 1 }", ["error[E0308]", "a.rs:51:"]),
        ("a.py", "a = @ is 1", "return 3", ["'return' outside", "\"a.py\", line 51"]),
    ] {
        if has_tool_for(file) {
            let ran = Sandbox::new(&["sample_1"]).judge(file, fifty(warned) + last_line, &[]);
            starts_with_and_is_cut(&ran, &error);
        }
    }
}

#[test]
fn a_short_report_loses_nothing_and_has_no_mark() {
    let source = "int f(int *seen, char tile) { return seen[tile]; }\nint a = b;\nint c = d;";
    with_both_compilers(source, |ran| {
        let (errors, _) = ran.out.split_once("-Wchar-subscripts").unwrap();
        assert!(errors.contains("a.cpp:2:9: error: ") && errors.contains("a.cpp:3:9: error: "));
        ran.lacks(&[MORE]);
    });
}

#[test]
#[ignore = "builds the whole C++ library many times"]
fn an_error_inside_the_library_is_at_the_top_with_the_users_line() {
    let start = "#include <bits/stdc++.h>\nusing namespace std;\nstruct Node {};\nint main() {\n";
    for statements in [
        "set<Node> seen; seen.insert(Node());",
        "priority_queue<Node> open; open.push(Node());",
        "vector<Node> all(3); sort(all.begin(), all.end());",
    ] {
        with_both_compilers(format!("{start}{statements}\n}}"), |ran| {
            starts_with(ran, &["CE ", "a.cpp:5:", ": error: "]);
        });
    }
    // With GCC, only the include tells where the missing semicolon is.
    with_both_compilers("int a\n#include <vector>", |ran| {
        let first = ran.out.lines().nth(1).unwrap();
        assert!(first.starts_with("a.cpp:1:") || first == "In file included from a.cpp:2:");
    });
}

#[test]
fn an_error_that_is_not_about_the_encoding_is_shown() {
    with_both_compilers(in_gbk("int main() {\nauto a = \"", "\"\n}"), |ran| {
        ran.shows(1, &["error: expected ", ";"]);
        ran.gives_without_a_hint(&["CE"]);
    });
    with_both_compilers(in_gbk("int a", ";\nint b = misspelt;"), |ran| {
        ran.shows(1, &["a.cpp\na.cpp:2:9: error: ", "misspelt", MORE]);
        ran.has_one_hint("not_utf8");
        assert_eq!(ran.out.lines().count(), 5, "{ran:?}");
    });
}

#[test]
#[ignore = "builds Java many times"]
fn java_shows_the_error_and_the_exception_that_matter() {
    if !has_tool_for("java") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    let ran = sandbox.judge("a.java", in_gbk("class Main {\nString a = \"", "\"\n}"), &[]);
    ran.shows(1, &["a.java:2: error: ';' expected", "not UTF-8"]);
    ran.lacks(&["unmappable", "\u{FFFD}"]);

    let warned = around("a.java", &(fifty("new Integer(@);") + "int a; a++;"));
    starts_with_and_is_cut(&sandbox.judge("a.java", warned, &[]), &["a.java:52: error: "]);

    let long = format!("class Main {{ int[] t = {{{}}}; }}", table("17", 30_000, "oops"));
    is_cut_without_a_mark(&sandbox.judge("a.java", long, &[]), "a.java:1:", "class Main {");

    let calls = String::from_iter((0..20).map(|n| format!("void f{n}() {{ f{}(); }}\n", n + 1)));
    let deep = format!("class Deep {{ void f20() {{ Integer.parseInt(\".\"); }}\n{calls}}}\n");
    let ran = sandbox.judge("a.java", deep + &around("a.java", "new Deep().f0();"), &[]);
    ran.shows(1, &["NumberFormatException", "at Deep.f20(a.java:1)", MORE]);
}

#[test]
fn a_crash_shows_the_users_line_and_the_cause_however_much_follows() {
    let deep = "import copy\ndef f(a): return copy.deepcopy([[[[[[a]]]]]])\nf(a for a in '')";
    let long_message = "assert False, 'no way' + '\\nrow' * 20";
    let panic = "fn main() { panic!(\"no way{:#?}\", [0; 20]) }";
    for (file, statements, parts) in [
        ("a.py", deep, &["\"a.py\", line 4, in f", "deepcopy([[", "TypeError: "][..]),
        ("a.py", long_message, &["\"a.py\", line 3", "AssertionError: no way"]),
        ("a.rs", panic, &["panicked at a.rs:1:", "no way"]),
    ] {
        if has_tool_for(file) {
            let ran = Sandbox::new(&["sample_1"]).judge(file, around(file, statements), &[]);
            ran.shows(1, &[&["RE ", &format!("stderr    {MORE}")], parts].concat());
            assert!(ran.out.lines().count() <= 22, "{}", ran.out);
        }
    }
}

#[test]
#[ignore = "prints six long outputs"]
fn a_long_output_shows_its_end_after_the_mark_of_the_cut() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let next = format!("\n{:15}", "");
    for (commands, end) in [
        ("seq 11", format!("10{next}11\n")),
        ("seq 12", format!("10{next}{MORE}{next}12\n")),
        ("seq 40319; printf 'moves: 4'", format!("10{next}{MORE}{next}moves: 4\n")),
        ("seq 20; echo 0; echo", format!("10{next}{MORE}{next}0\n")),
        ("seq 999999", format!("10{next}{MORE}{next}999999\n")),
        (r"yes 九宫 | head -n 40319 | tr -d '\n'; echo 4", "九... (cut) 九宫九宫九宫4\n".into()),
    ] {
        sandbox.program("mine", commands);
        let ran = sandbox.run(MINE);
        let output = ran.out.split("     diff").next().unwrap().split("hint: ").next().unwrap();
        assert!(output.contains(&end) && !ran.out.contains('\u{FFFD}'), "{end} in {}", ran.out);
    }
}

#[test]
#[ignore = "prints megabytes five times"]
fn no_line_is_made_of_two_however_long_they_are() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "cat \"$0.prints\"; cat \"$0.prints\" >&2");
    // Each line repeats a letter of its own, so a line with two letters was never printed.
    for (lines, length) in [(26, 2_500), (3, 30_000), (2, 100_000), (3, 100_000), (9, 99_999)] {
        let letters = ('Ａ'..='Ｚ').take(lines);
        let output =
            String::from_iter(letters.clone().map(|c| c.to_string().repeat(length) + "\n"));
        sandbox.write("mine.prints", output);
        let ran = sandbox.run(MINE);
        let letters_in =
            |line: &str| letters.clone().filter(|&letter| line.contains(letter)).count();
        assert!(ran.out.lines().all(|line| letters_in(line) <= 1), "{}", ran.out);
        let last = format!("{}\n     diff", letters.clone().last().unwrap());
        let is_flood = ran.verdict() == "OLE";
        assert!(is_flood || ran.out.contains(&last), "{}", ran.out);
        assert!(!ran.out.contains('\u{FFFD}') && ran.out.len() < 5000, "{}", ran.out);
    }
}

/// A table of answers on one line, with `slip` in its middle.
fn table(entry: &str, entries: usize, slip: &str) -> String {
    format!("{0}{slip}, {0}{entry}", format!("{entry}, ").repeat(entries))
}

/// The report is short, and has the line's number. If it quotes the line, that is its `start`.
#[track_caller]
fn is_cut_without_a_mark(ran: &Ran, place: &str, start: &str) {
    ran.shows(1, &["CE ", place]);
    ran.lacks(&["^", "~", "\u{FFFD}"]);
    let mut quoted = ran.out.lines().filter(|line| line.matches(", ").count() > 5);
    let is_its_start = |line: &str| line.contains(start) && line.ends_with("... (cut)");
    assert!(quoted.all(is_its_start) && ran.out.len() < 2000, "{}", ran.out);
}

#[test]
#[ignore = "builds vast lines with two compilers"]
fn a_long_line_in_a_compile_error_is_cut_at_a_whole_character_and_loses_its_mark() {
    for entries in [table("17", 400, "oops"), table("17", 30_000, "oops")] {
        with_both_compilers(format!("int t[] = {{{entries}}};"), |ran| {
            is_cut_without_a_mark(ran, "a.cpp:1:", "int t[] = {17, ");
        });
    }
    for name in ["t", "to", "toy"] {
        let start = format!("const char *{name}[] = {{");
        with_both_compilers(format!("{start}{}}};", table("\"九宫\"", 150, "oops")), |ran| {
            is_cut_without_a_mark(ran, "a.cpp:1:", &start);
            ran.shows(1, &[&start]);
        });
    }
    with_both_compilers("int t = oops;", |ran| ran.shows(1, &["int t = oops;\n", "^"]));
    // Python reads a line back in pieces, and at one of these lengths the last piece is short.
    for entries in [130, 30_000].into_iter().filter(|_| has_tool_for("py")) {
        let source = format!("t = [{}]\n", table("17", entries, "$"));
        let ran = Sandbox::new(&["sample_1"]).judge("a.py", source, &[]);
        is_cut_without_a_mark(&ran, "line 1", "t = [17, ");
        ran.shows(1, &["t = [17, "]);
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
fn a_traceback_keeps_its_indentation() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let traceback = "Traceback:\n    moves = seen[board]\n            ~~~~^^^^^^^";
    sandbox.program("mine", &format!("read -r start; echo '{traceback}' >&2; exit 1"));
    let indented = traceback.replace('\n', &format!("\n{:15}", ""));
    sandbox.run(MINE).shows(1, &[&format!("     stderr    {indented}\n")]);
}

#[test]
#[ignore = "builds C++ in four dialects"]
fn a_chain_of_includes_keeps_only_the_users_files() {
    if has_tool_for("cpp") {
        let sandbox = Sandbox::new(&["sample_1"]);
        sandbox.write("own.h", "int a\n#include <cstddef>");
        let ran = sandbox.judge("a.cpp", "#include \"own.h\"", &[]);
        ran.shows(1, &["own.h:", "In file included from a.cpp:1:\n"]);
        let mut chains = ran.out.lines().filter(|line| line.contains(" from "));
        assert!(chains.all(|line| !line.contains("/include/")), "{ran:?}");
    }
}
