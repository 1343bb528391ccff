//! `run_tests.sh` stops a solution that will not stop, and leaves nothing of it running.

use crate::script::sandbox::Sandbox;
use crate::support::{can_check, finish, has_ps, run, side_by_side, start};
use std::io::Write;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Starts a child that ignores polite signals, and notes both process numbers beside the solution.
pub const WITH_A_CHILD: &str = "(trap '' INT TERM HUP; exec sleep 600) & echo $$,$! >\"$0.pids\"";

/// Waits for `condition`, but not until `NO_HURRY` would stop the solution anyway.
fn eventually(condition: impl Fn() -> bool) -> bool {
    let began = Instant::now();
    while !condition() && began.elapsed() < Duration::from_secs(20) {
        thread::sleep(Duration::from_millis(10));
    }
    condition()
}

/// Starts the script, and returns once the solution is running.
pub fn start_solution(sandbox: &Sandbox, command: &mut Command) -> Child {
    let script = start(command);
    let has_started = || fs::read(sandbox.path("mine.pids")).is_ok_and(|pids| !pids.is_empty());
    assert!(eventually(has_started));
    script
}

pub fn nothing_survives(sandbox: &Sandbox) -> bool {
    if !has_ps("the search for survivors") {
        return true;
    }
    let pids = sandbox.read("mine.pids");
    eventually(|| {
        let states = run(Command::new("ps").args(["-o", "stat=", "-p", pids.trim()]), "");
        assert_eq!(states.err, "");
        states.out.lines().all(|state| state.starts_with('Z')) // A zombie is dead.
    })
}

#[test]
fn a_solution_that_never_ends_is_stopped_with_its_children() {
    let endless = [
        "while :; do :; done",
        "trap '' INT TERM; while :; do :; done",
        "while :; do read -r line || sleep 1; done",
        "echo 3; wait",
        "while :; do awk 'BEGIN { while (n++ < 999999); }'; done",
    ];
    side_by_side(endless, |commands| {
        let sandbox = Sandbox::new(&["sample_1"]);
        sandbox.program("mine", &format!("{WITH_A_CHILD}; {commands}"));
        let ran = sandbox.run(&["nine_grid", "mine", "--time-limit", "0.4"]);
        ran.shows(1, &["(limits: 0.4 s", "TLE "]);
        assert!(ran.err.is_empty() && nothing_survives(&sandbox), "{ran:?}");
    });
}

#[test]
fn a_child_of_a_finished_solution_is_stopped() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", &format!("{WITH_A_CHILD}; echo 3"));
    let script = start_solution(&sandbox, &mut sandbox.command(&["nine_grid", "mine"]));
    assert!(nothing_survives(&sandbox));
    finish(script).shows(0, &["AC "]);
}

#[test]
#[ignore = "mostly waits"]
fn a_run_that_is_suspended_and_resumed_keeps_its_verdict() {
    let grows = "held=$(seq 2000000); wait";
    side_by_side([("echo 3", 0, "AC "), (grows, 1, "MLE ")], |(commands, code, verdict)| {
        let sandbox = Sandbox::new(&["sample_1"]);
        let until_told = "until [ -e \"$0.go\" ]; do sleep 0.1; done";
        sandbox.program("mine", &format!("{WITH_A_CHILD}; {until_told}; {commands}"));
        let mut command = sandbox.command(&["nine_grid", "mine", "--time-limit", "0.5"]);
        command.args(["--memory-limit", "8"]);
        let script = start_solution(&sandbox, &mut command);
        // Ctrl-Z stops the script alone, since the solution has a process group of its own.
        let pause = format!("kill -STOP {0}; : >mine.go; sleep 6; kill -CONT {0}", script.id());
        run(Command::new("sh").args(["-c", &pause]).current_dir(sandbox.path("")), "").printed("");
        finish(script).shows(code, &[verdict]);
    });
}

#[test]
fn a_script_that_is_killed_outright_leaves_neither_the_solution_nor_its_watchdog() {
    // The watchdog sleeps for the first while it glances, and for the second while it looks.
    for seconds in ["0.05", "0.1"] {
        let sandbox = Sandbox::new(&["sample_1"]);
        sandbox.program("mine", &format!("{WITH_A_CHILD}; wait"));
        sandbox.spy_on("sleep", &format!("[ $1 = {seconds} ] && echo $PPID >>\"$0.callers\""));
        let mut command = sandbox.command(&["nine_grid", "mine"]);
        command.env("PATH", sandbox.path_with("spies")).env("TMPDIR", sandbox.path(""));
        let mut script = start_solution(&sandbox, &mut command);
        let callers =
            || fs::read_to_string(sandbox.path("spies/sleep.callers")).unwrap_or_default();
        assert!(eventually(|| callers().contains('\n')));
        script.kill().unwrap();
        finish(script);
        let watchdog = callers().lines().next().unwrap().to_string();
        sandbox.write("mine.pids", format!("{},{watchdog}", sandbox.read("mine.pids").trim()));
        assert!(nothing_survives(&sandbox));
    }
}

#[test]
fn ctrl_c_ends_the_run_and_the_solution() {
    if !can_check("Ctrl-C", &["python3", "--version"]) {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.program("mine", &format!("trap '' INT TERM HUP; {WITH_A_CHILD}; wait"));
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let mut command = sandbox.on_a_terminal(&["nine_grid", "mine"]);
    let script = start_solution(&sandbox, command.env("TMPDIR", sandbox.path("tmp")));
    script.stdin.as_ref().unwrap().write_all(b"\x03").unwrap();
    assert!(nothing_survives(&sandbox));
    let ran = finish(script);
    assert!(ran.code == Some(130) && !ran.out.contains("passed"), "{ran:?}");
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_signal_during_the_build_and_another_during_the_clean_up_leave_no_folder() {
    side_by_side([("HUP", 129), ("TERM", 143)], |(signal, code)| {
        // No shell can trap a signal that was ignored when it started, as HUP is under `nohup`.
        let trial = format!("trap 'exit 0' {signal}; kill -{signal} $$; exit 1");
        if !can_check(signal, &["sh", "-c", &trial]) {
            return;
        }
        let sandbox = Sandbox::new(&["sample_1"]);
        // Like a linker, this compiler outlives the signal, and then writes.
        let build = "mkdir -p \"$TMPDIR/late\"; : >ended";
        sandbox.program("slow", &format!("kill -{signal} $(cat pid); sleep 0.3; {build}"));
        sandbox.spy_on("rm", &format!("kill -{signal} $$"));
        sandbox.write("a.c", "");
        fs::create_dir(sandbox.path("tmp")).unwrap();
        let notes_its_pid = ["sh", "-c", "echo $$ >pid; exec \"$@\"", "sh"];
        let mut command = sandbox.command_under(&notes_its_pid, &["nine_grid", "a.c"]);
        command.env("CC", "./slow").env("PATH", sandbox.path_with("spies"));
        let ran = run(command.env("TMPDIR", sandbox.path("tmp")), "");
        assert!(eventually(|| sandbox.path("ended").exists()));
        assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
        assert_eq!(ran.code, Some(code), "{ran:?}");
    });
}
