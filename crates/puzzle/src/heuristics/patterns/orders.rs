//! The order of a pattern's tiles, and how a move changes it.
//!
//! Read row by row, the tiles of a pattern form a sequence. Its *order* is the rank of that
//! permutation, from 0 for the sorted one. A sideways move leaves the sequence alone. A vertical
//! move takes one tile out of it and puts it back elsewhere:
//!
//! ```text
//! . A . B                   . . . B
//! C . . .    A slides down  C A . .
//!  A B C                     B C A      A leaves position 0 and takes position 2
//! ```
//!
//! There are at most 7 × 7 such changes and 5,040 orders, so a table answers them all.

use super::cell_set::{CellSet, count_before};
use crate::model::factorial;

/// What a move does to the sequence.
#[derive(Clone, Copy)]
pub struct Reordering {
    leaves: u8,
    takes: u8,
}

impl Reordering {
    /// For the tile that slides `from` a cell of `occupied` `to` a free one. A tile's position is
    /// the number of other tiles in the cells before it.
    #[inline(always)]
    pub fn new(occupied: CellSet, from: usize, to: usize) -> Self {
        let others = occupied & !(1 << from);
        Self {
            leaves: count_before(others, from) as u8,
            takes: count_before(others, to) as u8,
        }
    }

    pub fn keeps_order(self) -> bool {
        self.leaves == self.takes
    }
}

/// The orders of one number of tiles.
pub struct Orders {
    /// How many there are.
    pub count: usize,
    tile_count: usize,
    /// The order after a move, by the position that the tile leaves, the position that it takes,
    /// and the order before.
    reordered: Vec<u16>,
}

impl Orders {
    pub fn new(tile_count: usize) -> Self {
        let count = factorial(tile_count);
        let mut reordered = vec![0; tile_count * tile_count * count];
        let mut changed = Vec::new();
        for order in 0..count {
            let sequence = unrank(order, tile_count);
            for leaves in 0..tile_count {
                for takes in 0..tile_count {
                    changed.clone_from(&sequence);
                    let tile = changed.remove(leaves);
                    changed.insert(takes, tile);
                    reordered[(leaves * tile_count + takes) * count + order] = rank(&changed);
                }
            }
        }
        Self {
            count,
            tile_count,
            reordered,
        }
    }

    /// The bytes of the table for so many tiles.
    pub fn bytes(tile_count: usize) -> usize {
        tile_count * tile_count * factorial(tile_count) * size_of::<u16>()
    }

    /// For each order, the order after `reordering`.
    #[inline(always)]
    pub fn after(&self, reordering: Reordering) -> &[u16] {
        let leaves = usize::from(reordering.leaves);
        let takes = usize::from(reordering.takes);
        let start = (leaves * self.tile_count + takes) * self.count;
        &self.reordered[start..][..self.count]
    }
}

/// The rank of `sequence` among all orders of its items, sorted as in a dictionary.
///
/// For each item, count the smaller ones after it. These counts (the Lehmer code) are the digits of
/// the rank in the factorial number system: `2 0 1` has the digits 2, 0, 0, and so the rank 2 × 2!
/// + 0 × 1! + 0 × 0! = 4.
pub fn rank(sequence: &[u8]) -> u16 {
    let mut rank = 0;
    for (position, &item) in sequence.iter().enumerate() {
        let rest = &sequence[position..];
        let smaller = rest.iter().filter(|&&later| later < item).count();
        rank = rank * rest.len() + smaller;
    }
    rank as u16
}

/// The sequence of `0..len` that has this [`rank`]. Each digit picks one of the items left.
fn unrank(rank: usize, len: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..len as u8).collect();
    let mut weight = factorial(len);
    let mut sequence = Vec::new();
    while !unused.is_empty() {
        weight /= unused.len();
        let digit = rank / weight % unused.len();
        sequence.push(unused.remove(digit));
    }
    sequence
}
