//! `study figures`: every figure in the documents. They hold counts, never times, so they repeat.

use super::draw::draw;
use super::puzzle::{cell_of, Cells, Puzzle, Question, GRID, RING};
use super::svg::{self, BLUE, CELL, GREY, ORANGE};
use super::tuned::read_question;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

type Figure = fn(&Question) -> String;

pub fn write_all(dir: &Path) -> Result<(), String> {
    let ask = |puzzle: &'static Puzzle, boards| {
        read_question(boards).map(|boards| Question::new(puzzle, boards))
    };
    let ring = ask(&RING, RING.question)?;
    let first_sample = ask(&GRID, GRID.question)?;
    let second_sample = ask(&GRID, ["13524678.", "46758123."])?;
    let deepest = ask(&GRID, ["8672543.1", "12345678."])?;
    let figures: [(&Question, &str, Figure); 7] = [
        (&ring, "question.svg", start_and_goal),
        (&ring, "first_jumps.svg", first_jumps),
        (&ring, "solution.svg", solution),
        (&ring, "layers.svg", layers),
        (&first_sample, "question.svg", start_and_goal),
        (&second_sample, "solution.svg", solution),
        (&deepest, "layers.svg", layers),
    ];
    for (question, name, figure) in figures {
        let folder = dir.join(question.puzzle.name);
        let path = folder.join(name);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, figure(question)));
        written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(())
}

fn start_and_goal(question: &Question) -> String {
    let (puzzle, radius) = (question.puzzle, svg::radius(question.puzzle));
    let mut body = svg::label((2.0 * radius + 12.0, radius + 5.0), "→");
    for (x, name, cells) in
        [(radius, "start", question.start), (3.0 * radius + 24.0, "goal", question.goal)]
    {
        body += &svg::at((x, radius), &svg::board(puzzle, cells));
        body += &svg::label((x, 2.0 * radius + 12.0), &format!("{name}: {}", puzzle.text(cells)));
    }
    svg::image((4.0 * radius + 24.0, 2.0 * radius + 28.0), "The start and the goal", &body)
}

fn solution(question: &Question) -> String {
    let path = question.shortest_path().expect("the figure's goal can be reached");
    draw(question.puzzle, &path)
}

/// The start as a line, with an arrow for each first move, above the boards that they lead to.
fn first_jumps(question: &Question) -> String {
    let x = |cell: usize| 36.0 + CELL * cell as f64;
    let line = |y, cells: Cells| -> String {
        let draw = |cell| svg::plate(question.puzzle) + &svg::piece(question.puzzle, cells[cell]);
        (0..9).map(|cell| svg::at((x(cell), y), &draw(cell))).collect()
    };
    let (blank, top) = (cell_of(question.start, 0), 112.0);
    let mut body = format!(
        "<marker id='tip' orient='auto' overflow='visible'><path d='M-3 -2L1 0L-3 2z' fill='{ORANGE}'/></marker>\n"
    );
    body += &line(top, question.start);
    for (index, next) in question.neighbours(question.start).enumerate() {
        let (cell, y) = (cell_of(next, 0), top + 96.0 + 56.0 * index as f64);
        let (from, to, foot) = (x(blank) + 9.0 - 6.0 * index as f64, x(cell), top - 26.0);
        let peak = foot - 24.0 - 20.0 * index as f64;
        body += &format!(
            "<path d='M{from} {foot}C{from} {peak} {to} {peak} {to} {foot}' fill='none' \
             stroke='{ORANGE}' stroke-width='2' marker-end='url(#tip)'/>\n"
        );
        let ahead = (9 + cell - blank) % 9;
        let step = if ahead <= 4 { format!("+{ahead}") } else { format!("−{}", 9 - ahead) };
        body += &(line(y, next) + &svg::label((x(9) - 2.0, y + 5.0), &step));
    }
    body += &svg::label((x(4), top + 56.0), "the empty plate's four moves lead to");
    svg::image((x(9) + 24.0, top + 300.0), "The ring as a line, and its four first jumps", &body)
}

/// A bar for the boards at each distance from the start, coloured by the side that saw them.
fn layers(question: &Question) -> String {
    let mut seen = HashSet::from([question.start]);
    let layers: Vec<Vec<Cells>> = std::iter::successors(Some(vec![question.start]), |layer| {
        let next = layer.iter().flat_map(|&board| question.neighbours(board));
        Some(next.filter(|&board| seen.insert(board)).collect())
            .filter(|next: &Vec<_>| !next.is_empty())
    })
    .collect();
    let [near, far] = (question.puzzle.tuned.trace)(question.start, question.goal);
    let parts = [
        (BLUE, "seen from the start", near.seen),
        (ORANGE, "seen from the goal", far.seen),
        (GREY, "never visited", seen.len() - near.seen - far.seen),
    ];
    let bar = |x: f64, y: f64, width: f64, colour: &str| {
        svg::at((x, y - 11.0), &format!("<rect width='{width:.1}' height='12' fill='{colour}'/>"))
    };
    let text = |x, y, anchor: &str, text: &str| {
        svg::at((x, y), &format!("<text text-anchor='{anchor}' font-size='13'>{text}</text>"))
    };

    let mut body =
        text(12.0, 96.0, "start", "moves from the start") + &text(348.0, 96.0, "end", "boards");
    for (index, (colour, name, count)) in parts.iter().enumerate() {
        let y = 26.0 + 20.0 * index as f64;
        body +=
            &(bar(12.0, y, 16.0, colour) + &text(36.0, y, "start", &format!("{name}: {count}")));
    }
    let scale = 260.0 / layers.iter().map(Vec::len).fold(1, usize::max) as f64;
    let row = |distance: usize| 116.0 + 16.0 * distance as f64;
    for (distance, layer) in layers.iter().enumerate() {
        let [by_near, by_far] =
            [&near, &far].map(|side| layer.iter().filter(|&&board| (side.has_seen)(board)).count());
        let (mut x, y) = (36.0, row(distance));
        for (count, (colour, ..)) in
            [by_near, by_far, layer.len() - by_near - by_far].into_iter().zip(parts)
        {
            if count > 0 {
                let width = (count as f64 * scale).max(1.0);
                body += &bar(x, y, width, colour);
                x += width;
            }
        }
        body += &(text(28.0, y, "end", &distance.to_string())
            + &text(348.0, y, "end", &layer.len().to_string()));
    }
    svg::image((360.0, row(layers.len())), "Boards at each distance from the start", &body)
}
