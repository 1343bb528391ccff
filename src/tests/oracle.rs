//! The source of expected answers: the plainest search, which shares no code with the solutions.

use crate::support::read;
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::OnceLock;

/// Nine cells; 0 is the blank.
pub type Cells = [u8; 9];
type Distances = HashMap<Cells, u32>;
/// Whether the blank may move from one cell to another.
type MayMove = fn(i32, i32) -> bool;

pub struct Oracle {
    pub may_move: MayMove,
    /// For each cell, the distances from `in_order` of that cell, found when first needed.
    searches: OnceLock<[OnceLock<Distances>; 9]>,
}

pub static GRID: Oracle = Oracle::new(|from, to| {
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    steps.contains(&(to / 3 - from / 3, to % 3 - from % 3))
});
pub static RING: Oracle = Oracle::new(|from, to| around(from, to, &STEPS));
const STEPS: [i32; 4] = [-2, -1, 1, 2];

fn around(from: i32, to: i32, steps: &[i32]) -> bool {
    steps.iter().any(|step| (from + step).rem_euclid(9) == to)
}

impl Oracle {
    const fn new(may_move: MayMove) -> Oracle {
        let searches = OnceLock::new();
        Oracle { may_move, searches }
    }

    pub fn neighbours(&self, board: Cells) -> impl Iterator<Item = Cells> + '_ {
        let from = blank(board);
        let allowed = (0..9).filter(move |&to| (self.may_move)(from as i32, to as i32));
        allowed.map(move |to| {
            let mut next = board;
            next.swap(from, to);
            next
        })
    }

    fn distances(&self, blank: usize) -> &Distances {
        self.searches.get_or_init(Default::default)[blank].get_or_init(|| {
            let mut distances = HashMap::from([(in_order(blank), 0)]);
            let mut waiting = VecDeque::from([in_order(blank)]);
            while let Some(board) = waiting.pop_front() {
                let distance = distances[&board] + 1;
                for next in self.neighbours(board) {
                    distances.entry(next).or_insert_with(|| {
                        waiting.push_back(next);
                        distance
                    });
                }
            }
            distances
        })
    }

    /// The pieces' names do not matter, so they are renamed until the start is in order.
    pub fn answer(&self, [start, goal]: [Cells; 2]) -> Option<u32> {
        let mut names = [0; 9];
        for (old, new) in start.into_iter().zip(in_order(blank(start))) {
            names[usize::from(old)] = new;
        }
        let goal = goal.map(|piece| names[usize::from(piece)]);
        self.distances(blank(start)).get(&goal).copied()
    }

    pub fn counts_by_distance(&self, blank: usize) -> String {
        let mut counts = Vec::new();
        for &distance in self.distances(blank).values() {
            counts.resize(counts.len().max(distance as usize + 1), 0);
            counts[distance as usize] += 1;
        }
        counts.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
    }
}

pub fn blank(board: Cells) -> usize {
    board.iter().position(|&value| value == 0).unwrap()
}

/// Pieces 1 to 8 in order, around a blank in the given cell.
pub fn in_order(blank: usize) -> Cells {
    let mut board = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    board[..=blank].rotate_left(1);
    board
}

/// A board in its nine-character form.
pub fn cells(text: &str) -> Cells {
    let values: Vec<_> = text.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    values.try_into().unwrap()
}

/// All 9! boards in dictionary order.
pub fn all_boards() -> &'static [Cells] {
    static BOARDS: OnceLock<Vec<Cells>> = OnceLock::new();
    BOARDS.get_or_init(|| {
        let mut boards = Vec::from_iter(RING.distances(0).keys().copied());
        boards.sort();
        assert_eq!(boards.len(), (1..=9).product());
        boards
    })
}

/// The grid's rows are OEIS A089473, A089483 and A089474.
#[test]
fn the_oracle_counts_the_known_number_of_boards_at_each_distance() {
    let corner = "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 \
                  16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2";
    let edge = "1 3 5 10 14 28 42 80 108 202 278 524 726 1348 1804 3283 4193 7322 8596 13930 \
                14713 21721 19827 25132 18197 18978 9929 7359 2081 878 126 2";
    let centre = "1 4 8 8 16 32 60 72 136 200 376 512 964 1296 2368 3084 5482 6736 11132 12208 \
                  18612 18444 24968 19632 22289 13600 11842 4340 2398 472 148";
    let ring = "1 4 12 33 90 246 647 1559 3429 7112 13935 25250 41366 58486 68632 64442 45862 \
                23055 7392 1253 74";
    let rows = [corner, edge, corner, edge, centre, edge, corner, edge, corner];
    for (blank, row) in rows.into_iter().enumerate() {
        assert_eq!(GRID.counts_by_distance(blank), row);
    }
    assert_eq!(RING.counts_by_distance(0), ring);
}

#[test]
fn wrong_jumps_give_the_answers_that_the_editorial_lists() {
    let reversal = ["012345678", "087654321"].map(cells);
    let wrong: [MayMove; 6] = [
        |from, to| matches!((to - from).abs(), 1 | 2), // No wrapping round.
        |from, to| STEPS.iter().any(|step| (from + step) % 9 == to), // A negative remainder.
        |from, to| around(from, to, &[1, 2]),
        |from, to| around(from, to, &[-2, -1, 1]),
        |from, to| STEPS.iter().any(|step| (from + step) as u64 % 9 == to as u64),
        |from, to| around(from, to, &[-3, -1, 1, 3]),
    ];
    let answers = wrong.map(|may_move| Oracle::new(may_move).answer(reversal).unwrap());
    for page in ["editorial.md", "editorial.zh.md"] {
        let text = read(format!("problems/grasshopper_ring/{page}"));
        let first_cells =
            text.lines().filter_map(|line| line.strip_prefix("| ")?.split(' ').next());
        let listed = first_cells.filter_map(|cell| cell.parse::<u32>().ok());
        assert_eq!(BTreeSet::from_iter(listed), BTreeSet::from(answers), "{page}");
    }
    assert_eq!(RING.answer(["012345678", "876543210"].map(cells)), Some(20));
}
