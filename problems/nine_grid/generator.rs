//! `generator N [JUDGE]` prints N seeded questions, easiest first, each followed by an empty line.
//! `./run_tests.sh nine_grid --stress N` builds and runs it.

#[allow(dead_code)]
#[path = "../../src/bin/nine_grid.rs"]
mod nine_grid;
#[path = "../../src/random.rs"]
mod random;

use nine_grid::Board;
use random::Random;
use std::io::{self, Write};
use std::{env, process};

fn main() {
    let count = env::args().nth(1).and_then(|word| word.parse().ok());
    let judge = env::args().nth(2).unwrap_or_default();
    let (Some(count), Some(goals)) = (count, goals(&judge)) else {
        eprintln!("error: give a count and perhaps luogu, aoj or acwing, as in `generator 300`");
        process::exit(2);
    };
    let searches: Vec<_> = goals.iter().map(|goal| layers_around(goal)).collect();
    let deepest = searches.iter().map(Vec::len).fold(1, usize::max) - 1;
    let asks_the_impossible = judge.is_empty() || judge == "acwing";
    let mut random = Random(1);
    for index in 0..count {
        // The depth climbs evenly from 0 to the deepest. A lone question is the deepest.
        let depth = if index + 1 == count { deepest } else { index * (deepest + 1) / count };
        let deep_enough: Vec<_> = searches.iter().filter(|s| depth < s.len()).collect();
        let layers = deep_enough[random.below(deep_enough.len())];
        let mut start = cells(layers[depth][random.below(layers[depth].len())]);
        // Exchanging two tiles flips the parity, and so makes the goal unreachable.
        if asks_the_impossible && index % 5 == 1 && index <= 1 + count / 4 && depth < deepest {
            start = start.map(|tile| [0, 2, 1, 3, 4, 5, 6, 7, 8][usize::from(tile)]);
        }
        let question = match judge.as_str() {
            "luogu" => text(&start, "0", ""),
            "aoj" => Vec::from_iter(start.chunks(3).map(|row| text(row, "0", " "))).join("\n"),
            "acwing" => text(&start, "x", " "),
            _ => {
                let boards = random.rename_tiles([start, cells(layers[0][0])]);
                boards.map(|board| text(&board, ".", "")).join("\n")
            }
        };
        if writeln!(io::stdout(), "{question}\n").is_err() {
            process::exit(2);
        }
    }
}

/// A judge's one goal or, without a judge, a goal for each place of the blank.
fn goals(judge: &str) -> Option<Vec<Vec<u8>>> {
    let in_order = |blank| Vec::from_iter((1..=blank).chain([0]).chain(blank + 1..=8));
    match judge {
        "" => Some((0..9).map(in_order).collect()),
        "luogu" => Some(vec![vec![1, 2, 3, 8, 0, 4, 7, 6, 5]]),
        "aoj" | "acwing" => Some(vec![in_order(8)]),
        _ => None,
    }
}

/// The boards at each distance from a goal.
fn layers_around(goal: &[u8]) -> Vec<Vec<Board>> {
    let mut seen = vec![false; nine_grid::FACTORIAL[9]];
    let mut is_new = |board: &Board| !std::mem::replace(&mut seen[board.rank()], true);
    let (mut layers, mut layer) = (Vec::new(), vec![Board::new(goal)]);
    is_new(&layer[0]);
    while !layer.is_empty() {
        let next = layer.iter().flat_map(|board| board.neighbours());
        let next = next.filter(&mut is_new).collect();
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers
}

fn cells(board: Board) -> [u8; 9] {
    std::array::from_fn(|cell| nine_grid::get(board.0, cell) as u8)
}

fn text(cells: &[u8], blank: &str, gap: &str) -> String {
    Vec::from_iter(cells.iter().map(u8::to_string)).join(gap).replace('0', blank)
}
