//! Grids that hold their costs.
//!
//! Any numbers may be costs, so only the shape of the input tells a header from a row. The readings
//! are tried from the likeliest on, and where a second one fits too, a note says so.

use breadth_text::{cells, is_blank, offset_in, whole_number};

use super::cost_cells::{self, Spacing};
use super::header::{self, Size, header_number, numbers_in};
use super::{digits, empty_lines};
use crate::read::error::Result;
use crate::read::text::legend;
use crate::read::text::rows::{Header, Rows};
use crate::read::text::source::{Source, filled_lines, first_line};
use crate::{Form, Maze};

/// Longer lines of digits are hardly one number each.
const MAX_DIGITS_IN_A_COLUMN: u32 = 3;

pub fn read(source: Source, body: &str) -> Result<Maze> {
    let first = first_line(body);
    let below = source.below(first);
    let numbers = numbers_in(first).unwrap_or_default();
    if let [rows, cols] = numbers[..]
        && let Some(spacing) = spacing_that_fits(below, rows, cols)
    {
        let header = Header::new(source, first, rows, cols)?;
        let mut maze = read_cells(source, below, header, spacing)?;
        if cols == 2 && spacing == Spacing::Separated {
            maze.notes.push(format!(
                "took line {} for a header; if it is a row, put the header `{} 2` above it",
                source.line_of(first),
                rows + 1
            ));
        }
        return Ok(maze);
    }

    let as_matrix = match read_matrix(source, body) {
        Ok(maze) => return Ok(maze),
        Err(error) => error,
    };
    if let Some(maze) = read_among_numbers(source, body) {
        return maze;
    }
    // If neither reading fits, the error is that of the likelier one.
    let second = filled_lines(below).next().unwrap_or_default();
    let is_unlike_a_row = numbers.len() == 2 && cells(second).count() != 2;
    match read_in_any_layout(source, body) {
        Some(Ok(maze)) => Ok(maze),
        Some(Err(as_judge)) if is_unlike_a_row => Err(as_judge),
        _ if is_like_a_column(body) => {
            Err(as_matrix.followed_by("One column of numbers needs a header `rows 1`"))
        }
        _ => Err(as_matrix),
    }
}

/// Whether each digit of `body` is a cell. It is so if no line below the size has several numbers,
/// unless the size counts just as many cells as there are lines.
pub fn is_run_together(body: &str) -> bool {
    let Some([(_, rows), (_, cols)]) = header::first_two_numbers(body) else {
        return Spacing::of(body) == Spacing::RunTogether;
    };
    let numbers = filled_lines(body).flat_map(cells).count() as u64 - 2;
    let fits_size = rows.checked_mul(cols) == Some(numbers);
    !fits_size && Spacing::of(header::without_size(body)) == Spacing::RunTogether
}

/// Whether a cost in `text`, which may be a list, is 10 or more.
pub fn has_long_number(text: &str) -> bool {
    let is_long = |cell: &str| cell.parse::<f64>().is_ok_and(|number| number >= 10.0);
    legend::cells_in(text).any(is_long)
}

/// Whether `text` has one number a line, and they differ in length.
fn is_like_a_column(text: &str) -> bool {
    let numbers = || filled_lines(text).map(str::trim);
    let first_length = numbers().next().map(str::len);
    numbers().all(|number| whole_number(number).is_some())
        && numbers().any(|number| Some(number.len()) != first_length)
}

/// The spacing with which `text` is `rows` lines of `cols` cells.
fn spacing_that_fits(text: &str, rows: u64, cols: u64) -> Option<Spacing> {
    if rows == 0 || filled_lines(text).count() as u64 != rows {
        return None;
    }
    let spacing = Spacing::with_cols(text, cols);
    let mut widths = filled_lines(text).map(|line| spacing.cells_in(line) as u64);
    widths.all(|width| width == cols).then_some(spacing)
}

/// Reads exactly as many cells as the header gives, whatever lines they stand on.
fn read_cells(source: Source, text: &str, header: Header, spacing: Spacing) -> Result<Maze> {
    let mut rows = Rows::new(source, None);
    for line in filled_lines(text) {
        cost_cells::push(&mut rows, line, spacing)?;
        rows.check_room(header, line)?;
    }
    let turned = digits::width_first(header, text, |line| spacing.cells_in(line));
    rows.notes.extend(turned);
    rows.finish_judge(header)
}

