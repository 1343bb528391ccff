//! A checker's yes counts once it has been seen to say no, and its no if it accepts the answer.

use super::checker::{judge, problem, ADDS_UP, CHECKER};
use crate::script::sandbox::Sandbox;
use crate::support::Ran;

/// The start of a checker, which has the words of its three files.
const READS: &str = "import sys
total, output, answer = [open(path).read().split() for path in sys.argv[1:]]
";
const PAIR: &str = "a, b = map(int, output)\nright = a + b == 5\n";
const CONVENTION: &str = "INPUT OUTPUT ANSWER";
const NEVER_REFUSES: &str = "may accept every output";

/// Each case has one of these answers. Its input is 5, and then its own number.
fn with_answers(checks: &str, answers: &[&str]) -> Option<Sandbox> {
    let sandbox = problem(&format!("{READS}{checks}"))?;
    for (case, answer) in (1..).zip(answers) {
        sandbox.write(&format!("inputs/split/{case}.in"), format!("5\n{case}\n"));
        sandbox.write(&format!("inputs/split/{case}.ans"), answer);
    }
    Some(sandbox)
}

/// Commands that print these outputs, one for each case of `with_answers`.
fn prints(outputs: &[&str]) -> String {
    let (outputs, number) = (outputs.join("' '"), "${case%[!0-9]}"); // A CR may follow it.
    format!("read -r case; set -- '{outputs}'; shift $(({number} - 1)); echo \"$1\"")
}

/// As `with_answers`, with a checker that first adds its output and its answer to the file `calls`.
fn logging(checks: &str, answers: &[&str]) -> Option<Sandbox> {
    let sandbox = with_answers("", answers)?;
    let texts = "[open(path).read().strip() for path in sys.argv[2:]]";
    let log = format!("open({:?}, 'a')", sandbox.write("calls", ""));
    sandbox
        .write(CHECKER, format!("{READS}print(*{texts}, sep='/', end=';', file={log})\n{checks}"));
    Some(sandbox)
}

#[track_caller]
fn stops_before_any_verdict(ran: Ran, parts: &[&str]) {
    ran.stopped(&[&[CHECKER, CONVENTION, "a code other than 0"], parts].concat());
    assert!(ran.verdicts().is_empty(), "{ran:?}");
}

#[test]
fn one_that_always_ends_with_0_passes_no_other_output_than_the_answer() {
    let Some(sandbox) = with_answers("", &["1 4", "1 4"]) else { return };
    let ran = judge(&sandbox, &prints(&["1 4", "0 0"]), &[]);
    ran.stopped(&[CHECKER, "the case 1", NEVER_REFUSES, CONVENTION]); // That of the second trial.
    assert_eq!(ran.verdicts(), ["AC"]);
}

#[test]
#[ignore = "starts Python many times"]
fn that_holds_for_any_output_and_any_answer_and_in_testlibs_words() {
    let tells = "if output != answer: sys.stderr.write('wrong answer')";
    for answer in ["1 4", "1", ""] {
        let Some(sandbox) = with_answers(tells, &[answer, answer]) else { return };
        for commands in ["echo 4 1", "echo ' 1 4'", "echo 0", "true", "seq 9999"] {
            stops_before_any_verdict(judge(&sandbox, commands, &[]), &[NEVER_REFUSES]);
        }
    }
}

