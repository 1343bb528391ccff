//! A source file is judged as it was saved, with the tools that are at hand.

use crate::script::sandbox::{around, in_gbk, Sandbox};
use crate::script::{MINE, PASSED};
use crate::support::{files, has_tool_for, run, NINE_GRID};
use std::fs;

#[test]
#[ignore = "builds in every language"]
fn every_language_is_judged_whatever_its_file_is_called() {
    // Each source draws a warning or writes to standard error.
    let c = "#include <stdio.h>\n#warning unfinished\nint main(void) { puts(\"3\"); }";
    let java = "public class Main { public static void main(String[] a) { \
                System.err.println(\"调试\"); System.out.println(3); } }";
    for (ending, source) in [
        ("rs", "fn main() { let unused = 0; println!(\"3\"); }"),
        ("c", &format!("{c}\nint class;")),
        ("cpp", &c.replace("stdio.h", "cstdio")),
        ("java", java),
        ("py", "import sys\nprint(3)\nprint(0, file=sys.stderr)"),
    ] {
        if !has_tool_for(ending) {
            continue;
        }
        let sandbox = Sandbox::new(&["sample_1"]);
        let name = format!("-my 解答 $(echo x) 'a'.{}", ending.to_uppercase());
        let file = sandbox.write(&format!("homework/{name}"), format!("\u{FEFF}{source}"));
        let mut command = sandbox.command(&["nine_grid", &format!("./{name}")]);
        command.current_dir(sandbox.path("homework"));
        let ran = run(&mut command, "");
        ran.shows(0, &[PASSED[1], &name]);
        ran.lacks(&["warning", "hint:"]);
        assert_eq!(files(&sandbox.path("homework"), ""), [file.as_path()]);

        fs::write(file, "misspelt (").unwrap();
        let ran = run(&mut command, "");
        ran.shows(1, &["CE ", "misspelt", "0 passed, 1 failed"]);
        ran.lacks(&["Main.java", "solution.py", "Traceback", "hint:"]);
    }
}

#[test]
fn cc_and_cxx_choose_the_compiler() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("chosen", "echo given \"$@\"; exit 1");
    for (variable, file) in [("CC", "a.c"), ("CXX", "a.cpp")] {
        sandbox.write(file, "");
        let mut command = sandbox.command(&["nine_grid", file]);
        run(command.env(variable, "./chosen -Wall"), "").shows(1, &["CE ", "given -Wall -O2"]);
        run(command.env(variable, "no-such-compiler"), "").refused(&["no-such-compiler"]);
    }
}

#[test]
fn a_missing_tool_or_a_stub_is_named_and_is_no_compile_error() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let path = sandbox.bare_path();
    for (file, tool, advice) in [
        ("a.rs", "rustc", "get Rust from https://rustup.rs"),
        ("a.c", "cc", "sudo apt install g++"),
        ("a.cpp", "c++", "xcode-select --install"),
        ("a.java", "javac", "sudo apt install default-jdk"),
        ("a.py", "python3", "sudo apt install python3"),
    ] {
        sandbox.write(file, "");
        let mut command = sandbox.command(&["nine_grid", file]);
        run(command.env("PATH", &path), "").refused(&[&format!("{tool} was not found: "), advice]);
        sandbox.program(&format!("tools/{tool}"), "exit 49");
        run(&mut command, "").refused(&[tool, "does not work", advice]);
        sandbox.program(&format!("tools/{tool}"), "echo; echo no room; echo for it >&2; exit 1");
        let ran = run(&mut command, "");
        ran.refused(&[tool, "no room / for it"]);
        assert!(!ran.err.contains(advice), "{ran:?}");
    }
}

#[test]
fn python_is_found_under_either_name_or_named_by_a_variable() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.py", "");
    sandbox.program("tools/python3", "exit 49");
    sandbox.program("tools/python", "echo 3");
    let mut command = sandbox.command(&["nine_grid", "a.py"]);
    run(command.env("PATH", sandbox.bare_path()), "").shows(0, PASSED);
    sandbox.program("my tools/snake", "echo 41");
    sandbox.program("tools/py", "[ \"$1\" = -3 ] && echo 42");
    for (python, output) in [("my tools/snake", "output    41"), ("py -3", "output    42")] {
        run(command.env("PYTHON", python), "").shows(1, &[output]);
    }
}

