//! The numbers around a grid: its size, and whatever else a contest's input lists there.

use breadth_text::{cells, is_blank, list_opening, offset_in, whole_number};

use super::rows::Header;
use super::source::{Source, filled_lines, first_line, sample};
use super::{characters, digits, drawing};
use crate::Maze;
use crate::read::error::Result;

const MAX_LINES_OF_NUMBERS: usize = 6;
const MAX_NUMBERS_IN_A_LINE: usize = 8;
/// Two positions.
const NUMBERS_FOR_ENDS: usize = 4;

/// A number that may be a size. One with a leading zero is a row of cells.
fn header_number(cell: &str) -> Option<u64> {
    let number = whole_number(cell)?;
    let is_float = number == 0 && cell.contains(['.', '+']);
    (cell.len() == 1 || !cell.starts_with('0') || is_float).then_some(number)
}

/// The numbers of a line that holds a few and nothing else.
pub fn numbers_in(line: &str) -> Option<Vec<u64>> {
    let numbers = cells(sample(line)).map(|cell| header_number(cell.ok()?));
    let numbers: Vec<u64> = numbers
        .take(MAX_NUMBERS_IN_A_LINE + 1)
        .collect::<Option<_>>()?;
    (1..=MAX_NUMBERS_IN_A_LINE)
        .contains(&numbers.len())
        .then_some(numbers)
}

/// `body` without its first line, if that gives a size which the lines below it have.
pub fn without_size(body: &str) -> &str {
    let Some((first, below)) = body.split_once('\n') else {
        return body;
    };
    let is_size =
        |numbers: Vec<u64>| numbers.len() == 2 && filled_lines(below).count() as u64 == numbers[0];
    if numbers_in(first).is_some_and(is_size) {
        below
    } else {
        body
    }
}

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
        let as_digits =
            |error| read_digits(source, body).map_err(|own| if may_be_size { error } else { own });
        return read_characters(source, &above, below).or_else(as_digits);
    }
    if let Some(maze) = read_under_longer_header(source, body) {
        return Ok(maze);
    }
    let fallback = || read_square(source, body).or_else(|| read_digits_among_numbers(source, body));
    let fallback = || fallback().or_else(|| read_digits_as_characters(source, body));
    read_digits(source, body).or_else(|error| fallback().ok_or(error))
}

/// A way to find the size among the numbers above a grid.
struct Size {
    rows: u64,
    cols: u64,
    is_width_first: bool,
    /// How many other numbers stand before it and after it.
    before: usize,
    after: usize,
}

/// The likeliest first.
fn sizes_among(numbers: &[u64]) -> Vec<Size> {
    let mut sizes = Vec::new();
    for (before, pair) in numbers.windows(2).enumerate().take(2) {
        let after = numbers.len() - before - 2;
        // Only a count of one case may come before the size.
        if before == 0 || numbers[0] == 1 {
            sizes.push(Size {
                rows: pair[0],
                cols: pair[1],
                is_width_first: false,
                before,
                after,
            });
            sizes.push(Size {
                rows: pair[1],
                cols: pair[0],
                is_width_first: true,
                before,
                after,
            });
        }
    }
    if numbers.len() % 2 == 1 {
        let after = numbers.len() - 1;
        sizes.push(Size {
            rows: numbers[0],
            cols: numbers[0],
            is_width_first: false,
            before: 0,
            after,
        });
    }
    sizes
}

impl Size {
    /// `maze` with notes on the numbers that were not its size, which stand from line `line` on.
    fn noted(&self, mut maze: Maze, line: usize) -> Maze {
        if self.is_width_first {
            maze.notes.push(format!(
                "the header on line {line} gives the columns first, and then the rows"
            ));
        }
        if self.before + self.after > 0 {
            maze.notes.push(format!(
                "of the numbers around the grid, from line {line}, only its size was used"
            ));
        }
        Maze {
            may_list_ends: self.after >= NUMBERS_FOR_ENDS,
            ..maze
        }
    }
}

fn read_characters(source: Source, above: &[&str], below: &str) -> Result<Maze> {
    let line = source.line_of(above[0]);
    let first_row = filled_lines(below).next().unwrap_or_default();
    let numbers: Vec<u64> = above
        .iter()
        .filter_map(|line| numbers_in(line))
        .flatten()
        .collect();
    let unused = |mut maze: Maze| {
        maze.notes.push(format!(
            "skipped the numbers above the maze, from line {line}"
        ));
        Maze {
            may_list_ends: numbers.len() >= NUMBERS_FOR_ENDS,
            ..maze
        }
    };
    if let Some(opening) = list_opening(first_row) {
        return source.error(opening, "a nested list takes no header");
    }
    if !source.legend.names_ground && drawing::begins(first_row) {
        return drawing::read(source, source.rest_from(first_row)).map(unused);
    }

    let read_as = |size: &Size| {
        let header = Header::new(source, above[0], size.rows, size.cols)?;
        Ok(size.noted(characters::read(source, below, Some(header))?, line))
    };
    let sizes = sizes_among(&numbers);
    let likeliest = read_as(&sizes[0]);
    let fitting = likeliest.or_else(|error| {
        sizes[1..]
            .iter()
            .find_map(|size| read_as(size).ok())
            .ok_or(error)
    });
    let &[number] = &numbers[..] else {
        return fitting;
    };
    fitting.or_else(|error| {
        // One number may be that of the level, unless it is as wide as a row or is the side of a
        // cut-off square.
        let maze = characters::read(source, below, None)?;
        let cols = u64::from(maze.grid.cols());
        let is_cut_off = number == cols && number > u64::from(maze.grid.rows());
        if is_cut_off || above[0].trim().len() as u64 == cols {
            Err(error)
        } else {
            Ok(unused(maze))
        }
    })
}

