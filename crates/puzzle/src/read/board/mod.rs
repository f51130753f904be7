//! Reading one board, in these steps:
//!
//! 1. This file removes what stands around it: titles, labels, comments and program text.
//! 2. `rows` splits the rest into rows of cells, which are still slices of the text.
//! 3. `size` decides whether the first row is a size line.
//! 4. `tiles` splits cells that are run together, `gap` finds a blank that is written as nothing,
//!    and `tiles` turns the cells into numbers.
//! 5. Without a size line, `size` works the size out from the rows.

mod gap;
pub mod rows;
mod size;
pub mod tiles;

use breadth_text::{
    TextError, cells, column_labels, is_blank, is_fence, is_title, list_opening, offset_in,
    skip_titles, without_comment, without_labels, without_program_text,
};

use super::error::Result;
use crate::model::{Board, BoardError, Size};
use rows::{CellRows, is_ruling};

/// A line is judged by its first cells.
const SAMPLED_CELLS: usize = 100;

/// Whether `line` holds nothing for a reader of boards to see, or to tell about.
pub fn is_empty_line(line: &str) -> bool {
    is_blank(without_comment(line)) || is_fence(line) || is_ruling(line)
}

/// Whether `line` is a title, and cannot be a row.
pub fn is_heading(line: &str) -> bool {
    let line = without_comment(line);
    let are_tiles = line
        .split('/')
        .flat_map(cells)
        .flatten()
        .take(SAMPLED_CELLS)
        .all(tiles::is_cell);
    let is_words = is_title(line, tiles::is_tile_character) || column_labels(line).is_some();
    is_words && !are_tiles && list_opening(line).is_none() && !line.contains("[[")
}

/// Reads a text that has one board, and whatever people and programs put round it.
pub fn read_text(text: &str, size: Option<Size>, note: &mut dyn FnMut(String)) -> Result<Board> {
    let unlabelled;
    let mut text = text;
    if let Some((plain, labels_note)) = without_labels(text, may_be_row) {
        note(labels_note);
        unlabelled = plain;
        text = &unlabelled;
    }

    let is_above_board = |line| is_empty_line(line) || is_heading(line);
    let mut title_notes = Vec::new();
    let body = skip_titles(text, is_above_board, |title| title_notes.push(title));
    // There is a note for each line that was not blank, but comments and rulings deserve none.
    let above = &text[..offset_in(text, body)];
    let skipped = above.lines().filter(|line| !is_blank(line));
    for (line, title_note) in skipped.zip(title_notes) {
        if !is_empty_line(line) {
            note(title_note);
        }
    }
    read_body(text, body, size, note)
}

/// Whether `top`, which counts off as column labels do, may be the board's first row instead:
/// `0 1 2` and `A B C D` can be either.
fn may_be_row(top: &str, below: &str) -> bool {
    let top_cells = || cells(top).flatten();
    let cells_below = || below.lines().flat_map(cells);
    // No tile occurs twice on a board, and a square below needs no further row.
    let comes_again = top_cells().all(|label| cells_below().flatten().any(|cell| cell == label));
    let is_square_below = cells_below().count() == cells(top).count().pow(2);

    let is_numbers =
        top.contains(|sign: char| sign.is_ascii_digit()) && !top.contains(char::is_alphabetic);
    let are_column_numbers = comes_again && is_square_below && top.trim_start().starts_with('0');
    if is_numbers && !are_column_numbers {
        return true;
    }
    // Letters may be hexadecimal tiles, and the blank is then below them.
    let has_blank_below = below.contains(['0', 'x', '_']);
    top_cells().all(tiles::is_cell) && has_blank_below && !comes_again && !is_square_below
}

/// Reads the board that `body`, the end of `text`, begins with.
pub fn read_body(
    text: &str,
    body: &str,
    size: Option<Size>,
    note: &mut dyn FnMut(String),
) -> Result<Board> {
    let start = offset_in(text, body);
    // A list may begin on the second line, below its name or a size.
    let opening = body.lines().take(2).find_map(list_opening);
    let plain = opening.map(|opening| without_program_text(text, opening));
    let text = plain.as_deref().unwrap_or(text);

    let lines = text[start..].lines().filter(|line| !is_empty_line(line));
    let cell_rows = CellRows::split(text, lines.map(without_comment))?;
    if cell_rows.rows.is_empty() {
        return Err(TextError::new("the input has no board in it"));
    }

    // A first row with a gap has as few numbers as a size line, so that reading gets a second
    // chance.
    let stated = size::of_size_line(text, &cell_rows.rows);
    let (board, notes) = match read_tiles(text, &cell_rows, stated, size) {
        Ok(read) => read,
        Err(error) if stated.is_some() => {
            read_tiles(text, &cell_rows, None, size).or(Err(error))?
        }
        Err(error) => return Err(error),
    };
    for guess in notes {
        note(guess);
    }
    Ok(board)
}

/// The board in `cell_rows`, and a note for each guess. `stated` is the size that the first row
/// gives, if it is taken for a size line.
fn read_tiles<'a>(
    text: &'a str,
    cell_rows: &CellRows<'a>,
    stated: Option<(usize, usize)>,
    expected: Option<Size>,
) -> Result<(Board, Vec<String>)> {
    let mut notes = Vec::new();
    let mut note = |guess| notes.push(guess);
    let first_row = if stated.is_some() { 1 } else { 0 };
    let mut rows = tiles::split_runs(&cell_rows.rows[first_row..]);
    gap::find_unwritten_blank(text, &mut rows, &mut note)?;
    let cells = rows.concat();
    let tiles = tiles::numbers(text, &cells, &mut note)?;

    let (height, width) = match stated {
        Some(stated) => stated,
        None => size::of_rows(text, &rows, cell_rows, expected)?,
    };
    let at_start = |message: String| TextError::at(text, cell_rows.rows[0][0], message);
    let size = Size::new(height, width).map_err(|error| at_start(error.to_string()))?;
    if let Some(expected) = expected
        && expected != size
    {
        return Err(at_start(format!(
            "this board is {size}, but the shape must be {expected}"
        )));
    }
    match Board::new(size, tiles) {
        Ok(board) => Ok((board, notes)),
        Err(error) => Err(locate(&error, text, &cells, size)),
    }
}

/// `error` at the cell that it is about.
fn locate(error: &BoardError, text: &str, cells: &[&str], size: Size) -> TextError {
    let message = error.to_string();
    match *error {
        BoardError::OutOfRange { index, .. } | BoardError::Repeated { index, .. } => {
            TextError::at(text, cells[index], message)
        }
        // There are too many cells, or too few.
        _ => match cells.get(size.cells()) {
            Some(first_extra) => TextError::at(text, first_extra, message),
            None => TextError::after(text, cells[cells.len() - 1], message),
        },
    }
}
