//! Sliding puzzles as spaces for the engine's census.

use std::marker::PhantomData;

use breadth::{Census, CensusError, Encoded, Ranked, Tally};

use crate::orders::{self, Orders};
use crate::problem::Geometry;
use crate::tiles::{Sliding, Tiles};
use crate::{Board, Size};

/// The most cells of a board that a [`census`] counts.
pub const MAX_CENSUS_CELLS: usize = 256;

/// Counts the boards at each distance from the [standard goal](crate::Goal::Standard), with two bits for each if
/// that [suits](Census::suits_dense) `options`, and otherwise in sorted layers.
///
/// ```
/// let tally = breadth_puzzle::census(breadth_puzzle::Size::new(3, 3)?, breadth::Census::new())?;
/// assert_eq!((tally.total(), tally.layers.len() - 1, tally.farthest.len()), (181_440, 31, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A board of more than [`MAX_CENSUS_CELLS`] is [refused](CensusError::Refused).
pub fn census(size: Size, options: Census) -> Result<Tally<Board>, CensusError> {
    let options = options.reversible(true);
    let mut tally = match size.cells() {
        ..=orders::MAX_CELLS
            if !size.is_line() && options.suits_dense(Orders::new(size).ranks()) =>
        {
            let orders = Orders::new(size);
            options
                .count_dense(&orders, &[orders.goal()])?
                .map(|place| orders.board(place))
        }
        ..=16 => count::<u64, 1>(size, &options)?,
        17..=32 => count::<[u8; 32], 4>(size, &options)?,
        33..=64 => count::<[u8; 64], 8>(size, &options)?,
        65..=MAX_CENSUS_CELLS => count::<[u8; 256], 32>(size, &options)?,
        cells => {
            return Err(CensusError::Refused(format!(
                "a census takes boards of up to {MAX_CENSUS_CELLS} cells, and {size} has {cells}"
            )));
        }
    };
    tally.farthest.sort_by(|a, b| a.tiles().cmp(b.tiles()));
    // The depth limit may have ended the count just at the last layer.
    let solvable = if size.is_line() {
        Some(size.cells() as u64)
    } else {
        (3..=size.cells() as u64).try_fold(1, u64::checked_mul)
    };
    tally.complete |= Some(tally.total()) == solvable;
    Ok(tally)
}

fn count<T: Tiles + Sync, const WORDS: usize>(
    size: Size,
    options: &Census,
) -> Result<Tally<Board>, CensusError>
where
    Sliding<T>: Encoded<WORDS, State = T>,
{
    let cells = size.cells();
    let space = Sliding(Geometry::new(size, cells - 1), PhantomData);
    let tally = options.count(&space, &[T::pack(&(0..cells as u16).collect::<Vec<_>>())])?;
    Ok(tally.map(|homes| {
        Board::of_permutation(
            size,
            (0..cells)
                .map(|cell| ((homes.get(cell) + 1) % cells) as u16)
                .collect(),
        )
    }))
}

impl<T> Sliding<T> {
    fn puzzle_name(&self) -> String {
        format!(
            "the {}x{} sliding puzzle",
            self.0.size.rows(),
            self.0.size.cols()
        )
    }
}

impl Encoded for Sliding<u64> {
    fn name(&self) -> String {
        self.puzzle_name()
    }

    #[inline]
    fn encode(&self, &tiles: &u64) -> [u64; 1] {
        [tiles]
    }

    #[inline]
    fn decode(&self, [tiles]: [u64; 1]) -> u64 {
        tiles
    }
}

impl<const CELLS: usize, const WORDS: usize> Encoded<WORDS> for Sliding<[u8; CELLS]> {
    fn name(&self) -> String {
        self.puzzle_name()
    }

    fn encode(&self, tiles: &[u8; CELLS]) -> [u64; WORDS] {
        std::array::from_fn(|word| u64::from_le_bytes(tiles.as_chunks().0[word]))
    }

    fn decode(&self, words: [u64; WORDS]) -> [u8; CELLS] {
        std::array::from_fn(|cell| words[cell / 8].to_le_bytes()[cell % 8])
    }
}
