//! From a board's cells to the numbers of its tiles.

use breadth_text::{TextError, excerpt, whole_number};

use crate::read::error::Result;

/// Tiles can be run together while each is one digit, and up to 16 if they are hexadecimal.
const MAX_DECIMAL_RUN: usize = 10;
const MAX_HEXADECIMAL_RUN: usize = 16;

/// Beside 0 and underscores, in either letter case.
const BLANKS: [&str; 18] = [
    "x", ".", "b", "*", "-", "--", "-1", "-1.0", "?", "□", "·", "none", "null", "nil", "na", "nan",
    "blank", "empty",
];

/// Whether `character` is usual in a row of tiles, and so no sign of a title.
pub fn is_tile_character(character: char) -> bool {
    character.is_ascii_digit() || "xX_.".contains(character)
}

/// Whether `cell` is a sign or a word for the blank. An empty cell is one too.
fn is_blank_sign(cell: &str) -> bool {
    cell.bytes().all(|byte| byte == b'_')
        || BLANKS.iter().any(|blank| cell.eq_ignore_ascii_case(blank))
}

/// Whether `cell` is the blank, in any notation.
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

/// Splits `23415x768` or `234 15x 768` into tiles, with a row for each run. Rows that are not all
/// runs stay as they are.
pub fn split_runs<'a>(rows: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    let cells = || rows.iter().flatten().copied();
    let is_run = |cell: &str| cell.len() > 1 && cell.chars().all(is_sign_in_a_run);
    // `01 02` and `1.0 2.0` are numbers, although each has several characters.
    let have_leading_zeros = cells().all(|cell| cell.starts_with('0'));
    let are_floats = cells().all(|cell| cell.ends_with(".0") || cell.ends_with('.'));
    let are_padded_numbers = (have_leading_zeros || are_floats) && cells().nth(1).is_some();

    let max_tiles = if is_hexadecimal(cells()) {
        MAX_HEXADECIMAL_RUN
    } else {
        MAX_DECIMAL_RUN
    };
    let tile_count: usize = cells().map(str::len).sum();
    if are_padded_numbers || !cells().all(is_run) || tile_count > max_tiles {
        return rows.to_vec();
    }
    // A run is ASCII, so each byte is a tile.
    let tiles_of = |run: &'a str| (0..run.len()).map(|at| &run[at..=at]).collect();
    cells().map(tiles_of).collect()
}

/// The number of each cell, with 0 for the blank.
pub fn numbers(text: &str, cells: &[&str], note: &mut dyn FnMut(String)) -> Result<Vec<u16>> {
    // Alone, a word for the blank is a spreadsheet's missing value, not a board of one cell.
    if let &[cell] = cells
        && is_blank_sign(cell)
        && !cell.chars().all(is_tile_character)
    {
        let message = format!("`{}` is not a board", excerpt(cell));
        return Err(TextError::at(text, cell, message));
    }

    let is_hexadecimal =
        cells.len() <= MAX_HEXADECIMAL_RUN && is_hexadecimal(cells.iter().copied());
    let mut tiles = Vec::with_capacity(cells.len());
    for cell in cells {
        if is_hexadecimal
            && cell.len() == 1
            && let Ok(digit) = u16::from_str_radix(cell, 16)
        {
            tiles.push(digit);
        } else {
            tiles.push(number(text, cell)?);
        }
    }
    if is_hexadecimal {
        note("took the letters for hexadecimal tiles: A is 10".into());
    }
    take_largest_for_blank(&mut tiles, note);
    Ok(tiles)
}

/// If the tiles are numbered from 1 with no blank, as some programs do, makes the largest the
/// blank.
fn take_largest_for_blank(tiles: &mut [u16], note: &mut dyn FnMut(String)) {
    let count = tiles.len();
    let mut sorted = tiles.to_vec();
    sorted.sort_unstable();
    let count_from_one = sorted.into_iter().map(usize::from).eq(1..=count);
    if count < 2 || !count_from_one {
        return;
    }
    for tile in tiles {
        if usize::from(*tile) == count {
            *tile = 0;
        }
    }
    note(format!("there is no blank, so {count} was taken for it"));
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
        "is out of range: tiles can be run together only on a board of up to 10 cells, \
         or in hexadecimal"
    } else if number.is_some() || cell.starts_with('-') {
        "is out of range for a tile"
    } else {
        "is not a tile: expected a number, or x, 0, _ or . for the blank"
    };
    let message = format!("`{}` {cause}", excerpt(cell));
    Err(TextError::at(text, cell, message))
}
