//! The numbers around a grid: its size, and whatever else a contest's input lists there.

mod numbers;
mod size;

use breadth_text::{cells, is_blank, list_opening, offset_in};

pub use numbers::{
    MAX_LINES_OF_NUMBERS, first_two_numbers, header_number, numbers_in, without_size,
};
pub use size::{NUMBERS_FOR_ENDS, Size, rows_and_numbers, sizes_among};

use super::{characters, digits, drawing};
use crate::Maze;
use crate::read::error::Result;
use crate::read::text::rows::Header;
use crate::read::text::source::{Source, filled_lines, first_line, sample};

/// Reads a maze whose first line is digits: a header, or already a row.
pub fn read_from_numbers(source: Source, body: &str) -> Result<Maze> {
    let lines = filled_lines(body).take(MAX_LINES_OF_NUMBERS);
    let above: Vec<&str> = lines
        .take_while(|line| numbers_in(line).is_some())
        .collect();
    let below = above.last().map_or(body, |last| source.below(last));
    let has_characters =
        !above.is_empty() && !is_blank(below) && !digits::begins(source.legend, below);
    if has_characters {
        let may_be_size = above.iter().any(|line| digits::has_digit_above_one(line))
            || !first_line(body).contains('0');
        // If neither reading fits, the error is that of the likelier one.
        return read_characters(source, &above, below).or_else(|as_characters| {
            match read_digits(source, body) {
                Err(_) if may_be_size => Err(as_characters),
                as_digits => as_digits,
            }
        });
    }
    if let Some(maze) = read_under_longer_header(source, body) {
        return Ok(maze);
    }
    // The rarer forms get their turn only if the usual ones fail, whose error then stands.
    read_digits(source, body).or_else(|error| {
        read_square(source, body)
            .or_else(|| read_digits_among_numbers(source, body))
            .or_else(|| read_digits_as_characters(source, body))
            .ok_or(error)
    })
}

/// Reads the characters `below` the lines of numbers `above`.
fn read_characters(source: Source, above: &[&str], below: &str) -> Result<Maze> {
    let line = source.line_of(above[0]);
    let first_row = filled_lines(below).next().unwrap_or_default();
    let numbers: Vec<u64> = above
        .iter()
        .filter_map(|line| numbers_in(line))
        .flatten()
        .collect();
    let with_numbers_skipped = |mut maze: Maze| {
        maze.notes.push(format!(
            "skipped the numbers above the maze, from line {line}"
        ));
        maze.may_list_ends = numbers.len() >= NUMBERS_FOR_ENDS;
        maze
    };
    if let Some(opening) = list_opening(first_row) {
        return source.error(opening, "a nested list takes no header");
    }
    if !source.legend.names_ground && drawing::begins(first_row) {
        return drawing::read(source, source.rest_from(first_row)).map(with_numbers_skipped);
    }

    let read_as = |size: &Size| -> Result<Maze> {
        let header = Header::new(source, above[0], size.rows, size.cols)?;
        let maze = characters::read(source, below, Some(header))?;
        Ok(size.noted(maze, line))
    };
    let sizes = sizes_among(&numbers);
    let error = match read_as(&sizes[0]) {
        Ok(maze) => return Ok(maze),
        Err(error) => error,
    };
    if let Some(maze) = sizes[1..].iter().find_map(|size| read_as(size).ok()) {
        return Ok(maze);
    }

    // One number may be that of the level, unless it is as wide as a row or is the side of a
    // cut-off square.
    let &[number] = &numbers[..] else {
        return Err(error);
    };
    let maze = characters::read(source, below, None)?;
    let cols = u64::from(maze.grid.cols());
    let is_cut_off = number == cols && number > u64::from(maze.grid.rows());
    if is_cut_off || above[0].trim().len() as u64 == cols {
        Err(error)
    } else {
        Ok(with_numbers_skipped(maze))
    }
}

/// Reads the judge form or a matrix. Its first two numbers may be a header or two cells, so where
/// they do not show which, both readings are tried.
fn read_digits(source: Source, body: &str) -> Result<Maze> {
    let first = first_line(body);
    let Some([(rows_cell, rows), (cols_cell, cols)]) = first_two_numbers(body) else {
        return digits::read_matrix(source, body);
    };
    let rest = source.rest_after(cols_cell);
    let judge = Header::new(source, rows_cell, rows, cols)
        .and_then(|header| digits::read_judge(source, header, rest));

    let is_alone = is_blank(first_line(rest));
    let on_one_line = offset_in(first, cols_cell) < first.len();
    let is_no_cell = |sign: char| sign.is_ascii_digit() && source.legend.digit(sign).is_none();
    let has_several_digits = rows.max(cols) >= 10;
    let is_header = (on_one_line && has_several_digits)
        || rows_cell.contains(is_no_cell)
        || cols_cell.contains(is_no_cell);
    let is_one_cell = judge.is_ok() && rows * cols == 1;
    if is_one_cell || (is_header && (is_alone || rows > 0)) {
        return judge;
    }
    // The two numbers could be cells as well.
    let has_own_line = is_alone && on_one_line;
    let is_named = |sign: char| source.legend.names(sign);
    match (judge, digits::read_matrix(source, body)) {
        (Ok(judge), Ok(_)) if is_unlike_a_row(source, rest, [rows_cell, cols_cell]) => Ok(judge),
        // Several cases and an edge list look like this, and a maze of two columns hardly does.
        (Err(error), Ok(_)) if has_own_line && rows.min(cols) > 1 && !first.contains(is_named) => {
            Err(error)
        }
        (Ok(_), Ok(_)) => source.error(
            rows_cell,
            "ambiguous: this may be a `rows cols` header or the first cells of a matrix",
        ),
        (Ok(maze), Err(_)) => Ok(maze),
        (Err(error), Err(_)) if has_own_line && rows.max(cols) > 1 => Err(error),
        (Err(_), matrix) => matrix,
    }
}

