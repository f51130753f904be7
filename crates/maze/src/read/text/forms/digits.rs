//! Mazes of 0 and 1: the judge form and the matrix.

use breadth_text::{cells, is_blank, is_separator, whole_number};

use super::cost_cells::{self, Spacing};
use super::sheet::Columns;
use super::{empty_lines, plain_digits};
use crate::read::text::legend::Legend;
use crate::read::text::rows::{Header, Rows};
use crate::read::text::source::{Source, filled_lines, sample};

use crate::maze::NamedEnds;
use crate::read::error::Result;
use crate::{Cell, Form, Grid, Maze};

const EXPECTED: &str = "0 (open) or 1 (wall)";
const NAMING: &str =
    "--start, --goal, --wall and --open name other digits, and --costs makes them costs";
const BOOLEANS: &str =
    "took true for 1 and false for 0, so true is a wall unless --open 1 or --wall 0 is given";

/// The digit that `true` or `false` stands for.
fn boolean(cell: &str) -> Option<char> {
    if cell.eq_ignore_ascii_case("false") {
        Some('0')
    } else if cell.eq_ignore_ascii_case("true") {
        Some('1')
    } else {
        None
    }
}

pub fn begins_with_truth_value(line: &str) -> bool {
    let mut first_cells = cells(sample(line)).flatten().take(2);
    !is_blank(line) && first_cells.all(|cell| boolean(cell).is_some())
}

/// The signs of `line` that tell its form: not separators, and not letters that mark an end.
fn telling_signs<'a>(legend: &'a Legend, line: &'a str) -> impl Iterator<Item = char> + Clone + 'a {
    let tells = |&sign: &char| {
        !is_separator(sign) && (sign.is_ascii_digit() || legend.marker(sign).is_none())
    };
    sample(line).chars().filter(tells)
}

/// Whether `line` is mostly digits, or truth values.
pub fn is_numeric(legend: &Legend, line: &str) -> bool {
    if begins_with_truth_value(line) {
        return true;
    }
    let signs = telling_signs(legend, line);
    let digits = signs.clone().filter(char::is_ascii_digit).count();
    let is_other_ground = |sign: char| !sign.is_ascii_digit() && legend.names(sign);
    digits > 0 && digits * 2 >= signs.clone().count() && !signs.into_iter().any(is_other_ground)
}

/// Whether `text` begins with digits, which a row of nothing but markers does not settle.
pub fn begins(legend: &Legend, text: &str) -> bool {
    let telling = filled_lines(text).find(|line| telling_signs(legend, line).next().is_some());
    telling.is_some_and(|line| is_numeric(legend, line))
}

/// Whether `line` has a digit that no plain row of 0 and 1 has.
pub fn has_digit_above_one(line: &str) -> bool {
    line.contains(|sign| ('2'..='9').contains(&sign))
}

/// The number of cells in a line of digits.
pub fn cells_in(line: &str) -> usize {
    cells(line)
        .flatten()
        .map(|cell| digits_of(cell).count())
        .sum()
}

/// Reads exactly as many cells as the header gives, in any layout.
pub fn read_judge(source: Source, header: Header, body: &str) -> Result<Maze> {
    let mut rows = Rows::new(source, None);
    for line in body.lines() {
        let room = header.area() - rows.open.len();
        let rest = plain_digits::take(source.legend, line, room, &mut rows.open);
        for cell in cells(rest) {
            for (place, digit) in digits_of(source.filled(cell)?) {
                push_digit(&mut rows, place, digit)?;
                rows.check_room(header, place)?;
            }
        }
    }
    rows.notes.extend(width_first(header, body, cells_in));
    rows.finish_judge(header)
}

/// The note for lines that would fit the header the other way round. A judge would not look at the
/// lines either.
pub fn width_first(
    Header { rows, cols }: Header,
    body: &str,
    cells_in: impl Fn(&str) -> usize,
) -> Option<String> {
    let lines = filled_lines(body);
    let is_turned =
        rows != cols && rows.min(cols) > 1 && lines.clone().next().map(cells_in) == Some(rows);
    if !is_turned || lines.count() != cols {
        return None;
    }
    Some(format!(
        "the header was read as {rows} rows and {cols} columns, but the lines are {cols} of {rows} \
         cells; if it gives the columns first, swap its numbers or take it out"
    ))
}

/// Reads one row a line.
pub fn read_matrix(source: Source, body: &str) -> Result<Maze> {
    let mut rows = Rows::new(source, None);
    let mut columns = Columns::default();
    let is_parted = !body.trim().contains('\n') && has_cells_between_semicolons(body);
    for line in empty_lines::skip(&mut rows, body)? {
        columns.check(source, line)?;
        push_rows(&mut rows, line, is_parted)?;
    }
    rows.finish(Form::Matrix)
}

