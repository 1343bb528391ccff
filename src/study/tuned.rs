//! The two tuned solutions, taken in unchanged and given one interface.

#[allow(dead_code)]
#[path = "../bin/grasshopper_ring.rs"]
pub mod grasshopper_ring;
#[allow(dead_code)]
#[path = "../bin/nine_grid.rs"]
pub mod nine_grid;

/// The nine cells in written order; 0 is the blank.
pub type Cells = [u8; 9];

pub struct Tuned {
    pub min_moves: fn(Cells, Cells) -> Option<u32>,
    /// Searches between two different boards that have a way, and returns what each side did.
    pub trace: fn(Cells, Cells) -> [Trace; 2],
}

pub struct Trace {
    pub expanded: usize,
    pub seen: usize,
    pub has_seen: Box<dyn Fn(Cells) -> bool>,
}

// The files share their names but not their types, so a macro does what a function cannot.
macro_rules! interface {
    ($file:ident) => {{
        use $file::{min_moves, search, Board, Side};
        Tuned {
            min_moves: |start, goal| min_moves(Board::new(&start), Board::new(&goal)),
            trace: |start, goal| {
                let [mut near, mut far] = [start, goal].map(|end| Side::new(Board::new(&end)));
                search(&mut near, &mut far);
                [near, far].map(|side| Trace {
                    expanded: side.queue.popped,
                    seen: side.queue.pushed,
                    has_seen: Box::new(move |cells| side.has_seen(Board::new(&cells).rank())),
                })
            },
        }
    }};
}

pub const RING: Tuned = interface!(grasshopper_ring);
pub const GRID: Tuned = interface!(nine_grid);

/// Reads one board by `nine_grid`'s rule. An error calls the text `name`.
pub fn read_board(name: &str, text: &str) -> Result<Cells, String> {
    let mut cells = Vec::new();
    for line in text.lines() {
        nine_grid::add_cells(line, &mut cells).map_err(|cause| format!("{name} {cause}"))?;
    }
    let count = cells.len();
    Cells::try_from(cells).map_err(|_| format!("{name} has {count} cells, but a board has 9"))
}

pub fn read_question([start, goal]: [&str; 2]) -> Result<[Cells; 2], String> {
    Ok([read_board("START", start)?, read_board("GOAL", goal)?])
}
