//! The cases are right.

use crate::oracle::{self, blank, cells, Cells};
use crate::support::{in_project, read};
use std::collections::HashSet;

/// Each judge, with the goal that it fixes and the answer to its sample.
pub const JUDGES: [(&str, &str, u32); 3] =
    [("luogu", "123804765", 4), ("aoj", "123456780", 4), ("acwing", "12345678x", 19)];

/// Each value of `MISTAKE` in `mistakes.rs`, with the case that must reject it.
pub const MISTAKES: [(&str, &str); 22] = [
    ("goal_after_move", "start_is_goal"),
    ("illegal_move_stays", "start_is_goal_centre"),
    ("no_unreachable_branch", "unreachable_near"),
    ("blank_wraps", "no_wrap_between_rows"),
    ("parity_counts_blank", "parity_without_blank"),
    ("parity_counts_row", "parity_without_blank"),
    ("usual_goal", "goal_of_odd_parity"),
    ("even_goal", "goal_of_odd_parity"),
    ("goal_blank_from_start", "goal_has_own_blank"),
    ("colliding_hash", "hash_collision_2"),
    ("depth_cap", "deepest_corner"),
    ("small_queue", "queue_too_small"),
    ("partial_goal_test", "whole_board_is_goal"),
    ("linear_seen_list", "deepest_corner"),
    ("a_star_counts_blank", "manhattan_without_blank_2"),
    ("a_star_counts_every_conflict", "linear_conflict_2"),
    ("a_star_closes_early", "a_star_requeues_3"),
    ("a_star_closes_early_other_ties", "a_star_requeues_2"),
    ("a_star_counts_misplaced", "a_star_shortest_1"),
    ("ida_star_counts_blank", "ida_star_shortest"),
    ("both_ends_one_side_tests", "both_ends_meet_1"),
    ("hash_modulo", "hash_modulo_1"),
];

/// The grid's cases in one folder, in running order. A user's own are not listed, so not included.
pub fn listed_cases(folder: &str) -> Vec<String> {
    let table = read("problems/nine_grid/cases.tsv");
    let names = table.lines().skip(1).map(|row| row.split('\t').next().unwrap().to_string());
    Vec::from_iter(names.filter(|name| in_project(format!("inputs/{folder}/{name}.txt")).exists()))
}

/// Reads an input that is exactly in the format of `judge`, or of the problem itself for "".
pub fn question(judge: &str, input: &str) -> [Cells; 2] {
    let (layout, blank) = match judge {
        "luogu" => ("#########\n", '0'),
        "aoj" => ("# # #\n# # #\n# # #\n", '0'),
        "acwing" => ("# # # # # # # # #\n", 'x'),
        _ => ("#########\n#########\n", '.'),
    };
    assert_eq!(input.replace(|c| c == blank || ('1'..='8').contains(&c), "#"), layout);
    let goal = JUDGES.iter().find(|row| row.0 == judge).map_or("", |row| row.1);
    let both = String::from_iter(input.split_whitespace().chain([goal])).replace(blank, "0");
    [&both[..9], &both[9..]].map(cells)
}

/// The questions of one format's cases, whose answer files must agree with the oracle.
fn checked_questions(judge: &str) -> Vec<[Cells; 2]> {
    let checked = |case: &String| {
        let question = question(judge, &read(format!("inputs/nine_grid/{judge}/{case}.txt")));
        let answer = oracle::GRID.answer(question).map_or(-1, i64::from);
        let stored = read(format!("expected/nine_grid/{judge}/{case}.txt"));
        assert_eq!(stored, format!("{answer}\n"), "{judge} {case}");
        question
    };
    listed_cases(&format!("nine_grid/{judge}")).iter().map(checked).collect()
}

#[test]
fn the_cases_agree_with_the_oracle_and_put_the_blank_in_every_cell_of_both_boards() {
    let questions = checked_questions("");
    for end in 0..2 {
        let blanks: HashSet<_> = questions.iter().map(|question| blank(question[end])).collect();
        assert_eq!(blanks.len(), 9);
    }
    let jumps = oracle::RING.answer(["012345678", "087654321"].map(cells)).unwrap();
    assert_eq!(read("expected/grasshopper_ring/reversed.txt"), format!("{jumps}\n"));
}

#[test]
fn no_two_cases_of_a_folder_are_the_same() {
    for judge in JUDGES.map(|row| row.0).into_iter().chain([""]) {
        let mut seen = HashSet::new();
        for case in listed_cases(&format!("nine_grid/{judge}")) {
            let is_new = seen.insert(read(format!("inputs/nine_grid/{judge}/{case}.txt")));
            assert!(is_new, "{judge} {case}");
        }
    }
}

#[test]
fn each_judges_cases_agree_with_the_oracle_and_run_from_its_sample_to_the_deepest() {
    for (judge, goal, sample) in JUDGES {
        let answers = checked_questions(judge).into_iter().map(|q| oracle::GRID.answer(q));
        let answers = Vec::from_iter(answers);
        let goal = cells(&goal.replace('x', "0"));
        let layers = oracle::GRID.counts_by_distance(blank(goal)).split(' ').count();
        assert_eq!(answers[..2], [Some(sample), Some(0)]);
        assert_eq!(answers.last(), Some(&Some(layers as u32 - 1)));
        assert_eq!(answers.contains(&None), judge == "acwing");
    }
}
