//! Test data works as it is unpacked, by one rule that pairs inputs with answers.

use crate::script::sandbox::Sandbox;
use crate::support::{files, run, Ran};
use std::collections::HashSet;
use std::os::unix::fs::symlink;

/// A problem that has only these files, and a program that prints "right".
fn problem_with(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new(&[]);
    for (path, text) in files {
        sandbox.write(path, text);
    }
    sandbox.program("mine", "echo right");
    sandbox
}

fn judge(files: &[(&str, &str)], options: &[&str]) -> Ran {
    problem_with(files).run(&[&["sum", "mine"], options].concat())
}

/// Likewise, with these files of `inputs/sum/`, each of which holds "right".
fn unpacked(files: &str) -> Sandbox {
    let sandbox = problem_with(&[]);
    for file in files.split_whitespace() {
        sandbox.write(&format!("inputs/sum/{file}"), "right\r\n");
    }
    sandbox
}

#[test]
fn each_judges_layout_is_paired_and_a_case_is_chosen_by_the_name_that_is_shown() {
    let layouts = [
        ("1.in.txt", "1.out.txt", "1.in"),
        ("IN/2.TXT", "Out/2.txt", "IN/2"),
        ("a/input1", "a/output1", "a/input1"),
        ("b/input/1.txt", "b/out/1.txt", "b/input/1"),
        ("c/input1.txt", "c/answer1.txt", "c/input1"),
        ("data.in3", "data.out3", "data.in3"),
        ("data/secret/subtask1/1.in", "data/secret/subtask1/1.ans", "data/secret/subtask1/1"),
        ("in/00-sample-01", "out/00-sample-01", "in/00-sample-01"),
        ("in/01.txt", "out/01.txt", "in/01"),
        ("in/example_00.in", "out/example_00.out", "in/example_00"),
        ("in/in07.txt", "out/in07.txt", "in/in07"),
        ("in/max_in_middle.in", "out/max_in_middle.out", "in/max_in_middle"),
        ("in1.txt", "out1.txt", "in1"),
        ("input/7.in", "output/7.ans", "input/7"),
        ("input1.in", "input1.out", "input1"),
        ("input2.txt", "output2.txt", "input2"),
        ("max_in_middle.in", "max_in_middle.ans", "max_in_middle"),
        ("sample_ts1_input.txt", "sample_ts1_output.txt", "sample_ts1_input"),
        ("测评标准/in10.txt", "测评标准/out10.txt", "测评标准/in10"),
        ("第2组输入.txt", "第2组答案.txt", "第2组输入"),
        ("输入1.txt", "输出1.txt", "输入1"),
    ];
    let sandbox = problem_with(&[]);
    sandbox.program("mine", "read -r name; echo \"$name answered\"");
    for (input, answer, name) in layouts {
        sandbox.write(&format!("inputs/sum/{input}"), format!("{name}\n"));
        sandbox.write(&format!("inputs/sum/{answer}"), format!("{name} answered\r\n"));
    }
    let ran = sandbox.run(&["sum", "mine"]);
    assert_eq!((ran.code, ran.cases(), &*ran.err), (Some(0), layouts.map(|row| row.2).into(), ""));
    for name in ["1.in", "data.in3", "测评标准/in10"] {
        assert_eq!(sandbox.run(&["sum", "mine", "--case", name]).cases(), [name]);
    }
}

#[test]
fn the_cups_folder_runs_beside_ones_own_cases_with_one_note_on_the_rest() {
    let sandbox = unpacked(
        "题目.txt p1.png mine.txt .hidden.in .git/1.in __MACOSX/1.in 1.in:Zone.Identifier \
         测评标准/in10.txt 测评标准/out10.txt 测评标准/in2.txt 测评标准/out2.txt",
    );
    sandbox.write("expected/sum/mine.txt", "right");
    sandbox.write("inputs/other/1.in", "");
    for (target, link) in [(".", "here"), ("..", "up"), ("/", "top"), ("..", "测评标准/back")] {
        symlink(target, sandbox.path("inputs/sum").join(link)).unwrap();
    }
    let ran = sandbox.run(&["sum", "mine"]);
    assert_eq!((ran.code, ran.cases()), (Some(0), vec!["mine", "测评标准/in2", "测评标准/in10"]));
    assert_eq!(ran.err, "note: skipped in inputs/sum: 题目.txt, p1.png\n");
    // On the screen, the times stand in one column.
    let columns = |text: &str| text.chars().map(|c| 1 + usize::from(!c.is_ascii())).sum::<usize>();
    let mut starts = ran.out.lines().filter_map(|line| line.split_once(" ms "));
    assert!(starts.all(|(start, _)| columns(start) == 37), "{}", ran.out);
}

