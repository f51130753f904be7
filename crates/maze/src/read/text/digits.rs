//! Mazes of 0 and 1: the judge form and the matrix.

use breadth_text::{cells, is_blank, is_separator, whole_number};

use super::legend::{Legend, Meaning};
use super::rows::{Header, Rows};
use super::sheet::{self, Columns};
use super::source::{Source, filled_lines, sample};
use crate::bits::{Bits, low_bits};
use crate::maze::NamedEnds;
use crate::read::error::Result;
use crate::{Cell, Form, Grid, Maze};

const EXPECTED: &str = "0 (open) or 1 (wall)";
const NAMING: &str = "--start, --goal, --wall and --open name other digits";
const BOOLEANS: &str =
    "took true for 1 and false for 0, so true is a wall unless --open 1 or --wall 0 is given";

fn boolean(cell: &str) -> Option<char> {
    [("false", '0'), ("true", '1')]
        .iter()
        .find(|(word, _)| cell.eq_ignore_ascii_case(word))
        .map(|&(_, digit)| digit)
}

pub fn begins_with_truth_value(line: &str) -> bool {
    cells(sample(line))
        .flatten()
        .take(2)
        .map(boolean)
        .all(|digit| digit.is_some())
        && !is_blank(line)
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
    let area = header.rows * header.cols;
    let promised = format!(
        "the header gives {}×{} = {area} cells",
        header.rows, header.cols
    );
    let mut rows = Rows::new(source, None);
    for line in body.lines() {
        let room = area - rows.open.len();
        for cell in cells(take_plain_cells(source.legend, line, room, &mut rows.open)) {
            for (place, digit) in digits_of(source.filled(cell)?) {
                push_digit(&mut rows, place, digit)?;
                if rows.open.len() > area {
                    return source.error(place, format!("too many cells: {promised}"));
                }
            }
        }
    }
    if rows.open.len() < area {
        let message = format!(
            "too few cells: {promised}, but only {} follow",
            rows.open.len()
        );
        return source.error_after(source.text, message);
    }
    rows.notes.extend(width_first(header, body));
    Ok(rows.cut_into_rows(header.cols, Form::Judge))
}

/// The note for lines that would fit the header the other way round. A judge would not look at the
/// lines either.
fn width_first(Header { rows, cols }: Header, body: &str) -> Option<String> {
    let lines = filled_lines(body);
    let is_turned =
        rows != cols && rows.min(cols) > 1 && lines.clone().next().map(cells_in) == Some(rows);
    (is_turned && lines.count() == cols).then(|| {
        format!(
            "the header was read as {rows} rows and {cols} columns, but the lines are {cols} of {rows} cells; \
             if it gives the columns first, swap its numbers or take it out"
        )
    })
}

