//! The generator, and `run_tests.sh --stress`.

use crate::cases::{question, JUDGES};
use crate::oracle;
use crate::script::sandbox::{generator_of, Sandbox, GENERATOR, ONE_LINE, REFERENCE};
use crate::support::{can_check, edited, files, finish, in_project, run, start, Scratch};
use std::collections::HashSet;
use std::process::Command;

#[test]
fn generated_questions_repeat_and_climb_from_equal_boards_to_the_deepest() {
    let scratch = Scratch::new();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", "--out-dir"]).arg(&scratch.0);
    run(rustc.arg(in_project("problems/nine_grid/generator.rs")), "").printed("");
    let generate_for = |judge: &str, count: usize| {
        let mut generator = Command::new(scratch.0.join("generator"));
        generator.arg(count.to_string()).args(judge.split_whitespace());
        let text = run(&mut generator, "").out;
        Vec::from_iter(
            text.split_terminator("\n\n").map(|one| question(judge, &format!("{one}\n"))),
        )
    };
    for ((judge, ..), deepest) in JUDGES.into_iter().zip([30, 31, 31]) {
        let answers = generate_for(judge, 100).into_iter().map(|q| oracle::GRID.answer(q));
        let answers = Vec::from_iter(answers);
        assert_eq!((answers[0], answers[99]), (Some(0), Some(deepest)));
        assert_eq!(answers.contains(&None), judge == "acwing");
    }
    let generate = |count| generate_for("", count);
    for count in [1, 2, 3, 10, 300, 3000] {
        let questions = generate(count);
        let answers = Vec::from_iter(questions.iter().map(|&q| oracle::GRID.answer(q)));
        let depths = Vec::from_iter(answers.iter().flatten());
        assert_eq!((answers.len(), answers[count - 1]), (count, Some(31)));
        assert!(depths.windows(2).all(|pair| pair[0] <= pair[1]), "{depths:?}");
        if count >= 3 {
            assert_eq!(answers[..2], [Some(0), None]);
            let goals: HashSet<_> = questions.iter().map(|question| question[1]).collect();
            assert!(goals.len() > count / 2);
        }
    }
    assert_eq!(generate(300), generate(300));
}

#[test]
#[ignore = "builds the reference and the generator twice"]
fn the_first_failure_is_small_and_becomes_a_case_once() {
    let sandbox = Sandbox::new(&[]);
    sandbox.add_mistakes();
    let judge = |words: &[&str]| run(sandbox.command(words).env("MISTAKE", "blank_wraps"), "");
    let stress = ["nine_grid", "wrong", "--stress", "300"];
    // A user's files have the first two names.
    sandbox.write("inputs/nine_grid/stress_1.txt", "theirs");
    sandbox.write("expected/nine_grid/stress_2.txt", "theirs");

    judge(&stress).shows(1, &["WA ", "saved as inputs/nine_grid/stress_3.txt", " 1 failed"]);
    let saved = question("", &sandbox.read("inputs/nine_grid/stress_3.txt"));
    let moves = oracle::GRID.answer(saved).unwrap();
    assert!(moves <= 16);
    assert_eq!(sandbox.read("expected/nine_grid/stress_3.txt"), format!("{moves}\n"));

    let before = files(&sandbox.path(""), "");
    judge(&stress).shows(1, &["already saved as inputs/nine_grid/stress_3.txt"]);
    assert_eq!(files(&sandbox.path(""), ""), before);
    assert_eq!(sandbox.read("inputs/nine_grid/stress_1.txt"), "theirs");
    assert_eq!(sandbox.read("expected/nine_grid/stress_2.txt"), "theirs");
    judge(&stress[..2]).shows(1, &["WA   stress_3"]);
}

#[test]
#[ignore = "builds the reference twice, and the generator"]
fn a_right_solution_passes_with_a_progress_line_and_nothing_is_saved() {
    if can_check("the progress line", &["python3", "--version"]) {
        let sandbox = Sandbox::new(&[]);
        let ran = run(&mut sandbox.on_a_terminal(&["nine_grid", "--stress", "20"]), "");
        ran.shows(0, &["case 7 of 20\r", "20 passed, 0 failed"]);
        assert!(!sandbox.path("inputs").exists());
    }
}

