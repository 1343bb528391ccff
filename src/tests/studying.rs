//! The `study` binary.

use crate::oracle::{self, all_boards, blank, cells, Cells, Oracle};
use crate::random::Random;
use crate::study::methods::{GaveUp, Method, Work, METHODS};
use crate::study::puzzle::{Puzzle, Question, GRID, RING};
use crate::study::{compare::compare, failure::exit_code, rank};
use crate::support::{files, in_project, read, run, Ran, Scratch, STUDY};
use std::process::Command;
use std::time::{Duration, Instant};

static PUZZLES: [(&Puzzle, &Oracle); 2] = [(&RING, &oracle::RING), (&GRID, &oracle::GRID)];

fn study(words: &[&str]) -> Ran {
    run(Command::new(STUDY).args(words), "")
}

/// A seeded start, and the goal that a random walk of so many moves ends at.
fn walk(oracle: &Oracle, moves: usize) -> [Cells; 2] {
    let mut random = Random(moves as u64);
    let start = all_boards()[random.below(all_boards().len())];
    let step = |board, _| {
        let choices = Vec::from_iter(oracle.neighbours(board));
        choices[random.below(choices.len())]
    };
    [start, (0..moves).fold(start, step)]
}

/// What `solve` must say of a move, worked out from the two boards.
fn in_words(puzzle: &Puzzle, before: Cells, after: Cells) -> String {
    let (from, to) = (blank(after), blank(before));
    let piece = before[from];
    if puzzle.name == GRID.name {
        let ways = [(3, 0, "up"), (0, 3, "down"), (1, 0, "left"), (0, 1, "right")];
        let way = ways.iter().find(|(a, b, _)| to + a == from + b).unwrap().2;
        return format!("tile {piece} slides {way}");
    }
    let touch = |a: usize, b: usize| (a + 1) % 9 == b || (b + 1) % 9 == a;
    match (0..9).find(|&cell| touch(from, cell) && touch(cell, to)) {
        Some(cell) => format!("grasshopper {piece} jumps over {}", before[cell]),
        None if (from + 1) % 9 == to => format!("grasshopper {piece} jumps clockwise"),
        None => format!("grasshopper {piece} jumps anticlockwise"),
    }
}

#[test]
fn every_printed_path_is_legal_shortest_and_described_truly() {
    for (puzzle, oracle) in PUZZLES {
        let walks = [0, 1, 2, 7, 20, 100, 500, 1001].map(|moves| walk(oracle, moves));
        for question in walks.into_iter().chain([puzzle.question.map(cells)]) {
            let [start, goal] = question.map(|board| puzzle.text(board));
            let ran = study(&["solve", puzzle.name, &start, &goal]);
            let is_board = |word: &&str| word.len() == 9 && !word.contains(char::is_alphabetic);
            let path = Vec::from_iter(ran.out.split_whitespace().filter(is_board).map(cells));
            let moves = oracle.answer(question).unwrap() as usize;
            assert_eq!((path.len(), [path[0], path[moves]]), (moves + 1, question));
            ran.shows(0, &[&format!("Fewest moves: {moves}\n")]);
            for (number, pair) in (1..).zip(path.windows(2)) {
                assert!(oracle.neighbours(pair[0]).any(|next| next == pair[1]));
                let words = in_words(puzzle, pair[0], pair[1]);
                ran.shows(0, &[&format!("move {number}: {words}\n")]);
            }
        }
    }
}

#[test]
fn an_unreachable_goal_is_explained_by_its_inversions() {
    let ran = study(&["solve", "nine_grid", "87654321.", "21345678."]);
    ran.shows(0, &["inversions: 28 (even)", "inversions: 1 (odd)", "-1"]);
}

fn cases_that_catch_a_star() -> Vec<[Cells; 2]> {
    let table = read("problems/nine_grid/cases.tsv");
    let cases = table.lines().filter_map(|row| Some(row.split_once("\tA* ")?.0));
    let inputs = cases.map(|case| read(format!("inputs/nine_grid/{case}.txt")));
    inputs.map(|input| crate::cases::question("", &input)).collect()
}

