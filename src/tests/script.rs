//! `run_tests.sh`: its verdicts, its languages and its refusals.

use crate::sandbox::Sandbox;
use crate::support::{can_check, files, finish, has_gnu_time, read, run, start};
use std::fs;
use std::process::Command;

const PASSED: &[&str] = &["AC   sample_1", "\n1 passed, 0 failed\n"];
const MINE: &[&str] = &["nine_grid", "mine"];

#[test]
fn the_references_pass_from_any_directory_and_leave_nothing_behind() {
    let sandbox = Sandbox::new(&["sample_1", "unreachable_far"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let before = files(&sandbox.path(""), "");
    let mut command = sandbox.command(&[]);
    command.current_dir("/").env("CDPATH", "/").env("TMPDIR", sandbox.path("tmp"));
    let ran = run(&mut command, "");
    ran.shows(0, &["AC   reversed", "AC   unreachable_far"]);
    assert!(ran.out.ends_with("\n3 passed, 0 failed\n") && ran.err.is_empty(), "{ran:?}");
    assert_eq!(files(&sandbox.path(""), ""), before);
    sandbox.run(&["grasshopper_ring"]).shows(0, &["\n1 passed, 0 failed\n"]);
}

#[test]
fn a_new_problem_is_only_files_of_its_name() {
    let sandbox = Sandbox::new(&[]);
    sandbox.write("src/bin/greeting.rs", "fn main() { println!(\"hi\"); }");
    sandbox.write("inputs/greeting/my case.txt", "");
    sandbox.write("expected/greeting/my case.txt", "hi\n");
    sandbox.run(&["greeting"]).shows(0, &["AC   my case"]);
}

#[test]
fn each_behaviour_gets_its_verdict_and_is_shown() {
    let sandbox = Sandbox::new(&["sample_1"]);
    for (commands, code, parts) in [
        ("echo 3", 0, PASSED),
        ("printf 3", 0, PASSED),
        (r"printf '3 \r\n\n'", 0, PASSED),
        ("echo 3; echo debugging >&2", 0, PASSED),
        ("echo 4", 1, &["WA ", "12345678.", "expected  3", "output    4", "< 3", "> 4"]),
        ("true", 1, &["WA ", "(nothing)"]),
        ("echo; echo 3", 1, &["WA ", "(empty line)"]),
        ("echo ' 3'", 1, &["WA ", "<space>3"]),
        (r"printf '3\000\n'", 1, &["WA ", "3<control>"]),
        (r"printf '\357\273\2773\n'", 1, &["WA ", "<BOM>3"]),
        ("seq 3 1000", 1, &["WA ", "(more lines)"]),
        ("printf %0500d 3", 1, &["WA ", "(cut)"]),
        ("echo 3; seq 99 >&2; exit 7", 1, &["RE ", "exit code 7", " 99\n"]),
        ("kill -SEGV $$", 1, &["RE ", "SIGSEGV"]),
        ("yes", 1, &["OLE "]),
        ("yes >&2", 1, &["OLE "]),
    ] {
        sandbox.program("mine", commands);
        let ran = sandbox.run(MINE);
        ran.shows(code, parts);
        assert!(ran.out.len() < 1500 && ran.err.is_empty(), "{ran:?}");
    }
}

#[test]
fn memory_is_held_to_its_limit() {
    if has_gnu_time("the memory limit") {
        let sandbox = Sandbox::new(&["sample_1"]);
        sandbox.program("mine", "held=$(seq 2000000); echo 3");
        sandbox.run(MINE).shows(0, PASSED);
        let ran = sandbox.run(&["nine_grid", "mine", "--memory-limit", "8"]);
        ran.shows(1, &["8 MiB)", "MLE "]);
    }
}

#[test]
fn memory_is_a_dash_without_a_time_program_and_is_read_in_bytes_from_bsds() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "echo 3");
    let mut command = sandbox.command(MINE);
    run(command.env("PATH", sandbox.bare_path()), "").shows(0, &["ms          -\n"]);
    let report = "echo '  3670016  maximum resident set size' >\"$2\"";
    sandbox.program("tools/time", &format!("[ \"$3\" = -l ] && {report} && shift 3 && \"$@\""));
    run(&mut command, "").shows(0, &[" 3.5 MiB\n"]);
}

