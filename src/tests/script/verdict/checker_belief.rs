//! A checker's yes counts once it has been seen to say no.

use super::checker::{judge, problem, ADDS_UP, CHECKER};
use crate::script::sandbox::Sandbox;
use crate::support::Ran;

/// The start of a checker, which has the words of its three files.
const READS: &str = "import sys
total, output, answer = [open(path).read().split() for path in sys.argv[1:]]
";
const CONVENTION: [&str; 2] = ["INPUT OUTPUT ANSWER", "a code other than 0"];

/// Each case has the input 5, and one of these answers.
fn with_answers(checks: &str, answers: &[&str]) -> Option<Sandbox> {
    let sandbox = problem(&format!("{READS}{checks}"))?;
    for (case, answer) in (1..).zip(answers) {
        sandbox.write(&format!("inputs/split/{case}.in"), "5\n");
        sandbox.write(&format!("inputs/split/{case}.ans"), answer);
    }
    Some(sandbox)
}

#[track_caller]
fn stops_before_any_verdict(ran: Ran, parts: &[&str]) {
    ran.stopped(&[&[CHECKER], &CONVENTION[..], parts].concat());
    assert!(ran.verdicts().is_empty(), "{ran:?}");
}

#[test]
fn one_that_always_ends_with_0_passes_nothing() {
    let Some(sandbox) = with_answers("open('score.txt', 'w').write('0')", &["1 4"]) else { return };
    stops_before_any_verdict(judge(&sandbox, "echo 0 0", &[]), &["even an empty output"]);
}

#[test]
#[ignore = "starts Python many times"]
fn that_holds_for_any_output_and_any_answer_and_in_testlibs_words() {
    let prints = "if output != answer: sys.stderr.write('wrong answer')";
    for answer in ["1 4", "1", ""] {
        let Some(sandbox) = with_answers(prints, &[answer, answer]) else { return };
        for commands in ["echo 1 4", "echo 0", "true", "seq 9999"] {
            stops_before_any_verdict(judge(&sandbox, commands, &[]), &["even an empty output"]);
        }
    }
}

#[test]
#[ignore = "starts Python many times"]
fn a_crash_is_no_refusal_from_one_that_only_prints_its_verdict() {
    let pair = "a, b = map(int, output)\nright = a + b == 5\n";
    let one_word = "right = output[0] == answer[0]\n";
    for (reads, answer, wrong) in [(pair, "1 4", "0 0"), (pair, "5 0", "0 0"), (one_word, "5", "0")]
    {
        for tells in ["print(right)", "open('score.txt', 'w').write(str(right))"] {
            let Some(sandbox) = with_answers(&format!("{reads}{tells}"), &[answer]) else { return };
            let ran = judge(&sandbox, &format!("echo {wrong}"), &[]);
            stops_before_any_verdict(ran, &["may only print its verdict"]);
        }
    }
    // These crash on a short output too, and are right.
    for checks in ["assert right; print(a, b)", "print('ok'); assert a + b <= 5"] {
        let Some(sandbox) = with_answers(&format!("{pair}{checks}"), &["1 4"]) else { return };
        judge(&sandbox, "echo 2 3", &[]).gives_without_a_hint(&["AC"]);
    }
}

#[test]
#[ignore = "starts Python many times"]
fn one_that_takes_the_answer_before_the_output_passes_nothing() {
    // It reads the optimum from the second file, and a count and its numbers from the third.
    let swapped = "assert len(answer) - 1 == int(answer[0]) >= int(output[0])";
    let Some(sandbox) = with_answers(swapped, &["2\n1 4\n"]) else { return };
    for commands in ["echo 2 1 4", "echo 0 0", "echo 0", "seq 0 9999"] {
        stops_before_any_verdict(judge(&sandbox, commands, &[]), &["another order"]);
    }
}

#[test]
#[ignore = "starts Python many times"]
fn one_may_read_only_the_first_word_and_an_answer_may_be_rightly_empty() {
    let first_word = "sys.exit(output[:1] != answer[:1])";
    let as_many_as_the_answer = "sys.exit(output[:len(answer)] != answer)";
    let in_a_range =
        "assert int(answer[0]) <= int(output[0]) <= int(answer[1]); sys.stderr.write('ok 1')";
    for (checks, answers, commands, verdicts) in [
        (first_word, &["YES 1 4", "YES", "NO"][..], "echo YES 2 3", &["AC", "AC", "WA"][..]),
        (first_word, &["YES 1 4", "YES", "NO"], "echo YES", &["AC", "AC", "WA"]),
        (first_word, &[""], "true", &["AC"]),
        (as_many_as_the_answer, &["\n", "1"], "true", &["AC", "WA"]),
        (in_a_range, &["1 4"], "echo 2", &["AC"]),
    ] {
        let Some(sandbox) = with_answers(checks, answers) else { return };
        judge(&sandbox, commands, &[]).gives_without_a_hint(verdicts);
    }
}

#[test]
#[ignore = "starts Python many times"]
fn it_is_tried_once_and_each_problems_checker_for_itself() {
    for (answer, commands) in [("1 4", "echo 1 4"), ("5", "echo 5")] {
        let Some(sandbox) = with_answers("", &[answer; 4]) else { return };
        let counts = format!("open({:?}, 'a').write('.')", sandbox.write("calls", ""));
        sandbox.write(CHECKER, format!("{READS}{counts}\nsys.exit(output != answer)"));
        judge(&sandbox, commands, &[]).gives_without_a_hint(&["AC"; 4]);
        // One call is the trial's, and one is for the run with CRLF.
        assert_eq!(sandbox.read("calls").len(), 4 + 2);
    }
    let Some(sandbox) = problem(ADDS_UP) else { return };
    std::fs::remove_dir_all(sandbox.path("src/bin")).unwrap();
    for name in ["split", "trusting"] {
        sandbox.write(&format!("problems/{name}/reference.py"), "print(2, 3)");
    }
    sandbox.write("problems/trusting/checker.py", "pass");
    sandbox.write("inputs/trusting/1.in", "");
    sandbox.write("inputs/trusting/1.out", "1");
    let ran = sandbox.run(&[]);
    ran.stopped(&["trusting/checker.py accepts even"]);
    assert_eq!(ran.verdicts(), ["AC"]);
}

#[test]
#[ignore = "starts Python many times"]
fn an_answer_that_holds_only_the_optimum_does_not_stop_a_checker_that_is_known_to_work() {
    let checks = |words: &str| format!("if output != answer + ['5']: sys.exit({words:?})");
    let Some(sandbox) = with_answers(&checks("wrong answer no"), &["1", "2"]) else { return };
    judge(&sandbox, "echo 0", &[]).shows(1, &["checker   wrong answer no", "0 passed, 2 failed"]);
    sandbox.write(CHECKER, READS.to_string() + &checks("no"));
    judge(&sandbox, "echo 1 5", &[]).gives_without_a_hint(&["AC", "WA"]);
    stops_before_any_verdict(judge(&sandbox, "echo 0", &[]), &["the answer itself"]);
}

#[test]
fn one_that_rejects_everything_is_shown_with_its_words_on_the_answer_and_on_the_output() {
    let as_kattis = "sys.stderr.write('wrong answer ' + output[0]); sys.exit(43)";
    let Some(sandbox) = with_answers(as_kattis, &["1 4"]) else { return };
    let evidence = "expected  1 4\n     checker   wrong answer 1\n     \
                    output    2 3\n     checker   wrong answer 2\n";
    stops_before_any_verdict(judge(&sandbox, "echo 2 3", &[]), &["the answer itself", evidence]);
}