/// Whether semicolons part rows, as in `0 1; 1 0`, where they stand beside another separator.
pub fn has_cells_between_semicolons(text: &str) -> bool {
    text.split([';', '\n'])
        .any(|part| cells(part).nth(1).is_some())
}

/// Adds `text` as one row, or if it `is_parted` as the rows between its semicolons and line ends.
pub fn push_rows(rows: &mut Rows, text: &str, is_parted: bool) -> Result<()> {
    if !is_parted {
        push_row(rows, text)?;
        return rows.end_row(text);
    }
    for row in text.split([';', '\n']).filter(|row| !is_blank(row)) {
        push_row(rows, row)?;
        rows.end_row(row)?;
    }
    Ok(())
}

/// Adds `line` as one row, with a cell for each digit.
pub fn push_run_together(rows: &mut Rows, line: &str) -> Result<()> {
    if rows.source.legend.has_digit_costs {
        cost_cells::push(rows, line, Spacing::RunTogether)?;
    } else {
        push_row(rows, line)?;
    }
    rows.end_row(line)
}

/// Adds the cells of `line`, which are either all separated or all run together.
fn push_row(rows: &mut Rows, line: &str) -> Result<()> {
    let source = rows.source;
    if source.legend.has_digit_costs {
        return cost_cells::push(rows, line, Spacing::Separated);
    }
    let is_separated = cells(line).nth(1).is_some();
    // Separated cells of several digits are an error, which the fast path would not see.
    let second_byte = line.trim_ascii_start().as_bytes().get(1);
    let has_long_cell = is_separated && second_byte.is_some_and(u8::is_ascii_digit);
    let rest = if has_long_cell {
        line
    } else {
        plain_digits::take(source.legend, line, Grid::MAX_CELLS, &mut rows.open)
    };
    for cell in cells(rest) {
        let cell = source.filled(cell)?;
        let before = rows.open.len();
        for (place, digit) in digits_of(cell) {
            push_digit(rows, place, digit)?;
        }
        if is_separated && rows.open.len() - before > 1 {
            return source.not_one_cell(cell);
        }
    }
    Ok(())
}

/// The characters of a cell, each with its place. `1.0`, `1.` and `true` are the one digit 1.
fn digits_of(cell: &str) -> impl Iterator<Item = (&str, char)> {
    let spelt_out = if cell.contains(['.', '+']) {
        float_digit(cell)
    } else {
        boolean(cell)
    };
    let count = if spelt_out.is_some() { 1 } else { usize::MAX };
    let characters = cell.char_indices().take(count);
    characters.map(move |(at, character)| (&cell[at..], spelt_out.unwrap_or(character)))
}

/// The digit that a float such as `1.0`, `1.` or `1e+00` stands for.
fn float_digit(cell: &str) -> Option<char> {
    let without_point = match cell.strip_suffix('.') {
        Some(digit) if digit.len() == 1 => digit,
        _ => cell,
    };
    let number = u32::try_from(whole_number(without_point)?).ok()?;
    char::from_digit(number, 10)
}

fn push_digit(rows: &mut Rows, place: &str, digit: char) -> Result<()> {
    if rows.open.len() == 0 && boolean(place).is_some() {
        rows.notes.push(BOOLEANS.into());
    }
    match rows.source.legend.digit(digit) {
        Some(cell) => rows.push(digit, cell),
        None if place.starts_with("...") => {
            return rows
                .source
                .error(place, "the program that printed this left cells out");
        }
        None if digit.is_ascii_digit() => {
            return rows.source.unknown(place, &format!("{EXPECTED}; {NAMING}"));
        }
        None => return rows.source.unknown(place, EXPECTED),
    }
    Ok(())
}

/// The note for a grid of 0 and 1 that would make more sense the other way round.
pub fn walled_corners(maze: &Maze, legend: &Legend, named: &NamedEnds) -> Option<String> {
    let grid = &maze.grid;
    let has_ends = named.has_cells() || maze.markers.iter().any(|cells| !cells.is_empty());
    let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
    if has_ends || legend.names_ground || grid.is_open(Cell::default()) || grid.is_open(last) {
        return None;
    }
    let across = (0..grid.cols()).flat_map(|col| [Cell::new(0, col), Cell::new(last.row, col)]);
    let down = (0..grid.rows()).flat_map(|row| [Cell::new(row, 0), Cell::new(row, last.col)]);
    let border = across.chain(down);
    let gaps = border.filter(|&cell| grid.is_open(cell)).count() as u32;
    // An outer wall explains the corners. It has two gaps, or is open for a tenth of its length.
    let has_outer_wall = gaps <= 2.max((grid.rows() + grid.cols()) / 5);
    let is_odd = maze.form == Form::Judge || (maze.form == Form::Matrix && !has_outer_wall);
    let note = "the top-left and bottom-right cells are both walls; if 1 means open, add --open 1";
    is_odd.then(|| note.into())
}
