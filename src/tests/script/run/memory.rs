//! Memory is measured with whatever tools there are, and running out of it is MLE.

use crate::script::sandbox::{around, Sandbox};
use crate::script::{MINE, PASSED};
use crate::support::{can_check, has_tool_for, run};

#[test]
fn a_brief_peak_is_measured_with_or_without_gnu_time() {
    if !has_tool_for("c") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    let fills = "static volatile char seen[30 << 20];\n\
                 for (int i = 0; i < 30 << 20; i += 999) seen[i] = 1;\nputs(\"3\");";
    sandbox.write("a.c", around("a.c", fills));
    sandbox.program("other/time", "echo 'illegal option' >&2; exit 1");
    for path in [sandbox.path_with("none"), sandbox.path_with("other")] {
        let mut command = sandbox.command(&["nine_grid", "a.c", "--memory-limit", "29"]);
        let ran = run(command.env("PATH", path), "");
        ran.shows(1, &["29 MiB)", "MLE "]);
        assert!((30.0..34.0).contains(&ran.ms_and_mib().1), "{ran:?}");
    }
}

#[test]
fn the_stand_in_for_gnu_time_tells_a_signal_from_an_exit_code() {
    if !has_tool_for("c") {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("other/time", "exit 1");
    for (commands, code, part) in [
        ("echo 3", 0, " MiB\n1 passed"),
        ("exit 139", 1, " MiB  exit code 139\n"),
        ("kill -SEGV $$", 1, " MiB  exit code 139 (SIGSEGV)\n"),
    ] {
        sandbox.program("mine", commands);
        run(sandbox.command(MINE).env("PATH", sandbox.path_with("other")), "").shows(code, &[part]);
    }
}

#[test]
fn where_nothing_can_measure_the_header_promises_no_limit_and_says_what_to_install() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "echo 3");
    let mut command = sandbox.command(MINE);
    let ran = run(command.env("PATH", sandbox.bare_path()), "");
    ran.shows(0, &["install GNU time or a C compiler)\n", "ms          -\n"]);
    ran.lacks(&["MiB"]);
    sandbox.program("mine", "kill -SEGV $$");
    run(&mut command, "").shows(1, &["(SIGSEGV)"]);
}

#[test]
fn memory_that_runs_out_in_a_python_thread_is_mle() {
    if has_tool_for("py") {
        let source = "import threading\nthreading.Thread(target=lambda: [0] * 10 ** 17).start()";
        Sandbox::new(&["sample_1"]).judge("a.py", source, &[]).shows(1, &["MLE "]);
    }
}

#[test]
#[ignore = "builds Java"]
fn memory_that_runs_out_in_a_java_thread_is_mle() {
    if has_tool_for("java") {
        let fills = "for (Object[] a = null;;) a = new Object[] { a, new long[1 << 20] };";
        let source = around("a.java", &format!("new Thread(() -> {{ {fills} }}).start();"));
        Sandbox::new(&["sample_1"]).judge("a.java", source, &[]).shows(1, &["MLE "]);
    }
}

#[test]
fn a_program_that_only_prints_such_a_word_has_not_run_out_of_memory() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let words = r"printf 'MemoryError\njava.lang.OutOfMemoryError\nstd::bad_alloc\n' >&2";
    for (ending, verdict) in [("echo 4", "WA "), ("exit 1", "RE ")] {
        sandbox.program("mine", &format!("{words}; {ending}"));
        sandbox.run(MINE).shows(1, &[verdict]);
    }
    sandbox.program("mine", &format!("{words}; echo 3"));
    sandbox.run(MINE).shows(0, PASSED);
}

#[test]
fn an_inherited_wish_for_backtraces_does_not_turn_a_panic_into_mle() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.rs", "fn main() { panic!() }");
    let mut command = sandbox.command(&["nine_grid", "a.rs", "--memory-limit", "10"]);
    let ran = run(command.env("RUST_BACKTRACE", "1"), "");
    ran.shows(1, &["RE "]);
    ran.lacks(&["stack backtrace"]);
}

#[test]
fn busyboxs_time_is_not_trusted() {
    if !has_tool_for("c") || !can_check("BusyBox's time", &["busybox", "time", "true"]) {
        return;
    }
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("other/time", "exec busybox time \"$@\"");
    let fills = "static volatile char seen[30 << 20];\n\
                 for (int i = 0; i < 30 << 20; i += 999) seen[i] = 1;\nputs(\"3\");";
    sandbox.write("a.c", around("a.c", fills));
    let mut command = sandbox.command(&["nine_grid", "a.c", "--memory-limit", "64"]);
    let ran = run(command.env("PATH", sandbox.path_with("other")), "");
    ran.shows(0, PASSED);
    assert!((30.0..34.0).contains(&ran.ms_and_mib().1), "{ran:?}");
}
