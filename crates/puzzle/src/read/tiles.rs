//! From a board's cells to the numbers of its tiles.

use breadth_text::{TextError, excerpt, whole_number};

use super::error::Result;

/// Tiles can be run together while each is one digit, and up to 16 if they are hexadecimal.
const MAX_DECIMAL_RUN: usize = 10;
const MAX_HEXADECIMAL_RUN: usize = 16;

/// Beside 0 and underscores, in either letter case.
const BLANKS: [&str; 18] = [
    "x", ".", "b", "*", "-", "--", "-1", "-1.0", "?", "□", "·", "none", "null", "nil", "na", "nan",
    "blank", "empty",
];

pub fn is_tile_character(character: char) -> bool {
    character.is_ascii_digit() || "xX_.".contains(character)
}

fn is_blank_sign(cell: &str) -> bool {
    cell.bytes().all(|byte| byte == b'_')
        || BLANKS.iter().any(|blank| cell.eq_ignore_ascii_case(blank))
}

pub fn is_blank(cell: &str) -> bool {
    is_blank_sign(cell) || whole_number(cell) == Some(0)
}

/// Whether `cell` may be a tile, or a run of them.
pub fn is_cell(cell: &str) -> bool {
    is_blank_sign(cell) || whole_number(cell).is_some() || cell.chars().all(is_sign_in_a_run)
}

fn is_sign_in_a_run(sign: char) -> bool {
    sign.is_ascii_hexdigit() || "xX_.*-?".contains(sign)
}

/// Whether letters stand for the tiles from 10 on. A `b` without an `a` is a blank.
fn is_hexadecimal<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    cells.any(|cell| cell.contains(['a', 'A']) && cell.chars().all(is_sign_in_a_run))
}

/// Splits `23415x768` or `234 15x 768` into tiles, with a row for each run.
pub fn spread<'a>(rows: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    let cells = || rows.iter().flatten().copied();
    let is_run = |cell: &str| cell.len() > 1 && cell.chars().all(is_sign_in_a_run);
    let are_padded = cells().all(|cell| cell.starts_with('0'))
        || cells().all(|cell| cell.ends_with(".0") || cell.ends_with('.'));
    let most = if is_hexadecimal(cells()) {
        MAX_HEXADECIMAL_RUN
    } else {
        MAX_DECIMAL_RUN
    };
    if (are_padded && cells().nth(1).is_some())
        || !cells().all(is_run)
        || cells().map(str::len).sum::<usize>() > most
    {
        return rows.to_vec();
    }
    cells()
        .map(|cell| (0..cell.len()).map(|at| &cell[at..=at]).collect())
        .collect()
}

/// The number of each cell, with 0 for the blank.
pub fn numbers(text: &str, cells: &[&str], note: &mut dyn FnMut(String)) -> Result<Vec<u16>> {
    let is_hexadecimal =
        cells.len() <= MAX_HEXADECIMAL_RUN && is_hexadecimal(cells.iter().copied());
    let number = |&cell: &&str| {
        let digit = u16::from_str_radix(cell, 16)
            .ok()
            .filter(|_| is_hexadecimal && cell.len() == 1);
        digit.map_or_else(|| number(text, cell), Ok)
    };
    // Alone, a word for the blank is a spreadsheet's missing value, not a board of one cell.
    if let &[cell] = cells
        && is_blank_sign(cell)
        && !cell.chars().all(is_tile_character)
    {
        return Err(TextError::at(
            text,
            cell,
            format!("`{}` is not a board", excerpt(cell)),
        ));
    }
    let mut tiles = cells.iter().map(number).collect::<Result<Vec<u16>>>()?;
    if is_hexadecimal {
        note("took the letters for hexadecimal tiles: A is 10".into());
    }
    let count = tiles.len();
    let mut sorted = tiles.clone();
    sorted.sort_unstable();
    if count > 1 && sorted.iter().map(|&tile| usize::from(tile)).eq(1..=count) {
        tiles
            .iter_mut()
            .filter(|tile| usize::from(**tile) == count)
            .for_each(|tile| *tile = 0);
        note(format!("there is no blank, so {count} was taken for it"));
    }
    Ok(tiles)
}

fn number(text: &str, cell: &str) -> Result<u16> {
    if is_blank_sign(cell) {
        return Ok(0);
    }
    // NumPy prints a float as `7.`.
    let number = whole_number(cell.strip_suffix('.').unwrap_or(cell));
    if let Some(tile) = number.and_then(|number| u16::try_from(number).ok()) {
        return Ok(tile);
    }
    let cause = if cell.len() > MAX_DECIMAL_RUN && cell.chars().all(is_tile_character) {
        "is out of range: tiles can be run together only on a board of up to 10 cells, or in hexadecimal"
    } else if number.is_some() || cell.starts_with('-') {
        "is out of range for a tile"
    } else {
        "is not a tile: expected a number, or x, 0, _ or . for the blank"
    };
    Err(TextError::at(
        text,
        cell,
        format!("`{}` {cause}", excerpt(cell)),
    ))
}