#[test]
fn only_the_first_three_failures_are_shown_in_full() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2", "most_work", "deepest_edge"]);
    sandbox.program("mine", "echo 0");
    let ran = sandbox.run(MINE);
    ran.shows(1, &["0 passed, 4 failed"]);
    assert_eq!(["WA ", "expected"].map(|word| ran.out.matches(word).count()), [4, 3]);
}

#[test]
fn an_answer_file_may_be_saved_by_any_editor() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "echo 3");
    for answer in ["3", "3 \r\n\r\n", "\u{FEFF}3\r\n"] {
        sandbox.write("expected/nine_grid/sample_1.txt", answer);
        sandbox.run(MINE).shows(0, PASSED);
    }
}

#[test]
fn a_case_without_an_answer_file_or_a_run_without_cases_never_passes() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "true");
    fs::remove_dir_all(sandbox.path("expected")).unwrap();
    sandbox.run(MINE).shows(1, &["expected/nine_grid/sample_1.txt", "0 passed, 1 failed"]);
    fs::remove_dir_all(sandbox.path("inputs")).unwrap();
    sandbox.run(MINE).refused(&["no cases"]);
}

#[test]
fn a_source_that_stops_compiling_never_passes() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.add_case("grasshopper_ring", "reversed");
    sandbox.write("src/bin/nine_grid.rs", "fn main() { misspelt }");
    let ran = sandbox.run(&[]);
    ran.shows(1, &["CE ", "misspelt", "1 passed, 1 failed"]);
}

#[test]
fn every_language_is_judged_whatever_its_file_is_called() {
    // Each source draws a warning or writes to standard error.
    let c = "#include <stdio.h>\n#warning unfinished\nint main(void) { puts(\"3\"); }";
    let java = "public class Main { public static void main(String[] a) { \
                System.err.println(\"调试\"); System.out.println(3); } }";
    for (ending, tool, source) in [
        ("rs", "rustc", "fn main() { let unused = 0; println!(\"3\"); }"),
        ("c", "cc", c),
        ("cpp", "c++", &c.replace("stdio.h", "cstdio")),
        ("java", "javac", java),
        ("py", "python3", "import sys\nprint(3)\nprint(0, file=sys.stderr)"),
    ] {
        let version = if tool == "javac" { "-version" } else { "--version" };
        if !can_check(&format!("the language of .{ending}"), &[tool, version]) {
            continue;
        }
        let sandbox = Sandbox::new(&["sample_1"]);
        let name = format!("-my 解答 $(echo x) 'a'.{ending}");
        let file = sandbox.write(&format!("homework/{name}"), source);
        let mut command = sandbox.command(&["nine_grid", &format!("./{name}")]);
        command.current_dir(sandbox.path("homework"));
        run(&mut command, "").shows(0, &[PASSED[1], &name]);
        assert_eq!(files(&sandbox.path("homework"), ""), [file.as_path()]);

        fs::write(file, "misspelt (").unwrap();
        run(&mut command, "").shows(1, &["CE ", "misspelt", "0 passed, 1 failed"]);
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
fn a_missing_compiler_is_named() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let path = sandbox.bare_path();
    for (file, tool) in [
        ("a.rs", "rustc was not found: get Rust from https://rustup.rs"),
        ("a.c", "cc was"),
        ("a.cpp", "c++ was"),
        ("a.java", "javac was"),
        ("a.py", "python3 was"),
    ] {
        sandbox.write(file, "");
        let mut command = sandbox.command(&["nine_grid", file]);
        run(command.env("PATH", &path).env_remove("CC").env_remove("CXX"), "").refused(&[tool]);
    }
}

#[test]
fn a_wrong_call_says_what_would_be_right() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write("a.go", "");
    for (words, parts) in [
        ("nine", ["'nine'", "nine_grid"]),
        ("--fast", ["'--fast'", "--stress"]),
        ("nine_grid a.go", ["a.go", ".java"]),
        ("nine_grid lost.c", ["'lost.c'", "relative to"]),
        ("nine_grid my file.c", ["too many", "quotes"]),
        ("--time-limit fast", ["'fast'", "seconds"]),
        ("--time-limit 0", ["'0'", "seconds"]),
        ("--memory-limit 1e3", ["'1e3'", "MiB"]),
        ("nine_grid --stress", ["--stress", "count"]),
        ("--stress 5", ["NAME", "nine_grid"]),
        ("grasshopper_ring --stress 5", ["no generator", "without --stress"]),
    ] {
        sandbox.run(&Vec::from_iter(words.split(' '))).refused(&parts);
    }
    let help = sandbox.run(&["--help"]);
    help.shows(0, &["--stress", "--time-limit", "--memory-limit", "nine_grid"]);
    assert!(help.out.lines().count() < 24 && help.out.lines().all(|line| line.len() <= 80));
}

