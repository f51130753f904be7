//! Blank lines among the rows of a maze in which a space is no cell.

use breadth_text::is_blank;

use super::sheet::DELIMITERS;
use crate::read::error::Result;
use crate::read::text::rows::{PARTED, Rows};
use crate::read::text::source::filled_lines;

/// The distance from one row to the next.
#[derive(Clone, Copy)]
struct Gap<'a> {
    /// It is 1 if no blank line lies between them.
    lines_apart: usize,
    row_below: &'a str,
}

/// The lines that are not blank. Uneven gaps between them are an error, as they may part two mazes,
/// except in the rows of a spreadsheet, where they get a note.
pub fn skip<'a>(rows: &mut Rows, body: &'a str) -> Result<impl Iterator<Item = &'a str> + use<'a>> {
    let mut gaps = gaps_in(body);
    let first = gaps.next();
    let is_empty_sheet_row = |line: &&str| is_blank(line) && line.contains([',', ';']);
    if let Some(first) = first
        && let Some(other) = gaps.find(|gap| gap.lines_apart != first.lines_apart)
    {
        let wider = std::cmp::max_by_key(first, other, |gap| gap.lines_apart);
        if !wider.row_below.trim().contains(DELIMITERS) {
            return rows.source.error(wider.row_below, PARTED);
        }
        let number = rows.source.line_of(wider.row_below);
        rows.notes.push(format!(
            "skipped empty rows inside the maze, such as the one above line {number}"
        ));
    } else if first.is_some_and(|gap| gap.lines_apart > 1) {
        rows.notes
            .push("skipped the blank line after every row".into());
    } else if let Some(empty) = body.lines().find(is_empty_sheet_row) {
        let number = rows.source.line_of(empty);
        rows.notes
            .push(format!("skipped empty rows, such as line {number}"));
    }
    Ok(filled_lines(body))
}

fn gaps_in(body: &str) -> impl Iterator<Item = Gap<'_>> {
    let rows = || body.lines().enumerate().filter(|(_, line)| !is_blank(line));
    let pairs = rows().zip(rows().skip(1));
    pairs.map(|((above, _), (below, row_below))| Gap {
        lines_apart: below - above,
        row_below,
    })
}
