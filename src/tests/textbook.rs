//! The four textbook solutions are right, short, and twins in pairs.

use crate::oracle::{self, all_boards, cells};
use crate::random::Random;
use crate::study::puzzle::GRID;
use crate::support::{answers_at_once, edited, has_tool_for, read, run, Scratch};
use std::process::Command;

const SAMPLE: &str = "12345678.\n123.46758\n";

fn sources(name: &str) -> Vec<(&'static str, String)> {
    let files = ["textbook.rs", "textbook.cpp"].into_iter().filter(|file| has_tool_for(file));
    files.map(|file| (file, read(format!("problems/{name}/{file}")))).collect()
}

#[test]
#[ignore = "runs 120 full searches"]
fn the_grids_agree_with_the_oracle_on_seeded_questions() {
    for (file, source) in sources("nine_grid") {
        let (scratch, mut random) = (Scratch::new(), Random(4));
        let program = scratch.optimised(file, &source);
        for blank in [".", "0", "x"].repeat(20) {
            let question = [(); 2].map(|()| all_boards()[random.below(all_boards().len())]);
            let answer = oracle::GRID.answer(question).map_or(-1, i64::from);
            let input = question.map(|board| GRID.text(board)).join(" \r\n").replace('.', blank);
            let ran = run(&mut Command::new(&program), &input);
            assert_eq!(ran.out.trim(), answer.to_string(), "{file}: {input}");
        }
    }
}

#[test]
#[ignore = "builds ten programs"]
fn the_rings_agree_with_the_oracle_on_other_goals() {
    for (file, _) in sources("grasshopper_ring") {
        let path = format!("problems/grasshopper_ring/{file}");
        let (scratch, mut random) = (Scratch::new(), Random(5));
        for _ in 0..5 {
            let goal = all_boards()[random.below(all_boards().len())];
            let listed = goal.map(|value| value.to_string()).join(", ");
            let source = edited(&path, &[("0, 8, 7, 6, 5, 4, 3, 2, 1", &listed)]);
            let answer = oracle::RING.answer([cells("012345678"), goal]).unwrap();
            let ran = run(&mut Command::new(scratch.optimised(file, &source)), "");
            assert_eq!(ran.out.trim(), answer.to_string(), "{file}: {listed}");
        }
    }
}

#[test]
fn a_second_search_forgets_the_first() {
    for (name, input, answer) in [("grasshopper_ring", "", "20"), ("nine_grid", SAMPLE, "3")] {
        for (file, source) in sources(name) {
            let line = source.lines().rfind(|line| line.contains("min_moves(")).unwrap();
            let scratch = Scratch::new();
            let program = scratch.optimised(file, &source.replace(line, &line.repeat(2)));
            let ran = run(&mut Command::new(program), input);
            assert_eq!(Vec::from_iter(ran.out.lines()), [answer; 2], "{name} {file}");
        }
    }
}

#[test]
fn the_cpp_file_answers_as_soon_as_the_boards_are_typed() {
    if has_tool_for("cpp") {
        let scratch = Scratch::new();
        let program = scratch.optimised(".cpp", &read("problems/nine_grid/textbook.cpp"));
        answers_at_once(program, SAMPLE, "3");
    }
}

#[test]
fn each_is_short_plain_ascii_with_its_twins_names_in_the_same_order() {
    let names = "FACTORIAL QUEUE_CAPACITY STEPS Board cells blank moves move_blank_to rank \
                 smaller later min_moves seen queue pushed popped main";
    for (file, source) in ["grasshopper_ring", "nine_grid"].map(sources).concat() {
        assert!(source.is_ascii() && source.lines().count() <= 90, "{file}");
        let code = String::from_iter(source.lines().map(|line| line.split("//").next().unwrap()));
        let words = Vec::from_iter(code.split(|c: char| c != '_' && !c.is_alphabetic()));
        let first_use = |name| words.iter().position(|&word| word == name).unwrap();
        let places = Vec::from_iter(names.split(' ').map(first_use));
        assert!(places.windows(2).all(|pair| pair[0] < pair[1]), "{file}: {places:?}");
    }
}

/// Their queues wrap without a check, so this is what keeps them from overwriting a board.
#[test]
fn each_queue_holds_any_two_neighbouring_layers() {
    for (name, oracle) in [("grasshopper_ring", &oracle::RING), ("nine_grid", &oracle::GRID)] {
        for (file, source) in sources(name) {
            let line = source.lines().find(|line| line.contains("QUEUE_CAPACITY")).unwrap();
            let capacity: u32 = line.split(['=', ';']).nth(1).unwrap().trim().parse().unwrap();
            for blank in [0, 1, 4] {
                let counts = oracle.counts_by_distance(blank);
                let layers = Vec::from_iter(counts.split(' ').map(|n| n.parse::<u32>().unwrap()));
                assert!(layers.windows(2).all(|two| two[0] + two[1] <= capacity), "{name} {file}");
            }
        }
    }
}
