//! A blank that is written as nothing: an empty cell, or a gap in the columns.

use std::ops::Range;

use breadth_text::{TextError, offset_in};

use super::tiles::is_blank;
use crate::read::error::Result;

/// Makes sure that an empty cell in `rows` is the board's only blank, and puts one where a row has
/// a gap.
pub fn find_unwritten_blank<'a>(
    text: &'a str,
    rows: &mut [Vec<&'a str>],
    note: &mut dyn FnMut(String),
) -> Result<()> {
    let blanks = rows.iter().flatten().filter(|cell| is_blank(cell)).count();
    let empty = rows.iter().flatten().copied().find(|cell| cell.is_empty());
    if let Some(empty) = empty
        && blanks > 1
    {
        let message = "a cell is empty: write the blank as 0 or x";
        return Err(TextError::at(text, empty, message));
    }
    let mut has_empty_cell = empty.is_some();
    if blanks == 0
        && let Some((row, column)) = find_gap(text, rows)
    {
        // An empty slice of the text, so that an error about it still has a position.
        let empty = &rows[row][0][..0];
        rows[row].insert(column, empty);
        has_empty_cell = true;
    }
    if has_empty_cell {
        note("took the empty place for the blank".into());
    }
    Ok(())
}

/// The row and the column of the gap, if just one row is one cell short and its cells line up with
/// those of a full row.
fn find_gap(text: &str, rows: &[Vec<&str>]) -> Option<(usize, usize)> {
    let width = rows.iter().map(Vec::len).max()?;
    let short = rows.iter().position(|row| row.len() + 1 == width)?;
    let full = rows.iter().position(|row| row.len() == width)?;
    if rows.iter().filter(|row| row.len() != width).count() > 1 {
        return None;
    }
    let short_row = RowSpans::of(text, &rows[short]);
    let full_row = RowSpans::of(text, &rows[full]);
    let column = short_row.gap_against(&full_row)?;
    Some((short, column))
}

/// Where the cells of a row stand in their line.
struct RowSpans<'a> {
    line: &'a str,
    /// For each cell its field, if the line has delimiters, and otherwise its characters.
    spans: Vec<Range<usize>>,
}

impl<'a> RowSpans<'a> {
    fn of(text: &'a str, row: &[&str]) -> Self {
        let above = &text[..offset_in(text, row[0])];
        let line_start = above.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let delimiter = [',', ';', '\t']
            .into_iter()
            .find(|&delimiter| line.contains(delimiter));

        let mut spans = Vec::new();
        for cell in row {
            let before = &line[..offset_in(line, cell)];
            if let Some(delimiter) = delimiter {
                let field = before.matches(delimiter).count();
                spans.push(field..field + 1);
            } else {
                let start = before.chars().count();
                spans.push(start..start + cell.len());
            }
        }
        Self { line, spans }
    }

    /// The one column that this row lacks, if its other cells stand under those of `full`.
    fn gap_against(&self, full: &Self) -> Option<usize> {
        // Rows on the same line do not stand under each other.
        if self.line.as_ptr() == full.line.as_ptr() {
            return None;
        }
        let gap = (0..full.spans.len()).find(|&gap| self.lines_up(full, gap))?;
        // A row that simply ends early may have lost a tile, or the spaces before it.
        let ends_with_tile = self.line.ends_with(|last: char| last.is_ascii_digit());
        if gap == self.spans.len() && ends_with_tile {
            return None;
        }
        Some(gap)
    }

    /// Whether each cell overlaps its counterpart in `full`, if the column `gap` is left out of
    /// that.
    fn lines_up(&self, full: &Self, gap: usize) -> bool {
        let counterparts = full.spans[..gap].iter().chain(&full.spans[gap + 1..]);
        let mut pairs = self.spans.iter().zip(counterparts);
        pairs.all(|(own, other)| own.start < other.end && other.start < own.end)
    }
}
