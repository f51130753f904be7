//! Telling a header from a first edge.
//!
//! Words alone do not settle it: `start,end` and `node1,node2` may be either. What does is that
//! nodes come again in other edges, and look like the other nodes.

use std::collections::HashSet;

use breadth_text::column_labels;

use super::row::{Row, Rows};
use super::words::{self, named_ends};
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

/// How sure it is that a row is a header.
enum Verdict {
    Sure,
    Guess,
    Doubtful,
    No,
}

/// What `row` is, above the rows `below` with their `names`.
pub fn reading_of<'a>(row: &Row<'a>, below: Rows<'_, 'a>, names: &HashSet<&str>) -> Reading<'a> {
    let filled: Vec<&str> = row.filled().map(|cell| cell.text).collect();
    let (ends, are_plain_ends) = named_ends(&row.cells).unzip();
    let verdict = match filled[..] {
        [] | [_] => Verdict::No,
        _ if counts_the_columns(row, below) => Verdict::Guess,
        _ if may_count_the_columns(row, below, names) => Verdict::Doubtful,
        _ if row.filled().any(Cell::is_number) => Verdict::No,
        [first, second, ..] => {
            let candidate = Candidate {
                row,
                first,
                second,
                below,
                names,
            };
            match are_plain_ends {
                Some(true) => candidate.verdict_on_named_ends(),
                _ => candidate.verdict(ends.is_some()),
            }
        }
    };
    let header = |is_guess| Header {
        row: row.clone(),
        ends,
        is_guess,
    };
    match verdict {
        Verdict::Sure => Reading::Header(header(false)),
        Verdict::Guess => Reading::Header(header(true)),
        Verdict::Doubtful => Reading::Doubtful,
        Verdict::No => Reading::Other,
    }
}

/// A row without numbers, its first two cells, and what is below it.
struct Candidate<'r> {
    row: &'r Row<'r>,
    first: &'r str,
    second: &'r str,
    below: Rows<'r, 'r>,
    names: &'r HashSet<&'r str>,
}

impl Candidate<'_> {
    fn verdict_on_named_ends(&self) -> Verdict {
        // A flow network has the nodes `source` and `sink`, but no file begins `source,target` by
        // chance.
        let is_classic =
            self.first.eq_ignore_ascii_case("source") && self.second.eq_ignore_ascii_case("target");
        if !self.comes_again() || self.columns_above_weights().next().is_some() {
            Verdict::Sure
        } else if is_classic {
            Verdict::Guess
        } else {
            Verdict::Doubtful
        }
    }

    fn verdict(&self, has_end_words: bool) -> Verdict {
        let has_known_words = words::are_column_names(self.first, self.second);
        if self.below.0.is_empty() {
            return if has_known_words {
                Verdict::Doubtful
            } else {
                Verdict::No
            };
        }
        let cells = self.row.cells.len();
        let width = self.below.width();
        if cells > width + 2 || width > cells + 1 {
            return Verdict::No;
        }
        let has_row_labels = self.row.cell(0).is_none() && self.below.is_rising(0);
        let names_weight = |cell: &Cell| words::weight_rank(cell.text).is_some();
        if has_row_labels || self.columns_above_weights().any(names_weight) {
            return Verdict::Sure;
        }
        if self.comes_again() {
            return Verdict::No;
        }
        let above_numbers = self
            .below
            .first_columns()
            .map(|column| self.row.cell(column).is_some() && self.below.is_numeric(column));
        if above_numbers == [true; 2] || self.columns_above_weights().next().is_some() {
            return if has_known_words {
                Verdict::Sure
            } else {
                Verdict::Guess
            };
        }
        if has_known_words || has_end_words {
            let is_like_others =
                self.is_like_others(self.first) || self.is_like_others(self.second);
            return if is_like_others {
                Verdict::Doubtful
            } else {
                Verdict::Guess
            };
        }
        if self.names_a_wider_table() {
            return Verdict::Guess;
        }
        let has_node_word = words::is_node_word(self.first) || words::is_node_word(self.second);
        if has_node_word || above_numbers.contains(&true) || self.stands_apart() {
            return Verdict::Doubtful;
        }
        Verdict::No
    }

    /// `a.name,type(r),b.name` or `Date,Home,Away`, where the nodes are not the first two columns.
    fn names_a_wider_table(&self) -> bool {
        let ends = self.below.columns_that_share_names();
        let Some(ends) = ends.filter(|&ends| ends != [0, 1]) else {
            return false;
        };
        let nodes = self.below.names(ends);
        let has_digit = |cell: &Cell| cell.text.contains(|found: char| found.is_ascii_digit());
        let is_above_digits = |(column, cell): (usize, &Cell)| {
            !has_digit(cell) && self.below.is_mostly(column, has_digit)
        };
        let names_nodes = |column| {
            self.row
                .cell(column)
                .is_some_and(|cell| words::has_node_word(cell.text))
        };
        !self.row.filled().any(|cell| nodes.contains(cell.text))
            && (ends.into_iter().all(names_nodes)
                || self.row.cells.iter().enumerate().any(is_above_digits))
    }

    fn comes_again(&self) -> bool {
        self.names.contains(self.first) || self.names.contains(self.second)
    }

    /// The cells after the first two that stand above numbers.
    fn columns_above_weights(&self) -> impl Iterator<Item = &Cell<'_>> {
        let columns = (2..self.row.cells.len()).filter(|&column| self.below.has_numbers(column));
        columns
            .filter_map(|column| self.row.cell(column))
            .filter(|cell| !cell.is_placeholder())
    }

    fn is_like_others(&self, name: &str) -> bool {
        self.names.iter().any(|other| words::is_alike(other, name))
    }

    /// Whether the edges below have enough nodes in common for one that has none to be odd.
    fn stands_apart(&self) -> bool {
        let edges = self.below.0.len();
        let is_tight = edges >= 2 && self.names.len() <= edges + 1;
        is_tight && self.first.chars().count() > 1 && !self.is_like_others(self.first)
    }
}

/// Whether `row` is the `0,1` that pandas writes for columns without names.
fn counts_the_columns(row: &Row, below: Rows) -> bool {
    if !counts_from_zero(row) || below.0.is_empty() {
        return false;
    }
    let has_corner = row.cell(0).is_none() || row.line.text.starts_with(' ');
    let has_row_labels = has_corner && below.width() == row.filled().count() + 1;
    let has_no_numbers = |column| !below.column(column).any(|cell| cell.is_number());
    (has_row_labels && below.is_rising(0) && below.column(0).count() > 0)
        || (has_no_numbers(0) && has_no_numbers(1))
}

/// Whether `row` is such a header or an edge: it has no node of the others, or a whole number in a
/// column without any.
fn may_count_the_columns(row: &Row, below: Rows, names: &HashSet<&str>) -> bool {
    // pandas parts cells by commas or tabs.
    if !counts_from_zero(row) || row.line.text.contains(' ') || below.0.len() < 2 {
        return false;
    }
    let is_plain = |cell: &Cell| cell.text.bytes().all(|byte| byte.is_ascii_digit());
    let has_no_plain_number =
        |column| below.column(column).next().is_some() && !below.column(column).any(is_plain);
    let comes_again = names.contains("0") || names.contains("1");
    !comes_again || (0..row.cells.len()).any(has_no_plain_number)
}

fn counts_from_zero(row: &Row) -> bool {
    let is_from_zero = row.filled().next().is_some_and(|cell| cell.text == "0");
    is_from_zero && column_labels(row.line.text).is_some()
}
