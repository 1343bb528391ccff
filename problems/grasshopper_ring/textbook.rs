// Grasshopper ring (Lanqiao Cup): the fewest jumps that reverse eight grasshoppers on nine plates.
// Cut the ring into a line, move the blank (the empty plate), and search breadth first.

const FACTORIAL: [usize; 10] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880];
const QUEUE_CAPACITY: usize = 140000; // The queue never holds more than two layers.
const STEPS: [usize; 4] = [1, 2, 9 - 2, 9 - 1]; // Two back is 9 - 2 forward.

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
            let next = board.move_blank_to((board.blank + step) % 9);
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

fn main() {
    let start = Board { cells: [0, 1, 2, 3, 4, 5, 6, 7, 8], blank: 0, moves: 0 };
    let goal = Board { cells: [0, 8, 7, 6, 5, 4, 3, 2, 1], blank: 0, moves: 0 };
    println!("{}", min_moves(start, goal));
}
