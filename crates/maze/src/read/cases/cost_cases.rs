//! Finding the cases among grids that hold their costs. Any numbers may be a row there, so only the
//! lines that follow tell a count from the side of a square, and that from a row.

use std::io::Read;

use breadth_text::{Line, LineError, Lines, cells, is_blank};

use crate::read::text::{Spacing, numbers_in};

type Result<T> = std::result::Result<T, LineError>;

/// What a number that stands alone on the first line is.
#[derive(PartialEq)]
pub enum LoneNumber {
    Count,
    Side,
    Row,
}

/// The cells of `line` in a grid of `cols` columns.
pub fn cells_in(line: &str, cols: u64) -> u64 {
    Spacing::with_cols(line, cols).cells_in(line) as u64
}

/// Tells what `number`, which is all of the line `first`, is. The lines looked at are put back.
pub fn tell(lines: &mut Lines<impl Read>, first: &Line, number: u64) -> Result<LoneNumber> {
    let mut seen = Vec::new();
    let mut next_line = || -> Result<String> {
        while let Some(line) = lines.next_line()? {
            let text = line.text.clone();
            seen.push(line);
            if !is_blank(&text) {
                return Ok(text);
            }
        }
        Ok(String::new())
    };
    let is_separated = |line: &str| cells(line).nth(1).is_some();

    let second = next_line()?;
    let digits = first.text.trim().len();
    let mut is_side = number > 1 && cells_in(&second, number) == number;
    // Below a 2, two numbers are a header too. A square would end with the line after them, and
    // then comes another side or nothing.
    if is_side && number == 2 && is_separated(&second) {
        let third = next_line()?;
        is_side = cells(&third).count() == 2 && !is_separated(&next_line()?);
    }
    let is_row = digits > 1 && !is_separated(&second) && second.trim().len() == digits;
    for line in seen.into_iter().rev() {
        lines.put_back(line);
    }
    Ok(match (is_side, is_row) {
        (true, _) => LoneNumber::Side,
        (false, true) => LoneNumber::Row,
        (false, false) => LoneNumber::Count,
    })
}

/// The rows and columns, if `first`, the first line of a case, is a header. `has_headers` says that
/// an earlier case had one.
pub fn size_in(
    lines: &mut Lines<impl Read>,
    first: &Line,
    has_headers: bool,
) -> Result<Option<(u64, u64)>> {
    Ok(match numbers_in(&first.text).as_deref() {
        Some(&[rows, cols]) if rows.min(cols) > 0 => Some((rows, cols)),
        Some(&[side]) if has_headers || tell(lines, first, side)? == LoneNumber::Side => {
            Some((side, side))
        }
        _ => None,
    })
}
