//! Reading boards and moves as people write them.

use std::str::FromStr;

use breadth_text::{
    TextError, cells, decode, excerpt, is_blank, is_fence, is_separator, is_title, skipped_title, whole_number,
};

use crate::{Board, BoardError, Move, Size};

breadth_text::define_read_error!("a board or a list of moves");

type Result<T> = std::result::Result<T, TextError>;

const MAX_BYTES: usize = 256 << 20;
/// The largest board, and a size line.
const MAX_TOKENS: usize = Size::MAX_SIDE * Size::MAX_SIDE + 2;
/// Tiles can be run together while each is one digit.
const MAX_RUN_TOGETHER: usize = 10;

/// Reads one board, from at most 256 MiB. `note` hears of each line skipped as a title.
///
/// It may be `2 3 4 1 5 x 7 6 8`, `23415x768`, `1 2 3/4 5 6/7 8 0`, `[[4,1,2],[5,0,3]]`, one row a line, or a size
/// line and then the tiles in any layout. The blank is `x`, `0`, `_` or `.`, and `#` starts a comment. A flat list is
/// square unless `size` says otherwise.
pub fn read_board(bytes: &[u8], size: Option<Size>, note: impl FnMut(String)) -> std::result::Result<Board, ReadError> {
    let text = text_of(bytes)?;
    parse(&text, data_lines(&text, note).map(|(_, line)| line), size).map_err(ReadError)
}

/// Reads one board a line, and hands each to `each` with its line number. Blank lines and comments are no boards.
pub fn read_boards(
    bytes: &[u8],
    size: Option<Size>,
    note: impl FnMut(String),
    mut each: impl FnMut(usize, std::result::Result<Board, ReadError>),
) -> std::result::Result<(), ReadError> {
    let text = text_of(bytes)?;
    for (number, line) in data_lines(&text, note) {
        each(number, parse(line, [line], size).map_err(|error| ReadError(error.from_line(number))));
    }
    Ok(())
}

/// Reads the letters `U`, `D`, `L` and `R` in either case, with any separators, as moves of the blank.
pub fn read_moves(bytes: &[u8]) -> std::result::Result<Vec<Move>, ReadError> {
    let text = text_of(bytes)?;
    let letters = text.char_indices().filter(|&(_, letter)| !is_separator(letter));
    let moves = letters.map(|(at, letter)| {
        let step = Move::ALL.into_iter().find(|step| step.letter() == letter.to_ascii_uppercase());
        step.ok_or_else(|| {
            ReadError(TextError::at(&text, &text[at..], format!("{letter:?} is not a move: expected U, D, L or R")))
        })
    });
    moves.collect()
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> std::result::Result<Self, ReadError> {
        read_board(text.as_bytes(), None, drop)
    }
}

fn text_of(bytes: &[u8]) -> std::result::Result<std::borrow::Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError(TextError::new("the input is larger than the limit of 256 MiB")));
    }
    decode(bytes).map_err(ReadError)
}

fn is_tile_character(character: char) -> bool {
    character.is_ascii_digit() || "xX_.".contains(character)
}

/// The numbered lines that are left without comments, blank lines and the titles above the data.
fn data_lines(text: &str, mut note: impl FnMut(String)) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines()).map(|(number, line)| {
        let line = line.split('#').next().unwrap_or_default();
        // A list may come with its name, from a program.
        (
            number,
            line.split_once('=')
                .map(|(_, list)| list)
                .filter(|list| list.trim_start().starts_with('['))
                .unwrap_or(line),
        )
    });
    lines.filter(|(_, line)| !is_blank(line) && !is_fence(line)).skip_while(move |&(number, line)| {
        let skipped = !line.contains('[') && is_title(line, is_tile_character);
        if skipped {
            note(skipped_title(number, line));
        }
        skipped
    })
}

/// A board's tokens, row by row.
struct Layout<'a> {
    rows: Vec<Vec<&'a str>>,
    /// Whether `/` or brackets say where rows end, rather than just the lines.
    has_row_marks: bool,
    /// Whether it is a list of lists, in which even a single row is meant as one.
    is_nested: bool,
}

fn split_rows<'a>(text: &str, lines: impl IntoIterator<Item = &'a str>) -> Result<Layout<'a>> {
    let mut layout = Layout { rows: vec![Vec::new()], has_row_marks: false, is_nested: false };
    let (mut open, mut count) = (Vec::new(), 0);
    let end_row =
        |rows: &mut Vec<Vec<&'a str>>| rows.extend(rows.last().is_some_and(|row| !row.is_empty()).then(Vec::new));
    for line in lines {
        for piece in line.split_inclusive(['/', '[', ']', '(', ')']) {
            let content = piece.trim_end_matches(['/', '[', ']', '(', ')']);
            for cell in cells(content) {
                let cell = cell.map_err(|separator| {
                    TextError::at(text, separator, "a cell is empty: write the blank as 0 or x")
                })?;
                count += 1;
                if count > MAX_TOKENS {
                    return Err(TextError::at(text, cell, "too many tiles: the limit is a board of 100×100"));
                }
                layout.rows.last_mut().into_iter().for_each(|row| row.push(cell));
            }
            let mark = &piece[content.len()..];
            match mark {
                "" => continue,
                "[" | "(" if open.len() == 2 => return Err(TextError::at(text, mark, "the list is nested too deep")),
                "[" | "(" => open.push(mark),
                "]" | ")" if open.pop().is_none() => {
                    return Err(TextError::at(text, mark, "this bracket closes nothing"));
                }
                _ => {}
            }
            layout.has_row_marks = true;
            layout.is_nested |= open.len() == 2;
            end_row(&mut layout.rows);
        }
        if open.is_empty() {
            end_row(&mut layout.rows);
        }
    }
    layout.rows.retain(|row| !row.is_empty());
    open.pop().map_or(Ok(layout), |bracket| Err(TextError::at(text, bracket, "this bracket is never closed")))
}

