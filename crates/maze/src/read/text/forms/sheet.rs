//! Rows as a spreadsheet saves them, in which an empty cell is still a cell.

use breadth_text::{is_blank, is_separator, whole_number};

use crate::read::error::Result;
use crate::read::text::legend::{Legend, Meaning};
use crate::read::text::rows::Rows;
use crate::read::text::signs;
use crate::read::text::source::{Source, filled_lines, first_line, sample};
use crate::{Form, Maze};

pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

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
    let is_filled_floor = |sign: char| is_like_empty(source.legend, sign, empty);
    let is_sheet_field =
        |field: &str| field.chars().count() <= 1 && !field.contains(is_filled_floor);
    let is_sheet_row = |line| fields(line).all(is_sheet_field) && fields(line).count() == cols;
    if !lines().all(is_sheet_row) || !lines().flat_map(fields).any(str::is_empty) {
        return None;
    }
    // Tabs that are doubled in every row may only be there to space the cells out.
    let is_every_other_empty = |line| {
        fields(line)
            .enumerate()
            .all(|(at, field)| field.is_empty() == (at % 2 == 1))
    };
    if delimiter == '\t' && lines().all(is_every_other_empty) {
        return None;
    }

    let filled_in: String = lines().flat_map(fields).collect();
    let (legend, guesses) = signs::guess(source.legend.clone(), &filled_in);
    // A sign that means what an empty field does shows that it is no such sheet after all.
    let cell_of = |field: &str| match field.chars().next() {
        None => Some((' ', empty)),
        Some(sign) if is_like_empty(&legend, sign, empty) => None,
        Some(sign) => Some((sign, meaning(&legend, sign)?)),
    };
    let mut rows = Rows::new(source, None);
    // Below a title, an empty row only keeps it apart.
    let has_title = !is_blank(source.before(body));
    let above = empty_rows_above(source, body, delimiter).filter(|_| !has_title);
    for line in above.chain(lines()) {
        for field in fields(line) {
            let (sign, cell) = cell_of(field)?;
            rows.push(sign, cell);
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
    let form = if has_digits {
        Form::Matrix
    } else {
        Form::Characters
    };
    Some(rows.finish(form))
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

/// Whether `sign` means what an `empty` field does. A wall that has a cost is open, but no floor.
fn is_like_empty(legend: &Legend, sign: char, empty: Meaning) -> bool {
    let is_breakable = legend.has_cost(sign) && legend.is_wall(sign);
    meaning(legend, sign) == Some(empty) && !is_breakable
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

    let mut lines: Vec<&str> = Vec::new();
    if is_blank(source.before(body))
        && let Some(above) = empty_rows_above(source, body, delimiter).next()
    {
        lines.push(above);
    }
    lines.extend(body.lines());
    for pair in lines.windows(2) {
        for (row, neighbour) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            if is_empty_row(row) && has_floor(neighbour) && !is_enclosed(source.legend, body) {
                return source.error(
                    row,
                    "this row's cells are all empty: fill them in, or take the row out",
                );
            }
        }
    }
    Ok(())
}

/// Whether the first and the last row are walls, as far as can be told with a delimiter and a space
/// beside each cell.
fn is_enclosed(legend: &Legend, body: &str) -> bool {
    let is_wall = |line: &str| {
        let walls = line.matches(|sign| legend.is_wall(sign)).count();
        walls * 3 >= line.trim().len()
    };
    let rows = || filled_lines(body);
    rows().next().is_some_and(is_wall)
        && rows().next_back().is_some_and(is_wall)
        && rows().count() >= 3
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
        let indent = line.len() - line.trim_start_matches(is_separator).len();
        let margin = line[..indent].matches(delimiter).count();
        if *self.margin.get_or_insert(margin) != margin {
            return source.error(
                line,
                "a cell is empty, at the start of this row or of the first",
            );
        }
        // Between digits, tabs that are all doubled only space the cells out.
        let is_spaced_out =
            || inside.contains('0') && inside.split("\t\t").all(|cell| !cell.contains('\t'));
        if delimiter == '\t'
            && let Some(at) = inside.find("\t\t")
            && !is_spaced_out()
        {
            return source.error(&inside[at + 1..], "a cell is empty");
        }
        Ok(())
    }
}