/// Reads the judge form, if the first line or two have a header and nothing else.
fn read_in_any_layout(source: Source, body: &str) -> Option<Result<Maze>> {
    let [(rows_cell, rows), (cols_cell, cols)] = header::first_two_numbers(body)?;
    let below = source.rest_after(cols_cell);
    if !is_blank(first_line(below)) {
        return None;
    }
    let header = Header::new(source, rows_cell, rows, cols);
    Some(header.and_then(|header| {
        let count = filled_lines(below).flat_map(cells).count();
        let spacing = if count == header.area() {
            Spacing::Separated
        } else {
            Spacing::of(below)
        };
        read_cells(source, below, header, spacing)
    }))
}

/// Reads rows that have other numbers around them than a plain header: the side of a square, a
/// count of one case, or the ends.
fn read_among_numbers(source: Source, body: &str) -> Option<Result<Maze>> {
    let mut numbers = Vec::new();
    for line in filled_lines(body).take(header::MAX_LINES_OF_NUMBERS) {
        numbers.extend(numbers_in(line)?);
        let below = source.below(line);
        for size in header::sizes_among(&numbers) {
            let Some((text, size)) = header::rows_and_numbers(source, below, size) else {
                continue;
            };
            let Some(spacing) = spacing_that_fits(text, size.rows, size.cols) else {
                continue;
            };
            let above = &body[..offset_in(body, below)];
            if !are_plainly_no_rows(above, source.rest_after(text), size) {
                continue;
            }
            let maze = Header::new(source, line, size.rows, size.cols)
                .and_then(|header| read_cells(source, text, header, spacing));
            return Some(maze.map(|maze| size.noted(maze, source.line_of(body))));
        }
    }
    None
}

/// Whether the lines `above` and `below` a grid of `size` are unlike rows that were mistyped, or
/// that a header forgot.
fn are_plainly_no_rows(above: &str, below: &str, size: Size) -> bool {
    let is_as_wide = |line: &str| cells(line).count() as u64 == size.cols;
    let mut others = filled_lines(above).skip(1).chain(filled_lines(below));
    let is_one_line = filled_lines(above).count() == 1 && is_blank(below);
    let is_usual = is_one_line || [0, header::NUMBERS_FOR_ENDS].contains(&size.after);
    is_usual && size.rows.min(size.cols) > 1 && !others.any(is_as_wide)
}

/// Reads one row a line, with no header.
fn read_matrix(source: Source, body: &str) -> Result<Maze> {
    let spacing = Spacing::of(body);
    let mut maze = match spacing {
        Spacing::Separated => digits::read_matrix(source, body)?,
        Spacing::RunTogether => {
            let mut rows = Rows::new(source, None);
            for line in empty_lines::skip(&mut rows, body)? {
                digits::push_run_together(&mut rows, line)?;
            }
            rows.finish(Form::Matrix)?
        }
    };
    let [rows, cols] = [maze.grid.rows(), maze.grid.cols()];
    let is_narrow = (2..=MAX_DIGITS_IN_A_COLUMN).contains(&cols) && rows > cols;
    if spacing == Spacing::RunTogether && is_narrow {
        maze.notes.push(format!(
            "took each digit for a cell; a header `{rows} 1` makes each line one number"
        ));
    } else if (spacing == Spacing::Separated || cols == 1) && may_have_header(body, rows, cols) {
        maze.notes.push(format!(
            "took line {} for a row of costs, though it could be a header or labels",
            source.line_of(body)
        ));
    }
    Ok(maze)
}

/// Whether the first cells of a matrix of this size say enough about it to raise a doubt.
fn may_have_header(body: &str, rows: u32, cols: u32) -> bool {
    let [rows, cols] = [rows, cols].map(u64::from);
    let first_cells = cells(first_line(body)).flatten().map(header_number);
    let counts_columns = first_cells.eq((0..cols).map(Some)) && cols > 2 && rows > 1;
    let Some([(_, first), (_, second)]) = header::first_two_numbers(body) else {
        return counts_columns;
    };
    let fits_area = first.checked_mul(second) == Some(rows * cols - 2) && first.min(second) > 0;
    let fits_lines = rows > 1 && first == rows - 1 && (second == cols || cols == 1);
    // Under a header of two columns, a missing row goes unnoticed.
    let is_cut_off = cols == 2 && second == 2 && first >= rows;
    counts_columns || fits_area || fits_lines || is_cut_off
}