#[test]
#[ignore = "builds three programs"]
fn sources_are_built_as_a_judge_builds_them() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let c = "#include <math.h>\n#include <stdio.h>\nvolatile double cube = 27.5;\n\
             #if defined ONLINE_JUDGE && defined __OPTIMIZE__\n\
             int main(void) { printf(\"%d\", (int)cbrt(cube)); }\n#endif\n";
    let rust = "fn main() { if !cfg!(debug_assertions) { println!(\"3\"); } }";
    for (file, source) in [("a.c", c), ("a.cpp", c), ("a.rs", rust)] {
        if has_tool_for(file) {
            sandbox.judge(file, source, &[]).shows(0, PASSED);
        }
    }
}

#[test]
#[ignore = "builds Java many times"]
fn java_runs_whatever_its_package_and_class_are_called() {
    if !has_tool_for("java") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for (outline, advice) in [
        ("package a.b; public class Main { RIGHT }", &["a package line"][..]),
        (
            "package 蓝桥; class Node {} public final class 九宫 { RIGHT }",
            &["class 九宫,", "a package line"],
        ),
        ("class Node {} class Solution<T> { RIGHT }", &["class Solution,"]),
        ("class A { WRONG } public class Mine { RIGHT } class Z { WRONG }", &["class Mine,"]),
        ("public class Node {} class Main { RIGHT }", &["Node is public"]),
        ("// public class Old\n/* package x; */ class A { WRONG } class Main { RIGHT }", &[]),
    ] {
        let main = |n| format!("public static void main(String... a) {{ System.out.print({n}); }}");
        let source = outline.replace("RIGHT", &main(3)).replace("WRONG", &main(4));
        let ran = sandbox.judge("homework.java", source, &[]);
        ran.shows(0, &[PASSED, advice].concat());
        assert_eq!(ran.hints().len(), advice.len(), "{ran:?}");
    }
}

#[test]
fn cpp_has_three_endings() {
    for file in ["a.cc", "a.CXX"].into_iter().filter(|_| has_tool_for("cpp")) {
        let source = around("a.cpp", "putchar(*new char('3'));");
        Sandbox::new(&["sample_1"]).judge(file, source, &[]).shows(0, PASSED);
    }
}

#[test]
fn text_that_is_marked_executable_is_not_run_as_a_script() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let judge = |file: &str, text: &str| {
        sandbox.executable(file, text);
        sandbox.run(&["nine_grid", file])
    };
    judge("mine.cpp.txt", "#include <cstdio>\necho 3").refused(&["mine.cpp.txt", "ends in .txt"]);
    judge("a.odd", "echo 3").refused(&["ends in .odd"]);
    for (file, text) in [("mine", "echo 3"), ("a.sh", "echo 3"), ("v1.2", "#!/bin/sh\necho 3")] {
        judge(file, text).shows(0, PASSED);
    }
    sandbox.executable("a.out", fs::read(NINE_GRID).unwrap());
    sandbox.run(&["nine_grid", "a.out"]).shows(0, PASSED);
}

#[test]
#[ignore = "builds in every language"]
fn a_source_refused_for_its_encoding_gets_one_hint_and_no_garbage() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for (file, source) in [
        ("a.java", in_gbk("class Main {} // ", "\n")),
        ("a.py", in_gbk("print(3)\n\n\n# ", "\n")),
        ("a.rs", in_gbk("fn main() {} // ", "\n")),
        ("a.cpp", in_gbk("int main() { int ", "; }")),
        ("b.cpp", utf_16("\u{FEFF}int main() {}")),
        ("b.py", utf_16("\u{FEFF}print(3)")),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, source, &[]);
            ran.shows(1, &["CE ", "hint: the file is not UTF-8", "iconv"]);
            assert!(ran.out.lines().count() == 3 && !ran.out.contains('\u{FFFD}'), "{ran:?}");
        }
    }
    // These compilers take GBK, so the encoding is not to blame.
    for (file, source, shown) in [
        ("c.py", in_gbk("# coding: gbk\nprint(3) # ", "\n"), "AC   sample_1"),
        ("c.c", in_gbk("// ", "\nint main(void) { misspelt; }"), "misspelt"),
    ] {
        if has_tool_for(file) {
            let ran = sandbox.judge(file, source, &[]);
            ran.shows(1, &[shown]);
            ran.lacks(&["UTF-8"]);
        }
    }
}

