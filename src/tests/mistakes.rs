//! Wrong solutions to nine_grid, which the cases must reject. This is a program of its own:
//! breadth-first search from one end and from both, A* and IDA*. Each is right until the variable
//! `MISTAKE` names a change.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::sync::OnceLock;

type Board = [u8; 9];

fn chosen() -> &'static str {
    static CHOSEN: OnceLock<String> = OnceLock::new();
    CHOSEN.get_or_init(|| std::env::var("MISTAKE").unwrap_or_default())
}

fn makes(mistake: &str) -> bool {
    chosen() == mistake
}

fn main() {
    let (start, mut goal) = read_question();
    if makes("usual_goal") {
        goal = *b"12345678.";
    }
    if makes("goal_blank_from_start") {
        let mut tiles: Vec<u8> = goal.into_iter().filter(|&tile| tile != b'.').collect();
        tiles.insert(place(start, b'.'), b'.');
        goal = tiles.try_into().unwrap();
    }
    let goal_parity = if makes("even_goal") { 0 } else { parity(goal) };
    let answer = if parity(start) != goal_parity && !makes("no_unreachable_branch") {
        -1
    } else if chosen().starts_with("a_star") {
        a_star(start, goal)
    } else if chosen().starts_with("ida_star") {
        ida_star(start, goal)
    } else if chosen().starts_with("both_ends") {
        from_both_ends(start, goal)
    } else {
        breadth_first(start, goal)
    };
    println!("{answer}");
}

/// Two boards, or one board and the goal that its judge fixes. Only Luogu's has no spaces.
fn read_question() -> (Board, Board) {
    let input = std::io::read_to_string(std::io::stdin()).unwrap().replace(['0', 'x'], ".");
    let fixed_goal = if input.contains(' ') { "12345678." } else { "1238.4765" };
    let cells = String::from_iter(input.split_whitespace()) + fixed_goal;
    let board = |from: usize| cells.as_bytes()[from..from + 9].try_into().unwrap();
    (board(0), board(9))
}

fn place(board: Board, tile: u8) -> usize {
    board.iter().position(|&other| other == tile).unwrap()
}

fn apart(a: usize, b: usize) -> usize {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}

fn parity(board: Board) -> usize {
    let counted = |&cell: &usize| board[cell] != b'.' || makes("parity_counts_blank");
    let larger_before = |cell: usize| board[..cell].iter().filter(|&&t| t > board[cell]).count();
    let row = usize::from(makes("parity_counts_row")) * (place(board, b'.') / 3);
    ((0..9).filter(counted).map(larger_before).sum::<usize>() + row) % 2
}

fn neighbours(board: Board) -> impl Iterator<Item = Board> {
    let (blank, wraps) = (place(board, b'.'), chosen().ends_with("blank_wraps"));
    let beside =
        move |&cell: &usize| apart(blank, cell) == 1 || (wraps && blank.abs_diff(cell) == 1);
    (0..9).filter(beside).map(move |cell| {
        let mut next = board;
        next.swap(blank, cell);
        next
    })
}

fn breadth_first(start: Board, goal: Board) -> i32 {
    let compared = if makes("partial_goal_test") { 6 } else { 9 };
    // In base 10, the '.' counts as -2, so "2." and "18" are the same number.
    let base = if makes("colliding_hash") { 10 } else { 64 };
    let (mut set, mut list) = (HashSet::new(), Vec::new());
    let mut is_new = |board: Board| {
        if makes("linear_seen_list") {
            let is_new = !list.contains(&board);
            list.extend(is_new.then_some(board));
            return is_new;
        }
        if makes("hash_modulo") {
            let digit = |tile: u8| u64::from(tile.saturating_sub(b'0'));
            return set.insert(board.iter().fold(0, |hash, &t| hash * 10 + digit(t)) % 10_000_007);
        }
        set.insert(board.iter().fold(0, |hash, &t| hash * base + u64::from(t)))
    };
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((board, moves)) = queue.pop_front() {
        // An illegal move that returns the board itself hides the slip, unless all four are legal.
        let untested =
            makes("goal_after_move") || (makes("illegal_move_stays") && board[4] == b'.');
        if board[..compared] == goal[..compared] && !(moves == 0 && untested) {
            return moves;
        }
        if moves == 30 && makes("depth_cap") {
            continue;
        }
        for next in neighbours(board).filter(|&next| is_new(next)) {
            if queue.len() == 20_000 && makes("small_queue") {
                queue.pop_front(); // A full ring buffer overwrites its oldest entry.
            }
            queue.push_back((next, moves + 1));
        }
    }
    0
}