/// Splits `23415x768` or `234 15x 768` into tiles, with a row for each run.
fn spread<'a>(rows: &[Vec<&'a str>]) -> Vec<Vec<&'a str>> {
    let tokens = || rows.iter().flatten();
    let is_run = |token: &&str| token.len() > 1 && token.chars().all(is_tile_character);
    let is_padded = tokens().nth(1).is_some()
        && (tokens().all(|token| token.starts_with('0')) || tokens().all(|token| token.ends_with(".0")));
    if is_padded || !tokens().all(is_run) || tokens().map(|token| token.len()).sum::<usize>() > MAX_RUN_TOGETHER {
        return rows.to_vec();
    }
    tokens().map(|token| (0..token.len()).map(|at| &token[at..=at]).collect()).collect()
}

/// The rows and columns that `first` gives, if it is a size line above the rows `below`.
fn size_line(first: &[&str], below: &[Vec<&str>]) -> Option<(usize, usize)> {
    let number = |token: &str| usize::try_from(whole_number(token)?).ok();
    let (rows, cols) = match *first {
        [side] => side.split_once(['x', 'X', '×']).unwrap_or((side, side)),
        [rows, cols] => (rows, cols),
        _ => return None,
    };
    let (rows, cols) = (number(rows)?, number(cols)?);
    let tiles = spread(below).concat();
    // `2 1` above `3 0` is a row: a board of two cells has no tile 3.
    let fits = rows.checked_mul(cols) == Some(tiles.len()) && tiles.iter().all(|tile| number(tile) < Some(tiles.len()));
    let is_no_row = below.first()?.len() != first.len() && rows > 0 && cols > 0;
    (is_no_row || fits).then_some((rows, cols))
}

fn parse<'a>(text: &'a str, lines: impl IntoIterator<Item = &'a str>, expected: Option<Size>) -> Result<Board> {
    let Layout { rows, has_row_marks, is_nested } = split_rows(text, lines)?;
    let Some((first, below)) = rows.split_first() else { return Err(TextError::new("the input has no board in it")) };
    // `2 1/3 0` has no size line, whatever its numbers.
    let ends_its_line = |token: &str| {
        is_blank(
            text[breadth_text::offset_in(text, token) + token.len()..].split(['\n', '#']).next().unwrap_or_default(),
        )
    };
    let stated = size_line(first, below).filter(|_| first.last().is_some_and(|last| ends_its_line(last)));
    let rows = spread(if stated.is_some() { below } else { &rows });
    let tokens = rows.concat();
    let tiles = tokens.iter().map(|token| tile_of(text, token)).collect::<Result<Vec<_>>>()?;

    let at_start = |message: String| TextError::at(text, first[0], message);
    let is_flat = rows.len() == 1 || (rows.len() == tokens.len() && !has_row_marks);
    let side = tokens.len().isqrt();
    let (height, width) = match (stated, expected) {
        (Some(stated), _) => stated,
        (None, Some(size)) if is_flat => (size.rows(), size.cols()),
        (None, None) if rows.len() == 1 && is_nested => (1, tokens.len()),
        (None, None) if rows.len() == 1 && side * side == tokens.len() => (side, side),
        (None, None) if rows.len() == 1 => {
            return Err(at_start(format!(
                "{} cells do not make a square: is a tile missing? If not, give the size",
                tokens.len()
            )));
        }
        (None, None) if is_flat && side * side == tokens.len() => {
            return Err(at_start(format!(
                "ambiguous: one tile a line may be {side}×{side} or {}×1; give the size",
                tokens.len()
            )));
        }
        _ => match rows.iter().find(|row| row.len() != rows[0].len()) {
            Some(row) => {
                let message =
                    format!("ragged rows: this row has {} cells, but the first has {}", row.len(), rows[0].len());
                return Err(TextError::at(text, row[0], message));
            }
            None => (rows.len(), rows[0].len()),
        },
    };
    let size = Size::new(height, width).map_err(|error| at_start(error.to_string()))?;
    if let Some(expected) = expected.filter(|&expected| expected != size) {
        return Err(at_start(format!("this board is {size}, but the shape must be {expected}")));
    }
    Board::new(size, tiles).map_err(|error| match error {
        BoardError::OutOfRange { index, .. } | BoardError::Repeated { index, .. } => {
            TextError::at(text, tokens[index], error.to_string())
        }
        _ => match tokens.get(size.cells()) {
            Some(extra) => TextError::at(text, extra, error.to_string()),
            None => TextError::after(text, tokens[tokens.len() - 1], error.to_string()),
        },
    })
}

fn tile_of(text: &str, token: &str) -> Result<u16> {
    if matches!(token, "x" | "X" | ".") || token.bytes().all(|byte| byte == b'_') {
        return Ok(0);
    }
    let number = whole_number(token);
    number.and_then(|number| u16::try_from(number).ok()).ok_or_else(|| {
        let cause = match token.len() > MAX_RUN_TOGETHER && token.chars().all(is_tile_character) {
            true => "is out of range: tiles can be run together only on a board of up to 10 cells",
            false if number.is_some() || token.starts_with('-') => "is out of range for a tile",
            false => "is not a tile: expected a number, or x, 0, _ or . for the blank",
        };
        TextError::at(text, token, format!("`{}` {cause}", excerpt(token)))
    })
}