#[test]
fn a_program_is_held_only_to_its_own_languages_words_and_an_executable_to_all() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let words = "memory allocation of 9 bytes failed";
    sandbox.program("mine", &format!("echo '{words}' >&2; exit 1"));
    assert_eq!(sandbox.run(MINE).verdict(), "MLE");
    if has_tool_for("py") {
        assert_eq!(sandbox.judge("a.py", format!("exit('{words}')"), &[]).verdict(), "RE");
    }
}

/// This follows the guide in `checks.md`, with a language whose compiler only copies.
#[test]
fn a_new_language_is_one_file_and_one_line() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let language = r#"add_language toy 2 toy
        add_words toy no_memory '^no room$'
        add_words toy crash '^ouch'
        add_words toy place '^ouch'
        add_checks toy Toy
        build_toy() {
          if [[ -n $build_wants_checks ]]; then has_checks_built_in; fi
          runs_as sh "$build_source"
        }
        findings_toy() { echo "found in $1"; }"#;
    sandbox.write("src/judge/build/languages/toy.sh", language);
    let rust = "source \"$root/src/judge/build/languages/rust.sh\"\n";
    let both = format!("{rust}{}", rust.replace("rust", "toy"));
    sandbox.write("run_tests.sh", sandbox.read("run_tests.sh").replace(rust, &both));
    sandbox.run(&["--help"]).shows(0, &[" .toy (2 s)", " .java (3 s)", "C, C++, ", " Toy"]);
    sandbox.judge("a.toy", "echo 3", &[]).shows(0, PASSED);
    sandbox.judge("a.toy", "echo no room >&2; exit 1", &[]).shows(1, &["MLE "]);
    let crashes = "{ echo ouch; seq 20; } >&2; exit 2";
    let ran = sandbox.judge("a.toy", crashes, &[]);
    ran.shows(1, &["stderr    ouch\n"]);
    ran.has_one_hint("crash");
    sandbox.judge("a.toy", crashes, &["--debug"]).shows(1, &["stderr    found in a.toy\n"]);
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
#[ignore = "builds Java many times"]
fn a_usual_java_file_starts_no_tool_but_javac_and_that_once_for_an_error() {
    if !has_tool_for("java") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for tool in ["javac", "javap"] {
        sandbox.spy_on(tool, &format!("printf '{tool} ' >>\"${{0%/*}}/log\""));
    }
    sandbox.spy_on("java", "case \"$*\" in *-version) printf 'java ' >>\"${0%/*}/log\"; esac");
    let main = "\n  public static void main(String[] args) {\n System.out.print(3); }\n";
    for (outline, verdict, hints, tools) in [
        ("public class Main {@}", "AC", 0, "javac javac "),
        ("package a.b;\npublic class Mine {@}", "AC", 2, "javac javac "),
        ("public class Main {@ int a }", "CE", 0, "javac "),
        ("public class Main {@ static { System.exit(1); } }", "RE", 1, "javac java "),
        ("public class Main { static class Inner {@} }", "AC", 1, "javac javap javac "),
        ("/*\npublic class Old {\n*/ class Main {@}", "AC", 0, "javac javap javac "),
        ("/*\npublic class Old {\n*/ public class Main {@}", "AC", 0, "javac javac javac "),
        (
            "public class Main { /*@*/ void main() { System.exit(1); } }",
            "RE",
            1,
            "javac javap java ",
        ),
    ] {
        sandbox.write("spies/log", "");
        sandbox.write("a.java", outline.replace('@', main));
        let mut command = sandbox.command(&["nine_grid", "a.java"]);
        let ran = run(command.env("PATH", sandbox.path_with("spies")), "");
        let seen = (ran.verdict(), ran.hints().len(), &*sandbox.read("spies/log"));
        assert_eq!(seen, (verdict, hints, tools), "{outline}: {ran:?}");
    }
}
