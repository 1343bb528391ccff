//! The temporary folder may be spelled in any way. If it is full or cannot run programs, that is
//! an error and no verdict.

use crate::script::sandbox::{around, Sandbox, ONE_LINE};
use crate::script::{MINE, PASSED};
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
        run(sandbox.command(MINE).env("TMPDIR", folder), "").shows(0, PASSED);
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
    judge(MINE).gives_without_a_hint(&["AC"]);
    judge(&["nine_grid", "mine", "--stress", "1"]).refused(&refusal);
    sandbox.write("a.rs", "misspelt");
    judge(&["nine_grid", "a.rs"]).gives_without_a_hint(&["CE"]);
}

#[test]
#[ignore = "builds until the room runs out"]
fn a_full_temporary_folder_is_an_error_and_never_a_verdict() {
    if !can_check("a full folder", &["unshare", "-rm", "true"]) {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let fill = "cat /dev/zero >\"$TMPDIR/filler\" 2>/dev/null";
    sandbox.program("silent", "true");
    sandbox.program("fills", &format!("{fill}; true"));
    for (before, words) in [
        (fill, &["nine_grid", "silent"][..]),
        ("true", &["nine_grid", "fills"]),
        ("true", &["nine_grid"]), // There is no room to compile.
    ] {
        let mount = format!("mount -t tmpfs -o size=256k none \"$TMPDIR\"; {before}; \"$@\"");
        let mut command =
            sandbox.command_under(&["unshare", "-rm", "sh", "-c", &mount, "sh"], words);
        let ran = run(command.env("TMPDIR", sandbox.path("tmp")), "");
        ran.stopped(&["free some space"]);
        ran.lacks(&["passed", "AC ", "WA ", "CE "]);
    }
}
