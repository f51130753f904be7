//! Counting all the boards of a size, with the engine's census.
//!
//! The census needs boards as numbers. `ranking` numbers the solvable boards of a small size
//! without gaps, for a table with two bits a board. `encoding` writes a board of any size as a few
//! words, for sorted layers.

mod encoding;
mod ranking;

use breadth::{Census, CensusError, Encoded, Ranked, Tally};

use crate::model::{Board, Size};
use crate::packed::{Geometry, PackedSlides, Tiles};
use ranking::RankedSlides;

/// The most cells of a board that a [`census`] counts.
pub const MAX_CENSUS_CELLS: usize = 256;

/// Counts the boards at each distance from the [standard goal](crate::Goal::Standard), with two
/// bits for each if that [suits](Census::suits_dense) `options`, and otherwise in sorted layers.
///
/// ```
/// use breadth_puzzle::{Census, Size, census};
///
/// let tally = census(Size::new(3, 3)?, Census::new())?;
/// assert_eq!(tally.total(), 181_440);
/// assert_eq!(tally.layers.len() - 1, 31); // the most moves that a board needs
/// assert_eq!(tally.farthest.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A board of more than [`MAX_CENSUS_CELLS`] is [refused](CensusError::Refused).
pub fn census(size: Size, options: Census) -> Result<Tally<Board>, CensusError> {
    let options = options.reversible(true);
    let can_be_ranked = size.cells() <= ranking::MAX_CELLS && !size.is_line();
    let mut tally = if can_be_ranked && options.suits_dense(RankedSlides::new(size).ranks()) {
        count_ranked(size, &options)?
    } else {
        count_encoded(size, &options)?
    };
    tally.farthest.sort_by(|a, b| a.tiles().cmp(b.tiles()));
    // The depth limit may have ended the count just at the last layer.
    if solvable_boards(size) == Some(tally.total()) {
        tally.complete = true;
    }
    Ok(tally)
}

/// How many boards can reach a goal, if that fits into a `u64`.
fn solvable_boards(size: Size) -> Option<u64> {
    let cells = size.cells() as u64;
    if size.is_line() {
        // Only the blank's cell can change.
        Some(cells)
    } else {
        // Half of all permutations: the factorial without its factor 2.
        (3..=cells).try_fold(1, u64::checked_mul)
    }
}

fn count_ranked(size: Size, options: &Census) -> Result<Tally<Board>, CensusError> {
    let space = RankedSlides::new(size);
    let tally = options.count_dense(&space, &[space.goal()])?;
    Ok(tally.map(|state| space.board(state)))
}

/// Counts with the smallest packing that holds the board.
fn count_encoded(size: Size, options: &Census) -> Result<Tally<Board>, CensusError> {
    match size.cells() {
        ..=16 => count_packed::<u64, 1>(size, options),
        17..=32 => count_packed::<[u8; 32], 4>(size, options),
        33..=64 => count_packed::<[u8; 64], 8>(size, options),
        65..=MAX_CENSUS_CELLS => count_packed::<[u8; 256], 32>(size, options),
        cells => Err(CensusError::Refused(format!(
            "a census takes boards of up to {MAX_CENSUS_CELLS} cells, and {size} has {cells}"
        ))),
    }
}

/// Counts boards that are packed as a `T`, which takes so many `WORDS`.
fn count_packed<T: Tiles + Sync, const WORDS: usize>(
    size: Size,
    options: &Census,
) -> Result<Tally<Board>, CensusError>
where
    PackedSlides<T>: Encoded<WORDS, State = T>,
{
    let cells = size.cells();
    let space = PackedSlides::new(Geometry::new(size, cells - 1));
    let tally = options.count(&space, &[T::solved(cells)])?;
    Ok(tally.map(|homes| unpack(size, &homes)))
}

/// In the standard goal, tile 1 is at home in cell 0 and so on, and the last cell is the blank's.
fn unpack(size: Size, homes: &impl Tiles) -> Board {
    let cells = size.cells();
    let tile_in = |cell: usize| ((homes.get(cell) + 1) % cells) as u16;
    Board::of_permutation(size, (0..cells).map(tile_in).collect())
}
