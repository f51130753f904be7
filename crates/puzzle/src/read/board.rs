//! One board from its lines.

use breadth_text::{
    TextError, cells, column_labels, is_blank, is_fence, is_title, list_opening, offset_in,
    skip_titles, whole_number, without_comment, without_labels, without_program_text,
};

use super::error::Result;
use super::layout::{Layout, is_ruling};
use super::{gap, tiles};
use crate::{Board, BoardError, Size};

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
    // A line of tiles is a row, unless its numbers come again below it.
    let may_be_row = |top: &str, below: &str| {
        let again = cells(top).flatten().all(|label| {
            below
                .lines()
                .flat_map(cells)
                .flatten()
                .any(|cell| cell == label)
        });
        let is_numbers =
            top.contains(|sign: char| sign.is_ascii_digit()) && !top.contains(char::is_alphabetic);
        let is_hexadecimal =
            cells(top).flatten().all(tiles::is_cell) && below.contains(['0', 'x', '_']) && !again;
        let is_whole_below = below.lines().flat_map(cells).count() == cells(top).count().pow(2);
        (is_numbers && !(again && is_whole_below && top.trim_start().starts_with('0')))
            || (is_hexadecimal && !is_whole_below)
    };
    let unlabelled = without_labels(text, may_be_row);
    let text = unlabelled.as_ref().map_or(text, |(text, _)| text);
    unlabelled
        .iter()
        .for_each(|(_, labels)| note(labels.clone()));

    let is_above = |line| is_empty_line(line) || is_heading(line);
    let mut titles = Vec::new();
    let body = skip_titles(text, is_above, |title| titles.push(title));
    let above = text[..offset_in(text, body)]
        .lines()
        .filter(|line| !is_blank(line));
    above
        .zip(titles)
        .filter(|(line, _)| !is_empty_line(line))
        .for_each(|(_, title)| note(title));
    read_body(text, body, size, note)
}

/// Reads the board that `body`, the end of `text`, begins with.
pub fn read_body(
    text: &str,
    body: &str,
    size: Option<Size>,
    note: &mut dyn FnMut(String),
) -> Result<Board> {
    let opening = body.lines().take(2).find_map(list_opening);
    let plain = opening.map(|opening| without_program_text(text, opening));
    let start = offset_in(text, body);
    let text = plain.as_deref().unwrap_or(text);
    let lines = text[start..]
        .lines()
        .filter(|line| !is_empty_line(line))
        .map(without_comment);
    parse(text, Layout::of(text, lines)?, size, note)
}

/// The rows and columns that `first` gives, if it is a size line above the rows `below`.
fn size_line(first: &[&str], below: &[Vec<&str>]) -> Option<(usize, usize)> {
    let number = |cell: &str| usize::try_from(whole_number(cell)?).ok();
    let (rows, cols) = match *first {
        [side] => side.split_once(['x', 'X', '×']).unwrap_or((side, side)),
        [rows, cols] => (rows, cols),
        _ => return None,
    };
    let (rows, cols) = (number(rows)?, number(cols)?);
    let tiles = tiles::spread(below).concat();
    // `2 1` above `3 0` is a row: a board of two cells has no tile 3.
    let fits = rows.checked_mul(cols) == Some(tiles.len())
        && tiles.iter().all(|tile| number(tile) < Some(tiles.len()));
    let is_no_row = below.first()?.len() != first.len() && rows > 0 && cols > 0;
    (is_no_row || fits).then_some((rows, cols))
}

fn parse<'a>(
    text: &'a str,
    layout: Layout<'a>,
    expected: Option<Size>,
    note: &mut dyn FnMut(String),
) -> Result<Board> {
    let Some((first, below)) = layout.rows.split_first() else {
        return Err(TextError::new("the input has no board in it"));
    };
    // `2 1/3 0` has no size line, whatever its numbers.
    let ends_its_line = |cell: &&str| {
        let rest = &text[offset_in(text, cell) + cell.len()..];
        is_blank(rest.split(['\n', '#']).next().unwrap_or_default())
    };
    let stated = size_line(first, below).filter(|_| first.last().is_some_and(ends_its_line));
    // A first row with a gap has as few numbers as a size line. Only the reading that succeeds may leave notes.
    let read = |stated| {
        let mut notes = Vec::new();
        read_tiles(text, &layout, stated, expected, &mut |guess| {
            notes.push(guess)
        })
        .map(|board| (board, notes))
    };
    let (board, notes) =
        read(stated).or_else(|error| stated.and_then(|_| read(None).ok()).ok_or(error))?;
    notes.into_iter().for_each(note);
    Ok(board)
}

/// `stated` is the size that the first row of `layout` gives, if it is taken for a size line.
fn read_tiles<'a>(
    text: &'a str,
    layout: &Layout<'a>,
    stated: Option<(usize, usize)>,
    expected: Option<Size>,
    note: &mut dyn FnMut(String),
) -> Result<Board> {
    let mut rows = tiles::spread(&layout.rows[usize::from(stated.is_some())..]);
    gap::settle(text, &mut rows, note)?;
    let cells = rows.concat();
    let tiles = tiles::numbers(text, &cells, note)?;

    let at_start = |message: String| TextError::at(text, layout.rows[0][0], message);
    let (height, width) = match stated {
        Some(stated) => stated,
        None => shape_of(text, &rows, layout, expected)?,
    };
    let size = Size::new(height, width).map_err(|error| at_start(error.to_string()))?;
    if let Some(expected) = expected.filter(|&expected| expected != size) {
        return Err(at_start(format!(
            "this board is {size}, but the shape must be {expected}"
        )));
    }
    Board::new(size, tiles).map_err(|error| match error {
        BoardError::OutOfRange { index, .. } | BoardError::Repeated { index, .. } => {
            TextError::at(text, cells[index], error.to_string())
        }
        _ => match cells.get(size.cells()) {
            Some(extra) => TextError::at(text, extra, error.to_string()),
            None => TextError::after(text, cells[cells.len() - 1], error.to_string()),
        },
    })
}

/// The rows and columns of a board without a size line.
fn shape_of(
    text: &str,
    rows: &[Vec<&str>],
    layout: &Layout,
    expected: Option<Size>,
) -> Result<(usize, usize)> {
    let count: usize = rows.iter().map(Vec::len).sum();
    let side = count.isqrt();
    let is_square = side * side == count;
    let is_flat = rows.len() == 1 || (rows.len() == count && !layout.has_row_marks);
    let refuse = |row: &[&str], message: String| Err(TextError::at(text, row[0], message));
    match expected {
        Some(size) if is_flat => Ok((size.rows(), size.cols())),
        None if rows.len() == 1 && layout.is_nested => Ok((1, count)),
        None if rows.len() == 1 && is_square => Ok((side, side)),
        None if rows.len() == 1 => refuse(
            &rows[0],
            format!("{count} cells do not make a square: is a tile missing? If not, give the size"),
        ),
        None if is_flat && is_square => refuse(
            &rows[0],
            format!("ambiguous: one tile a line may be {side}×{side} or {count}×1; give the size"),
        ),
        _ => match rows.iter().find(|row| row.len() != rows[0].len()) {
            Some(row) => refuse(
                row,
                format!(
                    "ragged rows: this row has {} cells, but the first has {}",
                    row.len(),
                    rows[0].len()
                ),
            ),
            None => Ok((rows.len(), rows[0].len())),
        },
    }
}
