//! `generator N` prints N seeded questions, easiest first, each followed by an empty line.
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

const DEEPEST: usize = 31;

fn main() {
    let Some(count) = env::args().nth(1).and_then(|word| word.parse().ok()) else {
        eprintln!("error: give the number of questions, as in `generator 300`");
        process::exit(2);
    };
    let searches: Vec<_> = (0..9).map(layers_around_goal).collect();
    let mut random = Random(1);
    for index in 0..count {
        // The depth climbs evenly from 0 to the deepest. A lone question is the deepest.
        let depth = match index {
            _ if index + 1 == count => DEEPEST,
            _ => index * (DEEPEST + 1) / count,
        };
        let deep_enough: Vec<_> = searches.iter().filter(|s| depth < s.len()).collect();
        let layers = deep_enough[random.below(deep_enough.len())];
        let mut start = cells(layers[depth][random.below(layers[depth].len())]);
        // Exchanging two tiles flips the parity, and so makes the goal unreachable.
        if index % 5 == 1 && index <= 1 + count / 4 && depth < DEEPEST {
            start = start.map(|tile| [0, 2, 1, 3, 4, 5, 6, 7, 8][usize::from(tile)]);
        }
        let [start, goal] = random.rename_tiles([start, cells(layers[0][0])]).map(text);
        if writeln!(io::stdout(), "{start}\n{goal}\n").is_err() {
            process::exit(2);
        }
    }
}

/// The boards at each distance from a goal with its blank in the given cell.
fn layers_around_goal(blank: usize) -> Vec<Vec<Board>> {
    let mut goal: Vec<u8> = (1..=8).collect();
    goal.insert(blank, 0);
    let mut seen = vec![false; nine_grid::FACTORIAL[9]];
    let mut is_new = |board: &Board| !std::mem::replace(&mut seen[board.rank()], true);
    let (mut layers, mut layer) = (Vec::new(), vec![Board::new(&goal)]);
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

fn text(cells: [u8; 9]) -> String {
    String::from_iter(cells.map(|tile| b".12345678"[usize::from(tile)] as char))
}
