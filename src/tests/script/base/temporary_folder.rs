//! The judge copes with a desktop's temporary folder, and with a compiler that speaks Chinese.

use crate::script::sandbox::{around, Sandbox, ONE_LINE};
use crate::script::PASSED;
use crate::support::{can_check, has_tool_for, run};
use std::fs;

/// Judges `file` with the same temporary folder spelled in each of several ways.
fn under_each_tmpdir(file: &str, source: &str, code: i32, parts: &[&str]) {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write(file, source);
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let top = sandbox.path("").display().to_string();
    for folder in [format!("{top}tmp/"), format!("/{top}/./tmp/../tmp//"), "./tmp/.".into()] {
        let ran = run(sandbox.command(&["nine_grid", file]).env("TMPDIR", folder), "");
        ran.shows(code, parts);
        ran.lacks(&["run_tests.", "Main.java"]);
    }
}

#[test]
fn any_spelling_of_tmpdir_gives_the_solution_a_plain_one() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "[ \"$TMPDIR\" = \"$(cd \"$TMPDIR\" && env pwd -P)\" ] && echo 3");
    for folder in [format!("/{}/./", sandbox.path("src").display()), "src/../src//".into()] {
        run(sandbox.command(crate::script::MINE).env("TMPDIR", folder), "").shows(0, PASSED);
    }
}

#[test]
#[ignore = "builds Java many times"]
fn any_spelling_of_tmpdir_keeps_the_users_file_name() {
    if has_tool_for("java") && has_tool_for("py") {
        let source = around("a.java", "System.out.print(\"3\".strip());");
        under_each_tmpdir("a.java", &source, 0, &[PASSED[1], "refuses this file: a.java:2:"]);
        under_each_tmpdir("a.java", "misspelt", 1, &["\na.java:1: error"]);
        under_each_tmpdir("a.py", "1 / 0", 1, &["File \"a.py\""]);
    }
}

#[test]
#[ignore = "builds in every language"]
fn a_temporary_folder_where_no_program_may_run_stops_only_what_must_run_there() {
    if !can_check("a noexec folder", &["unshare", "-rm", "true"]) {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let judge = |words: &[&str]| {
        let mount = "mount -t tmpfs -o noexec none \"$TMPDIR\" && \"$@\"";
        let mut command =
            sandbox.command_under(&["unshare", "-rm", "sh", "-c", mount, "sh"], words);
        run(command.env("TMPDIR", sandbox.path("tmp")), "")
    };
    let refusal = ["no program can run", "/tmp, ", "set TMPDIR"];
    for (file, statements, must_run_there) in [
        ("a.c", "puts(\"3\");", true),
        ("a.cpp", "puts(\"3\");", true),
        ("a.rs", ONE_LINE, true),
        ("a.java", "System.out.print(3);", false),
        ("a.py", "print(3)", false),
    ] {
        if has_tool_for(file) {
            sandbox.write(file, around(file, statements));
            let ran = judge(&["nine_grid", file]);
            if must_run_there {
                ran.refused(&refusal);
                assert_eq!(ran.out, "");
            } else {
                ran.gives_without_a_hint(&["AC"]);
            }
        }
    }
    sandbox.program("mine", "echo 3");
    judge(crate::script::MINE).gives_without_a_hint(&["AC"]);
    judge(&["nine_grid", "mine", "--stress", "1"]).refused(&refusal);
    sandbox.write("a.rs", "misspelt");
    judge(&["nine_grid", "a.rs"]).gives_without_a_hint(&["CE"]);
}

#[test]
#[ignore = "builds a locale"]
fn a_gcc_that_speaks_chinese_gets_the_same_hints_in_chinese() {
    let sandbox = Sandbox::new(&["sample_1"]);
    if !sandbox.can_speak_chinese("UTF-8") {
        return;
    }
    let locales = format!("LOCPATH={}", sandbox.path("").display());
    let probe = ["env", &locales, "LC_ALL=zh_CN.UTF-8", "sh", "-c", "c++ 2>&1 | grep 错误"];
    if !can_check("a GCC that speaks Chinese", &probe) {
        return;
    }
    for (variable, source, hint) in [
        ("LANG", "#include <conio.h>".into(), "只在 Windows 上"),
        ("LC_MESSAGES", "int main（）{}".into(), "中文标点"),
        ("LC_ALL", around("a.cpp", "putchar([](auto a) { return a; }('3'));"), "按 C++11 编译"),
    ] {
        sandbox.write("a.cpp", source);
        let chinese = [probe[1], "LANGUAGE=zh_CN", &format!("{variable}=zh_CN.UTF-8")];
        let wrapper = [&["env"][..], &chinese].concat();
        run(&mut sandbox.command_under(&wrapper, &["nine_grid", "a.cpp"]), "")
            .has_one_hint_with(hint);
    }
}
