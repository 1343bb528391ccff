//! `study compare`: the benchmark. Times every method on one question, and checks that they agree.

use super::failure::Failure;
use super::methods::{Answer, GaveUp, Method, Work};
use super::puzzle::Question;
use std::io::Write;
use std::time::{Duration, Instant};

/// A method gives up at a judge's usual time limit.
const BUDGET: Duration = Duration::from_secs(1);
/// A method is run again until this much time is spent, three times at least.
const SAMPLE_TIME: Duration = Duration::from_millis(200);

struct Measured {
    answer: Answer,
    work: Work,
    median: Duration,
}

/// Prints a row for the tuned file and for each of `methods`, and fails if they disagree.
pub fn compare(
    question: &Question,
    methods: &[Method],
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Question { puzzle, start, goal, .. } = *question;
    writeln!(out, "{} to {}", puzzle.text(start), puzzle.text(goal))?;
    writeln!(out, "method              answer  expanded  peak held   median ms      ratio")?;

    let mut tuned = measure(|_| Ok((puzzle.tuned.min_moves)(start, goal)));
    // The tuned file counts nothing as it runs, so a second search supplies its counts.
    if matches!(tuned.answer, Ok(Some(1..))) {
        for side in (puzzle.tuned.trace)(start, goal) {
            tuned.work.expanded += side.expanded;
            tuned.work.peak_held += side.seen;
        }
    }
    writeln!(out, "{}", row("tuned file", &tuned, tuned.median))?;

    let mut agree = true;
    for (name, method) in methods {
        let measured = measure(|work| method(question, work));
        writeln!(out, "{}", row(name, &measured, tuned.median))?;
        agree &= measured.answer == tuned.answer || measured.answer == Err(GaveUp);
    }
    writeln!(
        out,
        "A method gives up after {BUDGET:?}. The ratio is its time over the tuned file's."
    )?;
    agree.then_some(()).ok_or(Failure::Disagreement)
}

fn measure(method: impl Fn(&mut Work) -> Answer) -> Measured {
    let (mut times, first_began) = (Vec::new(), Instant::now());
    loop {
        let (began, mut work) = (Instant::now(), Work::new(BUDGET));
        let answer = std::hint::black_box(method(&mut work));
        times.push(began.elapsed());
        if answer.is_err() || (times.len() >= 3 && first_began.elapsed() > SAMPLE_TIME) {
            times.sort();
            return Measured { answer, work, median: times[times.len() / 2] };
        }
    }
}

fn row(name: &str, measured: &Measured, tuned_time: Duration) -> String {
    let Measured { answer, work, median } = measured;
    let ms = median.as_secs_f64() * 1e3;
    let ratio = median.as_secs_f64() / tuned_time.as_secs_f64().max(1e-9);
    let (answer, ms, ratio) = match answer {
        Ok(moves) => {
            (moves.map_or(-1, i64::from).to_string(), format!("{ms:.4}"), format!("{ratio:.1}x"))
        }
        Err(GaveUp) => ("gave up".into(), "-".into(), "-".into()),
    };
    let (expanded, held) = (work.expanded, work.peak_held);
    format!("{name:<18} {answer:>7} {expanded:>9} {held:>10} {ms:>11} {ratio:>10}")
}