/// The two sides take turns, a board each.
fn from_both_ends(start: Board, goal: Board) -> i32 {
    if start == goal {
        return 0;
    }
    let mut depths = [start, goal].map(|end| HashMap::from([(end, 0)]));
    let mut queues = [start, goal].map(|end| VecDeque::from([end]));
    let mut side = 0;
    while let Some(board) = queues[side].pop_front() {
        let moves = depths[side][&board] + 1;
        let tests = side == 0 || !makes("both_ends_one_side_tests");
        for next in neighbours(board) {
            if depths[side].contains_key(&next) {
                continue;
            }
            if let Some(rest) = depths[1 - side].get(&next).filter(|_| tests) {
                return moves + rest;
            }
            depths[side].insert(next, moves);
            queues[side].push_back(next);
        }
        side = 1 - side;
    }
    0
}

fn estimate(board: Board, goal: Board) -> usize {
    if makes("a_star_counts_misplaced") {
        return (0..9).filter(|&cell| board[cell] != goal[cell]).count();
    }
    let home = |cell: usize| place(goal, board[cell]);
    let counted = |&cell: &usize| board[cell] != b'.' || chosen().ends_with("star_counts_blank");
    let mut moves = (0..9).filter(counted).map(|cell| apart(cell, home(cell))).sum();
    if makes("a_star_counts_every_conflict") {
        for a in (0..9).filter(counted) {
            for b in (a + 1..9).filter(counted).filter(|&b| home(b) < home(a)) {
                let others = [b, home(a), home(b)];
                let in_line =
                    others.iter().all(|c| c / 3 == a / 3) || others.iter().all(|c| c % 3 == a % 3);
                moves += 2 * usize::from(in_line);
            }
        }
    }
    moves
}

fn a_star(start: Board, goal: Board) -> i32 {
    let other_ties = makes("a_star_closes_early_other_ties") || makes("a_star_counts_misplaced");
    let closes_early = other_ties || makes("a_star_closes_early");
    let mut closed = HashSet::new();
    let mut fewest = HashMap::from([(start, 0)]);
    let mut open = BinaryHeap::from([Reverse((0, 0, start, 0))]);
    while let Some(Reverse((_, _, board, moves))) = open.pop() {
        if board == goal {
            return moves;
        }
        if !closed.insert(board) {
            continue;
        }
        for next in neighbours(board) {
            let is_better = |&known: &i32| moves + 1 < known && !closes_early;
            if fewest.get(&next).map_or(true, is_better) {
                fewest.insert(next, moves + 1);
                let total = moves + 1 + estimate(next, goal) as i32;
                let tie = if other_ties { 0 } else { -moves };
                open.push(Reverse((total, tie, next, moves + 1)));
            }
        }
    }
    0
}

fn ida_star(start: Board, goal: Board) -> i32 {
    let found = |bound| Some(bound - moves_to_spare(start, start, goal, bound)?);
    (0..).find_map(found).unwrap() as i32
}

/// One round of IDA*. If it reaches the goal within `moves`, it tells how many are left over.
fn moves_to_spare(previous: Board, board: Board, goal: Board, moves: usize) -> Option<usize> {
    if estimate(board, goal) > moves {
        return None;
    } else if board == goal {
        return Some(moves);
    }
    let mut onward = neighbours(board).filter(|&next| next != previous);
    onward.find_map(|next| moves_to_spare(board, next, goal, moves - 1))
}
