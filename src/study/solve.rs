//! `study solve`: a shortest solution in words and text drawings, or the reason there is none.

use super::puzzle::{cell_of, Cells, Puzzle, Question};
use super::tuned::nine_grid::Board;
use std::collections::BTreeMap;

pub fn solve(question: &Question) -> String {
    let puzzle = question.puzzle;
    let Some(path) = question.shortest_path() else {
        return why_unreachable(question);
    };
    let mut text = step(puzzle, question.start, "start");
    for (index, pair) in path.windows(2).enumerate() {
        let words = (puzzle.describe)(pair[0], cell_of(pair[1], 0), cell_of(pair[0], 0));
        text += &step(puzzle, pair[1], &format!("move {}: {words}", index + 1));
    }
    text + &format!("Fewest moves: {}\n", path.len() - 1)
}

/// The board drawn as text, with the caption and the nine-character form to its right.
fn step(puzzle: &Puzzle, cells: Cells, caption: &str) -> String {
    // A character is half as wide as it is tall.
    let column = |cell| (2.0 * (puzzle.place)(cell).0).round() as isize;
    let left = (0..9).map(column).min().unwrap_or(0);
    let mut rows = BTreeMap::new();
    for (cell, symbol) in puzzle.text(cells).chars().enumerate() {
        let row = (puzzle.place)(cell).1.round() as isize;
        rows.entry(row).or_insert([' '; 12])[(column(cell) - left) as usize] = symbol;
    }
    let mut notes = [caption.to_string(), puzzle.text(cells)].into_iter();
    let mut text = String::new();
    for row in rows.values() {
        let line = String::from_iter(row) + &notes.next().unwrap_or_default();
        text += &format!("{}\n", line.trim_end());
    }
    text + "\n"
}

/// Only the grid has unreachable goals.
fn why_unreachable(question: &Question) -> String {
    let mut text = String::new();
    for (name, cells) in [("start", question.start), ("goal ", question.goal)] {
        let count = Board::new(&cells).inversions();
        let (board, parity) = (question.puzzle.text(cells), ["even", "odd"][count % 2]);
        text += &format!("{name} {board}  inversions: {count} ({parity})\n");
    }
    text + "An inversion is a pair of tiles with the larger one first; the blank is no tile.\n\
            A sideways move keeps the tiles' order, and a vertical one carries a tile past two\n\
            others, so the count changes by 0 or 2. Even never becomes odd, nor odd even.\n\
            The goal cannot be reached: the answer is -1.\n"
}
