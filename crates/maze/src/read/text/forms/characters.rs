//! Mazes of `#`, `.` and other signs.

use breadth_text::{cells, is_separator};

use super::sheet::{self, Columns};
use super::{empty_lines, spaces};
use crate::read::error::Result;
use crate::read::text::legend::{Legend, Meaning};
use crate::read::text::rows::{Header, Rows};
use crate::read::text::signs;
use crate::read::text::source::{Source, filled_lines};
use crate::{Form, Maze};

/// How the cells of a row are set out.
#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// One character each, with white space only around the row.
    Packed,
    /// Between commas, semicolons, tabs or single spaces.
    Separated,
    /// One character each, and a space is a cell too.
    WithSpaces,
}

pub fn read(source: Source, body: &str, header: Option<Header>) -> Result<Maze> {
    let (legend, guesses) = signs::guess(source.legend.clone(), body);
    let source = Source {
        legend: &legend,
        ..source
    };
    let mut rows = Rows::new(source, header);
    rows.notes = guesses;
    match spacing_of(&legend, body) {
        Spacing::WithSpaces => spaces::push_rows(&mut rows, body, header)?,
        Spacing::Packed => {
            for line in empty_lines::skip(&mut rows, body)? {
                rows.push_characters(line.trim().trim_matches('"'))?;
                rows.end_row(line)?;
            }
        }
        Spacing::Separated => push_separated(&mut rows, body, header)?,
    }
    rows.finish(Form::Characters)
}

fn spacing_of(legend: &Legend, body: &str) -> Spacing {
    let lines = || filled_lines(body).map(str::trim);
    let delimits = |sign| matches!(sign, ',' | ';' | '\t') && !legend.names(sign);
    let is_delimited = |line: &str| line.contains(delimits) && cells(line).nth(1).is_some();
    if lines().next().is_some_and(is_delimited) {
        return Spacing::Separated;
    }
    let is_floor = |sign| {
        let may_be_open = matches!(legend.character(sign), Some(Meaning::Open) | None);
        may_be_open && !is_separator(sign) && !legend.is_wall(sign)
    };
    let has_floor_sign = body.contains(is_floor);
    let is_spaced = |line: &str| {
        line.chars()
            .enumerate()
            .all(|(at, sign)| (sign == ' ') == (at % 2 == 1))
    };
    // Where nothing else stands for the floor, spaces must.
    if !has_floor_sign || legend.has_cost(' ') {
        Spacing::WithSpaces
    } else if !lines().any(|line| line.contains(' ')) {
        if legend.names(' ') {
            Spacing::WithSpaces
        } else {
            Spacing::Packed
        }
    } else if lines().all(is_spaced) {
        Spacing::Separated
    } else {
        Spacing::WithSpaces
    }
}

fn push_separated(rows: &mut Rows, body: &str, header: Option<Header>) -> Result<()> {
    let source = rows.source;
    if header.is_none() {
        sheet::refuse_empty_rows(source, body)?;
    }
    let mut columns = Columns::default();
    for line in empty_lines::skip(rows, body)? {
        columns.check(source, line)?;
        for cell in cells(line) {
            let cell = source.filled(cell)?;
            if cell.chars().nth(1).is_some() {
                return source.not_one_cell(cell);
            }
            rows.push_characters(cell)?;
        }
        rows.end_row(line)?;
    }
    Ok(())
}
