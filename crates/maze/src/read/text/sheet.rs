//! Rows as a spreadsheet saves them, in which an empty cell is still a cell.

use breadth_text::{is_blank, is_separator, whole_number};

use super::legend::{Legend, Meaning};
use super::rows::{PARTED, Rows};
use super::signs;
use super::source::{Source, first_line, sample};
use crate::read::error::Result;
use crate::{Form, Maze};

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The delimiter between the fields of `line`.
fn delimiter_of(line: &str) -> Option<char> {
    let inside = sample(line).trim_matches(is_separator);
    let find = |text: &str| {
        DELIMITERS
            .into_iter()
            .find(|&delimiter| text.contains(delimiter))
    };
    find(inside).or_else(|| find(sample(line)))
}

/// The rows above `body` that are empty but as wide as its first, from the nearest up.
fn empty_rows_above<'a>(
    source: Source<'a>,
    body: &str,
    delimiter: char,
) -> impl Iterator<Item = &'a str> {
    let delimiters = first_line(body).matches(delimiter).count();
    let is_empty_row =
        move |line: &&str| is_blank(line) && line.matches(delimiter).count() == delimiters;
    source.before(body).lines().rev().take_while(is_empty_row)
}

/// Reads a sheet in which only the walls and the markers are filled in. `None` if it is not one.
pub fn read_with_empty_cells(source: Source, body: &str) -> Option<Result<Maze>> {
    let first = first_line(body);
    let delimiter = delimiter_of(first)?;
    let cols = first.split(delimiter).count();
    let fields = |line| str::split(line, delimiter).map(plain_field);
    let lines = || {
        body.lines()
            .filter(|line| !line.trim_matches(' ').is_empty())
    };

    let empty = source.legend.character(' ')?;
    let is_filled_floor = |field: &str| {
        field
            .chars()
            .any(|sign| meaning(source.legend, sign) == Some(empty))
    };
    let is_sheet = |line| {
        fields(line).all(|field| field.chars().count() <= 1 && !is_filled_floor(field))
            && fields(line).count() == cols
    };
    // Tabs that are doubled in every row may only be there to space the cells out.
    let is_spaced_by_tabs = || {
        delimiter == '\t'
            && lines().all(|line| {
                fields(line)
                    .enumerate()
                    .all(|(at, field)| field.is_empty() == (at % 2 == 1))
            })
    };
    if !lines().all(is_sheet) || !lines().flat_map(fields).any(str::is_empty) || is_spaced_by_tabs()
    {
        return None;
    }

    let (legend, guesses) = signs::guess(
        source.legend.clone(),
        &lines().flat_map(fields).collect::<String>(),
    );
    let cell_of = |field: &str| {
        field
            .chars()
            .next()
            .map_or(Some(empty), |sign| meaning(&legend, sign))
    };
    let mut rows = Rows::new(source, None);
    // Below a title, an empty row only keeps it apart.
    let has_title = !is_blank(source.before(body));
    for line in empty_rows_above(source, body, delimiter)
        .filter(|_| !has_title)
        .chain(lines())
    {
        for field in fields(line) {
            rows.push(cell_of(field).filter(|&cell| field.is_empty() || cell != empty)?);
        }
        if let Err(error) = rows.end_row(line) {
            return Some(Err(error));
        }
    }
    rows.notes = guesses;
    let taken_for = if empty == Meaning::Wall {
        "walls"
    } else {
        "open cells"
    };
    rows.notes.push(format!(
        "took the empty cells of all {cols} columns for {taken_for}"
    ));
    let has_digits = body.contains(|sign: char| sign.is_ascii_digit());
    Some(rows.finish(if has_digits {
        Form::Matrix
    } else {
        Form::Characters
    }))
}

/// A field without its quotes, and `1.0` as `1`.
fn plain_field(field: &str) -> &str {
    let field = field.trim_matches([' ', '"']);
    if whole_number(field).is_some_and(|number| number < 10) && field.contains(['.', '+']) {
        &field[..1]
    } else {
        field
    }
}

fn meaning(legend: &Legend, sign: char) -> Option<Meaning> {
    if sign.is_ascii_digit() {
        legend.digit(sign)
    } else {
        legend.character(sign)
    }
}

