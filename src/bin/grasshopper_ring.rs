//! Grasshopper ring (Lanqiao Cup). Grasshoppers 1 to 8 sit clockwise on a circle of nine plates,
//! and one may jump to the empty plate from one or two plates away. How few jumps reverse them?
//!
//! Input:  none.
//! Output: the fewest jumps.
//! Idea:   cut the ring into a line of cells, and move the blank (the empty plate) rather than the
//!         grasshoppers. Breadth-first search from both ends then counts the moves.
//! Cost:   fewer than 21,000 boards are expanded, of the 362,880 that can be reached.
//! Tested: on every start, against a plain search.

use std::io::{self, ErrorKind, Write};
use std::{mem, process};

const START: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const GOAL: [u8; 9] = [0, 8, 7, 6, 5, 4, 3, 2, 1];

const FACTORIAL: [usize; 10] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880];
// `pub` is only for the tests and `study`, which take this file in as a module.
/// The power of two above the longest queue that any question needs.
pub const QUEUE_CAPACITY: usize = 16_384;
/// How far the blank moves clockwise. Two back is 9 - 2 forward, which keeps `%` off negatives.
const STEPS: [usize; 4] = [1, 2, 9 - 2, 9 - 1];

fn main() {
    let jumps = min_moves(Board::new(&START), Board::new(&GOAL)).expect("every ring has a way");
    writeln!(io::stdout(), "{}", jumps).unwrap_or_else(cannot_write);
}

/// The fewest moves from `start` to `goal`, or `None` if there is no way.
pub fn min_moves(start: Board, goal: Board) -> Option<u32> {
    if start.rank() == goal.rank() {
        return Some(0);
    }
    search(&mut Side::new(start), &mut Side::new(goal))
}

/// Grows the sides of two different boards towards each other, counting moves until they touch.
pub fn search<'a>(mut near: &'a mut Side, mut far: &'a mut Side) -> Option<u32> {
    let mut moves = 0;
    while near.queue.len() > 0 {
        // The queue holds one layer. Taking all of it makes the first touch a shortest path.
        moves += 1;
        for _ in 0..near.queue.len() {
            for next in near.queue.pop().neighbours() {
                let rank = next.rank();
                if far.has_seen(rank) {
                    return Some(moves);
                }
                near.visit(next, rank);
            }
        }
        // A layer gains one move on either side, so the smaller layer goes next.
        if far.queue.len() < near.queue.len() {
            mem::swap(&mut near, &mut far);
        }
    }
    None
}

/// One end of the search: the boards that it has seen, and those that it has yet to expand.
pub struct Side {
    /// One bit for each rank. A byte each would cost more in page faults than the search takes.
    seen: [u64; FACTORIAL[9] / 64],
    pub(crate) queue: Queue,
}

impl Side {
    pub fn new(origin: Board) -> Side {
        let mut side = Side { seen: [0; FACTORIAL[9] / 64], queue: Queue::new() };
        side.visit(origin, origin.rank());
        side
    }

    pub fn has_seen(&self, rank: usize) -> bool {
        self.seen[rank / 64] & (1 << (rank % 64)) != 0
    }

    pub fn visit(&mut self, board: Board, rank: usize) {
        if !self.has_seen(rank) {
            self.seen[rank / 64] |= 1 << (rank % 64);
            self.queue.push(board);
        }
    }
}

/// A board in one integer: nine cells (0 is the blank), then where the blank is and came from.
#[derive(Clone, Copy)]
pub struct Board(pub u64);
const CELLS_MASK: u64 = 0xF_FFFF_FFFF;
const BLANK_SLOT: usize = 9;
const CAME_FROM_SLOT: usize = 10;

impl Board {
    /// `cells` holds each of 0 to 8 once.
    pub fn new(cells: &[u8]) -> Board {
        let blank = cells.iter().take_while(|&&value| value != 0).count();
        let packed: u64 = (0..9).map(|cell| put(cell, cells[cell].into())).sum();
        Board(packed + put(BLANK_SLOT, blank) + put(CAME_FROM_SLOT, blank))
    }

    fn blank(self) -> usize {
        get(self.0, BLANK_SLOT)
    }

    fn came_from(self) -> usize {
        get(self.0, CAME_FROM_SLOT)
    }

    /// The boards one move away, less the one that this board came from, which is seen already.
    pub fn neighbours(self) -> impl Iterator<Item = Board> {
        let cells = STEPS.iter().map(move |step| (self.blank() + step) % 9);
        cells.filter(move |&to| to != self.came_from()).map(move |to| self.move_blank_to(to))
    }

    fn move_blank_to(self, cell: usize) -> Board {
        let (blank, value) = (self.blank(), get(self.0, cell));
        let cells = (self.0 & CELLS_MASK) - put(cell, value) + put(blank, value);
        Board(cells + put(BLANK_SLOT, cell) + put(CAME_FROM_SLOT, blank))
    }

    /// The Cantor rank: how many of the 9! boards come before this one in dictionary order.
    pub fn rank(self) -> usize {
        // Slot v of `smaller` counts the values below v that are still to come. Passing a value
        // takes 1 from every slot above its own, all in one subtraction.
        let (mut smaller, mut rank) = (0xFEDC_BA98_7654_3210, 0);
        for cell in 0..8 {
            let value = get(self.0, cell);
            rank += get(smaller, value) * FACTORIAL[8 - cell];
            smaller -= 0x1111_1111_1111_1110 << (4 * value);
        }
        rank
    }
}

// A slot is a hexadecimal digit, from the right. `get` reads one; `put` fills one and no other.
fn get(packed: u64, slot: usize) -> usize {
    ((packed >> (4 * slot)) & 0xF) as usize
}

fn put(slot: usize, value: usize) -> u64 {
    (value as u64) << (4 * slot)
}

/// A ring buffer. The two counts only grow; modulo the capacity they are its tail and its head.
pub(crate) struct Queue {
    boards: Vec<Board>,
    pub pushed: usize,
    pub popped: usize,
}

impl Queue {
    pub fn new() -> Queue {
        Queue { boards: vec![Board(0); QUEUE_CAPACITY], pushed: 0, popped: 0 }
    }

    pub fn len(&self) -> usize {
        self.pushed - self.popped
    }

    pub fn push(&mut self, board: Board) {
        assert!(self.len() < QUEUE_CAPACITY, "the queue is full");
        self.boards[self.pushed % QUEUE_CAPACITY] = board;
        self.pushed += 1;
    }

    pub fn pop(&mut self) -> Board {
        assert!(self.len() > 0, "the queue is empty");
        self.popped += 1;
        self.boards[(self.popped - 1) % QUEUE_CAPACITY]
    }
}

fn cannot_write(error: io::Error) {
    if error.kind() != ErrorKind::BrokenPipe {
        let _ = writeln!(io::stderr(), "error: cannot write the answer: {}", error);
        process::exit(2);
    }
}
