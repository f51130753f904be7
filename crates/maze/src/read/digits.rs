//! Mazes of 0 and 1: the judge form and the matrix.

use breadth_text::{cells, is_blank, whole_number};

use super::rows::{Header, Rows, Source};
use super::{Form, Maze, Result};
use crate::Grid;
use crate::bits::Bits;

const EXPECTED: &str = "0 (open) or 1 (wall)";
pub const PARTED: &str = "a blank line parts the rows: is this a second maze, or is a row missing?";

/// Reads exactly as many cells as the header gives, in any layout.
pub fn read_judge(source: Source, header: Header, body: &str) -> Result<Maze> {
    let (Header { rows, cols }, mut open) = (header, Bits::new());
    let promised = format!("the header gives {rows}×{cols} = {} cells", rows * cols);
    for line in body.lines() {
        let room = rows * cols - open.len();
        for cell in cells(take_plain_cells(source, line, room, &mut open)) {
            for (place, digit) in digits_of(source.filled(cell)?) {
                if !push_digit(source, digit, &mut open) {
                    return source.unknown(place, EXPECTED);
                } else if open.len() > rows * cols {
                    return source.error(place, format!("too many cells: {promised}"));
                }
            }
        }
    }
    if open.len() < rows * cols {
        return source.error_after(source.text, format!("too few cells: {promised}, but only {} follow", open.len()));
    }
    Ok(Maze::new(Grid::from_bits(cols, open), Form::Judge, Default::default()))
}

/// Reads one row a line.
pub fn read_matrix(source: Source, body: &str) -> Result<Maze> {
    let (mut rows, is_one_line) = (Rows::new(source, None), !body.trim().contains('\n'));
    for line in unbroken_lines(&mut rows, body)? {
        for row in rows_in(line, is_one_line) {
            push_row(&mut rows, row)?;
            rows.end_row(row)?;
        }
    }
    rows.finish(Form::Matrix)
}

/// With `may_part`, the rows of `0 1; 1 0`, where semicolons stand beside another separator. Otherwise just `text`.
pub fn rows_in(text: &str, may_part: bool) -> impl Iterator<Item = &str> {
    let parts = || text.split([';', '\n']);
    let is_parted = may_part && parts().any(|part| cells(part).nth(1).is_some());
    parts().filter(move |part| is_parted && !is_blank(part)).chain((!is_parted).then_some(text))
}

/// The lines that are not blank. Uneven gaps between them are an error, as they may part two mazes, except in the
/// rows of a spreadsheet, where they get a note.
pub fn unbroken_lines<'a>(rows: &mut Rows, body: &'a str) -> Result<impl Iterator<Item = &'a str> + use<'a>> {
    let lines = || body.lines().enumerate().filter(|(_, line)| !is_blank(line));
    let mut gaps = lines().zip(lines().skip(1)).map(|((above, _), (below, line))| (below - above, line));
    let spacing = gaps.next();
    if let Some((first, uneven)) = spacing.and_then(|first| Some((first, gaps.find(|gap| gap.0 != first.0)?))) {
        let (_, line) = if first.0 > uneven.0 { first } else { uneven };
        if !line.trim().contains([',', ';', '\t']) {
            return rows.source.error(line, PARTED);
        }
        let number = breadth_text::line_number(rows.source.text, line);
        rows.notes.push(format!("skipped empty rows inside the maze, such as the one above line {number}"));
    }
    Ok(body.lines().filter(|line| !is_blank(line)))
}

/// Adds the cells of `line`, which are either all separated or all run together.
pub fn push_row(rows: &mut Rows, line: &str) -> Result<()> {
    let source = rows.source;
    let is_separated = cells(line).nth(1).is_some();
    if !line.contains('0') {
        source.refuse_empty_tab_cell(line)?;
    }
    let rest = match is_separated && line.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
        true => line,
        false => take_plain_cells(source, line, Grid::MAX_CELLS, &mut rows.open),
    };
    for cell in cells(rest) {
        let (cell, before) = (source.filled(cell)?, rows.open.len());
        for (place, digit) in digits_of(cell) {
            if !push_digit(source, digit, &mut rows.open) && !rows.push_marker(digit) {
                return source.unknown(place, EXPECTED);
            }
        }
        if is_separated && rows.open.len() - before > 1 {
            return source.not_one_cell(cell);
        }
    }
    Ok(())
}

/// The characters of a cell, each with its place. `1.0` and `1.` are the one digit 1.
fn digits_of(cell: &str) -> impl Iterator<Item = (&str, char)> {
    let digit = || {
        char::from_digit(
            u32::try_from(whole_number(cell.strip_suffix('.').filter(|it| it.len() == 1).unwrap_or(cell))?).ok()?,
            10,
        )
    };
    let float = cell.contains(['.', '+']).then(digit).flatten();
    let characters = cell.char_indices().map(move |(at, character)| (&cell[at..], float.unwrap_or(character)));
    characters.take(if float.is_some() { 1 } else { usize::MAX })
}

/// Adds a cell if `digit` is one, and says whether it is.
fn push_digit(source: Source, digit: char, open: &mut Bits) -> bool {
    match digit {
        '0' | '1' if source.walls.is_empty() => open.push(digit == '0'),
        '0'..='9' if !source.walls.is_empty() => open.push(!source.names_wall(digit)),
        _ => return false,
    }
    true
}

/// Takes at most `room` cells from the start of `line` many at a time, as long as they are 0 and 1, run together or
/// with one and the same separator. Returns the rest, which begins with a cell.
fn take_plain_cells<'a>(source: Source, line: &'a str, room: usize, open: &mut Bits) -> &'a str {
    const CHUNK: usize = 32;
    let line = line.trim_ascii_start();
    let bytes = line.as_bytes();
    // The bits that tell 0 from 1, what the other bits must be, and a factor that gathers the former in the top byte.
    let (value_bits, pattern, gather, per_word) = match bytes.get(1) {
        _ if !source.walls.is_empty() => return line,
        Some(b'0' | b'1') => (0x0101_0101_0101_0101, 0x3030_3030_3030_3030, 0x0102_0408_1020_4080, 8),
        Some(&between @ (b' ' | b',' | b';' | b'\t')) => {
            let lanes = 0x0001_0001_0001_0001_u64;
            (lanes, lanes * (u64::from(between) << 8 | 0x30), 0x0100_0200_0400_0800, 4)
        }
        _ => return line,
    };
    let per_chunk = per_word * CHUNK / 8;
    let mut taken = 0;
    // The word after a chunk is checked too, so that the rest does not begin in the middle of `1.0` or `0,,1`.
    while let Some(chunk) = bytes.get(taken..taken + CHUNK + 8).filter(|_| (taken / CHUNK + 1) * per_chunk <= room) {
        let words: [u64; 5] = std::array::from_fn(|word| u64::from_le_bytes(chunk.as_chunks().0[word]));
        if words.iter().fold(0, |odd, word| odd | (word & !value_bits) ^ pattern) != 0 {
            break;
        }
        let cells = |word: u64| (!word & value_bits).wrapping_mul(gather) >> 56;
        open.append(words[..4].iter().rfold(0, |later, &word| later << per_word | cells(word)), per_chunk);
        taken += CHUNK;
    }
    &line[taken..]
}
