//! A blank that is written as nothing: an empty cell, or a gap in the columns.

use std::ops::Range;

use breadth_text::{TextError, offset_in};

use super::error::Result;
use super::tiles::is_blank;

/// Makes sure that an empty cell in `rows` is the board's only blank, and puts one where a row has a gap.
pub fn settle<'a>(
    text: &'a str,
    rows: &mut [Vec<&'a str>],
    note: &mut dyn FnMut(String),
) -> Result<()> {
    let blanks = rows.iter().flatten().filter(|cell| is_blank(cell)).count();
    let empty = rows.iter().flatten().copied().find(|cell| cell.is_empty());
    let is_filled = match (empty, blanks) {
        (Some(empty), 2..) => {
            return Err(TextError::at(
                text,
                empty,
                "a cell is empty: write the blank as 0 or x",
            ));
        }
        (Some(_), _) => true,
        (None, 0) => fill_gap(text, rows).is_some(),
        (None, _) => false,
    };
    if is_filled {
        note("took the empty place for the blank".into());
    }
    Ok(())
}

fn fill_gap<'a>(text: &'a str, rows: &mut [Vec<&'a str>]) -> Option<()> {
    let width = rows.iter().map(Vec::len).max()?;
    let short = rows.iter().position(|row| row.len() + 1 == width)?;
    let full = rows.iter().position(|row| row.len() == width)?;
    if rows.iter().filter(|row| row.len() != width).count() > 1 {
        return None;
    }
    let own = Places::of(text, &rows[short]);
    let column = own.gap_against(&Places::of(text, &rows[full]))?;
    let place = &rows[short][0][..0];
    rows[short].insert(column, place);
    Some(())
}

/// Where the cells of a row stand in their line.
struct Places<'a> {
    line: &'a str,
    /// The field of each cell if the line has delimiters, and else its characters.
    cells: Vec<Range<usize>>,
}

impl<'a> Places<'a> {
    fn of(text: &'a str, row: &[&str]) -> Self {
        let start = text[..offset_in(text, row[0])]
            .rfind('\n')
            .map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let delimiter = [',', ';', '\t']
            .into_iter()
            .find(|&delimiter| line.contains(delimiter));
        let place = |cell: &&str| {
            let before = &line[..offset_in(line, cell)];
            match delimiter {
                Some(delimiter) => {
                    before.matches(delimiter).count()..before.matches(delimiter).count() + 1
                }
                None => before.chars().count()..before.chars().count() + cell.len(),
            }
        };
        Self {
            line,
            cells: row.iter().map(place).collect(),
        }
    }

    /// The one column that this row lacks, if its other cells stand under those of `full`.
    fn gap_against(&self, full: &Self) -> Option<usize> {
        let overlap = |own: &Range<usize>, other: &Range<usize>| {
            own.start < other.end && other.start < own.end
        };
        let fits = |&gap: &usize| {
            let others = full
                .cells
                .iter()
                .enumerate()
                .filter(|&(column, _)| column != gap);
            self.cells
                .iter()
                .zip(others)
                .all(|(own, (_, other))| overlap(own, other))
        };
        let gap = (0..full.cells.len()).find(fits)?;
        // A row that simply ends early may have lost a tile, or the spaces before it.
        let ends_early =
            gap == self.cells.len() && self.line.ends_with(|last: char| last.is_ascii_digit());
        (!ends_early && self.line.as_ptr() != full.line.as_ptr()).then_some(gap)
    }
}
