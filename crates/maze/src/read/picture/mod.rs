//! Mazes in pictures, in stages that each have a file:
//!
//! 1. `decode` makes pixels of a file.
//! 2. `marks` finds the coloured patches that may be ends.
//! 3. `lighting` gives each pixel a shade, and takes shadows out.
//! 4. `threshold` tells ink from floor.
//! 5. `drawing` tells the maze from frames and words, and measures its corridors.
//! 6. `outline` tells its inside from the margin.
//! 7. `openings` finds the ways in.
//! 8. `places` finds the centre, the corners and the porches.
//! 9. `pointers` settles which marks count, and where.
//!
//! Stages 3 and 4 have to guess, so there are several readings: `reading` makes a maze of each by
//! stages 5 to 9, `candidate` weighs it, and `choice` picks one.

mod candidate;
mod choice;
mod decode;
mod drawing;
mod lighting;
mod marks;
mod openings;
mod outline;
mod places;
mod pointers;
mod reading;
mod threshold;

use breadth_text::TextError;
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
    let bytes = decode::measure(bytes, kind).map_or(0, |(pixels, decoded)| {
        decoded + pixels * WORKING_BYTES_PER_PIXEL
    });
    usize::try_from(bytes).unwrap_or(usize::MAX)
}
