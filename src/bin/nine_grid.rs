//! Nine-grid rearrangement (Lanqiao Cup). A 3x3 board holds tiles 1 to 8 and a blank, and a tile
//! beside the blank may slide into it. How few moves turn one board into another?
//!
//! Input:  the start and the goal, each row by row with `.` for the blank, as in `123.46758`.
//! Output: the fewest moves, or -1 if the goal cannot be reached.
//! Idea:   parity tells whether there is a way; breadth-first search from both ends measures it.
//! Cost:   fewer than 11,000 boards are expanded, of the 181,440 that can be reached.
//! Tested: on every start, for each place of the goal's blank, against a plain search.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::{mem, process};

/// If the judge gives only the start, edit this in the copy that you paste: `Some("123804765")`
/// for Luogu P1379, `Some("123456780")` for AOJ ALDS1_13_B, and `Some("12345678x")` for AcWing 845.
const FIXED_GOAL: Option<&str> = None;

const MAX_LINE_BYTES: usize = 4096;
// `pub` is only for the tests, `study` and the generator, which take this file in as a module.
pub const FACTORIAL: [usize; 10] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880];
/// The power of two above the longest queue that any question needs.
pub const QUEUE_CAPACITY: usize = 4096;
/// The cells beside each cell, laid out as on the board.
#[rustfmt::skip]
const BESIDE: [&[usize]; 9] = [
    &[1, 3],    &[0, 2, 4],    &[1, 5],
    &[0, 4, 6], &[1, 3, 5, 7], &[2, 4, 8],
    &[3, 7],    &[4, 6, 8],    &[5, 7],
];

fn main() {
    if let Err(message) = answer_questions(BufReader::new(io::stdin()), io::stdout()) {
        let _ = writeln!(io::stderr(), "error: {}", message);
        process::exit(2);
    }
}

/// The number to print: the fewest moves, or -1 if there is no way.
fn answer(start: Board, goal: Board) -> i64 {
    min_moves(start, goal).map_or(-1, i64::from)
}

/// The fewest moves from `start` to `goal`, or `None` if there is no way.
pub fn min_moves(start: Board, goal: Board) -> Option<u32> {
    // A sideways move keeps the tiles' order and a vertical one carries a tile past two others,
    // so no move changes the parity of the inversions.
    if start.inversions() % 2 != goal.inversions() % 2 {
        return None;
    }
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
        let cells = BESIDE[self.blank()].iter().cloned();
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

    /// How many pairs of tiles have the larger one first. The blank is no tile.
    pub fn inversions(self) -> usize {
        let tile = |cell| get(self.0, cell);
        let larger_before = |cell| (0..cell).filter(|&c| tile(c) > tile(cell)).count();
        (0..9).filter(|&c| tile(c) != 0).map(larger_before).sum()
    }
}

// A slot is a hexadecimal digit, from the right. `get` reads one; `put` fills one and no other.
pub fn get(packed: u64, slot: usize) -> usize {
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

/// Reads the input, and answers each question as soon as its last line is read.
pub fn answer_questions(mut input: impl BufRead, mut output: impl Write) -> Result<(), String> {
    let mut fixed_goal = Vec::new();
    if let Some(board) = FIXED_GOAL {
        if add_cells(board, &mut fixed_goal) != Ok(9) {
            return Err("FIXED_GOAL must be one board, such as 123804765".into());
        }
    }
    let cells_to_read = 2 * 9 - fixed_goal.len();
    let mut cells = Vec::new();
    let mut number = 0; // Of the last line that was read.
    let mut answered = false;
    while let Some(line) = read_line(&mut input, number + 1)? {
        number += 1;
        add_cells(&line, &mut cells).map_err(|cause| format!("line {} {}", number, cause))?;
        while cells.len() >= cells_to_read {
            let both: Vec<u8> = cells.drain(..cells_to_read).chain(fixed_goal.clone()).collect();
            match writeln!(output, "{}", answer(Board::new(&both[..9]), Board::new(&both[9..]))) {
                Ok(()) => answered = true,
                Err(ref error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
                Err(error) => return Err(format!("cannot write the answer: {}", error)),
            }
        }
    }
    let cause = match cells.len() {
        0 if answered => return Ok(()),
        0 => return Err("the input has no boards (write one as 123.46758)".into()),
        9 => "the goal is missing (FIXED_GOAL is for judges that give one board)",
        _ => "a board still lacks some of its three rows",
    };
    Err(format!("the input ends at line {}, but {}", number, cause))
}

/// The next line, or `None` at the end of the input. An endless line is never read whole.
fn read_line(input: impl BufRead, number: u64) -> Result<Option<String>, String> {
    let (mut bytes, limit) = (Vec::new(), MAX_LINE_BYTES + "\r\n".len());
    let read = input.take(limit as u64).read_until(b'\n', &mut bytes);
    let length = read.map_err(|error| format!("cannot read line {}: {}", number, error))?;
    let line_end = bytes.ends_with(b"\n") as usize + bytes.ends_with(b"\r\n") as usize;
    if length - line_end > MAX_LINE_BYTES {
        return Err(format!("line {} is over {} bytes", number, MAX_LINE_BYTES));
    }
    Ok(if length == 0 { None } else { Some(String::from_utf8_lossy(&bytes).into()) })
}

/// Adds a line's cells, one row or whole boards, to those read so far, and counts them.
pub fn add_cells(line: &str, cells: &mut Vec<u8>) -> Result<usize, String> {
    if line.chars().all(|symbol| digit(symbol).is_none()) {
        return Ok(0); // An empty line or a heading.
    }
    let mut values = Vec::new();
    for symbol in line.chars() {
        match digit(symbol) {
            Some(9) => return Err("has a 9, but there is no tile 9 (the blank is '.')".into()),
            Some(value) => values.push(value),
            None if ".xX_\u{3002}\u{FF0E}".contains(symbol) => values.push(0), // Blank marks.
            None if !symbol.is_alphabetic() => {}                              // It only separates.
            None => return Err(format!("has the letter {}, but tiles are 1 to 8", symbol)),
        }
    }
    if values.len() != 3 && values.len() % 9 != 0 {
        let advice = "but a board has 9 and a row has 3 (write the blank as '.')";
        return Err(format!("has {} cells, {}", values.len(), advice));
    } else if values.len() != 3 && cells.len() % 9 != 0 {
        return Err("starts a new board before the last one has its three rows".into());
    }
    for &value in &values {
        match (value, cells[cells.len() / 9 * 9..].contains(&value)) {
            (_, false) => cells.push(value), // This board does not have it yet.
            (0, true) => return Err("gives a board two blanks, but it takes one".into()),
            (_, true) => return Err(format!("gives a board tile {} twice, not once", value)),
        }
    }
    Ok(values.len())
}

/// The value of an ASCII or a full-width digit.
fn digit(symbol: char) -> Option<u8> {
    (0..10).find(|&n| symbol == char::from(b'0' + n) || symbol as u32 == 0xFF10 + u32::from(n))
}
