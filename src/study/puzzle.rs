//! The two puzzles, each described once. Every method and drawing works from these descriptions.

pub use super::tuned::Cells;
use super::tuned::{self, Tuned};
use std::f64::consts::TAU;

pub struct Puzzle {
    pub name: &'static str,
    /// The start and the goal to use when none are given.
    pub question: [&'static str; 2],
    pub blank_mark: char,
    /// Whether a piece may move between two cells.
    pub joined: fn(usize, usize) -> bool,
    /// A move in words: the board before it, and the cells that the piece leaves and enters.
    pub describe: fn(Cells, usize, usize) -> String,
    /// Where a cell is drawn: right of and below the centre, in widths of a cell.
    pub place: fn(usize) -> (f64, f64),
    /// Whether the pieces are round and hop, or square and slide.
    pub hops: bool,
    pub tuned: Tuned,
}

pub const RING: Puzzle = Puzzle {
    name: "grasshopper_ring",
    question: ["012345678", "087654321"],
    blank_mark: '0',
    joined: |a, b| matches!((9 + a - b) % 9, 1 | 2 | 7 | 8),
    describe: |cells, from, to| {
        let how = match (9 + to - from) % 9 {
            1 => "clockwise".to_string(),
            8 => "anticlockwise".to_string(),
            2 => format!("over {}", cells[(from + 1) % 9]),
            _ => format!("over {}", cells[(to + 1) % 9]),
        };
        format!("grasshopper {} jumps {how}", cells[from])
    },
    place: |cell| {
        let (sin, cos) = (TAU * cell as f64 / 9.0).sin_cos();
        (1.9 * sin, -1.9 * cos)
    },
    hops: true,
    tuned: tuned::RING,
};

pub const GRID: Puzzle = Puzzle {
    name: "nine_grid",
    question: ["12345678.", "123.46758"],
    blank_mark: '.',
    joined: |a, b| (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3) == 1,
    describe: |cells, from, to| {
        let way = match to as isize - from as isize {
            -3 => "up",
            3 => "down",
            -1 => "left",
            _ => "right",
        };
        format!("tile {} slides {way}", cells[from])
    },
    place: |cell| ((cell % 3) as f64 - 1.0, (cell / 3) as f64 - 1.0),
    hops: false,
    tuned: tuned::GRID,
};

impl Puzzle {
    /// A board in its nine-character form.
    pub fn text(&self, cells: Cells) -> String {
        let digits: String = cells.iter().map(u8::to_string).collect();
        digits.replace('0', &self.blank_mark.to_string())
    }
}

/// The cell that holds `value`.
pub fn cell_of(cells: Cells, value: u8) -> usize {
    cells.iter().take_while(|&&other| other != value).count()
}

/// A start and a goal in one puzzle, with the tables that searches need, derived from its rule.
pub struct Question {
    pub puzzle: &'static Puzzle,
    pub start: Cells,
    pub goal: Cells,
    beside: [Vec<usize>; 9],
    /// `moves_home[piece][cell]`: the moves that a piece would need with nothing in its way.
    moves_home: [[u32; 9]; 9],
}

impl Question {
    pub fn new(puzzle: &'static Puzzle, [start, goal]: [Cells; 2]) -> Question {
        let beside: [Vec<usize>; 9] =
            std::array::from_fn(|a| (0..9).filter(|&b| (puzzle.joined)(a, b)).collect());
        let mut moves_home = [[0; 9]; 9];
        for piece in 1..9 {
            let home = cell_of(goal, piece);
            let moves = &mut moves_home[usize::from(piece)];
            *moves = std::array::from_fn(|cell| if cell == home { 0 } else { 9 });
            // No way home is longer than 8 moves, and each round settles one more.
            for cell in (0..9).cycle().take(8 * 9) {
                let through_others = beside[cell].iter().map(|&other| moves[other] + 1);
                moves[cell] = through_others.fold(moves[cell], u32::min);
            }
        }
        Question { puzzle, start, goal, beside, moves_home }
    }

    pub fn neighbours(&self, cells: Cells) -> impl Iterator<Item = Cells> + '_ {
        let blank = cell_of(cells, 0);
        self.beside[blank].iter().map(move |&cell| {
            let mut next = cells;
            next.swap(blank, cell);
            next
        })
    }

    /// Never more than the moves left, since a move brings one piece at most one step nearer home.
    /// On the grid this is the Manhattan distance.
    pub fn estimate(&self, cells: Cells) -> u32 {
        let moves_home = |cell: usize| self.moves_home[usize::from(cells[cell])][cell];
        (0..9).map(moves_home).sum()
    }

    /// The boards of a shortest solution, both ends included. The tuned `min_moves` leads the way.
    pub fn shortest_path(&self) -> Option<Vec<Cells>> {
        let moves_left = |cells| (self.puzzle.tuned.min_moves)(cells, self.goal);
        let mut path = vec![self.start];
        for left in (0..moves_left(self.start)?).rev() {
            let mut neighbours = self.neighbours(path[path.len() - 1]);
            path.push(neighbours.find(|&next| moves_left(next) == Some(left))?);
        }
        Some(path)
    }
}
