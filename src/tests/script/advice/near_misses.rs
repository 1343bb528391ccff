//! A wrong output that may be right but for its form gets a hint, and no other does.

use crate::script::sandbox::Sandbox;
use crate::script::MINE;

#[test]
#[ignore = "starts the judge for each of many outputs"]
fn the_answer_is_said_to_be_there_beside_text_but_not_in_a_board_a_list_or_an_address() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let judge = |answer: &str, output: &str| {
        sandbox.write("expected/nine_grid/sample_1.txt", answer);
        sandbox.write("mine.prints", output);
        sandbox.run(MINE)
    };
    sandbox.program("mine", "read -r start; cat \"$0.prints\"");
    for (answer, output) in [
        ("3", "['1', '2', '3', '4', '5', '6', '7', '8', '.']"),
        ("3", "start: [[1,2,3],[4,5,6],[7,8,0]]"),
        ("3", "1 2 3\n4 5 6\n7 8 .\n"),
        ("3", "1 2 4\n3 . 6\n7 8 5\n"),
        ("3", "| 1 | 2 | 4 |\n|   | 5 | 3 |\n"),
        ("3", "3\n2\n1\n4\n5\n6\n7\n8\n.\n"),
        ("3", "1，2，3"),
        ("3", "blank at (1, 3)"),
        ("3", "[I@3b07d329"),
        ("3", "<queue.Queue object at 0x7f3a5c>"),
        ("12", "12.\n345\n678\n"),
        ("20", "[18, 19, 20]"),
    ] {
        judge(answer, output).gives_without_a_hint(&["WA"]);
    }
    for (answer, output) in [
        ("3", "steps: 3"),
        ("3", "Case 1: 3"),
        ("3", "enter the boards3"),
        ("3", "3步"),
        ("3", "\n3"),
        ("3", "3\n3"),
        ("3", "3 0.02s"),
        ("3", "3\n181440"),
        ("3", "3\n1 2 3\n4 5 6\n7 8 .\n"),
        ("3", "123\n456\n78.\n3\n"),
        ("-1", "answer = -1"),
        ("1 2 3", "sorted: 1 2 3"),
    ] {
        judge(answer, output).has_one_hint("extra_text");
    }
}

#[test]
#[ignore = "searches six long outputs"]
fn in_a_long_output_the_answer_is_sought_in_the_last_line_only() {
    let sandbox = Sandbox::new(&["sample_1"]);
    let judge = |commands: &str| {
        sandbox.program("mine", &format!("read -r start; {commands}"));
        sandbox.run(MINE)
    };
    for ending in ["echo 3", "printf 'moves: 3'", r"printf '3\r\n\r\n'"] {
        judge(&format!("seq -f 'step %g' 40319; {ending}")).has_one_hint("extra_text");
    }
    for commands in [
        "seq -f 'step %g' 40319",
        "seq -f 'step %g' 40319; echo 1 2 3",
        r"seq -f 'step %g' 40319 | tr '\n' ' '",
    ] {
        judge(commands).gives_without_a_hint(&["WA"]);
    }
}

#[test]
fn a_checker_in_the_wrong_place_is_named_and_never_run() {
    for (file, is_named) in [
        ("inputs/nine_grid/data/checker.py", true),
        ("problems/nine_grid/SPJ.py", true),
        ("problems/nine_grid/check_it.py", true),
        ("problems/nine_grid/checks.md", false),
        ("inputs/nine_grid/checked/std.py", false),
    ] {
        let sandbox = Sandbox::new(&["sample_1"]);
        sandbox.write(file, format!("open({:?}, 'w')", sandbox.path("ran")));
        sandbox.program("mine", "read -r start; echo 4");
        let ran = sandbox.run(MINE);
        ran.shows(1, &["WA "]);
        let hint = format!("{file} was not used");
        assert_eq!(ran.out.contains(&hint), is_named, "{ran:?}");
        assert_eq!(ran.out.contains("problems/nine_grid/checker.py"), is_named, "{ran:?}");
        assert!(!sandbox.path("ran").exists());
    }
}