#[test]
#[ignore = "starts Python many times"]
fn one_that_would_crash_on_a_short_output_must_still_use_its_verdict() {
    let one_word = "right = output[0] == answer[0]\n";
    for (reads, answer, wrong) in [(PAIR, "1 4", "0 0"), (PAIR, "5 0", "0 0"), (one_word, "5", "0")]
    {
        for tells in ["pass", "print(right)", "open('score.txt', 'w').write(str(right))"] {
            let Some(sandbox) = with_answers(&format!("{reads}{tells}"), &[answer]) else { return };
            let ran = judge(&sandbox, &format!("echo {wrong}"), &[]);
            stops_before_any_verdict(ran, &[NEVER_REFUSES]);
        }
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
    let by_length = "sys.exit(len(output) != len(answer) or sum(map(int, answer)) != 5)";
    let Some(sandbox) = with_answers(by_length, &["1 4"]) else { return };
    let evidence = "expected  1 4\n     output    1 1\n     checker   (exit code 0)\n\
                    With that text as the answer, it says:\n     checker   (exit code 1)\n";
    stops_before_any_verdict(judge(&sandbox, "echo 4 4", &[]), &["another order", evidence]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_stop_shows_what_it_printed_for_the_text_shown_and_what_to_do_if_that_is_right() {
    let tells = "print('got', *output, 'for', *answer)";
    let Some(sandbox) = with_answers(tells, &["1 4", "2 3"]) else { return };
    // The first word is 2 already, so the last changed text has 1 there.
    let evidence = "expected  2 3\n     output    1 3\n     checker   got 1 3 for 2 3\n";
    let remedy = "If that output is in fact right, store a larger case";
    stops_before_any_verdict(judge(&sandbox, "echo 0 0", &[]), &["the case 2", evidence, remedy]);

    let without_abs = format!("{tells}; sys.exit(float(output[0]) - float(answer[0]) > 1e-6)");
    let Some(sandbox) = with_answers(&without_abs, &["7.5"]) else { return };
    let words = ["output    1\n     checker   got 1 for 7.5\n", "checker   got 7.5 for 1\n"];
    let causes = ["another order", "abs is missing", "If that output is in fact right"];
    stops_before_any_verdict(judge(&sandbox, "echo 3", &[]), &[&words[..], &causes].concat());
}

#[test]
#[ignore = "starts Python many times"]
fn one_that_only_prints_its_verdict_is_not_crashed_by_a_zero() {
    let divides = "print('OK' if 12 % int(output[0]) == 0 else 'WRONG')";
    let Some(sandbox) = with_answers(divides, &["3"]) else { return };
    stops_before_any_verdict(judge(&sandbox, "echo 5", &[]), &[NEVER_REFUSES]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_case_on_which_every_text_is_right_is_followed_by_a_trial_on_the_last() {
    // As many digits as the case's number, with no two neighbours the same.
    let checks =
        "sys.exit(len(output) != int(total[1]) or any(map(str.__eq__, output, output[1:])))";
    for answers in [["", "", ""], ["5", "5 6", "3 1 4"]] {
        let Some(sandbox) = with_answers(checks, &answers) else { return };
        sandbox.write("inputs/split/4.in", ""); // It has no answer, so the case 3 is the last.
        let judge = |last: &str, options: &[&str]| {
            let ran = judge(&sandbox, &prints(&["7", "7 8", last]), options);
            ran.verdicts().join(" ")
        };
        assert_eq!(judge("7 1 7", &[]), "AC AC AC ??");
        assert_eq!(judge("7 1 7", &["--case", "1"]), "AC");
        // Changing its last word would mend this output, which is no sign of another order.
        assert_eq!(judge("7 8 8", &[]), "AC AC WA ??");
    }
    // Where the small case is the last, the one before it serves.
    let Some(sandbox) = with_answers(checks, &["5", "2 6"]) else { return };
    sandbox.write("problems/split/cases.tsv", "2\n1");
    judge(&sandbox, "echo 7", &["--case", "1"]).shows(0, &["AC   1 "]);
}

#[test]
fn its_copies_have_lf_line_ends() {
    let Some(sandbox) = with_answers("", &["\u{FEFF}YES\r\n3\r\n"]) else { return };
    let long = "6\r\n".repeat(2000);
    sandbox.write("inputs/split/1.in", &long);
    let texts = "[open(path, 'rb').read() for path in sys.argv[1:]]";
    let wanted = "[b'6\\n' * 2000, b'YES\\n3\\r3\\n', b'YES\\n3\\n']";
    sandbox.write(CHECKER, format!("import sys; sys.exit({texts} != {wanted})"));
    judge(&sandbox, r"printf 'YES\r\n3\r3\r\n'", &[]).shows(0, &["AC "]);
    assert_eq!(sandbox.read("inputs/split/1.in"), long);
}

#[test]
#[ignore = "starts Python many times"]
fn right_ones_work_as_they_are_written() {
    let first_word = "sys.exit(output[:1] != answer[:1])";
    let as_many_as_the_answer = "sys.exit(output[:len(answer)] != answer)";
    let near = "abs(float(output[0]) - float(answer[0])) <= 1e-5";
    let names_the_number = format!("print(output[0]); assert {near}");
    let reads_nothing_as_0 = format!("output.append('0'); sys.exit(not {near})");
    let asserts = format!("{PAIR}assert right; print(a, b)");
    for (checks, answers, output, verdicts) in [
        (first_word, &["YES 1 4", "YES", "NO"][..], "YES 2 3", &["AC", "AC", "WA"][..]),
        (first_word, &["YES 1 4", "YES", "NO"], "YES", &["AC", "AC", "WA"]),
        (first_word, &[""], "", &["AC"]),
        (as_many_as_the_answer, &["\n", "1"], "", &["AC", "WA"]),
        (&names_the_number, &["0.000000", "0.5"], "0.0000000000", &["AC", "WA"]),
        (&reads_nothing_as_0, &["0.000000", "0.5"], "0.0000000000", &["AC", "WA"]),
        (&names_the_number, &["0.000009"], "0.000015", &["AC"]), // 0 is near only the answer.
        (&asserts, &["1 4"], "2 3", &["AC"]),
    ] {
        let Some(sandbox) = with_answers(checks, answers) else { return };
        judge(&sandbox, &format!("echo {output}"), &[]).gives_without_a_hint(verdicts);
    }
}

#[test]
#[ignore = "starts Python many times"]
fn the_trial_changes_one_word_of_the_answer_or_else_of_the_output_and_ends_at_the_first_no() {
    let by_first_word = "sys.exit(output[0] == '2')";
    for (answer, calls) in [
        ("\u{FEFF}\r\n 7 8 \r\n9\r\n\r\n", ["7 8\n1", "7 8\n2", "1 8\n9", "2 8\n9"]),
        (" ", ["4 1", "4 2", "1 3", "2 3"]),
    ] {
        let Some(sandbox) = logging(by_first_word, &[answer]) else { return };
        judge(&sandbox, "echo 4 3", &[]).gives_without_a_hint(&["AC"]);
        let log = sandbox.read("calls");
        let outputs = log.split(';').map(|call| call.split('/').next().unwrap());
        assert_eq!(Vec::from_iter(outputs.skip(1).step_by(2).take(4)), calls, "{log}");
    }
}

#[test]
#[ignore = "starts Python many times"]
fn it_is_tried_once_and_not_for_the_answers_own_text() {
    let answers = ["1\r\n4\r\n", "1 4", "1 4", "1 4"];
    let Some(sandbox) = logging(&format!("{PAIR}sys.exit(not right)"), &answers) else { return };
    judge(&sandbox, &prints(&["1 \n4", "1 4", "2 3", "3 2"]), &[]).gives_without_a_hint(&["AC"; 4]);
    // The run with CRLF prints what has passed already, and needs no call.
    assert_eq!(sandbox.read("calls"), "1 \n4/1\n4;1 4/1 4;2 3/1 4;1 1/1 4;3 2/1 4;");
}

#[test]
#[ignore = "starts Python many times"]
fn a_blank_answer_that_a_reference_printed_is_an_answer() {
    let Some(sandbox) = with_answers("", &[""]) else { return };
    std::fs::remove_dir_all(sandbox.path("inputs")).unwrap();
    sandbox.write("problems/split/random_input.py", "print(5)");
    sandbox.write("problems/split/reference.py", "input()");
    judge(&sandbox, "true", &["--stress", "1"]).shows(0, &["\n1 passed, 0 failed"]);
    sandbox.write(CHECKER, format!("{READS}{PAIR}"));
    judge(&sandbox, "true", &["--stress", "1"]).shows(2, &["\n??   generated case 1 "]);
}

#[test]
#[ignore = "starts Python many times"]
fn each_problems_checker_is_tried_for_itself() {
    let Some(sandbox) = problem(ADDS_UP) else { return };
    std::fs::remove_dir_all(sandbox.path("src/bin")).unwrap();
    for name in ["split", "trusting"] {
        sandbox.write(&format!("problems/{name}/reference.py"), "print(2, 3)");
    }
    sandbox.write("problems/trusting/checker.py", "pass");
    sandbox.write("inputs/trusting/1.in", "");
    sandbox.write("inputs/trusting/1.out", "1");
    let ran = sandbox.run(&[]);
    ran.stopped(&["trusting/checker.py accepts an output"]);
    assert_eq!(ran.verdicts(), ["AC"]);
}

#[test]
#[ignore = "waits for the time limit"]
fn a_trial_that_advice_holds_earns_nothing_for_a_later_verdict() {
    // It can say no only on the first case, where the output comes too late for a verdict.
    let checks = format!("{PAIR}sys.exit(total[1] == '1' and not right)");
    let Some(sandbox) = with_answers(&checks, &["1 4"; 3]) else { return };
    let commands = "read -r case; [ $case = 2 ] && echo 0 0 && exit; echo 2 3; while :; do :; done";
    let ran = judge(&sandbox, commands, &["--time-limit", "0.3"]);
    ran.stopped(&["the case 3", NEVER_REFUSES]);
    assert_eq!(ran.verdicts(), ["TLE"]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_no_is_wa_only_where_it_accepts_the_answer_or_every_answer_is_blank() {
    let forgets_minus_one = format!("{PAIR}sys.exit(not right)");
    let answers = ["1 4", "-1", "1 4", "", "1 4"];
    let Some(sandbox) = with_answers(&forgets_minus_one, &answers) else { return };
    let ran = judge(&sandbox, &prints(&["2 3", "-1", "0 0", "", "3 2"]), &[]);
    ran.shows(1, &["expected  -1\n     checker   Traceback", "ValueError", "\n2 passed, 3 failed"]);
    assert_eq!(ran.verdicts(), ["AC", "??", "WA", "??", "AC"]);
    let Some(sandbox) = with_answers(&forgets_minus_one, &["", "\n"]) else { return };
    judge(&sandbox, &prints(&["2 3", "0 0"]), &[]).gives_without_a_hint(&["AC", "WA"]);
}

#[test]
#[ignore = "starts Python many times"]
fn where_an_answer_holds_only_the_optimum_a_right_output_passes_and_a_wrong_one_gets_the_reason() {
    let checks = "if output != answer + ['5']: sys.exit('it has %d words' % len(output))";
    let Some(sandbox) = with_answers(checks, &["1", "2"]) else { return };
    let ran = judge(&sandbox, "echo 1 5", &[]);
    ran.shows(1, &["output    1 5\n     checker   it has 2 words\n", "such as the optimum"]);
    assert_eq!(ran.verdicts(), ["AC", "??"]);
}

#[test]
#[ignore = "starts Python many times"]
fn a_sample_without_a_verdict_is_no_sign_of_another_judges_format() {
    let Some(sandbox) = with_answers(&format!("{PAIR}exit(not right)"), &["-1"]) else { return };
    sandbox.write("problems/split/judges.tsv", "luogu");
    sandbox.write("inputs/split/luogu/1.in", "5\n2\n");
    sandbox.write("inputs/split/luogu/1.ans", "1 4");
    judge(&sandbox, &prints(&["0 0", "1 4"]), &[]).lacks(&["--judge"]);
    sandbox.write("inputs/split/1.ans", "1 4");
    judge(&sandbox, &prints(&["0 0", "1 4"]), &[]).shows(1, &["--judge luogu"]);
}

#[test]
fn one_that_refuses_everything_is_shown_with_its_words_on_both_and_the_convention_once() {
    let as_kattis = "sys.stderr.write('wrong answer ' + output[0]); sys.exit(43)";
    let Some(sandbox) = with_answers(as_kattis, &["1 4", "1 4"]) else { return };
    let ran = judge(&sandbox, "echo 2 3", &[]);
    let evidence = "expected  1 4\n     checker   wrong answer 1\n     \
                    output    2 3\n     checker   wrong answer 2\n";
    ran.shows(1, &["\n0 passed, 2 failed"]);
    assert_eq!(ran.verdicts(), ["??"; 2]);
    assert_eq!([evidence, CONVENTION].map(|part| ran.out.matches(part).count()), [2, 1]);
}

#[test]
#[ignore = "starts Python many times"]
fn exit_code_3_leaves_one_case_unjudged_and_the_first_has_its_words_however_late_it_comes() {
    let ensures = format!("assert len(output) == 2\n{PAIR}if not right: print('no', a); exit(3)");
    let Some(sandbox) = with_answers(&ensures, &["1 4"; 6]) else { return };
    let ran = judge(&sandbox, &prints(&["0", "0", "0", "7 7", "8 8", "2 3"]), &[]);
    ran.shows(1, &["output    7 7\n     checker   no 7\n", "exit code 3"]);
    ran.lacks(&["no 8"]);
    assert_eq!(ran.verdicts(), ["WA", "WA", "WA", "??", "??", "AC"]);
}

#[test]
#[ignore = "starts Python many times"]
fn points_1_counts_only_where_the_answer_gets_it_too() {
    for (full_marks, verdicts) in [
        ("'points 10'", ["??", "??", "??"]),
        ("'ok'", ["AC", "??", "WA"]),
        ("'points ' + total[1]", ["AC", "??", "??"]),
    ] {
        let words = format!("{full_marks} if right else 'points %d' % (a + b == 4)");
        let scores = format!("{PAIR}sys.stderr.write({words})");
        let Some(sandbox) = with_answers(&scores, &["1 4"; 3]) else { return };
        let ran = judge(&sandbox, &prints(&["2 3", "2 2", "0 0"]), &[]);
        ran.shows(1, &["output    2 2\n     checker   points 1\n", "Only points 1 is full marks"]);
        assert_eq!(ran.verdicts(), verdicts);
    }
}

#[test]
#[ignore = "works until the helpers' limit"]
fn a_hang_is_a_no_in_the_trial_and_stops_the_run_on_a_real_output_or_answer() {
    let cases = [("1 1", "AC"), ("2 3", "error"), ("1 4", "error")];
    crate::support::side_by_side(cases, |(hangs_on, verdict)| {
        let refuses = if hangs_on == "1 4" { "sys.exit(1)" } else { "" };
        let checks = format!("while output == {hangs_on:?}.split(): pass\n{refuses}");
        let Some(sandbox) = with_answers(&checks, &["1 4"]) else { return };
        let ran = judge(&sandbox, "echo 2 3", &["--time-limit", "1"]);
        assert_eq!(ran.verdict(), verdict, "{ran:?}");
        if verdict == "error" {
            ran.stopped(&["did not end", &format!("output    {hangs_on}\n")]);
        }
    });
}
