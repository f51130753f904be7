//! Telling a header from a first edge.
//!
//! Words alone do not settle it: `start,end` and `node1,node2` may be either. What does is that
//! nodes come again in other edges, and look like the other nodes.

use std::collections::HashSet;

use breadth_text::column_labels;

use super::row::{Row, Rows};
use super::words::{self, End};
use crate::read::line::Cell;

/// The line that names the columns.
#[derive(Clone, Debug)]
pub struct Header<'a> {
    pub row: Row<'a>,
    /// The columns that it names as source and target.
    pub ends: Option<[usize; 2]>,
    /// Whether it could as well be something else.
    pub is_guess: bool,
}

impl Header<'_> {
    /// Whether it says nothing about edges, as `n m` or `nodes edges` above a judge's file.
    pub fn may_be_title(&self) -> bool {
        self.is_guess
            || self
                .row
                .cell(1)
                .is_some_and(|cell| cell.text.to_lowercase().starts_with("edge"))
    }
}

/// What a row at the top is.
pub enum Reading<'a> {
    Header(Header<'a>),
    /// An edge that could be a header.
    Doubtful,
    Other,
}

/// What `row` is, above the rows `below` with their `names`.
pub fn reading_of<'a>(row: &Row<'a>, below: Rows<'_, 'a>, names: &HashSet<&str>) -> Reading<'a> {
    let filled: Vec<&str> = row.filled().map(|cell| cell.text).collect();
    let [first, second, ..] = filled[..] else {
        return Reading::Other;
    };
    let (ends, are_plain_ends) = named_ends(&row.cells).unzip();
    let header = |is_guess| {
        let row = row.clone();
        Reading::Header(Header {
            row,
            ends,
            is_guess,
        })
    };
    if row.filled().any(|cell| cell.is_number()) {
        return if counts_the_columns(row, below) {
            header(true)
        } else {
            Reading::Other
        };
    }
    let is_row_label = row.cell(0).is_none() && below.is_rising(0);
    let fits = row.cells.len() <= below.width() + 2 && below.width() <= row.cells.len() + 1;
    let has_known_words = words::are_column_names(first, second);
    let comes_again = names.contains(first) || names.contains(second);
    let is_above_numbers = |column| row.cell(column).is_some() && below.is_numeric(column);
    let is_above_weights = (2..row.cells.len()).any(is_above_numbers);
    let is_above_numbered = below.first_columns().into_iter().all(is_above_numbers);

    if are_plain_ends == Some(true) {
        // A flow network has the nodes `source` and `sink`, but no CSV file begins with that edge.
        let is_classic =
            first.eq_ignore_ascii_case("source") && second.eq_ignore_ascii_case("target");
        return match comes_again && !is_above_weights {
            false => header(false),
            true if is_classic => header(true),
            true => Reading::Doubtful,
        };
    }
    if !fits && !below.0.is_empty() {
        return Reading::Other;
    }
    if is_row_label
        || (is_above_weights
            && filled[2..]
                .iter()
                .any(|name| words::weight_rank(name).is_some()))
    {
        return header(false);
    }
    if comes_again {
        return Reading::Other;
    }
    if is_above_weights || is_above_numbered {
        return header(!has_known_words);
    }
    if below.0.is_empty() {
        return if has_known_words {
            Reading::Doubtful
        } else {
            Reading::Other
        };
    }
    if has_known_words || ends.is_some() {
        let is_like_others = names
            .iter()
            .any(|name| is_alike(name, first) || is_alike(name, second));
        return if is_like_others {
            Reading::Doubtful
        } else {
            header(true)
        };
    }
    let has_one_sign = words::is_node_word(first)
        || words::is_node_word(second)
        || below.first_columns().into_iter().any(is_above_numbers);
    if has_one_sign || stands_apart(first, below, names) {
        return Reading::Doubtful;
    }
    Reading::Other
}

/// The columns that are named as source and target, and whether that is all that the names say.
pub fn named_ends(cells: &[Cell]) -> Option<([usize; 2], bool)> {
    let best = |wanted| {
        let named = cells.iter().enumerate().filter_map(|(column, cell)| {
            let (end, distance) = words::end_named(cell.text)?;
            (end == wanted).then_some((distance, column))
        });
        named.min()
    };
    let (source_distance, source) = best(End::Source)?;
    let (target_distance, target) = best(End::Target)?;
    let is_plain = words::is_plain_end(source_distance.max(target_distance));
    Some(([source, target], is_plain))
}

/// Whether `row` is the `0,1` that pandas writes for columns without names.
fn counts_the_columns(row: &Row, below: Rows) -> bool {
    let is_from_zero = row.filled().next().is_some_and(|cell| cell.text == "0");
    if !is_from_zero || column_labels(row.line.text).is_none() || below.0.is_empty() {
        return false;
    }
    let has_corner = row.cell(0).is_none() || row.line.text.starts_with(' ');
    let has_row_labels = has_corner && below.width() == row.filled().count() + 1;
    let has_no_numbers = |column| !below.column(column).any(|cell| cell.is_number());
    (has_row_labels && below.is_rising(0) && below.column(0).count() > 0)
        || (has_no_numbers(0) && has_no_numbers(1))
}

/// Whether two names are of one series: `node1` and `node7`, `City A` and `City C`, `u` and `k`.
fn is_alike(one: &str, other: &str) -> bool {
    fn stem(name: &str) -> &str {
        let without_number = name.trim_end_matches(|last: char| last.is_ascii_digit());
        match name.char_indices().next_back() {
            Some((last, _)) if without_number == name => &name[..last],
            _ => without_number,
        }
    }
    let is_number = |name: &str| name.starts_with(|first: char| first.is_ascii_digit());
    stem(one) == stem(other) && !is_number(one)
}

/// Whether every edge below shares a node with another, so that one which does not is odd.
fn stands_apart(first: &str, below: Rows, names: &HashSet<&str>) -> bool {
    let is_tight = below.0.len() >= 2 && names.len() <= below.0.len() + 1;
    is_tight && first.chars().count() > 1 && !names.iter().any(|name| is_alike(name, first))
}
