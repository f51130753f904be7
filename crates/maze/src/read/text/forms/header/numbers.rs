//! Lines that hold a few numbers and nothing else.

use breadth_text::{cells, whole_number};

use crate::read::text::source::{filled_lines, sample};

/// The most such lines that stand above a grid, or below it.
pub const MAX_LINES_OF_NUMBERS: usize = 6;
const MAX_NUMBERS_IN_A_LINE: usize = 8;

/// A number that may be a size. One with a leading zero is a row of cells.
pub fn header_number(cell: &str) -> Option<u64> {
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

/// The first two cells of `body`, each with its value, if they may be a size.
pub fn first_two_numbers(body: &str) -> Option<[(&str, u64); 2]> {
    let mut numbers = body.lines().flat_map(cells).map(|cell| {
        let cell = cell.ok()?;
        Some((cell, header_number(cell)?))
    });
    Some([numbers.next()??, numbers.next()??])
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