#[test]
fn what_only_looks_like_an_input_fails_nothing_and_the_note_is_short_with_lone_answers_first() {
    let sandbox = unpacked(
        "1.in 1.out 1.in.bak input_format.md input_checks/a.py output_checks/a.py z.out z_in.ans",
    );
    sandbox.write("expected/sum/lost.txt", "");
    symlink("loop.in", sandbox.path("inputs/sum/loop.in")).unwrap();
    let ran = sandbox.run(&["sum", "mine"]);
    ran.shows(0, &["\n1 passed, 0 failed"]);
    let lone = "(an answer without its input)";
    let named = format!("expected/sum/lost.txt {lone}, z.out {lone}, z_in.ans {lone}, 1.in.bak");
    assert_eq!(
        ran.err,
        format!("note: skipped in inputs/sum: {named}, input_checks/a.py, and 3 more\n")
    );
}

#[test]
fn no_two_cases_have_one_name_and_a_row_lists_each_once() {
    let sandbox = unpacked("1.in 1.out 1.txt a/1.in a/1.out B.IN B.OUT");
    sandbox.write("expected/sum/1.txt", "right");
    sandbox.write("problems/sum/cases.tsv", "a/1\nB\nB.in\n1\n");
    assert_eq!(sandbox.run(&["sum", "mine"]).cases(), ["a/1", "B", "1.txt", "1.in"]);
}

#[test]
fn names_that_differ_only_in_letter_case_never_share_an_answer() {
    let sandbox = unpacked("A.in a.in a.out");
    // On a disk that ignores letter case, there is only one input.
    if files(&sandbox.path("inputs"), ".in").len() == 2 {
        sandbox.run(&["sum", "mine"]).gives_without_a_hint(&["??", "AC"]);
    }
}

#[test]
fn listing_starts_no_process_for_each_file() {
    let processes = |pairs: usize| {
        let sandbox =
            unpacked(&String::from_iter((0..pairs).map(|n| format!("{n}/1.in {n}/1.out "))));
        // With this, bash gives each command's line with the number of the process that runs it.
        let traced = "PS4='+$BASHPID '; set -x; . ./run_tests.sh sum mine --case none";
        let ran = run(sandbox.tool("bash").args(["-c", traced, "./run_tests.sh"]), "");
        ran.stopped(&["unknown case"]);
        let starts = ran.err.lines().filter_map(|line| line.strip_prefix('+')?.split(' ').next());
        HashSet::<&str>::from_iter(starts.map(|start| start.trim_start_matches('+'))).len()
    };
    assert_eq!(processes(2), processes(40));
}

#[test]
fn the_answer_is_ans_before_out_and_in_expected_before_beside_the_input() {
    let places =
        ["expected/sum/1.ans", "inputs/sum/1.ANS", "expected/sum/1.Out", "inputs/sum/1.out"];
    for first in 0..places.len() {
        let mut files = vec![("inputs/sum/1.in", ""), (places[first], "right")];
        files.extend(places[first + 1..].iter().map(|&place| (place, "wrong")));
        let ran = judge(&files, &[]);
        ran.gives_without_a_hint(&["AC"]);
        assert_eq!(ran.err, "");
    }
}

#[test]
fn a_name_may_be_in_any_letter_case_and_is_no_pattern() {
    let files = [
        ("inputs/sum/DATA[1].IN", ""),
        ("inputs/sum/data[1].out", "right"),
        ("inputs/sum/data1.out", "wrong"),
    ];
    judge(&files, &[]).shows(0, &["AC   DATA[1] "]);
}

#[test]
fn an_input_without_an_answer_gives_the_names_that_were_sought() {
    let ran = judge(&[("inputs/sum/a.in", ""), ("expected/sum/a.txt", "right")], &[]);
    ran.shows(1, &["??   a ", "a.ans or a.out, in expected/sum or inputs/sum"]);
    let ran = unpacked("in/1.in in2.txt data.in3 in4.dat in5.dat out5.dat").run(&["sum", "mine"]);
    ran.shows(1, &["in/1.out or out/1.out", "out2.txt", "expected/sum/in2.txt", "data.out3"]);
    ran.shows(1, &["out4.dat", "1 passed, 4 failed"]);
}

#[test]
fn listed_cases_come_first_and_the_rest_in_the_order_of_their_numbers() {
    let in_order = ["z", "y", "1", "2", "003", "10", "a2_9", "a2_10", "a10_1", "b"];
    let paths = in_order.map(|name| [".in", ".out"].map(|end| format!("inputs/sum/{name}{end}")));
    let mut files = Vec::from_iter(paths.iter().flatten().map(|path| (&**path, "right")));
    files.push(("problems/sum/cases.tsv", "z\ny.in\n"));
    assert_eq!(judge(&files, &[]).cases(), in_order);
    assert_eq!(judge(&files, &["--case", "10"]).cases(), ["10"]);
}

#[test]
fn a_folder_stays_out_of_the_plain_run_if_it_has_a_row_or_twins_and_judge_takes_any() {
    let sandbox = unpacked("luogu/1.in luogu/1.out a/b/2.txt c/3.in c/3.out");
    sandbox.write("expected/sum/a/b/2.txt", "right");
    sandbox.write("inputs/sum/my data/4.in", "");
    sandbox.write("problems/sum/judges.tsv", "luogu\nmy data");
    let ran = sandbox.run(&["sum", "mine"]);
    assert_eq!((ran.code, ran.cases()), (Some(0), vec!["c/3"]));
    assert_eq!(ran.err, "note: skipped in inputs/sum: a/b/ (for its cases, add --judge 'a/b')\n");
    for (judge, case) in [("luogu/", "1"), ("a/b", "2"), ("c", "3")] {
        assert_eq!(sandbox.run(&["sum", "mine", "--judge", judge]).cases(), [case]);
    }
    sandbox.run(&["sum", "mine", "--judge", ".."]).refused(&["unknown judge"]);
}