#[test]
fn the_header_shows_the_default_limits() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("tools/python3", "echo 3");
    sandbox.program("mine", "echo 3");
    sandbox.write("mine.py", "");
    let path = sandbox.bare_path();
    for (file, limits) in [("mine", "1 s, 256 MiB"), ("mine.py", "3 s, 256 MiB")] {
        let mut command = Command::new("bash");
        command.args(["run_tests.sh", "nine_grid", file]).env("PATH", &path);
        let ran = run(command.current_dir(sandbox.path("")), "");
        assert!(ran.out.contains(limits), "{ran:?}");
    }
}

#[test]
fn two_runs_at_once_do_not_disturb_each_other() {
    let sandbox = Sandbox::new(&["sample_1"]);
    // Each prints its answer, then waits until the other has too.
    for (name, other) in [("3", "4"), ("4", "3")] {
        let wait = format!("until [ -e \"${{0%/*}}/{other}.done\" ]; do sleep 0.01; done");
        sandbox.program(name, &format!("echo {name}; : >\"$0.done\"; {wait}"));
    }
    let runs = ["3", "4"].map(|name| start(&mut sandbox.command(&["nine_grid", name])));
    let [right, wrong] = runs.map(finish);
    right.shows(0, PASSED);
    wrong.shows(1, &["WA ", "output    4"]);
}

#[test]
fn colour_is_only_for_a_terminal_without_no_color() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.program("mine", "echo 3");
    let is_coloured = |command: &mut Command| {
        let ran = run(command, "");
        ran.shows(0, &["1 passed"]);
        ran.out.contains('\x1b')
    };
    assert!(!is_coloured(sandbox.command(MINE).env_remove("NO_COLOR")));
    if can_check("colour", &["python3", "--version"]) {
        assert!(is_coloured(&mut sandbox.on_a_terminal(MINE)));
        assert!(!is_coloured(sandbox.on_a_terminal(MINE).env("NO_COLOR", "1")));
    }
}

#[test]
fn the_script_uses_nothing_that_bash_3_2_or_macos_lacks() {
    let script = read("run_tests.sh");
    let code = String::from_iter(script.lines().filter(|line| !line.starts_with('#')));
    let lacking = "set -e|set -u|declare -A|mapfile|readarray|,,}|^^}|[-1]|wait -n|local -n|\
                   [[ -v|BASHPID|<(|$(case|timeout |setsid|%N|EPOCH|readlink|sed -i|stat |ulimit -v";
    for feature in lacking.split('|') {
        assert!(!code.contains(feature), "{feature}");
    }
}