#[test]
fn every_method_agrees_with_the_oracle() {
    for (puzzle, oracle) in PUZZLES {
        let lengths = (0..12).chain([15, 20, 30, 45, 80, 200, 501]);
        let mut questions = Vec::from_iter(lengths.map(|moves| walk(oracle, moves)));
        if puzzle.name == GRID.name {
            questions.extend(cases_that_catch_a_star());
        }
        for boards in questions {
            let (question, answer) = (Question::new(puzzle, boards), oracle.answer(boards));
            for (name, method) in METHODS {
                if *name == "BFS, linear list" && answer > Some(8) {
                    continue; // It would take minutes.
                }
                let mut work = Work::new(Duration::from_secs(600));
                assert_eq!(method(&question, &mut work), Ok(answer), "{name}: {boards:?}");
            }
        }
    }
}

#[test]
fn on_an_unreachable_goal_a_method_runs_out_of_boards_or_gives_up() {
    let question = Question::new(&GRID, ["12345678.", "21345678."].map(cells));
    for &(name, method) in METHODS {
        assert_eq!(method(&question, &mut Work::new(Duration::ZERO)), Err(GaveUp));
        if !["BFS, linear list", "IDA*"].contains(&name) {
            let mut work = Work::new(Duration::from_secs(600));
            assert_eq!(method(&question, &mut work), Ok(None), "{name}");
            assert!(work.expanded >= 181_440, "{name}");
        }
    }
}

#[test]
fn methods_that_disagree_exit_1_but_giving_up_is_no_disagreement() {
    let question = Question::new(&GRID, GRID.question.map(cells));
    let methods: [(Method, _, _); 2] = [
        (("wrong", |_, _| Ok(Some(5))), "wrong 5", 1),
        (("slow", |_, _| Err(GaveUp)), "slow gave up", 0),
    ];
    for (method, row, code) in methods {
        let mut out = Vec::new();
        let result = compare(&question, &[method], &mut out);
        assert_eq!(exit_code(result, &mut out), code);
        let out = String::from_utf8(out).unwrap();
        assert!(Vec::from_iter(out.split_whitespace()).join(" ").contains(row), "{out}");
    }
}

#[test]
fn on_equal_boards_the_tuned_file_expands_nothing() {
    for (puzzle, _) in PUZZLES {
        let (question, mut out) = (Question::new(puzzle, [cells("123456780"); 2]), Vec::new());
        assert!(compare(&question, &[], &mut out).is_ok());
        let out = String::from_utf8(out).unwrap();
        let row = out.lines().find_map(|line| line.strip_prefix("tuned file")).unwrap();
        // The answer, the boards expanded and the boards held.
        assert_eq!(Vec::from_iter(row.split_whitespace().take(3)), ["0"; 3], "{out}");
    }
}

#[test]
fn a_row_gives_its_time_in_milliseconds_and_over_the_tuned_files() {
    let sleeper: Method = ("sleeper", |_, _| {
        std::thread::sleep(Duration::from_millis(70));
        Ok(Some(20))
    });
    let (mut out, began) = (Vec::new(), Instant::now());
    assert!(compare(&Question::new(&RING, RING.question.map(cells)), &[sleeper], &mut out).is_ok());
    let (out, whole_ms) = (String::from_utf8(out).unwrap(), began.elapsed().as_millis() as f64);
    let [[_, tuned_ms], [ratio, ms]] = [2, 3].map(|row| {
        let mut words = out.lines().nth(row).unwrap().split_whitespace();
        [(); 2].map(|()| words.next_back().unwrap().trim_end_matches('x').parse::<f64>().unwrap())
    });
    assert!((70.0..whole_ms).contains(&ms), "{out}");
    assert!((ratio - ms / tuned_ms).abs() < 0.1 + ratio / 100.0, "{out}");
}

#[test]
fn no_method_gives_up_on_a_question_of_a_thousand_boards() {
    let boards = ["12.345678", "123.45678"];
    let answer = oracle::GRID.answer(boards.map(cells)).unwrap().to_string();
    let ran = study(&["compare", "nine_grid", boards[0], boards[1]]);
    for (name, _) in METHODS {
        let row = ran.out.lines().find_map(|line| line.strip_prefix(&format!("{name}  ")));
        assert_eq!(row.unwrap().split_whitespace().next(), Some(&*answer), "{ran:?}");
    }
}

#[test]
#[ignore = "runs a benchmark"]
fn only_a_debug_build_warns_of_its_times() {
    let ran = study(&["compare", "nine_grid", "12345678.", "12345678."]);
    ran.shows(0, &["tuned file", "IDA*"]);
    assert_eq!(ran.err.contains("debug build"), cfg!(debug_assertions));
}

