//! A checker decides among several right answers, and a broken one fails no program.

use crate::script::sandbox::Sandbox;
use crate::support::{files, has_tool_for, read, Ran};

pub const CHECKER: &str = "problems/split/checker.py";
/// The problem asks for any two numbers that add up to its input.
pub const ADDS_UP: &str = "import sys
total, output, answer = [open(path).read() for path in sys.argv[1:]]
a, b = map(int, output.split())
if a + b != int(total):
    sys.exit('they add up to %d' % (a + b))
";

const FAILS_ON_0: &str = "import sys\nif '0 0' in open(sys.argv[2]).read(): sys.exit(3)\n";

pub fn problem(checker: &str) -> Option<Sandbox> {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(CHECKER, checker);
    sandbox.write("inputs/split/1.in", "\u{FEFF}5\n");
    sandbox.write("inputs/split/1.ans", "\u{FEFF}1 4\n");
    has_tool_for("py").then_some(sandbox)
}

pub fn judge(sandbox: &Sandbox, commands: &str, options: &[&str]) -> Ran {
    sandbox.program("mine", &format!("read -r total; {commands}"));
    sandbox.run(&[&["split", "mine"], options].concat())
}

#[test]
fn exit_code_0_is_ac_and_any_other_is_wa_in_the_checkers_own_words() {
    let Some(sandbox) = problem(ADDS_UP) else { return };
    let ran = judge(&sandbox, "echo 2 3", &[]);
    ran.shows(0, &["; checker: checker.py)\n"]);
    ran.gives_without_a_hint(&["AC"]);
    let ran = judge(&sandbox, "echo 2 2; echo remark >&2", &[]);
    ran.shows(1, &["output    2 2\n     checker   they add up to 4\n     stderr    remark\n"]);
    // It chokes on this. That the answer's text is there proves nothing, so there is no hint.
    let ran = judge(&sandbox, "echo numbers: 1 4", &[]);
    ran.shows(1, &["    File \"checker.py\", line 3", "ValueError"]);
    ran.gives_without_a_hint(&["WA"]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_checker_may_print_its_words_or_have_none_and_a_failed_thread_accepts_nothing() {
    for (refusal, words) in [
        ("print('no', end=''); sys.exit(7)", "checker   no\n"),
        ("sys.exit(2)", "checker   (exit code 2)\n"),
        ("threading.Thread(target=lambda: [][1]).start()", "IndexError"),
    ] {
        let checker =
            format!("import sys, threading\nif '0' in open(sys.argv[2]).read(): {refusal}");
        let Some(sandbox) = problem(&checker) else { return };
        judge(&sandbox, "echo 0", &[]).shows(1, &["WA ", words]);
    }
}

#[test]
#[ignore = "starts Python many times"]
fn a_checker_that_cannot_start_stops_the_run_and_one_with_a_typo_shows_its_traceback() {
    for (checker, parts) in [
        ("misspelt (", &[CHECKER, "does not compile", "SyntaxError"][..]),
        ("", &[CHECKER, "is empty"]),
    ] {
        let Some(sandbox) = problem(checker) else { return };
        let ran = judge(&sandbox, "echo 2 3", &[]);
        ran.stopped(parts);
        assert!(ran.verdicts().is_empty(), "{ran:?}");
    }
    let Some(sandbox) = problem(&ADDS_UP.replace("int(total)", "int(totl)")) else { return };
    judge(&sandbox, "echo 2 3", &[]).shows(1, &["\n??   1 ", "checker.py\", line 4", "NameError"]);
}

#[test]
#[ignore = "works until the helpers' limit"]
fn a_checker_that_hangs_is_stopped_and_a_slow_one_costs_the_solution_nothing() {
    let Some(sandbox) = problem("while True: pass") else { return };
    judge(&sandbox, "echo 2 3", &["--time-limit", "1"]).stopped(&[CHECKER, "did not end"]);
    let slow = "import time\nheld = b'1' * 10 ** 8\nwhile time.process_time() < 1: pass";
    sandbox.write(CHECKER, format!("{slow}\n{ADDS_UP}"));
    judge(&sandbox, "echo 2 3", &["--time-limit", "0.3", "--memory-limit", "20"])
        .shows(0, &["AC "]);
}

#[test]
fn a_checker_gets_copies_and_the_input_as_it_is_stored() {
    let strict = "assert open(sys.argv[1], 'rb').read() == b'5\\n'";
    let empties = "for path in sys.argv[1:]: open(path, 'w')";
    let Some(sandbox) = problem(&format!("{ADDS_UP}{strict}\n{empties}")) else { return };
    sandbox.write("inputs/split/1.in", "5\n");
    sandbox.write("inputs/split/1.ans", "1 4\n");
    let stored = || Vec::from_iter(files(&sandbox.path("inputs"), "").iter().map(read));
    let before = stored();
    judge(&sandbox, "echo 2 3", &[]).gives_without_a_hint(&["AC"]);
    assert_eq!(stored(), before);
}

#[test]
#[ignore = "starts Python many times"]
fn an_experiment_asks_the_checker_and_is_dropped_if_that_breaks() {
    let Some(sandbox) = problem(ADDS_UP) else { return };
    let upset_by_crlf = "[ \"$total\" = 5 ] && echo 2 3 || echo 0 0";
    judge(&sandbox, upset_by_crlf, &[]).has_one_hint("crlf");
    sandbox.write(CHECKER, format!("{FAILS_ON_0}{ADDS_UP}"));
    judge(&sandbox, upset_by_crlf, &[]).gives_without_a_hint(&["AC"]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_stress_run_asks_the_checker_about_the_reference_and_the_solution() {
    let Some(sandbox) = problem(ADDS_UP) else { return };
    let reference = "problems/split/reference.py";
    sandbox.write("problems/split/random_input.py", "import sys; print(sys.argv[1])");
    sandbox.write(reference, "print(0, input())");
    let ran = judge(&sandbox, "echo 1 0", &["--stress", "3"]);
    ran.shows(1, &["WA   generated case 2 ", "they add up to 1", "saved as", "1 passed"]);
    std::fs::remove_dir_all(sandbox.path("expected")).unwrap();
    sandbox.write(reference, "print(5 * (input() == '5'), 0)");
    let ran = judge(&sandbox, "echo 0 0", &["--stress", "3"]);
    ran.stopped(&["generated case 1 cannot be judged", "refuses both"]);
    ran.shows(2, &["\n??   generated case 1 ", "they add up to 0"]);
    judge(&sandbox, "kill -SEGV $$", &["--stress", "3"]).stopped(&[
        "gets RE",
        "does not accept the answer",
        "they add up to 0",
    ]);
    assert!(!sandbox.path("expected").exists());
}

#[test]
#[ignore = "starts Python many times"]
fn a_stress_run_ends_with_2_where_the_program_gets_no_verdict_on_a_stored_case() {
    let Some(sandbox) = problem(&format!("{FAILS_ON_0}{ADDS_UP}")) else { return };
    sandbox.write("problems/split/random_input.py", "print(1)");
    sandbox.write("problems/split/reference.py", "input(); print(0, 1)");
    let ran = judge(&sandbox, "echo 0 $((total == 1))", &["--stress", "1"]);
    ran.stopped(&["the case 1 cannot be judged", "exit code 3"]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_fault_in_one_problems_experiment_does_not_stop_the_next_problem() {
    let Some(sandbox) = problem(&format!("{FAILS_ON_0}{ADDS_UP}")) else { return };
    std::fs::remove_dir_all(sandbox.path("src/bin")).unwrap();
    let upset_by_crlf = "import sys; print('0 0' if b'\\r' in sys.stdin.buffer.read() else '2 3')";
    sandbox.write("problems/split/reference.py", upset_by_crlf);
    sandbox.write("problems/wrong/reference.py", "print(1)");
    sandbox.write("inputs/wrong/1.in", "");
    sandbox.write("inputs/wrong/1.out", "2");
    sandbox.run(&[]).gives_without_a_hint(&["AC", "WA"]);
}

#[test]
#[ignore = "starts Python many times"]
fn of_testlibs_points_only_1_is_ac_whatever_the_exit_code() {
    for (words, code, verdict) in [
        ("points 1 right", 7, "AC"),
        ("points 1.000", 0, "AC"),
        ("points 4\nok 4 points are on a line", 0, "AC"),
        ("points [(1, 2)]", 0, "AC"),
        ("points 1 and 2 coincide", 1, "WA"),
        ("points 0.5 one short", 7, "WA"),
        ("points 0 wrong", 0, "WA"),
        ("points 10", 0, "WA"),
        ("points 1.5", 7, "WA"),
        ("points points_info=1", 7, "WA"),
        ("debugging\npartially correct (0) wrong", 0, "WA"),
        ("partially correct (3) nearly", 3, "WA"),
    ] {
        // A right output gets what the answer does.
        let is_scored = if verdict == "AC" { "True" } else { "a == 2" };
        let scores = format!("if {is_scored}: sys.stderr.write({words:?}); sys.exit({code})");
        let Some(sandbox) = problem(&format!("{ADDS_UP}{scores}")) else { return };
        let ran = judge(&sandbox, "echo 2 3", &[]);
        assert_eq!(ran.verdict(), verdict, "{words}: {ran:?}");
        assert_eq!(ran.out.contains(words.lines().last().unwrap()), verdict == "WA", "{ran:?}");
    }
}

#[test]
fn a_checker_in_c_finds_its_header_beside_it() {
    let Some(sandbox) = problem("").filter(|_| has_tool_for("c")) else { return };
    std::fs::remove_file(sandbox.path(CHECKER)).unwrap();
    sandbox.write("problems/split/testlib.h", "#include <stdio.h>");
    let checks = "return fscanf(fopen(words[2], \"r\"), \"%d\", &n) != 1 || n != 2;";
    let source = format!("#include \"testlib.h\"\nint main(int n, char **words) {{ {checks} }}");
    sandbox.write("problems/split/checker.c", source);
    judge(&sandbox, "echo 2 3", &[]).shows(0, &["AC "]);
}