/// Reads one row a line.
pub fn read_matrix(source: Source, body: &str) -> Result<Maze> {
    let mut rows = Rows::new(source, None);
    let mut columns = Columns::default();
    let is_parted = !body.trim().contains('\n') && has_cells_between_semicolons(body);
    for line in sheet::unbroken_lines(&mut rows, body)? {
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

/// Adds the cells of `line`, which are either all separated or all run together.
fn push_row(rows: &mut Rows, line: &str) -> Result<()> {
    let source = rows.source;
    let is_separated = cells(line).nth(1).is_some();
    let has_long_cell = is_separated
        && line
            .trim_ascii_start()
            .as_bytes()
            .get(1)
            .is_some_and(u8::is_ascii_digit);
    let rest = if has_long_cell {
        line
    } else {
        take_plain_cells(source.legend, line, Grid::MAX_CELLS, &mut rows.open)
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
    let float = || {
        let number = whole_number(
            cell.strip_suffix('.')
                .filter(|digit| digit.len() == 1)
                .unwrap_or(cell),
        )?;
        char::from_digit(u32::try_from(number).ok()?, 10)
    };
    let spelt_out = if cell.contains(['.', '+']) {
        float()
    } else {
        boolean(cell)
    };
    let characters = cell
        .char_indices()
        .map(move |(at, character)| (&cell[at..], spelt_out.unwrap_or(character)));
    characters.take(if spelt_out.is_some() { 1 } else { usize::MAX })
}

fn push_digit(rows: &mut Rows, place: &str, digit: char) -> Result<()> {
    if rows.open.len() == 0 && boolean(place).is_some() {
        rows.notes.push(BOOLEANS.into());
    }
    match rows.source.legend.digit(digit) {
        Some(cell) => rows.push(cell),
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
    let has_ends = maze
        .markers
        .iter()
        .chain([&named.starts, &named.goals])
        .any(|cells| !cells.is_empty());
    let last = Cell::new(grid.rows() - 1, grid.cols() - 1);
    if has_ends || legend.names_ground || grid.is_open(Cell::default()) || grid.is_open(last) {
        return None;
    }
    let across = (0..grid.cols()).flat_map(|col| [Cell::new(0, col), Cell::new(last.row, col)]);
    let down = (0..grid.rows()).flat_map(|row| [Cell::new(row, 0), Cell::new(row, last.col)]);
    let gaps = across
        .chain(down)
        .filter(|&cell| grid.is_open(cell))
        .count() as u32;
    let has_outer_wall = gaps <= 2.max((grid.rows() + grid.cols()) / 5);
    (maze.form == Form::Judge || (maze.form == Form::Matrix && !has_outer_wall)).then(|| {
        "the top-left and bottom-right cells are both walls; if 1 means open, add --open 1".into()
    })
}

/// Takes at most `room` cells from the start of `line` many at a time, as long as they are 0 and 1,
/// run together or with one and the same separator. Returns the rest, which begins with a cell.
///
/// The bytes of `0` and `1` differ only in their lowest bit. So eight bytes, read as one word, are
/// plain cells if they equal a pattern in all other bits; and one multiplication shifts each lowest
/// bit by an amount of its own, so that they land side by side in the top byte.
fn take_plain_cells<'a>(legend: &Legend, line: &'a str, room: usize, open: &mut Bits) -> &'a str {
    const CHUNK: usize = 32;
    let line = line.trim_ascii_start();
    let bytes = line.as_bytes();
    let (value_bits, pattern, gather, per_word) = match bytes.get(1) {
        Some(b'0' | b'1') => (
            0x0101_0101_0101_0101,
            0x3030_3030_3030_3030,
            0x0102_0408_1020_4080,
            8,
        ),
        Some(&between @ (b' ' | b',' | b';' | b'\t')) => {
            let lanes = 0x0001_0001_0001_0001_u64;
            (
                lanes,
                lanes * (u64::from(between) << 8 | 0x30),
                0x0100_0200_0400_0800,
                4,
            )
        }
        _ => return line,
    };
    let per_chunk = per_word * CHUNK / 8;
    let flip = match (legend.digit('0'), legend.digit('1')) {
        (Some(Meaning::Open), Some(Meaning::Wall)) => low_bits(per_chunk),
        (Some(Meaning::Wall), Some(Meaning::Open)) => 0,
        _ => return line,
    };
    let mut taken = 0;
    // The word after a chunk is checked too, so that the rest does not begin in the middle of `1.0`
    // or `0,,1`.
    while let Some(chunk) = bytes
        .get(taken..taken + CHUNK + 8)
        .filter(|_| (taken / CHUNK + 1) * per_chunk <= room)
    {
        let words: [u64; 5] =
            std::array::from_fn(|word| u64::from_le_bytes(chunk.as_chunks().0[word]));
        if words
            .iter()
            .fold(0, |odd, word| odd | (word & !value_bits) ^ pattern)
            != 0
        {
            break;
        }
        let ones_in = |word: u64| (word & value_bits).wrapping_mul(gather) >> 56;
        let ones = words[..4]
            .iter()
            .rfold(0, |later, &word| later << per_word | ones_in(word));
        open.append(ones ^ flip, per_chunk);
        taken += CHUNK;
    }
    &line[taken..]
}
