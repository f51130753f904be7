//! What one line of a batch may be, judged by itself.

use breadth_text::{cells, whole_number, without_comment};

use crate::model::Size;
use crate::read::board::rows::CellRows;
use crate::read::board::tiles;

/// The number of tiles on `line`.
pub fn width_of(line: &str) -> usize {
    let line = without_comment(line);
    let Ok(cell_rows) = CellRows::split(line, [line]) else {
        return 0;
    };
    let cells = cell_rows.rows.concat();
    // `234 15x 768` is nine tiles, but `13 14 11 15` is four.
    let is_three_by_three = cells.len() == 3 && cells.iter().all(|cell| cell.len() == 3);
    if cells.len() == 1 || is_three_by_three {
        tiles::split_runs(&cell_rows.rows).concat().len()
    } else {
        cells.len()
    }
}

/// The number on a line that has nothing else. With a 0 in front, it is tiles that are run
/// together.
pub fn lone_number(line: &str) -> Option<u64> {
    let mut cells = cells(without_comment(line));
    let cell = cells.next()?.ok()?;
    if cells.next().is_some() || cell.starts_with('0') || has_empty_cell_first(line) {
        return None;
    }
    whole_number(cell)
}

/// A spreadsheet pads a count or a size with empty cells after it, but never before it.
pub fn has_empty_cell_first(line: &str) -> bool {
    line.trim_start().starts_with([',', ';'])
}

/// The rows and columns, if `line` could give a size: `4`, `4x4`, `3×4` or `3 4`.
pub fn stated_size(line: &str) -> Option<(usize, usize)> {
    let line = without_comment(line);
    if has_empty_cell_first(line) {
        return None;
    }
    // A third cell is enough to show that there are too many.
    let first_cells: Vec<&str> = cells(line).flatten().take(3).collect();
    let (rows, cols) = match first_cells[..] {
        [cell] => cell.split_once('×').unwrap_or((cell, cell)),
        [rows, cols] => (rows, cols),
        _ => return None,
    };
    if let Some(rows) = side(rows)
        && let Some(cols) = side(cols)
    {
        return Some((rows, cols));
    }
    // `3x4` is also a row of three tiles run together. `4x4` is not, since no tile comes twice.
    let (left, right) = rows.split_once(['x', 'X'])?;
    let side = side(left)?;
    (left == right).then_some((side, side))
}

fn side(cell: &str) -> Option<usize> {
    let number = cell.parse().ok()?;
    let is_side = (2..=Size::MAX_SIDE).contains(&number) && !cell.starts_with('0');
    is_side.then_some(number)
}

/// Whether `line` gives a size that suits `expected`, and cannot be a row of two tiles.
pub fn is_size_line(line: &str, expected: Option<Size>) -> bool {
    let Some((rows, cols)) = stated_size(line) else {
        return false;
    };
    let suits = expected.is_none_or(|size| size.rows() == rows && size.cols() == cols);
    suits && (rows == cols || cells(line).count() == 1)
}

/// The cells of all lines of `text`, without its comments.
pub fn cells_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(without_comment).flat_map(cells).flatten()
}

/// The numbers among the cells of `text`, sorted.
pub fn numbers_in(text: &str) -> Vec<u64> {
    let mut numbers: Vec<u64> = cells_of(text).filter_map(whole_number).collect();
    numbers.sort_unstable();
    numbers
}