/// Among characters a space is an open cell, so an empty row may be a row of them. Beside a solid
/// wall it is not.
pub fn refuse_empty_rows(source: Source, body: &str) -> Result<()> {
    let first = first_line(body);
    let Some(delimiter) = delimiter_of(first) else {
        return Ok(());
    };
    let is_empty_row = |line: &str| {
        is_blank(line) && line.matches(delimiter).count() == first.matches(delimiter).count()
    };
    let has_floor =
        |line: &str| line.contains(|sign| !is_separator(sign) && !source.legend.is_wall(sign));
    let is_enclosed = || {
        let rows = || body.lines().filter(|line| !is_blank(line));
        let is_wall = |line: &str| {
            line.matches(|sign| source.legend.is_wall(sign)).count() * 3 >= line.trim().len()
        };
        rows().next().is_some_and(is_wall)
            && rows().next_back().is_some_and(is_wall)
            && rows().count() >= 3
    };
    let above = empty_rows_above(source, body, delimiter)
        .take(1)
        .filter(|_| is_blank(source.before(body)));
    let lines: Vec<&str> = above.chain(body.lines()).collect();
    for pair in lines.windows(2) {
        for (row, neighbour) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            if is_empty_row(row) && has_floor(neighbour) && !is_enclosed() {
                return source.error(
                    row,
                    "this row's cells are all empty: fill them in, or take the row out",
                );
            }
        }
    }
    Ok(())
}

/// Finds the empty cells that splitting a row at its separators would drop without a trace.
#[derive(Default)]
pub struct Columns {
    /// The empty columns left of the first row.
    margin: Option<usize>,
}

impl Columns {
    pub fn check(&mut self, source: Source, line: &str) -> Result<()> {
        let inside = line.trim_matches(is_separator);
        let Some(delimiter) = delimiter_of(inside) else {
            return Ok(());
        };
        let margin = line[..line.len() - line.trim_start_matches(is_separator).len()]
            .matches(delimiter)
            .count();
        if *self.margin.get_or_insert(margin) != margin {
            return source.error(
                line,
                "a cell is empty, at the start of this row or of the first",
            );
        }
        // Between digits, tabs that are all doubled only space the cells out.
        let is_spaced_out =
            || inside.contains('0') && inside.split("\t\t").all(|cell| !cell.contains('\t'));
        match (delimiter == '\t').then(|| inside.find("\t\t")).flatten() {
            Some(at) if !is_spaced_out() => source.error(&inside[at + 1..], "a cell is empty"),
            _ => Ok(()),
        }
    }
}

/// The lines that are not blank. Uneven gaps between them are an error, as they may part two mazes,
/// except in the rows of a spreadsheet, where they get a note.
pub fn unbroken_lines<'a>(
    rows: &mut Rows,
    body: &'a str,
) -> Result<impl Iterator<Item = &'a str> + use<'a>> {
    let lines = || body.lines().enumerate().filter(|(_, line)| !is_blank(line));
    let mut gaps = lines()
        .zip(lines().skip(1))
        .map(|((above, _), (below, line))| (below - above, line));
    let spacing = gaps.next();
    let uneven = spacing.and_then(|first| Some((first, gaps.find(|gap| gap.0 != first.0)?)));
    if let Some((first, other)) = uneven {
        let (_, line) = if first.0 > other.0 { first } else { other };
        if !line.trim().contains(DELIMITERS) {
            return rows.source.error(line, PARTED);
        }
        let number = rows.source.line_of(line);
        rows.notes.push(format!(
            "skipped empty rows inside the maze, such as the one above line {number}"
        ));
    } else if spacing.is_some_and(|(lines_apart, _)| lines_apart > 1) {
        rows.notes
            .push("skipped the blank line after every row".into());
    } else if let Some(empty) = body
        .lines()
        .find(|line| is_blank(line) && line.contains([',', ';']))
    {
        rows.notes.push(format!(
            "skipped empty rows, such as line {}",
            rows.source.line_of(empty)
        ));
    }
    Ok(body.lines().filter(|line| !is_blank(line)))
}
