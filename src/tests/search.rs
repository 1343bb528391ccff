//! The search and its parts, in both solution files.

use crate::oracle::{self, all_boards, blank, in_order, Cells, Oracle};
use crate::random::Random;
use crate::study::puzzle::{Puzzle, GRID, RING};
use std::thread;

/// The most that any question took: boards expanded, and boards seen by a side with each blank.
#[derive(Default)]
struct Most {
    expanded: usize,
    seen: [usize; 9],
}

/// Holds `min_moves` to the oracle on every start, for a goal with its blank in the given cell.
fn solve_every_start(puzzle: &Puzzle, oracle: &Oracle, goal_blank: usize) -> Most {
    let (mut random, mut most) = (Random(goal_blank as u64), Most::default());
    for &start in all_boards() {
        let [start, goal] = random.rename_tiles([start, in_order(goal_blank)]);
        let answer = (puzzle.tuned.min_moves)(start, goal);
        assert_eq!(answer, oracle.answer([goal, start]), "{start:?} to {goal:?}");
        if answer > Some(0) {
            let sides = (puzzle.tuned.trace)(start, goal);
            most.expanded = most.expanded.max(sides[0].expanded + sides[1].expanded);
            for (end, side) in [start, goal].into_iter().zip(sides) {
                most.seen[blank(end)] = most.seen[blank(end)].max(side.seen);
            }
        }
    }
    most
}

// The files share their names but not their types, so a macro writes each test for both.
macro_rules! tests_of {
    ($file:ident, $puzzle:ident, goal_blanks: $blanks:expr, most_expanded: $bound:expr) => {
        mod $file {
            use super::*;
            use crate::study::tuned::$file::*;
            use std::collections::VecDeque;

            #[test]
            fn seeded_questions_are_solved_in_their_breadth_first_distance() {
                let (mut random, boards) = (Random(1), all_boards());
                for _ in 0..2000 {
                    let question = [(); 2].map(|()| boards[random.below(boards.len())]);
                    let [start, goal] = question.map(|cells| Board::new(&cells));
                    let answer = oracle::$puzzle.answer(question);
                    assert_eq!(min_moves(start, goal), answer, "{question:?}");
                    assert_eq!(min_moves(start, start), Some(0));
                }
            }

            #[test]
            #[ignore = "takes minutes"]
            fn every_question_is_solved_in_its_breadth_first_distance_within_the_queue() {
                let solve = |blank| solve_every_start(&$puzzle, &oracle::$puzzle, blank);
                let runs = $blanks.map(|blank| thread::spawn(move || solve(blank)));
                let runs = runs.map(|run| run.join().unwrap());
                let expanded = runs.iter().map(|most| most.expanded).max().unwrap();
                let peaks = runs.iter().flat_map(|most| most.seen.iter().enumerate());
                let peak =
                    peaks.map(|(blank, &seen)| queue_peak(in_order(blank), seen)).max().unwrap();
                println!("{}: most expanded {expanded}, longest queue {peak}", $puzzle.name);
                assert!(expanded < $bound);
                assert_eq!(peak.next_power_of_two(), QUEUE_CAPACITY);
            }

            /// The longest that a side's queue gets before it has seen so many boards. A side grows
            /// in the same way whatever its tiles are called, and whatever the other side does.
            fn queue_peak(origin: Cells, seen: usize) -> usize {
                let (mut side, mut peak) = (Side::new(Board::new(&origin)), 1);
                loop {
                    for next in side.queue.pop().neighbours() {
                        if side.queue.pushed >= seen {
                            return peak;
                        }
                        side.visit(next, next.rank());
                        peak = peak.max(side.queue.len());
                    }
                }
            }

            #[test]
            fn the_rank_numbers_the_boards_in_dictionary_order() {
                for (index, cells) in all_boards().iter().enumerate() {
                    assert_eq!(Board::new(cells).rank(), index);
                }
            }

            #[test]
            fn the_queue_agrees_with_vec_deque_over_many_wraps() {
                let (mut queue, mut model, mut random) = (Queue::new(), VecDeque::new(), Random(2));
                while queue.popped < 50 * QUEUE_CAPACITY {
                    let length = [0, QUEUE_CAPACITY, random.below(QUEUE_CAPACITY)][random.below(3)];
                    while model.len() < length {
                        let value = random.below(1 << 30) as u64;
                        queue.push(Board(value));
                        model.push_back(value);
                    }
                    for value in model.drain(..model.len() - length) {
                        assert_eq!(queue.pop().0, value);
                    }
                    assert_eq!(queue.len(), length);
                }
            }

            #[test]
            #[should_panic(expected = "the queue is full")]
            fn a_full_queue_never_overwrites() {
                let mut queue = Queue::new();
                (0..=QUEUE_CAPACITY).for_each(|_| queue.push(Board(0)));
            }

            #[test]
            #[should_panic(expected = "the queue is empty")]
            fn an_empty_queue_never_gives_a_stale_board() {
                Queue::new().pop();
            }
        }
    };
}

// Turning the ring changes nothing, so one place of the goal's blank stands for all nine.
tests_of!(grasshopper_ring, RING, goal_blanks: [0], most_expanded: 21_000);
tests_of!(nine_grid, GRID, goal_blanks: [0, 1, 2, 3, 4, 5, 6, 7, 8], most_expanded: 11_000);
