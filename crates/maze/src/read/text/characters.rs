//! Mazes of `#`, `.` and other signs.

use breadth_text::{cells, is_separator};

use super::legend::{Legend, Meaning};
use super::rows::{Header, Rows};
use super::sheet::{self, Columns};
use super::source::{Source, filled_lines};
use super::{signs, spaces};
use crate::read::error::Result;
use crate::{Form, Maze};

/// How the cells of a row are set out.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// One character each, with white space only around the row.
    Packed,
    /// Between commas, semicolons, tabs or single spaces.
    Separated,
    /// One character each, and a space is a cell too.
    WithSpaces,
}

pub fn read(source: Source, body: &str, header: Option<Header>) -> Result<Maze> {
    let (legend, guesses) = signs::guess(source.legend.clone(), body);
    let mut rows = Rows::new(
        Source {
            legend: &legend,
            ..source
        },
        header,
    );
    rows.notes = guesses;
    match layout_of(&legend, body) {
        Layout::WithSpaces => spaces::push_rows(&mut rows, body, header)?,
        Layout::Packed => {
            for line in sheet::unbroken_lines(&mut rows, body)? {
                rows.push_characters(line.trim().trim_matches('"'))?;
                rows.end_row(line)?;
            }
        }
        Layout::Separated => push_separated(&mut rows, body, header)?,
    }
    rows.finish(Form::Characters)
}

fn layout_of(legend: &Legend, body: &str) -> Layout {
    let lines = || filled_lines(body).map(str::trim);
    let delimits = |sign| matches!(sign, ',' | ';' | '\t') && !legend.names(sign);
    if lines()
        .next()
        .is_some_and(|line| line.contains(delimits) && cells(line).nth(1).is_some())
    {
        return Layout::Separated;
    }
    let is_floor =
        |sign| !is_separator(sign) && matches!(legend.character(sign), Some(Meaning::Open) | None);
    let has_floor_sign = body.contains(is_floor);
    let is_spaced = |line: &str| {
        line.chars()
            .enumerate()
            .all(|(at, sign)| (sign == ' ') == (at % 2 == 1))
    };
    if !has_floor_sign {
        Layout::WithSpaces
    } else if !lines().any(|line| line.contains(' ')) {
        if legend.names(' ') {
            Layout::WithSpaces
        } else {
            Layout::Packed
        }
    } else if lines().all(is_spaced) {
        Layout::Separated
    } else {
        Layout::WithSpaces
    }
}

fn push_separated(rows: &mut Rows, body: &str, header: Option<Header>) -> Result<()> {
    let source = rows.source;
    if header.is_none() {
        sheet::refuse_empty_rows(source, body)?;
    }
    let mut columns = Columns::default();
    for line in sheet::unbroken_lines(rows, body)? {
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
