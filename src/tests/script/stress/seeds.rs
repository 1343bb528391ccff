//! `--stress` with `random_input.*` and `reference.*`, in the user's own language.

use crate::script::sandbox::{python, Sandbox};
use crate::support::{files, has_tool_for, run, Ran};

const GENERATOR: &str = "problems/echo/random_input.py";
const REFERENCE: &str = "problems/echo/reference.py";

/// A problem with no stored case, whose answer is its input, and a right solution.
fn echo_problem() -> Option<Sandbox> {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(GENERATOR, "import sys; print(*sys.argv[1:])");
    sandbox.write(REFERENCE, "import sys; print(sys.stdin.read())");
    sandbox.program("mine", "cat");
    has_tool_for("py").then_some(sandbox)
}

fn stress(sandbox: &Sandbox, options: &[&str]) -> Ran {
    sandbox.run(&[&["echo", "mine", "--stress", "3"], options].concat())
}

/// The run stopped with exit code 2, and saved nothing.
#[track_caller]
fn is_stopped(sandbox: &Sandbox, options: &[&str], parts: &[&str]) {
    stress(sandbox, options).stopped(parts);
    assert!(files(&sandbox.path(""), "stress_1.txt").is_empty());
}

#[test]
fn the_seeds_count_from_1_and_the_first_failure_is_saved_byte_for_byte_without_rust() {
    let Some(sandbox) = echo_problem() else { return };
    sandbox.write(GENERATOR, r"import sys; sys.stdout.write('%s\n\n\r\n end' % sys.argv[1])");
    sandbox.program("mine", "sed s/2/0/");
    let mut command = sandbox.command(&["echo", "mine", "--stress", "5"]);
    let ran = run(command.env("PATH", sandbox.bare_path()).env("PYTHON", python()), "");
    ran.shows(1, &["WA   generated case 2 ", "saved as", "1 passed, 1 failed"]);
    assert_eq!(sandbox.read("inputs/echo/stress_1.txt"), "2\n\n\r\n end");
    assert!(sandbox.read("expected/echo/stress_1.txt").ends_with(" end\n"));
}

#[test]
fn the_judge_follows_the_seed() {
    let Some(sandbox) = echo_problem() else { return };
    sandbox.write("problems/echo/judges.tsv", "luogu");
    sandbox.program("mine", "sed s/2/0/");
    stress(&sandbox, &["--judge", "luogu"]).shows(1, &["saved as"]);
    assert_eq!(sandbox.read("inputs/echo/luogu/stress_1.txt"), "2 luogu\n");
}

#[test]
#[ignore = "starts Python many times"]
fn a_helper_that_fails_is_named_with_the_seed_and_its_own_error() {
    let Some(sandbox) = echo_problem() else { return };
    sandbox.write(REFERENCE, "n = int(input())\nprint(n + 0 // (n - 2))");
    let its_error = "File \"reference.py\", line 2";
    is_stopped(&sandbox, &[], &[REFERENCE, "on seed 2", "input     2", its_error, "ZeroDivision"]);
    sandbox.write(REFERENCE, "print(input(), file=open('out.txt', 'w'))");
    is_stopped(&sandbox, &[], &[REFERENCE, "printed nothing on seed 1", "out.txt"]);
    sandbox.write(REFERENCE, "\n");
    stress(&sandbox, &[]).refused(&[REFERENCE, "is empty", "may not have saved it"]);
    sandbox.write(REFERENCE, "print(input())");
    sandbox.write(GENERATOR, "import sys; sys.argv[2]");
    is_stopped(&sandbox, &[], &[GENERATOR, "on seed 1", "\"random_input.py\"", "IndexError"]);
    sandbox.write(GENERATOR, "print(1, file=open('in.txt', 'w'))");
    is_stopped(&sandbox, &[], &[GENERATOR, "printed nothing on seed 1"]);
}

#[test]
#[ignore = "works until the helpers' limit"]
fn a_helper_that_hangs_is_stopped() {
    crate::support::side_by_side([GENERATOR, REFERENCE], |helper| {
        let Some(sandbox) = echo_problem() else { return };
        sandbox.write(helper, "while True: pass");
        is_stopped(&sandbox, &["--time-limit", "1"], &[helper, "did not end", "on seed 1"]);
    });
}

#[test]
#[ignore = "fills the helpers' memory"]
fn a_helper_that_grows_is_stopped_though_it_has_no_meter() {
    let Some(sandbox) = echo_problem() else { return };
    sandbox
        .write(REFERENCE, "held = [b'1' * 10 ** 7 + b'%d' % n for n in range(130)]\nwhile 1: pass");
    is_stopped(&sandbox, &[], &[REFERENCE, "took more than 1024 MiB"]);
}

