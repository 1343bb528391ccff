//! `study rank`: the Cantor rank as a textbook computes it, worked out in either direction.

use super::puzzle::{Cells, GRID};
use super::tuned::{nine_grid::FACTORIAL, read_board};

pub const BOARDS: usize = FACTORIAL[9];

/// How many of the values after `cell` are smaller than the one in it.
fn digit(cells: Cells, cell: usize) -> usize {
    let later = cells[cell + 1..].iter();
    later.filter(|&&value| value < cells[cell]).count()
}

pub fn rank(cells: Cells) -> usize {
    (0..9).map(|cell| digit(cells, cell) * FACTORIAL[8 - cell]).sum()
}

/// The working for a board or a number. Too few digits for a board make a number.
pub fn explain(text: &str) -> Result<String, String> {
    let range = format!("a rank is a whole number from 0 to {}", BOARDS - 1);
    match text.trim().parse::<i64>() {
        Ok(number) if text.trim().len() < 8 => match usize::try_from(number) {
            Ok(number) if number < BOARDS => Ok(from_number(number)),
            _ => Err(format!("{range}, not {number}")),
        },
        _ => read_board("BOARD", text).map(from_board).map_err(|cause| format!("{cause}; {range}")),
    }
}

fn from_board(cells: Cells) -> String {
    let mut text = "value  smaller ones after it  digit x weight\n".to_string();
    for (cell, value) in cells.iter().enumerate() {
        let smaller = list(cells[cell + 1..].iter().filter(|&later| later < value));
        let (digit, later) = (digit(cells, cell), 8 - cell);
        let term = digit * FACTORIAL[later];
        text += &format!("{value:>5}  {smaller:<21}  {digit:>5} x {later}! = {term:>6}\n");
    }
    text + &conclusion(cells)
}

fn from_number(mut rest: usize) -> String {
    let mut text = "  rest = digit x weight + remainder  unused values      take\n".to_string();
    let mut unused: Vec<u8> = (0..9).collect();
    let mut cells = [0; 9];
    for (cell, value) in cells.iter_mut().enumerate() {
        let weight = FACTORIAL[8 - cell];
        let (digit, remainder, choices) = (rest / weight, rest % weight, list(unused.iter()));
        *value = unused.remove(digit);
        text += &format!(
            "{rest:>6} = {digit:>5} x {weight:>6} + {remainder:>9}  {choices:<17}  {value:>4}\n"
        );
        rest = remainder;
    }
    text + "Each digit says how many unused values to skip.\n" + &conclusion(cells)
}

fn conclusion(cells: Cells) -> String {
    format!("{} has rank {} (the blank counts as 0).\n", GRID.text(cells), rank(cells))
}

fn list<'a>(values: impl Iterator<Item = &'a u8>) -> String {
    values.map(u8::to_string).collect::<Vec<_>>().join(" ")
}