/// Reads the judge form or a matrix.
fn read_digits(source: Source, body: &str) -> Result<Maze> {
    let first = first_line(body);
    let mut numbers = body.lines().flat_map(cells).map(|cell| {
        let cell = cell.ok()?;
        Some((cell, header_number(cell)?))
    });
    let (Some(Some((rows_cell, rows))), Some(Some((cols_cell, cols)))) =
        (numbers.next(), numbers.next())
    else {
        return digits::read_matrix(source, body);
    };
    let rest = source.rest_after(cols_cell);
    let judge = Header::new(source, rows_cell, rows, cols)
        .and_then(|header| digits::read_judge(source, header, rest));

    let is_alone = is_blank(first_line(rest));
    let on_one_line = offset_in(first, cols_cell) < first.len();
    let is_no_cell = |cell: &str| {
        cell.chars()
            .any(|sign| sign.is_ascii_digit() && source.legend.digit(sign).is_none())
    };
    let is_header =
        (on_one_line && rows.max(cols) > 9) || is_no_cell(rows_cell) || is_no_cell(cols_cell);
    if (is_header && (is_alone || rows > 0)) || (judge.is_ok() && rows * cols == 1) {
        return judge;
    }
    // The two numbers could be cells as well.
    let is_named = |sign: char| source.legend.names(sign);
    match (judge, digits::read_matrix(source, body)) {
        (Ok(judge), Ok(_)) if is_unlike_a_row(source, rest, [rows_cell, cols_cell]) => Ok(judge),
        // Several cases and an edge list look like this, and a maze of two columns hardly does.
        (Err(error), Ok(_))
            if is_alone && on_one_line && rows.min(cols) > 1 && !first.contains(is_named) =>
        {
            Err(error)
        }
        (Ok(_), Ok(_)) => source.error(
            rows_cell,
            "ambiguous: this may be a `rows cols` header or the first cells of a matrix",
        ),
        (Ok(maze), Err(_)) => Ok(maze),
        (Err(error), Err(_)) if is_alone && on_one_line && rows.max(cols) > 1 => Err(error),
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

fn has_foreign_digit(source: Source, line: &str, below: &str) -> bool {
    line.contains(|sign: char| {
        ('2'..='9').contains(&sign) && !source.legend.names(sign) && !below.contains(sign)
    })
}

/// `rows cols` and further numbers on one line. Where the ground is named, that would pass for a
/// row.
fn read_under_longer_header(source: Source, body: &str) -> Option<Maze> {
    let (first, below) = body.split_once('\n')?;
    let numbers =
        numbers_in(first).filter(|numbers| numbers.len() > 2 && source.legend.names_ground)?;
    if filled_lines(below).count() as u64 != numbers[0] || !has_foreign_digit(source, first, below)
    {
        return None;
    }
    let (maze, size) = read_rows_and_numbers(source, below, sizes_among(&numbers).swap_remove(0))?;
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
    is_drawn
        .then(|| characters::read(source, body, None).ok())
        .flatten()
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
    digits::read_judge(source, Header::new(source, first, side, side).ok()?, below).ok()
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
                && (size.cols > 4 || others.any(digits::has_digit_above_one));
            let is_counted = size.before == 1 && size.after == 0 && size.rows.max(size.cols) > 1;
            if lists_ends || is_counted {
                return Some(size.noted(maze, source.line_of(body)));
            }
        }
    }
    None
}

fn read_rows_and_numbers(source: Source, text: &str, mut size: Size) -> Option<(Maze, Size)> {
    if size.is_width_first {
        return None;
    }
    let last_row = filled_lines(text).nth(usize::try_from(size.rows).ok()?.checked_sub(1)?)?;
    for (count, line) in filled_lines(source.below(last_row)).enumerate() {
        size.after += numbers_in(line)
            .filter(|_| count < MAX_LINES_OF_NUMBERS)?
            .len();
    }
    let maze =
        digits::read_matrix(source, &text[..offset_in(text, last_row) + last_row.len()]).ok()?;
    (u64::from(maze.grid.cols()) == size.cols).then_some((maze, size))
}
