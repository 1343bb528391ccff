//! The shapes that every drawing is made of.

use super::puzzle::{Cells, Puzzle};

pub type Point = (f64, f64);

/// The width of a cell, in pixels.
pub const CELL: f64 = 48.0;
pub const BLUE: &str = "#1f63b5";
pub const ORANGE: &str = "#c2570c";
pub const GREY: &str = "#d0d5db";
const GREEN: &str = "#23773a";

/// A whole image. It brings its own light background, so it reads on a dark page too.
pub fn image((width, height): Point, title: &str, body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width:.0}' height='{height:.0}' \
         viewBox='0 0 {width:.0} {height:.0}' role='img' fill='#1f2328' \
         font-family='sans-serif' font-size='15' text-anchor='middle'>\n\
         <title>{title}</title>\n\
         <rect width='100%' height='100%' rx='10' fill='#f6f8fa'/>\n{body}</svg>\n"
    )
}

/// A point as SVG writes it. Adding 0.0 turns a rounded -0 into 0, so every machine agrees.
pub fn pair((x, y): Point) -> String {
    let [x, y] = [x, y].map(|value| (value * 10.0).round() / 10.0 + 0.0);
    format!("{x} {y}")
}

pub fn at(point: Point, body: &str) -> String {
    format!("<g transform='translate({})'>{body}</g>\n", pair(point))
}

pub fn label(point: Point, text: &str) -> String {
    at(point, &format!("<text>{text}</text>"))
}

/// A rectangle around the origin.
fn square(puzzle: &Puzzle, side: f64, colour: &str) -> String {
    let (corner, radius) = (-side / 2.0, if puzzle.hops { side / 2.0 } else { 6.0 });
    format!("<rect x='{corner}' y='{corner}' width='{side}' height='{side}' rx='{radius}' fill='{colour}'/>")
}

pub fn plate(puzzle: &Puzzle) -> String {
    square(puzzle, CELL - 2.0, GREY)
}

/// A numbered piece around the origin. The blank is drawn as nothing.
pub fn piece(puzzle: &Puzzle, value: u8) -> String {
    if value == 0 {
        return String::new();
    }
    let shape = square(puzzle, CELL - 8.0, if puzzle.hops { GREEN } else { BLUE });
    format!("{shape}<text y='8' font-size='22' fill='#fff'>{value}</text>")
}

/// Where a cell is drawn, in pixels from the board's centre.
pub fn place(puzzle: &Puzzle, cell: usize) -> Point {
    let (x, y) = (puzzle.place)(cell);
    (x * CELL, y * CELL)
}

/// Half the width of a board, with a margin.
pub fn radius(puzzle: &Puzzle) -> f64 {
    let furthest = (0..9).map(|cell| place(puzzle, cell).1.abs()).fold(0.0, f64::max);
    (furthest + 0.75 * CELL).round()
}

/// A board around the origin.
pub fn board(puzzle: &Puzzle, cells: Cells) -> String {
    let draw = |cell| at(place(puzzle, cell), &(plate(puzzle) + &piece(puzzle, cells[cell])));
    (0..9).map(draw).collect()
}