#[test]
fn a_helpers_signal_is_told_from_its_exit_code() {
    let Some(sandbox) = echo_problem() else { return };
    for (ending, said) in
        [("os.kill(os.getpid(), 11)", "139 (SIGSEGV) on"), ("exit(139)", "139 on")]
    {
        sandbox.write(GENERATOR, format!("import os; {ending}"));
        stress(&sandbox, &[]).refused(&[said]);
    }
}

#[test]
#[ignore = "works until the limit on a stored case"]
fn a_reference_that_is_too_slow_waits_long_for_one_case_and_is_still_checked_on_the_others() {
    let Some(sandbox) = echo_problem() else { return };
    // It leaves a mark for each case on which it works for half of the first limit.
    let marks = format!("open({:?}, 'a').write('.')", sandbox.write("marks", ""));
    let works = format!("while time.process_time() < 1.5: pass\n  {marks}\n  while True: pass");
    sandbox.write(
        REFERENCE,
        format!("import time\nn = int(input())\nif n > 10:\n  {works}\nprint(n)"),
    );
    for (case, text) in ["50", "60", "70", "80", "90", "99", "10"].into_iter().enumerate() {
        sandbox.write(&format!("inputs/echo/{case}.in"), text);
        sandbox.write(&format!("inputs/echo/{case}.out"), text);
    }
    let ran = stress(&sandbox, &[]);
    ran.shows(0, &["3 passed"]);
    assert!(ran.err.ends_with("4 (TLE), and 1 more\n") && ran.err.lines().count() == 1, "{ran:?}");
    assert_eq!(sandbox.read("marks"), ".");
    // That limit may hide a wrong answer, so what it has not answered earns it no trust.
    sandbox.write("inputs/echo/6.in", "100");
    sandbox.program("mine", "echo 0");
    is_stopped(&sandbox, &[], &["has not yet been right"]);
    sandbox.write("inputs/echo/6.in", "10");
    sandbox.write("inputs/echo/6.out", "11");
    is_stopped(&sandbox, &[], &["gets WA on the stored case 6"]);
}

#[test]
fn two_sources_for_one_role_are_refused_but_what_a_compiler_leaves_is_no_source() {
    let Some(sandbox) = echo_problem() else { return };
    for left in ["reference.exe", "reference.py~", "random_input.class"] {
        sandbox.write(&format!("problems/echo/{left}"), "");
    }
    stress(&sandbox, &[]).shows(0, &["\n3 passed, 0 failed"]);
    for (first, second) in [
        (REFERENCE, "problems/echo/reference.CPP"),
        (GENERATOR, "problems/echo/random_input.c"),
        (GENERATOR, "problems/echo/generator.rs"),
    ] {
        let path = sandbox.write(second, "");
        is_stopped(&sandbox, &[], &[first, second]);
        std::fs::remove_file(path).unwrap();
    }
}

#[test]
fn a_problem_that_has_only_its_helpers_does_not_fail_the_bare_run() {
    let Some(sandbox) = echo_problem() else { return };
    std::fs::remove_dir_all(sandbox.path("src/bin")).unwrap();
    sandbox.write("problems/three/reference.py", "print(3)");
    sandbox.write("inputs/three/1.in", "");
    sandbox.write("inputs/three/1.ans", "3");
    let ran = sandbox.run(&[]);
    ran.shows(0, &["three: reference.py", "\n1 passed, 0 failed"]);
    assert!(ran.err.starts_with("note: skipped: echo has no cases"), "{ran:?}");
}

#[test]
#[ignore = "builds Java and C++"]
fn the_helpers_may_be_in_java_and_cpp() {
    if !has_tool_for("java") || !has_tool_for("cpp") {
        return;
    }
    let sandbox = Sandbox::new(&[]);
    let java = |body| format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
    sandbox.write("problems/echo/random_input.java", java("System.out.println(a[0]);"));
    let cpp = "#include <cstdio>\nint main() { putchar(getchar()); }";
    sandbox.write("problems/echo/reference.cpp", cpp);
    sandbox.write("mine.java", java("System.out.println(1);"));
    let ran = sandbox.run(&["echo", "mine.java", "--stress", "3"]);
    ran.shows(1, &["line 1: expected 2, got 1", "1 passed, 1 failed"]);
}

#[test]
fn the_solution_keeps_its_own_limits_beside_the_helpers() {
    let Some(sandbox) = echo_problem() else { return };
    sandbox.program("mine", "read -r seed; [ $seed = 1 ] || held=$(seq 2000000); echo $seed");
    stress(&sandbox, &["--memory-limit", "8"]).shows(1, &["MLE  generated case 2 "]);
}
