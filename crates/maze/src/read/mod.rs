//! Reading a maze in any form that people have one in.

mod cases;
mod error;
mod format;
mod options;
#[cfg(feature = "picture")]
mod picture;
mod scenario;
mod text;

use breadth_text::{TextError, decode_expecting};

pub use cases::{Case, Cases};
pub use error::ReadError;
use error::Result;
use format::Format;
pub use options::{Ink, ReadOptions};
#[cfg(feature = "picture")]
pub use picture::Pixels;
pub use scenario::{Scenario, Scenarios, read_scenarios};

use crate::Maze;

impl Maze {
    /// Reads a maze in any [`Form`](crate::Form), which is told from the content.
    pub fn read(bytes: &[u8]) -> std::result::Result<Self, ReadError> {
        Self::read_with(bytes, &ReadOptions::new())
    }

    /// Reads a maze in which the characters or digits of `walls` are the walls, and all others are
    /// open. If `walls` is empty, the usual ones are.
    pub fn read_with_walls(bytes: &[u8], walls: &str) -> std::result::Result<Self, ReadError> {
        Self::read_with(bytes, &ReadOptions::new().walls(walls))
    }

    /// Reads a maze with what the caller knows about it.
    pub fn read_with(bytes: &[u8], options: &ReadOptions) -> std::result::Result<Self, ReadError> {
        read(bytes, options).map_err(ReadError)
    }

    /// Reads a maze that is known to be text. A program that calls no other reader links no
    /// picture codec.
    ///
    /// ```
    /// # use breadth_maze::{Maze, ReadOptions};
    /// let maze = Maze::read_text("S.#\n..G", &ReadOptions::new()).unwrap();
    /// assert_eq!(maze.grid().cols(), 3);
    /// ```
    pub fn read_text(text: &str, options: &ReadOptions) -> std::result::Result<Self, ReadError> {
        check_length(text.as_bytes()).map_err(ReadError)?;
        read_text(text.as_bytes(), options).map_err(ReadError)
    }

    /// About the most memory that reading `bytes` takes beside them. It is told from a picture's
    /// header at once, so that a program can refuse what it has no room for.
    pub fn memory_to_read(bytes: &[u8]) -> usize {
        match format::of(bytes) {
            #[cfg(feature = "picture")]
            Format::Picture(kind) => picture::memory_to_read(bytes, kind),
            _ => 0,
        }
    }
}

fn read(bytes: &[u8], options: &ReadOptions) -> Result<Maze> {
    check_length(bytes)?;
    match format::of(bytes) {
        Format::Text => read_text(bytes, options),
        Format::Unsupported(name) => Err(format::unsupported(name)),
        #[cfg(feature = "picture")]
        Format::Picture(kind) => picture::read(bytes, kind, options),
        #[cfg(not(feature = "picture"))]
        Format::Picture(_) => Err(TextError::new(
            "this is a picture, and breadth-maze lacks its feature `picture`",
        )),
    }
}

fn check_length(bytes: &[u8]) -> Result<()> {
    if bytes.len() > Maze::MAX_BYTES {
        return Err(TextError::new("the file is larger than the limit of 1 GiB"));
    }
    Ok(())
}

fn read_text(bytes: &[u8], options: &ReadOptions) -> Result<Maze> {
    let text = decode_expecting(bytes, &options.signs())?;
    text::read(&text, options).map_err(|error| {
        let is_batch = has_cases(&text, options);
        text::with_lookalike(error, &text, is_batch, options.has_costs())
    })
}

/// Whether `text`, which is not one maze, is a batch of them.
fn has_cases(text: &str, options: &ReadOptions) -> bool {
    const SAMPLED_BYTES: usize = 4 << 20;
    if options.empty_board.is_some() {
        return false;
    }
    let sample = &text.as_bytes()[..text.floor_char_boundary(SAMPLED_BYTES)];
    let cases = Cases::new(sample, options.clone());
    let mut are_mazes = cases.map(|case| case.is_ok_and(|case| case.maze.is_ok()));
    // One case is a batch too, if a count or a closing `0 0` kept it from being read.
    are_mazes.next() == Some(true) && are_mazes.next() != Some(false)
}
