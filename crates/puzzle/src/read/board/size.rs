//! The size of a board: from its size line, or from its rows.

use breadth_text::{TextError, is_blank, offset_in, whole_number};

use super::rows::CellRows;
use super::tiles;
use crate::model::Size;
use crate::read::error::Result;

/// The rows and columns that the first of `rows` gives, if it is a size line: `3`, `3x4` or `3 4`.
pub fn of_size_line(text: &str, rows: &[Vec<&str>]) -> Option<(usize, usize)> {
    let (first, below) = rows.split_first()?;
    // `2 1/3 0` has no size line, whatever its numbers.
    if !ends_its_line(text, first.last()?) {
        return None;
    }
    let (height, width) = match first[..] {
        [side] => side.split_once(['x', 'X', '×']).unwrap_or((side, side)),
        [height, width] => (height, width),
        _ => return None,
    };
    let height = number(height)?;
    let width = number(width)?;

    // `2 1` above `3 0` is a row: a board of two cells has no tile 3.
    let tiles = tiles::split_runs(below).concat();
    let is_in_range = |tile: &&str| number(tile).is_none_or(|tile| tile < tiles.len());
    let fits = height.checked_mul(width) == Some(tiles.len()) && tiles.iter().all(is_in_range);
    let cannot_be_row = below.first()?.len() != first.len() && height > 0 && width > 0;
    (cannot_be_row || fits).then_some((height, width))
}

fn number(cell: &str) -> Option<usize> {
    usize::try_from(whole_number(cell)?).ok()
}

/// Whether nothing but a comment follows `cell` on its line of `text`.
fn ends_its_line(text: &str, cell: &str) -> bool {
    let rest = &text[offset_in(text, cell) + cell.len()..];
    is_blank(rest.split(['\n', '#']).next().unwrap_or_default())
}

/// The rows and columns of a board without a size line. `rows` are its tiles, and `written` is how
/// they were written.
pub fn of_rows(
    text: &str,
    rows: &[Vec<&str>],
    written: &CellRows,
    expected: Option<Size>,
) -> Result<(usize, usize)> {
    let count: usize = rows.iter().map(Vec::len).sum();
    let side = count.isqrt();
    let is_square = side * side == count;
    let is_one_row = rows.len() == 1;
    let is_tile_per_line = rows.len() == count && !written.has_row_marks;

    // A flat list says nothing of its shape.
    if let Some(size) = expected
        && (is_one_row || is_tile_per_line)
    {
        return Ok((size.rows(), size.cols()));
    }
    if is_one_row {
        if written.is_nested {
            return Ok((1, count));
        }
        if is_square {
            return Ok((side, side));
        }
        let message =
            format!("{count} cells do not make a square: is a tile missing? If not, give the size");
        return Err(TextError::at(text, rows[0][0], message));
    }
    if is_tile_per_line && is_square {
        let message =
            format!("ambiguous: one tile a line may be {side}×{side} or {count}×1; give the size");
        return Err(TextError::at(text, rows[0][0], message));
    }

    let width = rows[0].len();
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let found = row.len();
        let message = format!("ragged rows: this row has {found} cells, but the first has {width}");
        return Err(TextError::at(text, row[0], message));
    }
    Ok((rows.len(), width))
}
