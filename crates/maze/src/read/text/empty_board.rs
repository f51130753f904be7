//! A board without walls, of which the input gives only the size and perhaps the ends.

use breadth_text::{TextError, excerpt, is_separator, is_title, skip_titles, whole_number};

use crate::read::error::Result;
use crate::read::options::ReadOptions;
use crate::{Cell, Form, Grid, Maze};

const EXPECTED: &str = "an empty board is `rows cols` or one side, \
                        and then perhaps the start's `row col` and the goal's";
/// A size and two positions.
const MAX_NUMBERS: usize = 6;

/// A number, and where it stands in the text.
type Number<'a> = (u64, &'a str);

/// The positions in `text` count from `first`.
pub fn read(text: &str, first: u32, options: &ReadOptions) -> Result<Maze> {
    if options.has_costs() || !options.signs().is_empty() {
        return Err(TextError::new("an empty board has no characters to name"));
    }
    let mut notes = Vec::new();
    let is_above = |line| is_title(line, |sign| sign.is_ascii_digit());
    let body = skip_titles(text, is_above, |note| notes.push(note));
    let numbers = numbers_in(text, body)?;

    // Positions come in pairs, so an odd number out is the side of a square.
    let (rows, cols, positions) = match &numbers[..] {
        [] => return Err(TextError::new(format!("there is no size: {EXPECTED}"))),
        [rows, cols, rest @ ..] if rest.len() % 2 == 0 => (rows.0, cols.0, rest),
        [side, rest @ ..] => (side.0, side.0, rest),
    };
    if let Err(error) = Grid::check_size(rows, cols) {
        return Err(TextError::at(text, body, error.to_string()));
    }
    let grid = Grid::all_open(rows as usize, cols as usize);

    let mut named = options.ends.clone();
    let ends = [(&mut named.starts, "start"), (&mut named.goals, "goal")];
    for ((cells, name), position) in ends.into_iter().zip(positions.chunks(2)) {
        let [(row, place), (col, _)] = [position[0], position[1]];
        let Some(cell) = cell_at(&grid, row, col, first) else {
            let flag = if first == 0 { "without" } else { "with" };
            let message = format!(
                "the {name} {row},{col} is outside the board of {rows} rows and {cols} columns: \
                 {flag} --one-based, positions count from {first}"
            );
            return Err(TextError::at(text, place, message));
        };
        if cells.is_empty() {
            cells.push(cell);
        } else {
            notes.push(format!(
                "the flags come first, so the input's {name} is not used"
            ));
        }
    }
    if first == 0 && !positions.is_empty() && positions.iter().all(|&(number, _)| number > 0) {
        let note = "counted the input's positions from 0; --one-based counts them from 1";
        notes.push(note.into());
    }
    Ok(Maze {
        named,
        notes,
        ..Maze::new(grid, Form::EmptyBoard, Default::default())
    })
}

fn numbers_in<'a>(text: &str, body: &'a str) -> Result<Vec<Number<'a>>> {
    let is_between = |sign: char| is_separator(sign) || "xX×".contains(sign);
    let mut numbers = Vec::new();
    for word in body.split(is_between).filter(|word| !word.is_empty()) {
        let fault = match whole_number(word) {
            Some(number) if numbers.len() < MAX_NUMBERS => {
                numbers.push((number, word));
                continue;
            }
            Some(_) => "is one number too many",
            None => "is no whole number",
        };
        let message = format!("`{}` {fault}: {EXPECTED}", excerpt(word));
        return Err(TextError::at(text, word, message));
    }
    Ok(numbers)
}

fn cell_at(grid: &Grid, row: u64, col: u64, first: u32) -> Option<Cell> {
    let index = |number: u64| u32::try_from(number).ok()?.checked_sub(first);
    let cell = Cell::new(index(row)?, index(col)?);
    grid.contains(cell).then_some(cell)
}
