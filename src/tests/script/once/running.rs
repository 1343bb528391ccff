//! The program has the caller's folder, input and output, and one line tells how it ended.

use super::RUN_MINE;
use crate::script::sandbox::Sandbox;
use crate::support::{run, Ran};
use std::fs;

fn run_script(commands: &str, options: &[&str]) -> Ran {
    let sandbox = Sandbox::new(&[]);
    sandbox.program("mine", commands);
    sandbox.run(&[RUN_MINE, options].concat())
}

#[test]
fn it_runs_once_in_the_callers_folder_on_the_callers_own_files_and_no_byte_changes() {
    let sandbox = Sandbox::new(&[]);
    let is_direct =
        "[ /dev/stdin -ef in ] && [ /dev/stdout -ef out ] && [ /dev/stderr -ef errors ]";
    sandbox.program("mine", &format!("{is_direct} && echo >>runs; printf '\\t.' >&2; cat; exit 3"));
    let input = [&b"\xEF\xBB\xBF\t\0\xBE\xC5 \r\n"[..], &b"a".repeat(3_000_000)].concat();
    sandbox.write("in", &input);
    let redirects = ["sh", "-c", "exec \"$@\" <in >out 2>errors", "sh"];
    assert_eq!(run(&mut sandbox.command_under(&redirects, RUN_MINE), "").code, Some(1));
    assert!(fs::read(sandbox.path("out")).unwrap() == input);
    assert_eq!(sandbox.read("runs"), "\n");
    assert!(sandbox.read("errors").starts_with("\t.\nnote: CPU time "));
}

#[test]
fn the_last_line_names_an_exit_code_or_a_signal_and_only_a_crash_gets_a_hint() {
    for (commands, code, after_the_memory) in [
        ("true", 0, "\n"),
        ("exit 2", 1, ", exit code 2\n"),
        ("exit 139", 1, ", exit code 139\n"),
        ("kill -TERM $$", 1, ", exit code 143 (SIGTERM)\n"),
    ] {
        let ran = run_script(commands, &[]);
        assert_eq!((ran.code, &*ran.out, ran.last_note().2), (Some(code), "", after_the_memory));
        assert_eq!(ran.err.lines().count(), 2, "{ran:?}");
    }
    let ran = run_script("kill -SEGV $$", &[]);
    let rest = ran.last_note().2;
    assert!(rest.starts_with(", exit code 139 (SIGSEGV)\nhint: the program crashed."), "{rest}");
    assert!(rest.contains("with --debug,") && ran.code == Some(1), "{ran:?}");
}

#[test]
#[ignore = "mostly waits"]
fn no_limit_stops_it_and_its_time_is_cpu_time() {
    let ran = run_script("sleep 5; head -c 70000000 /dev/zero >large && echo done", &[]);
    assert!(ran.out == "done\n" && ran.last_note().0 < 2500.0, "{ran:?}");
    // It holds its memory until the system stops it, after two seconds of CPU time.
    let works = "held=$(seq 3000000); ulimit -t 2; while :; do :; done";
    let ran = run_script(works, &["--memory-limit", "8"]);
    let (ms, mib, _) = ran.last_note();
    assert!(ms > 1900.0 && mib > 20.0, "{ran:?}");
}

#[test]
fn its_stack_and_its_locale_are_as_when_it_is_judged() {
    let ran = run_script("ulimit -s; echo \"$LC_ALL,$LANG\"", &["--memory-limit", "40"]);
    assert_eq!(ran.out, "40960\n,C.UTF-8\n");
}

#[test]
#[ignore = "starts the script twelve times"]
fn a_name_may_come_first_and_what_needs_cases_or_a_time_limit_is_refused() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "cat");
    sandbox.write("in.txt", "");
    for words in [["nine_grid", "mine", "--run"], ["--run", "P9999", "mine"]] {
        run(&mut sandbox.command(&words), "3 4").shows(0, &["3 4"]);
    }
    for (words, part) in [
        ("nine_grid mine --case sample_1", "--run < inputs/"),
        ("nine_grid mine --stress 5", "leave out --stress"),
        ("nine_grid mine --judge luogu", "leave out --judge"),
        ("mine --fail-fast", "leave out --fail-fast"),
        ("mine --time-limit 2", "leave out --time-limit"),
        ("--debug", "needs a FILE"),
        ("nine_grid", "needs a FILE"),
        ("lost.cpp", "cannot read 'lost.cpp'"),
        ("a.cpp in.txt", "--run < in.txt"),
    ] {
        let ran = sandbox.run(&Vec::from_iter(words.split(' ').chain(["--run"])));
        ran.refused(&[part]);
        assert_eq!(ran.out, "");
    }
    sandbox.run(&["mine.cpp"]).has_one_hint_with("./run_tests.sh mine.cpp --run");
}
