//! `study` shows the two solutions at work. This file reads the command line.

pub mod compare;
pub mod draw;
pub mod failure;
pub mod figures;
pub mod methods;
pub mod puzzle;
pub mod rank;
pub mod solve;
pub mod svg;
pub mod tuned;

use failure::{exit_code, Failure};
use puzzle::{Question, GRID, RING};
use std::io::{self, Write};
use std::{env, path::Path, process::ExitCode};

const HELP: &str = "\
study solve   NAME [START GOAL]   a shortest solution, move by move
study compare NAME [START GOAL]   every method, counted and timed
study draw    NAME [START GOAL]   an animated SVG, on standard output
study rank    BOARD | NUMBER      a Cantor rank worked out, either way
study figures DIR                 the documents' figures, laid out as problems/

NAME is grasshopper_ring or nine_grid. A board is nine cells with . or 0 for the
blank, such as 123.46758. Without boards, the question is the ring's own or the
grid's first sample.
Exit code: 0 success, 1 the methods disagree, 2 a wrong call.
";

const COMMANDS: &str = "the commands are solve, compare, draw, rank and figures (see --help)";

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    let (out, err) = (&mut io::stdout(), &mut io::stderr());
    ExitCode::from(exit_code(run(&words, out, err), err))
}

pub fn run(words: &[&str], out: &mut impl Write, err: &mut impl Write) -> Result<(), Failure> {
    let text = match words {
        _ if words.contains(&"--help") || words.contains(&"-h") => HELP.to_string(),
        ["solve", rest @ ..] => solve::solve(&question(rest)?),
        ["compare", rest @ ..] => {
            let question = question(rest)?;
            if cfg!(debug_assertions) {
                let _ = writeln!(err, "warning: a debug build's times mislead; use --release");
            }
            return compare::compare(&question, methods::METHODS, out);
        }
        ["draw", rest @ ..] => {
            let question = question(rest)?;
            let no_way = || {
                "the goal cannot be reached, so there is nothing to draw; `study solve` shows why"
                    .to_string()
            };
            draw::draw(question.puzzle, &question.shortest_path().ok_or_else(no_way)?)
        }
        ["rank", text] => rank::explain(text)?,
        ["figures", dir] if !dir.is_empty() => return Ok(figures::write_all(Path::new(dir))?),
        ["rank", ..] => {
            Err("rank takes one BOARD or NUMBER; quote a board with spaces".to_string())?
        }
        ["figures", ..] => Err("figures takes one DIR, such as problems".to_string())?,
        [other, ..] => Err(format!("unknown command '{other}'; {COMMANDS}"))?,
        [] => Err(format!("no command was given; {COMMANDS}"))?,
    };
    Ok(out.write_all(text.as_bytes())?)
}

/// Reads `NAME [START GOAL]`.
fn question(words: &[&str]) -> Result<Question, String> {
    let name = words.first().unwrap_or(&"");
    let Some(puzzle) = [&RING, &GRID].into_iter().find(|puzzle| puzzle.name == *name) else {
        return Err(format!("NAME is {} or {}, not '{name}'", RING.name, GRID.name));
    };
    let boards = match words[1..] {
        [] => puzzle.question,
        [start, goal] => [start, goal],
        _ => return Err("give both START and GOAL, or neither; quote a board with spaces".into()),
    };
    Ok(Question::new(puzzle, tuned::read_question(boards)?))
}
