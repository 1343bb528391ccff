//! What the solutions read and write.

use crate::random::Random;
use crate::study::tuned::nine_grid::answer_questions;
use crate::support::{answers_at_once, run, GRASSHOPPER_RING, NINE_GRID};
use std::io::{self, BufRead, BufReader};
use std::process::Command;

const FORMS_OF_THE_FIRST_SAMPLE: [&str; 18] = [
    "12345678.\n123.46758\n",
    "12345678.\n123.46758",
    "12345678. \r\n123.46758 \r\n",
    "12345678.\r123.46758\r",
    "\u{FEFF}12345678.\n123.46758\n",
    "\n12345678.\n\n\n123.46758\n\n",
    "样例输入\n12345678.\n123.46758\n",
    "Sample input.\n12345678.\n123.46758\n",
    "\u{3000}\u{3000}12345678.\u{A0}\n\u{3000}\u{3000}123.46758\n",
    "12345678. 123.46758\n",
    "123456780\n123046758\n",
    "1 2 3 4 5 6 7 8 x\n1 2 3 x 4 6 7 5 8\n",
    "12345678_\n123X46758\n",
    "12345678。\n123。46758\n",
    "１２３４５６７８．\n１２３．４６７５８\n",
    "1 2 3\n4 5 6\n7 8 0\n\n1 2 3\n0 4 6\n7 5 8\n",
    "123\n456\n78.\n123.46758\n",
    "[1,2,3,4,5,6,7,8,0]\n[1,2,3,0,4,6,7,5,8]\n",
];

#[test]
fn input_as_people_type_it_gives_the_clean_answer() {
    for input in FORMS_OF_THE_FIRST_SAMPLE {
        run(&mut Command::new(NINE_GRID), input).printed("3\n");
    }
    let two_questions = "12345678.\n123.46758\n13524678.\n46758123.\n";
    run(&mut Command::new(NINE_GRID), two_questions).printed("3\n22\n");
}

#[test]
fn bad_input_is_refused_with_its_line_and_cause() {
    for (input, message) in [
        ("", ["no boards", "123.46758"]),
        ("无\n", ["no boards", "123.46758"]),
        ("12345678.\n", ["the goal is missing", "FIXED_GOAL"]),
        ("12345678.\n123\n.46\n", ["line 3", "three rows"]),
        ("123\n12345678.\n", ["line 2", "three rows"]),
        ("12345678\n123.46758\n", ["line 1", "8 cells"]),
        ("12345678.\n123 46758\n", ["line 2", "8 cells"]),
        ("12345677.\n123.46758\n", ["line 1", "tile 7 twice"]),
        ("123\n456\n71.\n", ["line 3", "tile 1 twice"]),
        ("12345678.\n123..6758\n", ["line 2", "two blanks"]),
        ("123456789\n123.46758\n", ["line 1", "no tile 9"]),
        ("l2345678.\n123.46758\n", ["line 1", "the letter l"]),
        ("123 123\n456 .46\n78. 758\n", ["line 1", "6 cells"]),
    ] {
        let ran = run(&mut Command::new(NINE_GRID), input);
        ran.refused(&message);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn answers_before_a_bad_line_stand() {
    let ran = run(&mut Command::new(NINE_GRID), "12345678.\n123.46758\n1234\n");
    ran.refused(&["line 3", "4 cells"]);
    assert_eq!(ran.out, "3\n");
}

#[test]
fn a_line_is_refused_past_4096_bytes_even_if_it_never_ends() {
    for end in ["", "\n", "\r\n"] {
        let padded = |width| format!("{:width$}{end}", "12345678. 123.46758");
        run(&mut Command::new(NINE_GRID), &padded(4096)).printed("3\n");
        run(&mut Command::new(NINE_GRID), &padded(4097)).refused(&["line 1", "4096"]);
    }
    let endless = BufReader::new(io::repeat(b'1'));
    assert!(answer_questions(endless, io::sink()).unwrap_err().contains("4096"));
}

#[test]
fn random_bytes_and_damaged_inputs_get_answers_or_one_line_of_error() {
    let (mut random, mut accepted) = (Random(3), 0);
    for round in 0..20_000 {
        let forms = FORMS_OF_THE_FIRST_SAMPLE;
        let mut bytes = forms[random.below(forms.len())].as_bytes().to_vec();
        for _ in 0..if round % 10 == 0 { 100 } else { 1 + round % 3 } {
            let [here, there] = [(); 2].map(|()| random.below(bytes.len()));
            match random.below(4) {
                0 => bytes.insert(here, random.below(256) as u8),
                1 => bytes[here] = random.below(256) as u8,
                2 if bytes.len() > 1 => drop(bytes.remove(here)),
                _ => bytes.swap(here, there),
            }
        }
        let mut output = Vec::new();
        match answer_questions(&bytes[..], &mut output) {
            Ok(()) => accepted += 1,
            Err(message) => assert_eq!(message.lines().count(), 1, "{bytes:?}"),
        }
        for answer in output.lines() {
            assert!((-1..=31).contains(&answer.unwrap().parse::<i32>().unwrap()));
        }
    }
    assert!((1000..19_000).contains(&accepted), "{accepted}");
}

#[test]
fn an_answer_comes_while_the_input_is_still_open() {
    answers_at_once(NINE_GRID, "12345678.\n123.46758\n", "3");
    answers_at_once(GRASSHOPPER_RING, "", "20");
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_a_run_quietly_and_any_other_failed_write_is_an_error() {
    use crate::support::{finish, start, STUDY};
    use std::{fs::File, process::Stdio};
    for words in [&[NINE_GRID][..], &[GRASSHOPPER_RING], &[STUDY, "solve", "nine_grid"]] {
        let run_into = |output: Stdio| {
            let input = File::open("inputs/nine_grid/sample_1.txt").unwrap();
            let mut command = Command::new(words[0]);
            command.args(&words[1..]).stdin(input).stdout(output);
            finish(command.stderr(Stdio::piped()).spawn().unwrap())
        };
        let mut gone = start(&mut Command::new("true"));
        let closed_pipe = gone.stdin.take().unwrap();
        gone.wait().unwrap();
        run_into(closed_pipe.into()).printed("");
        if cfg!(target_os = "linux") {
            run_into(File::create("/dev/full").unwrap().into()).refused(&["cannot write"]);
        }
    }
}