/// Whether the numbers above two columns have a digit that the rows lack, or a marker that stands
/// further down.
fn is_unlike_a_row(source: Source, below: &str, header: [&str; 2]) -> bool {
    let is_marker_below = |sign: char| source.legend.marker(sign).is_some() && below.contains(sign);
    header
        .iter()
        .any(|number| number.contains(is_marker_below) || has_foreign_digit(source, number, below))
}

/// Whether `line` has a digit above 1 that is neither named nor found `below`.
fn has_foreign_digit(source: Source, line: &str, below: &str) -> bool {
    line.contains(|sign: char| {
        ('2'..='9').contains(&sign) && !source.legend.names(sign) && !below.contains(sign)
    })
}

/// `rows cols` and further numbers on one line. Where the ground is named, that would pass for a
/// row.
fn read_under_longer_header(source: Source, body: &str) -> Option<Maze> {
    let (first, below) = body.split_once('\n')?;
    let numbers = numbers_in(first)?;
    if numbers.len() <= 2 || !source.legend.names_ground {
        return None;
    }
    if filled_lines(below).count() as u64 != numbers[0] || !has_foreign_digit(source, first, below)
    {
        return None;
    }
    let (maze, size) = read_rows_and_numbers(source, below, sizes_among(&numbers)[0])?;
    Some(size.noted(maze, source.line_of(body)))
}

/// A drawing whose walls are a named digit, with spaces or other signs between them: `0___0  0`.
fn read_digits_as_characters(source: Source, body: &str) -> Option<Maze> {
    let signs = || filled_lines(body).flat_map(|line| line.trim().chars());
    let others = signs().filter(|sign| !sign.is_ascii_digit()).count();
    let has_runs = cells(sample(first_line(body)))
        .flatten()
        .any(|cell| cell.len() > 3);
    // A few other signs are typing errors.
    let is_drawn = source.legend.names_ground && has_runs && others * 8 > signs().count();
    if !is_drawn {
        return None;
    }
    characters::read(source, body, None).ok()
}

/// Digits under a header of one number, their side.
fn read_square(source: Source, body: &str) -> Option<Maze> {
    let (first, below) = body.split_once('\n')?;
    let &[side] = &numbers_in(first)?[..] else {
        return None;
    };
    if side < 2 || filled_lines(below).count() as u64 != side {
        return None;
    }
    let header = Header::new(source, first, side, side).ok()?;
    digits::read_judge(source, header, below).ok()
}

/// Digits, one row a line, with a count of one above their header or with their ends above or below
/// them.
fn read_digits_among_numbers(source: Source, body: &str) -> Option<Maze> {
    let mut numbers = Vec::new();
    for line in filled_lines(body).take(MAX_LINES_OF_NUMBERS) {
        numbers.extend(numbers_in(line)?);
        let below = source.below(line);
        let fitting = sizes_among(&numbers)
            .into_iter()
            .find_map(|size| read_rows_and_numbers(source, below, size));
        if let Some((maze, size)) = fitting {
            // Numbers that could be cells may be rows that the header forgot.
            let mut others = filled_lines(source.below(first_line(body)));
            let lists_ends = size.after == NUMBERS_FOR_ENDS
                && (size.cols > NUMBERS_FOR_ENDS as u64 || others.any(digits::has_digit_above_one));
            let is_counted = size.before == 1 && size.after == 0 && size.rows.max(size.cols) > 1;
            if lists_ends || is_counted {
                return Some(size.noted(maze, source.line_of(body)));
            }
        }
    }
    None
}

/// Reads a matrix of `size` from the start of `text`. The size comes back with the numbers below
/// the matrix counted in.
fn read_rows_and_numbers(source: Source, text: &str, size: Size) -> Option<(Maze, Size)> {
    let (rows, size) = rows_and_numbers(source, text, size)?;
    let maze = digits::read_matrix(source, rows).ok()?;
    (u64::from(maze.grid.cols()) == size.cols).then_some((maze, size))
}
