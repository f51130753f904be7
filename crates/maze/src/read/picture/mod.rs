//! Mazes in pictures, in stages that each have a folder:
//!
//! 1. `decode` makes pixels of a file.
//! 2. `marks` finds the coloured patches that may be ends.
//! 3. `ink` takes shadows out, and tells ink from floor.
//! 4. `shape` finds the maze in that ink: its walls, its outline and its openings.
//! 5. `reading` settles which marks count, and makes a maze with its landmarks.
//!
//! Stage 3 has to guess, so there are several readings: `candidate` weighs each, and `choice` picks
//! one.

mod candidate;
mod choice;
mod decode;
mod ink;
mod marks;
mod reading;
mod shape;

use breadth_text::TextError;
use decode::Footprint;
pub use decode::Pixels;

use super::error::Result;
use super::format::PictureKind;
use super::options::ReadOptions;
use crate::Maze;

/// Beside the decoded picture: its shades, some dozen masks, their runs, and a search.
const WORKING_BYTES_PER_PIXEL: u64 = 9;

pub fn read(bytes: &[u8], kind: PictureKind, options: &ReadOptions) -> Result<Maze> {
    if !options.walls.is_empty() || !options.open.is_empty() {
        return Err(TextError::new(
            "wall characters cannot be named for a picture; --ink names the walls' shade",
        ));
    }
    if options.has_costs() || options.empty_board.is_some() {
        return Err(TextError::new(
            "this is a picture, and --costs and --empty are for text",
        ));
    }
    let pixels = decode::decode(bytes, kind)?;
    let mut maze = choice::best_reading(&pixels, options);
    if options.markers.iter().any(|signs| !signs.is_empty()) {
        maze.notes.push(
            "--start and --goal change nothing in a picture; --from and --to name its ends".into(),
        );
    }
    Ok(maze)
}

pub fn memory_to_read(bytes: &[u8], kind: PictureKind) -> usize {
    let Some(Footprint {
        pixels,
        decoded_bytes,
    }) = decode::measure(bytes, kind)
    else {
        return 0;
    };
    let total = decoded_bytes + pixels * WORKING_BYTES_PER_PIXEL;
    usize::try_from(total).unwrap_or(usize::MAX)
}