#[test]
#[ignore = "builds the reference and the generator twice"]
fn a_reference_that_fails_its_stored_cases_is_not_trusted() {
    let sandbox = Sandbox::new(&["sample_1", "sample_2"]);
    sandbox.add_mistakes();
    let stress = ["nine_grid", "wrong", "--stress", "5"];
    let ran = sandbox.run(&stress);
    ran.shows(0, &["\n5 passed, 0 failed\n"]);
    ran.lacks(&["sample_1"]);

    sandbox.write(REFERENCE, edited(REFERENCE, &[("> = None;", "> = Some(\"123804765\");")]));
    let before = files(&sandbox.path(""), "");
    sandbox.run(&stress).stopped(&["reference", "sample_1", "FIXED_GOAL"]);
    assert_eq!(files(&sandbox.path(""), ""), before);
}

#[test]
#[ignore = "builds both helpers three times"]
fn any_failure_stops_the_run() {
    let sandbox = Sandbox::new(&["sample_1"]);
    sandbox.write(REFERENCE, ONE_LINE);
    sandbox.write(GENERATOR, generator_of("1\n\n2\n"));
    let too_much = ("echo moves: 3", "hint: on generated case 1 the answer is there");
    for (commands, verdict) in [("exit 1", "RE "), ("yes", "OLE "), too_much] {
        sandbox.program("mine", commands);
        let ran = sandbox.run(&["nine_grid", "mine", "--stress", "5"]);
        ran.shows(1, &[verdict, "generated case 1 ", "0 passed, 1 failed"]);
    }
}

#[test]
#[ignore = "builds six generators"]
fn a_generator_need_not_end_with_an_empty_line_and_gets_no_input() {
    let sandbox = Sandbox::new(&[]);
    sandbox.program("mine", "read -r start; read -r goal; [ $start = $goal ] || echo 3");
    sandbox.write(REFERENCE, ONE_LINE);
    let judge = |cases: &str, count| {
        sandbox.write(GENERATOR, generator_of(cases));
        let mut script = start(&mut sandbox.command(&["nine_grid", "mine", "--stress", count]));
        let _kept_open = script.stdin.take();
        finish(script)
    };
    let (three, none) = ("12345678.\n123.46758\n", "12345678.\n12345678.");
    judge(three, "1").shows(0, &["1 passed, 0 failed"]);
    for end in ["", "\n", "\n\n"] {
        judge(&format!("{three}\n{none}{end}"), "2").shows(1, &["1 passed, 1 failed"]);
    }
    judge(&three.repeat(2), "2").refused(&["generator", "no empty line", "random_input.rs"]);
    judge("", "1").refused(&["generator", "no cases"]);
}

#[test]
fn more_inputs_than_were_asked_for_stop_the_run_before_any_is_judged() {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(REFERENCE, ONE_LINE);
    sandbox.write(GENERATOR, r#"fn main() { print!("1\n\n2\n\n3\n\n"); }"#);
    sandbox.program("mine", ": >\"$0.ran\"; echo 3");
    sandbox.run(&["nine_grid", "mine", "--stress", "2"]).refused(&["3 inputs", "empty line"]);
    assert!(!sandbox.path("mine.ran").exists());
}

#[test]
fn a_batch_that_is_short_is_noted_with_the_name_for_a_seeded_generator() {
    let sandbox = Sandbox::new(&[]);
    sandbox.write(REFERENCE, ONE_LINE);
    sandbox.write(GENERATOR, ONE_LINE);
    sandbox.program("mine", "echo 3");
    let ran = sandbox.run(&["nine_grid", "mine", "--stress", "100"]);
    ran.shows(0, &["\n1 passed, 0 failed"]);
    assert!(
        ran.err.contains("only 1 of the 100") && ran.err.contains("random_input.rs"),
        "{ran:?}"
    );
}
