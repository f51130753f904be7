//! Telling a title from a mistyped edge.

use std::collections::HashSet;

use breadth_text::is_title;

use super::header::{Reading, reading_of};
use super::row::{Row, Rows};
use super::top::MAX_TOP_LINES;
use super::words::{end_named, has_title_word};
use crate::read::line::{Cell, Separator};

/// Where a header such as `source,target` stands below lines that are no edges, such as
/// `Exported by,Ann`.
pub fn index_of_named_header(rows: &[Row]) -> Option<usize> {
    let is_named_header = |&index: &usize| {
        let row = &rows[index];
        if !row.filled().any(|cell| end_named(cell.text).is_some()) {
            return false;
        }
        let below = Rows(&rows[index + 1..]);
        match reading_of(row, below, &below.names_beside(row)) {
            Reading::Header(header) => header.ends.is_some() && !header.is_guess,
            _ => false,
        }
    };
    let last = rows.len().saturating_sub(1).min(MAX_TOP_LINES);
    let index = (0..last).find(is_named_header)?;
    let is_prose = |row: &Row| {
        let names = Rows(rows).names_beside(row);
        let has_node = row.filled().take(2).any(|cell| names.contains(cell.text));
        is_title(row.line.text, |_| false) && !has_node
    };
    rows[..index].iter().all(is_prose).then_some(index)
}

/// Whether `row` is a title above the rows `below` with their `names`. It `stands_apart` if it
/// would be an odd edge.
pub fn is_title_above(row: &Row, below: Rows, names: &HashSet<&str>, stands_apart: bool) -> bool {
    let text = row.line.text.trim().trim_end_matches([',', ';']);
    let Some(next) = below.0.first() else {
        return false;
    };
    let is_above_numbers = below
        .first_columns()
        .into_iter()
        .all(|column| below.is_numeric(column));
    if !is_title(text, |found| found.is_ascii_digit()) {
        // `n = 5, m = 4`
        return is_above_numbers && text.starts_with(char::is_alphabetic) && text.contains('=');
    }
    // `1,2,new,old` is an edge, however many words follow the nodes.
    if is_above_numbers && row.filled().take(2).all(Cell::is_number) {
        return false;
    }
    let mut words = Separator::Spaces.split(text).chain(row.filled().copied());
    let has_node = words.any(|word| !word.is_number() && names.contains(word.text));
    let is_set_off = next.line.number > row.line.number + 1 || text.ends_with(':');
    let has_title_word = has_title_word(text);
    let cells = row.filled().count();
    let lower = &below.0[below.0.len() / 2..];
    let width = lower
        .iter()
        .map(|row| row.filled().count())
        .max()
        .unwrap_or(2);

    let ends_in_weight = cells == width && row.cells.last().is_some_and(Cell::is_number);
    if cells == 2 || (cells > 2 && ends_in_weight) {
        // `Graph 1` is a title and `root 1` is an edge. `Test Deploy` is an edge among other tasks.
        let is_odd = is_set_off || is_above_numbers || stands_apart;
        return !has_node && (text.ends_with(':') || (has_title_word && is_odd));
    }
    if has_node {
        return is_set_off || (has_title_word && cells > 1);
    }
    // `New York Boston` has one word too many, but is no title.
    let is_near_edge = cells > 2 && cells <= width + 2 && !is_above_numbers;
    !is_near_edge || is_set_off || has_title_word
}
