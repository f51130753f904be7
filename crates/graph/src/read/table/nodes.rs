//! What a cell must be to name a node.

use std::ops::RangeInclusive;

use breadth_text::{TextError, excerpt};

use super::row::Rows;
use crate::build::Key;
use crate::graph::MAX_NUMBER;
use crate::read::body::{Finding, Part};
use crate::read::line::{Cell, Line};

/// How the nodes of a table are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nodes {
    /// Any text.
    Names,
    /// Any text, but one that is no number is worth a note.
    MostlyNumbers,
    /// Any text, but `1.0` is 1.
    Floats,
    /// Whole numbers from `first` on, up to one limit for sources and another for targets.
    Numbers { first: u32, last: [u32; 2] },
}

impl Nodes {
    /// For the names of an edge list, which stand in `columns`.
    pub fn of(rows: Rows, columns: [usize; 2], notes: &mut Vec<String>) -> Self {
        let cells = || columns.into_iter().flat_map(|column| rows.column(column));
        let count = cells().count();
        if let Some(float) = cells().find(|cell| cell.is_whole_float())
            && cells().all(|cell| cell.whole_number().is_some())
        {
            // pandas turns one whole column into floats, and leaves the other.
            let is_all_floats = |column| rows.column(column).all(Cell::is_whole_float);
            let is_alike = |column| {
                is_all_floats(column)
                    || (rows.0.len() > 1
                        && rows
                            .column(column)
                            .all(|cell| !cell.is_whole_float() && !cell.is_padded()))
            };
            let shown = excerpt(float.text);
            if columns.into_iter().all(is_alike) {
                notes.push(format!("read names such as {shown} as whole numbers"));
                return Self::Floats;
            }
            notes.push(format!(
                "names are text, so {shown} is not the node without a fraction"
            ));
        }
        let numbers = cells().filter(|cell| cell.is_number()).count();
        if numbers * 4 >= count * 3 {
            Self::MostlyNumbers
        } else {
            Self::Names
        }
    }

    /// The plain numbers that are nodes at either end, with nothing more to be said.
    pub fn plain_numbers(self) -> RangeInclusive<u32> {
        match self {
            Self::Numbers { first, last } => first..=last[0].min(last[1]),
            _ => 0..=MAX_NUMBER,
        }
    }

    /// The key of `cell`, which is the source if `end` is 0 and the target if it is 1.
    pub fn key(
        self,
        cell: Cell,
        end: usize,
        line: &Line,
        part: &mut Part,
    ) -> Result<Key, TextError> {
        let name = cell.name(line)?;
        match self {
            Self::Numbers { first, last } => return number(cell, first..=last[end], line),
            Self::MostlyNumbers
                if !name.starts_with(|first: char| first.is_ascii_digit() || first == '-') =>
            {
                part.findings.add(Finding::Word, line, cell.text);
            }
            Self::Names if cell.is_missing_value() => {
                part.findings.add(Finding::MissingValue, line, cell.text);
            }
            // Above 2⁵³ a float no longer tells one whole number from the next.
            Self::Floats if let Some(number @ 0..0x20_0000_0000_0000) = cell.whole_number() => {
                return Ok(part.key(itoa::Buffer::new().format(number)));
            }
            _ => {}
        }
        Ok(part.key(&name))
    }
}

fn number(cell: Cell, range: RangeInclusive<u32>, line: &Line) -> Result<Key, TextError> {
    let shown = || excerpt(cell.text);
    let message = match cell.whole_number() {
        Some(number) if number < u64::from(*range.start()) => {
            format!("node {number} is out of range: the nodes count from 1")
        }
        Some(number) if number <= u64::from(*range.end()) => return Ok(Key::number(number as u32)),
        Some(_) => out_of_range(&shown(), u64::from(*range.end())),
        None if cell.is_number() => out_of_range(&shown(), u64::from(*range.end())),
        None => format!("expected the number of a node, and found '{}'", shown()),
    };
    Err(line.error(cell.text, message))
}

pub fn out_of_range(name: &str, count: u64) -> String {
    format!("node {name} is out of range: the number of nodes is given as {count}")
}
