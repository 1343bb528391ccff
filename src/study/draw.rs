//! `study draw`: a solution as an SVG that animates itself, with no script.

use super::puzzle::{cell_of, Cells, Puzzle};
use super::svg::{self, Point};

/// A move takes one second. The animation rests this long at the start and at the goal.
const REST: f64 = 1.5;
/// The part of its second in which a piece is on its way.
const TRAVEL: f64 = 0.7;
/// A way is drawn as this many straight stretches.
const STRETCHES: u8 = 8;

pub fn draw(puzzle: &Puzzle, path: &[Cells]) -> String {
    let moves = path.len() - 1;
    let mut pieces = svg::board(puzzle, [0; 9]);
    for value in 1..9 {
        let stops = stops(puzzle, path, value);
        let motion =
            animate("animateTransform attributeName='transform' type='translate'", &stops, moves);
        let start = svg::place(puzzle, cell_of(path[0], value));
        pieces += &svg::at(start, &(svg::piece(puzzle, value) + &motion));
    }
    let room_to_hop = if puzzle.hops { 0.75 * svg::CELL } else { 0.0 };
    let radius = svg::radius(puzzle) + room_to_hop;
    let body = svg::at((radius, radius), &pieces)
        + &svg::at((radius, 2.0 * radius + 12.0), &counter(moves));
    let title = format!("{} to {}, move by move", puzzle.text(path[0]), puzzle.text(path[moves]));
    svg::image((2.0 * radius, 2.0 * radius + 28.0), &title, &body)
}

/// The times and places that one piece passes through.
fn stops(puzzle: &Puzzle, path: &[Cells], value: u8) -> Vec<(f64, String)> {
    let place = |cells| svg::place(puzzle, cell_of(cells, value));
    let mut stops = vec![(0.0, svg::pair(place(path[0])))];
    for (index, pair) in path.windows(2).enumerate() {
        if cell_of(pair[0], value) != cell_of(pair[1], value) {
            for part in (0..=STRETCHES).map(|n| f64::from(n) / f64::from(STRETCHES)) {
                let point = on_the_way(puzzle, place(pair[0]), place(pair[1]), part);
                stops.push((REST + index as f64 + TRAVEL * part, svg::pair(point)));
            }
        }
    }
    stops
}

/// The point `part` of the way between two places. A hop bends outwards, further for a longer one.
fn on_the_way(puzzle: &Puzzle, from: Point, to: Point, part: f64) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (x, y) = (from.0 + dx * part, from.1 + dy * part);
    if !puzzle.hops {
        return (x, y);
    }
    let height = 2.3 * dx.hypot(dy) * part * (1.0 - part);
    let stretch = 1.0 + height / x.hypot(y);
    (x * stretch, y * stretch)
}

/// One line of text for each count of moves, each shown in its turn.
fn counter(moves: usize) -> String {
    let line = |count: usize| {
        let opacity = |shown: usize| u8::from(shown == count).to_string();
        let mut stops = vec![(0.0, opacity(0))];
        for shown in (count.max(1)..=count + 1).filter(|&shown| shown <= moves) {
            stops.push((REST + (shown - 1) as f64, opacity(shown)));
        }
        let turn = animate("animate attributeName='opacity' calcMode='discrete'", &stops, moves);
        format!("<text opacity='{}'>move {count} of {moves}{turn}</text>\n", opacity(0))
    };
    (0..=moves).map(line).collect()
}

/// An element that takes an attribute through `stops`, holds the last, and begins again.
fn animate(element: &str, stops: &[(f64, String)], moves: usize) -> String {
    let seconds = moves as f64 + 2.0 * REST;
    let (mut times, mut values) = (String::new(), String::new());
    for (time, value) in stops {
        times += &format!("{:.4};", time / seconds);
        values += &format!("{value};");
    }
    let last = &stops[stops.len() - 1].1;
    format!("<{element} dur='{seconds}s' repeatCount='indefinite' keyTimes='{times}1' values='{values}{last}'/>")
}
