//! Reading boards and moves as people write them.
//!
//! `board` reads one board, `batch` finds where each of many begins and ends, and `moves` reads a
//! solution.

mod batch;
mod board;
mod error;
mod moves;

use std::borrow::Cow;
use std::str::FromStr;

use breadth_text::{TextError, decode};

use crate::model::{Board, Move, Size};
pub use batch::{Boards, Case};
pub use error::ReadError;

const MAX_BYTES: usize = 256 << 20;

/// Reads one board, from at most 256 MiB. `note` hears of each title that is skipped and of each
/// guess.
///
/// It may be `2 3 4 1 5 x 7 6 8`, `23415x768`, `1 2 3/4 5 6/7 8 0`, `[[4,1,2],[5,0,3]]`, one row a
/// line, or a size line and then the tiles in any layout. The blank is `0`, `x`, `_` or another
/// usual sign, and `#` starts a comment. A flat list is square unless `size` says otherwise.
pub fn read_board(
    bytes: &[u8],
    size: Option<Size>,
    mut note: impl FnMut(String),
) -> Result<Board, ReadError> {
    board::read_text(&text_of(bytes)?, size, &mut note).map_err(ReadError)
}

/// Reads one board a line, and hands each to `each` with its line number. Blank lines and comments
/// are no boards. [`Boards`] does the same as the lines arrive.
pub fn read_boards(
    bytes: &[u8],
    size: Option<Size>,
    note: impl FnMut(String),
    mut each: impl FnMut(usize, Result<Board, ReadError>),
) -> Result<(), ReadError> {
    refuse_too_long(bytes)?;
    for case in Boards::each_line(bytes, size, note) {
        let case = case.map_err(|error| ReadError(TextError::new(error.to_string())))?;
        each(case.line, case.board);
    }
    Ok(())
}

/// Reads moves of the blank: `U`, `D`, `L` and `R` in either case, words or arrows, with any
/// separators, and with repeat counts as in `R2D3` or `2R3D`. Titles and comments are skipped.
pub fn read_moves(bytes: &[u8]) -> Result<Vec<Move>, ReadError> {
    read_moves_with_notes(bytes, drop)
}

/// Like [`read_moves`]. `note` hears of each title that is skipped.
pub fn read_moves_with_notes(
    bytes: &[u8],
    mut note: impl FnMut(String),
) -> Result<Vec<Move>, ReadError> {
    moves::read(&text_of(bytes)?, &mut note).map_err(ReadError)
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_board(text.as_bytes(), None, drop)
    }
}

fn refuse_too_long(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError(TextError::new(
            "the input is larger than the limit of 256 MiB",
        )));
    }
    Ok(())
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    refuse_too_long(bytes)?;
    decode(bytes).map_err(ReadError)
}
