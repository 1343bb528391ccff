//! At a terminal, the input is typed, and Ctrl-C stops the program.

use super::RUN_MINE;
use crate::script::run::stopping::{nothing_survives, start_solution, WITH_A_CHILD};
use crate::script::sandbox::{python, Sandbox};
use crate::support::{can_check, finish, has_ps, run, side_by_side, Ran};
use std::fs;
use std::io::Write;
use std::process::Command;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

fn has_a_terminal() -> bool {
    can_check("a terminal", &["python3", "--version"])
}

/// Types the keys once the program has written `mine.pids`, whose processes must then end. The
/// screen is the output.
fn typing(sandbox: &Sandbox, command: &mut Command, keys: &str) -> Ran {
    let mut script = start_solution(sandbox, command);
    let mut keyboard = script.stdin.take().unwrap();
    keyboard.write_all(keys.as_bytes()).unwrap();
    // A survivor would keep the terminal open, and the test waiting.
    assert!(nothing_survives(sandbox));
    finish(script)
}

#[test]
fn one_line_asks_for_the_input_which_is_typed_and_ended_by_ctrl_d() {
    if !has_a_terminal() {
        return;
    }
    let sandbox = Sandbox::new(&[]);
    let is_direct = "[ -t 0 ] && [ -t 1 ] && [ -t 2 ]";
    sandbox.program("mine", &format!("echo $$ >mine.pids; {is_direct} && printf %s $(wc -w)"));
    let ran = typing(&sandbox, &mut sandbox.on_a_terminal(RUN_MINE), &format!("a b\nc\n{CTRL_D}"));
    let lines = Vec::from_iter(ran.out.lines());
    assert!(lines[0].starts_with("note: ") && lines[0].contains("Ctrl-D"), "{ran:?}");
    assert_eq!((ran.code, &lines[1..4], lines.len()), (Some(0), &["a b", "c", "3"][..], 5));
}

#[test]
#[ignore = "mostly waits"]
fn ctrl_c_leaves_no_process_and_no_folder_even_if_the_program_or_its_child_ignores_it() {
    if !has_a_terminal() || !has_ps("the way through ps") {
        return;
    }
    // bash takes OSTYPE from the environment, so Linux can try the way through `ps` too.
    let rows = ["", "trap '' INT TERM;"].map(|start| [(start, "linux"), (start, "darwin")]);
    side_by_side(rows.concat(), |(start, system)| {
        let sandbox = Sandbox::new(&[]);
        sandbox.program("mine", &format!("{start} {WITH_A_CHILD}; read -r line"));
        fs::create_dir(sandbox.path("tmp")).unwrap();
        let mut command = sandbox.on_a_terminal(RUN_MINE);
        command.env("TMPDIR", sandbox.path("tmp")).env("OSTYPE", system);
        let ran = typing(&sandbox, &mut command, CTRL_C);
        assert_eq!((ran.code, ran.out.lines().nth(1)), (Some(130), Some("^C")), "{ran:?}");
        assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
    });
}

#[test]
#[ignore = "mostly waits"]
fn after_ctrl_c_python_says_where_it_was() {
    // In bash 3.2, no background job can get Ctrl-C.
    let probe = "trap : INT; { exec sh -c 'kill -INT $$; echo ignored'; } & wait";
    let heeds =
        "import os, signal, sys; signal.signal(2, signal.SIG_DFL); os.execvp('bash', sys.argv)";
    if !has_a_terminal() {
        return;
    }
    let is_ignored =
        !run(Command::new(python()).args(["-c", heeds, "-c", probe]), "").out.is_empty();
    let sandbox = Sandbox::new(&[]);
    sandbox.write("a.py", "import os; print(os.getpid(), file=open('mine.pids', 'w')); input()");
    let mut command = sandbox.on_a_terminal(&["a.py", "--run"]);
    let ran = typing(&sandbox, command.env("PYTHON", python()), CTRL_C);
    assert_eq!((ran.code, ran.out.contains("line 1")), (Some(130), !is_ignored), "{ran:?}");
}

#[test]
#[ignore = "starts Python three times"]
fn a_compile_error_has_no_colour_in_a_file_even_if_the_output_is_a_terminal() {
    if has_a_terminal() {
        let sandbox = Sandbox::new(&[]);
        sandbox.write("a.py", "(");
        sandbox.program("mine", "./run_tests.sh a.py --run 2>errors");
        run(&mut sandbox.on_a_terminal(RUN_MINE), "").shows(1, &["exit code 1"]);
        assert!(sandbox.read("errors").starts_with("CE   a.py\n"));
    }
}