#[test]
#[ignore = "runs a benchmark"]
fn a_warning_that_cannot_be_written_does_not_stop_the_comparison() {
    let words = ["compare", "nine_grid", "12345678.", "12345678."];
    let (mut out, mut full): (_, &mut [u8]) = (Vec::new(), &mut []);
    assert!(crate::study::run(&words, &mut out, &mut full).is_ok());
    assert!(String::from_utf8(out).unwrap().contains("tuned file"));
}

#[test]
fn a_rank_is_worked_out_in_both_directions() {
    for index in (0..362_880).step_by(997).chain([362_879]) {
        let board = GRID.text(all_boards()[index]);
        for text in [&board, &index.to_string()] {
            let working = rank::explain(text).unwrap();
            assert!(working.contains(&format!("{board} has rank {index} ")), "{working}");
        }
    }
}

#[test]
fn every_line_of_a_ranks_working_adds_up() {
    let numbers = |line: &str| -> Vec<usize> {
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
    };
    for index in [0, 1, 46_088, 123_456, 362_879] {
        let board = all_boards()[index];
        let [to_board, to_rank] = [index.to_string(), GRID.text(board)]
            .map(|text| Vec::from_iter(study(&["rank", &text]).out.lines().map(numbers)));
        let mut rest = index;
        for cell in 0..9 {
            let (weight, value) = ((1..9 - cell).product::<usize>(), usize::from(board[cell]));
            let mut unused = Vec::from_iter(board[cell..].iter().map(|&v| usize::from(v)));
            let smaller = Vec::from_iter(unused.iter().copied().filter(|&later| later < value));
            let (digit, term) = (smaller.len(), smaller.len() * weight);
            unused.sort();
            let division = [rest, digit, weight, rest - term];
            assert_eq!(to_board[cell + 1], [&division[..], &unused, &[value]].concat());
            assert_eq!(
                to_rank[cell + 1],
                [&[value][..], &smaller, &[digit, 8 - cell, term]].concat()
            );
            rest -= term;
        }
    }
}

#[test]
fn a_drawing_moves_every_piece_and_counts_without_a_script() {
    let ran = study(&["draw", "nine_grid", "1 2 3 4 5 6 7 8 x", "１２３。４６７５８"]);
    ran.shows(0, &["<svg", "move 0 of 3", "move 3 of 3"]);
    assert_eq!(ran.out.matches("<animateTransform").count(), 8);
    assert!(!ran.out.contains("<script"));
}

#[test]
fn the_committed_figures_are_what_study_writes_and_each_is_shown() {
    let scratch = Scratch::new();
    study(&["figures", scratch.0.to_str().unwrap()]).printed("");
    let fresh = files(&scratch.0, "");
    assert_eq!(fresh.len(), 7);
    for path in fresh {
        let committed = in_project("problems").join(path.strip_prefix(&scratch.0).unwrap());
        assert!(
            read(&committed) == read(&path),
            "{committed:?}: run `cargo run -- figures problems`"
        );
        let name = path.file_name().unwrap().to_str().unwrap();
        let pages = ["README.md", "editorial.md"].map(|page| read(committed.with_file_name(page)));
        assert!(pages.concat().contains(&format!("]({name})")), "no page shows {name}");
    }
}

#[test]
fn a_wrong_call_names_its_cause() {
    for (words, cause) in [
        ("", "no command"),
        ("slove", "'slove'"),
        ("solve", "NAME is"),
        ("compare eight_puzzle", "'eight_puzzle'"),
        ("solve nine_grid 12345678.", "both START and GOAL"),
        ("solve nine_grid 12345678 123.46758", "START has 8 cells"),
        ("draw grasshopper_ring 012345678 087654322", "GOAL gives a board tile 2 twice"),
        ("draw nine_grid 12345678. 21345678.", "cannot be reached"),
        ("rank", "one BOARD or NUMBER"),
        ("rank 362880", "0 to 362879"),
        ("rank -1", "0 to 362879"),
        ("rank 12345678", "8 cells"),
        ("figures", "one DIR"),
        ("figures Cargo.toml", "cannot write"),
    ] {
        study(&Vec::from_iter(words.split_whitespace())).refused(&[cause]);
    }
    study(&["--help"]).shows(0, &["solve", "compare", "draw", "rank", "figures"]);
}
