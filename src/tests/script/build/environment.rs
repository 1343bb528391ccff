//! Neither the user's variables nor their locale changes what a program does.

use crate::script::sandbox::{around, python, Sandbox};
use crate::script::PASSED;
use crate::support::{can_check, has_tool_for, run};

#[test]
fn python_runs_as_on_a_judge_whatever_an_editor_has_set() {
    if !has_tool_for("py") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("expected/nine_grid/sample_1.txt", "False True 无解");
    sandbox.write("a.py", "import sys; print(sys.stdout.write_through, __debug__, '无解')");
    let mut command = sandbox.command(&["nine_grid", "a.py"]);
    command.env("PYTHONUNBUFFERED", "1").env("PYTHONOPTIMIZE", "1").env("PYTHONIOENCODING", "gbk");
    run(command.env("PYTHON", python()), "").shows(0, PASSED);
}

#[test]
#[ignore = "builds Java"]
fn java_reads_and_prints_chinese_without_a_utf_8_locale() {
    if !has_tool_for("java") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    for tool in ["java", "javac", "javap"] {
        sandbox.spy_on(tool, "export LC_ALL=C"); // What a locale that is missing comes to.
    }
    sandbox.write("inputs/nine_grid/sample_1.txt", "-九宫\n");
    sandbox.write("expected/nine_grid/sample_1.txt", "九宫无解\n");
    let prints = "System.out.println(new java.util.Scanner(System.in).next() + \"无解\");";
    sandbox.write("a.java", around("a.java", prints));
    let mut command = sandbox.command(&["nine_grid", "a.java"]);
    run(command.env("PATH", sandbox.path_with("spies")), "").shows(0, PASSED);
}

#[test]
fn python_reads_and_prints_a_number_of_any_length() {
    if has_tool_for("py") {
        let sandbox = Sandbox::new(&[]);
        sandbox.write("inputs/nine_grid/sample_1.in", "9".repeat(5000));
        sandbox.write("inputs/nine_grid/sample_1.out", format!("1{}", "0".repeat(5000)));
        sandbox.judge("a.py", "print(int(input()) + 1)", &[]).shows(0, PASSED);
    }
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
