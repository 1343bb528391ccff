//! The cases are right.

use crate::oracle::{self, blank, cells, Cells};
use crate::study::pasted::nine_grid::add_cells;
use crate::support::{files, in_project, read};
use std::collections::HashSet;
use std::path::PathBuf;

/// Each value of `MISTAKE` in `mistakes.rs`, with the case that must reject it.
pub const MISTAKES: [(&str, &str); 18] = [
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
];

/// Each case of the grid with its questions. A user's case may have any form that the reader takes.
fn grid_cases() -> Vec<(PathBuf, Vec<[Cells; 2]>)> {
    let inputs = files(&in_project("inputs/nine_grid"), ".txt");
    let with_questions = |path: PathBuf| {
        let mut all = Vec::new();
        for line in read(&path).lines() {
            add_cells(line, &mut all).unwrap_or_else(|cause| panic!("{path:?} {cause}"));
        }
        let question = |both: &[u8]| [&both[..9], &both[9..]].map(|b| b.try_into().unwrap());
        (path, all.chunks(18).map(question).collect())
    };
    inputs.into_iter().map(with_questions).collect()
}

#[test]
fn every_answer_file_agrees_with_the_oracle() {
    let numbers = |path: PathBuf| -> Vec<i64> {
        let text = read(path).replace('\u{FEFF}', "");
        text.split_whitespace().map(|word| word.parse().unwrap()).collect()
    };
    for (input, questions) in grid_cases() {
        let answer = |&question| oracle::GRID.answer(question).map_or(-1, i64::from);
        let file = in_project("expected/nine_grid").join(input.file_name().unwrap());
        assert_eq!(numbers(file), Vec::from_iter(questions.iter().map(answer)), "{input:?}");
    }
    let jumps = oracle::RING.answer(["012345678", "087654321"].map(cells)).unwrap();
    assert_eq!(numbers("expected/grasshopper_ring/reversed.txt".into()), [i64::from(jumps)]);
}

#[test]
fn the_cases_put_the_blank_in_every_cell_of_the_start_and_of_the_goal() {
    let questions = Vec::from_iter(grid_cases().into_iter().flat_map(|case| case.1));
    for end in 0..2 {
        let blanks: HashSet<_> = questions.iter().map(|question| blank(question[end])).collect();
        assert_eq!(blanks.len(), 9);
    }
}
