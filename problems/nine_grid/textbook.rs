// Nine-grid rearrangement (Lanqiao Cup): the fewest moves between two boards such as 123.46758,
// or -1 if there is no way. Move the blank, and search breadth first.
use std::io::Read;

// If the judge gives only the start, put its goal here: "123804765" for Luogu P1379.
const FIXED_GOAL: &str = "";

const FACTORIAL: [usize; 10] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880];
const QUEUE_CAPACITY: usize = 50000; // The queue never holds more than two layers.
const STEPS: [[i32; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]]; // Rows and columns.

#[derive(Clone, Copy)]
struct Board {
    cells: [u8; 9], // 0 is the blank.
    blank: usize,   // The cell that holds it.
    moves: i32,     // How many moves led here.
}

impl Board {
    fn move_blank_to(self, cell: usize) -> Board {
        let mut cells = self.cells;
        cells[self.blank] = cells[cell];
        cells[cell] = 0;
        Board { cells, blank: cell, moves: self.moves + 1 }
    }

    // The Cantor rank: how many boards come before this one in dictionary order.
    fn rank(self) -> usize {
        let mut rank = 0;
        for cell in 0..9 {
            let mut smaller = 0;
            for later in cell + 1..9 {
                if self.cells[later] < self.cells[cell] {
                    smaller += 1;
                }
            }
            rank += smaller * FACTORIAL[8 - cell];
        }
        rank
    }
}

fn min_moves(start: Board, goal: Board) -> i32 {
    let mut seen = vec![false; FACTORIAL[9]];
    let mut queue = vec![start; QUEUE_CAPACITY]; // A ring buffer, with the start in slot 0.
    let (mut pushed, mut popped) = (1, 0);
    seen[start.rank()] = true;
    while popped < pushed {
        let board = queue[popped % QUEUE_CAPACITY];
        popped += 1;
        if board.cells == goal.cells {
            return board.moves;
        }
        for step in &STEPS {
            let row = board.blank as i32 / 3 + step[0];
            let column = board.blank as i32 % 3 + step[1];
            if row < 0 || column < 0 || row > 2 || column > 2 {
                continue;
            }
            let next = board.move_blank_to((3 * row + column) as usize);
            let rank = next.rank();
            if !seen[rank] {
                seen[rank] = true;
                queue[pushed % QUEUE_CAPACITY] = next;
                pushed += 1;
            }
        }
    }
    -1
}

fn to_board(text: &str) -> Board {
    let mut board = Board { cells: [0; 9], blank: 0, moves: 0 };
    for cell in 0..9 {
        let symbol = text.as_bytes()[cell];
        match symbol {
            b'1'..=b'8' => board.cells[cell] = symbol - b'0',
            _ => board.blank = cell,
        }
    }
    board
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let text: String = input.split_whitespace().collect();
    let goal = if FIXED_GOAL.len() == 9 { FIXED_GOAL } else { &text[9..] };
    println!("{}", min_moves(to_board(&text), to_board(goal)));
}
