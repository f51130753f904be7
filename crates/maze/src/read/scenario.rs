//! The scenario files of the Moving AI benchmarks.

use std::fmt;
use std::io::{self, Read};

use breadth_text::{
    Line, LineError, Lines, TextError, cells, excerpt, is_blank, is_fence, is_title, skipped_title,
    whole_number, without_comment,
};

use super::error::{ReadError, Result};
use super::text::begins_map;
use crate::Cell;

const MAX_BYTES: usize = 256 << 20;
const MAX_LINE_BYTES: usize = 1 << 20;
const COLUMNS: usize = 9;

/// One row of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The line of the file, from 1.
    pub line: usize,
    /// The height and width of the map that the row was made for.
    pub map_size: (u32, u32),
    /// Where to start.
    pub start: Cell,
    /// Where to end.
    pub goal: Cell,
    /// The file's cost of a shortest route with eight moves.
    pub cost: f64,
}

/// The rows of a Moving AI `.scen` file of any length, each read as it arrives.
///
/// A bad row is an inner `Err` in its place, so the others are not lost. An outer `Err` ends the
/// rows; its kind is `InvalidData` if the input is no scenario file or has a line of over 1 MiB.
pub struct Scenarios<R, F> {
    lines: Lines<R>,
    note: F,
    has_version: bool,
    has_rows: bool,
    has_failed: bool,
}

impl<R: Read, F: FnMut(String)> Scenarios<R, F> {
    /// `note` hears of each line skipped as a title.
    pub fn new(input: R, note: F) -> Self {
        let lines = Lines::new(input, MAX_LINE_BYTES, "");
        Self {
            lines,
            note,
            has_version: false,
            has_rows: false,
            has_failed: false,
        }
    }

    fn next_row(&mut self) -> std::result::Result<Option<Line>, LineError> {
        let refuse = |message: &str| Err(LineError::Text(TextError::new(message)));
        while let Some(line) = self.lines.next_line()? {
            let text = &line.text;
            let first_cell = cells(text).flatten().next();
            let is_version = first_cell.is_some_and(|key| key.eq_ignore_ascii_case("version"));
            let is_comment = is_blank(without_comment(text));
            if is_blank(text) || is_fence(text) {
                continue;
            } else if !self.has_rows && begins_map(text) {
                return refuse("this is a map, not a scenario file");
            } else if !self.has_rows && is_version {
                self.has_version = true;
            } else if is_comment
                || (!self.has_rows && is_title(text, |found| found.is_ascii_digit()))
            {
                (self.note)(skipped_title(line.number, text));
            } else {
                self.has_rows = true;
                return Ok(Some(line));
            }
        }
        if self.has_rows || self.has_version {
            Ok(None)
        } else {
            refuse("the scenario file has no rows")
        }
    }
}

impl<R: Read, F: FnMut(String)> Iterator for Scenarios<R, F> {
    type Item = io::Result<std::result::Result<Scenario, ReadError>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let row = self.next_row().transpose()?;
        self.has_failed = row.is_err();
        let read = |Line { number, text }| {
            read_scenario(&text, number).map_err(|error| ReadError(error.from_line(number)))
        };
        Some(row.map(read).map_err(io::Error::from))
    }
}

impl<R, F> fmt::Debug for Scenarios<R, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scenarios").finish_non_exhaustive()
    }
}

/// Reads a whole Moving AI `.scen` file of at most 256 MiB, as [`Scenarios`] does.
pub fn read_scenarios(
    bytes: &[u8],
    note: impl FnMut(String),
) -> std::result::Result<Vec<std::result::Result<Scenario, ReadError>>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError(TextError::new(
            "the scenario file is larger than the limit of 256 MiB",
        )));
    }
    let rows: io::Result<Vec<_>> = Scenarios::new(bytes, note).collect();
    rows.map_err(|error| ReadError(TextError::new(error.to_string())))
}

fn read_scenario(line: &str, number: usize) -> Result<Scenario> {
    let error = |place: &str, message: String| TextError::at(line, place, message);
    let columns = cells(line).collect::<std::result::Result<Vec<_>, _>>();
    let columns = columns.map_err(|separator| error(separator, "a cell is empty".into()))?;
    // The map's path may hold spaces, so the numbers are counted from the end, and must not begin
    // before it ends.
    let &[
        _bucket,
        ..,
        map,
        width,
        height,
        start_x,
        start_y,
        goal_x,
        goal_y,
        cost,
    ] = &columns[..]
    else {
        let expected = "bucket, map, width, height, start x, start y, goal x, goal y, length";
        let found = columns.len();
        let message = format!("expected {COLUMNS} columns ({expected}), found {found}");
        return Err(TextError::after(line, line, message));
    };
    if columns.len() > COLUMNS && map.parse::<f64>().is_ok() {
        let message = format!("expected {COLUMNS} columns, found {}", columns.len());
        return Err(error(columns[COLUMNS], message));
    }
    let whole = |cell: &str| match whole_number(cell).map(u32::try_from) {
        Some(Ok(number)) => Ok(number),
        _ => {
            let message = format!("expected a whole number, found `{}`", excerpt(cell));
            Err(error(cell, message))
        }
    };
    let map_size = (whole(height)?, whole(width)?);
    let start = Cell::new(whole(start_y)?, whole(start_x)?);
    let goal = Cell::new(whole(goal_y)?, whole(goal_x)?);
    match cost.parse::<f64>() {
        Ok(cost) if cost.is_finite() => Ok(Scenario {
            line: number,
            map_size,
            start,
            goal,
            cost,
        }),
        _ => Err(error(
            cost,
            format!("expected a length, found `{}`", excerpt(cost)),
        )),
    }
}
