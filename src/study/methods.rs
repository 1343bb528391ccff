//! The ways to answer a question, from the plainest textbook search to the tuned file.

use super::puzzle::{Cells, Question};
use super::rank::{rank, BOARDS};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::mem;
use std::time::{Duration, Instant};

/// The fewest moves, or `None` if the goal cannot be reached.
pub type Answer = Result<Option<u32>, GaveUp>;
pub type Method = (&'static str, fn(&Question, &mut Work) -> Answer);

/// A row of `study compare` for each.
pub const METHODS: &[Method] = &[
    ("BFS, linear list", with_linear_list),
    ("BFS, ordered map", with_ordered_map),
    ("BFS, ordered set", with_ordered_set),
    ("BFS, hash set", with_hash_set),
    ("BFS, Cantor array", with_cantor_array),
    ("bidirectional BFS", bidirectional),
    ("A*", a_star),
    ("IDA*", ida_star),
];

#[derive(Debug, PartialEq)]
pub struct GaveUp;

/// Counts what a method does, and stops it when its time is up.
pub struct Work {
    pub expanded: usize,
    pub peak_held: usize,
    deadline: Instant,
}

impl Work {
    pub fn new(budget: Duration) -> Work {
        Work { expanded: 0, peak_held: 0, deadline: Instant::now() + budget }
    }

    /// Records one expansion, made while `held` states are in memory.
    fn expand(&mut self, held: usize) -> Result<(), GaveUp> {
        self.expanded += 1;
        self.peak_held = self.peak_held.max(held);
        // Reading the clock costs as much as an expansion, so it is read seldom.
        if self.expanded % 256 == 0 && Instant::now() > self.deadline {
            return Err(GaveUp);
        }
        Ok(())
    }
}

/// Breadth-first search. `is_new` records a board, and tells whether this is its first visit.
fn breadth_first(
    question: &Question,
    work: &mut Work,
    mut is_new: impl FnMut(Cells, u32) -> bool,
) -> Answer {
    is_new(question.start, 0);
    let mut queue = VecDeque::from([(question.start, 0)]);
    while let Some((board, moves)) = queue.pop_front() {
        if board == question.goal {
            return Ok(Some(moves));
        }
        for next in question.neighbours(board) {
            if is_new(next, moves + 1) {
                queue.push_back((next, moves + 1));
            }
        }
        work.expand(work.expanded + 1 + queue.len())?;
    }
    Ok(None)
}

fn with_linear_list(question: &Question, work: &mut Work) -> Answer {
    let mut seen = Vec::new();
    breadth_first(question, work, |board, _| {
        let is_new = !seen.contains(&board);
        seen.extend(is_new.then_some(board));
        is_new
    })
}

fn with_ordered_map(question: &Question, work: &mut Work) -> Answer {
    let mut distances = BTreeMap::new();
    breadth_first(question, work, |board, moves| {
        let known = distances.len();
        distances.entry(board).or_insert(moves);
        distances.len() > known
    })
}

fn with_ordered_set(question: &Question, work: &mut Work) -> Answer {
    let mut seen = BTreeSet::new();
    breadth_first(question, work, |board, _| seen.insert(board))
}

fn with_hash_set(question: &Question, work: &mut Work) -> Answer {
    let mut seen = HashSet::new();
    breadth_first(question, work, |board, _| seen.insert(board))
}

fn with_cantor_array(question: &Question, work: &mut Work) -> Answer {
    let mut seen = vec![false; BOARDS];
    breadth_first(question, work, |board, _| !mem::replace(&mut seen[rank(board)], true))
}

/// The tuned file's plan without its tuning: whole layers from both ends, the smaller first.
fn bidirectional(question: &Question, work: &mut Work) -> Answer {
    if question.start == question.goal {
        return Ok(Some(0));
    }
    let [mut near, mut far] = [question.start, question.goal].map(|end| {
        let mut seen = vec![false; BOARDS];
        seen[rank(end)] = true;
        (vec![end], seen)
    });
    let (mut moves, mut held) = (0, 2);
    while !near.0.is_empty() {
        let ((layer, seen), (_, seen_from_afar)) = (&mut near, &far);
        moves += 1;
        for board in mem::take(layer) {
            work.expand(held)?;
            for next in question.neighbours(board) {
                let rank = rank(next);
                if seen_from_afar[rank] {
                    return Ok(Some(moves));
                }
                if !mem::replace(&mut seen[rank], true) {
                    layer.push(next);
                    held += 1;
                }
            }
        }
        if far.0.len() < near.0.len() {
            mem::swap(&mut near, &mut far);
        }
    }
    Ok(None)
}

/// Expands the board with the least moves made plus moves estimated; of equals, the deepest.
fn a_star(question: &Question, work: &mut Work) -> Answer {
    let entry = |board, moves: u32| (Reverse(moves + question.estimate(board)), moves, board);
    let mut fewest = HashMap::from([(question.start, 0)]);
    let mut open = BinaryHeap::from([entry(question.start, 0)]);
    while let Some((_, moves, board)) = open.pop() {
        if board == question.goal {
            return Ok(Some(moves));
        }
        if moves > fewest[&board] {
            continue; // A shorter way to this board was found after this entry was queued.
        }
        for next in question.neighbours(board) {
            let known = fewest.entry(next).or_insert(u32::MAX);
            if moves + 1 < *known {
                *known = moves + 1;
                open.push(entry(next, moves + 1));
            }
        }
        work.expand(fewest.len())?;
    }
    Ok(None)
}

/// Depth-first search under a rising bound. It holds only its path, so it cannot run out of boards
/// and never learns that a goal is unreachable.
fn ida_star(question: &Question, work: &mut Work) -> Answer {
    let mut bound = question.estimate(question.start);
    loop {
        match deepen(question, work, [question.start; 2], 0, bound)? {
            least if least <= bound => return Ok(Some(least)),
            least => bound = least,
        }
    }
}

/// The length of a solution within `bound`, or else the least total that passed it.
fn deepen(
    question: &Question,
    work: &mut Work,
    [previous, board]: [Cells; 2],
    moves: u32,
    bound: u32,
) -> Result<u32, GaveUp> {
    let total = moves + question.estimate(board);
    if total > bound || board == question.goal {
        return Ok(total);
    }
    work.expand(moves as usize + 2)?;
    let mut least = u32::MAX;
    for next in question.neighbours(board).filter(|&next| next != previous) {
        least = least.min(deepen(question, work, [board, next], moves + 1, bound)?);
        if least <= bound {
            break;
        }
    }
    Ok(least)
}