#[test]
fn two_answers_that_are_level_pass_nothing_and_are_both_named() {
    for (input, rivals) in [
        ("in/1.in", ["in/1.out", "out/1.out"]),
        ("1.in", ["1.ans", "1.answer"]),
        ("输入1.txt", ["out1.txt", "输出1.txt"]),
    ] {
        let ran = unpacked(&format!("{input} {}", rivals.join(" "))).run(&["sum", "mine"]);
        ran.shows(1, &[&rivals.map(|rival| format!("inputs/sum/{rival}")).join(", ")]);
        ran.gives_without_a_hint(&["??"]);
    }
    let sandbox = unpacked("in/1.in out/1.ans");
    sandbox.write("inputs/sum/in/1.out", "a student's own");
    sandbox.run(&["sum", "mine"]).gives_without_a_hint(&["AC"]);
}

#[test]
fn a_statements_pages_are_no_case_and_a_file_with_no_ending_is_half_of_one_only_if_it_looks_so() {
    let pages = "input.tex output.tex in.md out.md in.png out.png input.zip output.zip";
    let sandbox = unpacked(&format!("1.in 1.out {pages} input_checks/Makefile random_input"));
    assert_eq!(sandbox.run(&["sum", "mine"]).verdicts(), ["AC"]);
    let ran = unpacked("1.in 1.out in/a input2").run(&["sum", "mine"]);
    ran.shows(1, &["??   in/a ", "??   input2 ", "output2", "1 passed, 2 failed"]);
}

#[test]
fn a_word_that_a_folder_has_by_chance_makes_nothing_half_a_case() {
    for (folder, input, answer, other) in [
        ("Path in Tree", "1.in", "1.out", "statement.txt"),
        ("输入输出样例", "1.in", "1.out", "说明.txt"),
        ("Path in Tree", "测评标准/in1.txt", "测评标准/out1.txt", "题目.txt"),
        ("Path in Tree", "in/1.txt", "out/1.txt", "pages/1.txt"),
        ("Knock out", "1.in", "1.out", "statement.txt"),
    ] {
        let sandbox = problem_with(&[]);
        for file in [input, answer, other] {
            sandbox.write(&format!("inputs/sum/{folder}/{file}"), "right");
        }
        let ran = sandbox.run(&["sum", "mine"]);
        assert_eq!(ran.verdicts(), ["AC"]);
        assert_eq!(ran.err, format!("note: skipped in inputs/sum: {folder}/{other}\n"));
    }
    for (files, half) in [
        ("in/1.txt out/1.txt in/2.txt", "in/2"),
        ("in/1.txt out/1.txt in/2.txt in/in3.txt out/out3.txt", "in/2"),
        ("in/a/1.txt out/a/1.txt in/b/2.txt", "in/b/2"),
        ("输入输出/1.in 输入输出/1.out 输入输出/2.in", "输入输出/2"),
    ] {
        let ran = unpacked(files).run(&["sum", "mine"]);
        ran.shows(1, &[&format!("??   {half} has no answer"), " 1 failed"]);
    }
}

#[test]
fn an_archive_is_to_be_unpacked_unless_it_has_been() {
    unpacked("数据.ZIP").run(&["sum", "mine"]).stopped(&["no cases; unpack inputs/sum/数据.ZIP"]);
    let ran = unpacked("题目.txt data.tar.gz").run(&["sum", "mine"]);
    assert!(ran.err.contains("data.tar.gz (an archive: unpack it"), "{ran:?}");
    let ran = unpacked("data.zip 1.in 1.out").run(&["sum", "mine"]);
    assert_eq!(ran.err, "note: skipped in inputs/sum: data.zip\n");
}

#[test]
fn a_case_may_be_chosen_without_its_folders_if_only_one_is_then_called_so() {
    let names = ["测评标准/in1", "测评标准/in11", "a/in2", "b/in2", "a/in3", "in3"];
    let sandbox = unpacked(
        &names.map(|name| format!("{name}.txt {}.txt", name.replace("in", "out"))).join(" "),
    );
    let choose = |case| sandbox.run(&["sum", "mine", "--case", case]);
    for (case, found) in [("in1", names[0]), ("in1.txt", names[0]), ("in3", "in3")] {
        assert_eq!(choose(case).cases(), [found]);
    }
    choose("in2").refused(&["several cases", "a/in2.txt b/in2.txt"]);
    let mut in_chinese = sandbox.command(&["sum", "mine", "--case", "in2"]);
    run(in_chinese.env("LANG", "zh_CN.UTF-8"), "").refused(&["去掉文件夹后都叫 'in2'"]);
    choose("n1").refused(&["unknown case"]);
}
