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
//! There are at most 6 × 6 such changes and 720 orders, so a small table answers them all.

use super::cell_set::{CellSet, count_before};

/// The most tiles in a pattern.
pub const MAX_TILES: usize = 6;
/// The orders of [`MAX_TILES`] tiles.
pub const MAX_ORDERS: usize = 720;

/// The orders of one number of tiles.
#[derive(Default)]
pub struct Orders {
    /// How many there are.
    pub count: usize,
    /// The order after a move, by the position that the tile leaves, the position that it takes,
    /// and the order before.
    reorderings: Vec<u16>,
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let count = (1..=tiles).product();
        let mut reorderings = vec![0; MAX_TILES * MAX_TILES * count];
        for order in 0..count {
            let sequence = unrank(order, tiles);
            for leaves in 0..tiles {
                for takes in 0..tiles {
                    let mut changed = sequence.clone();
                    let tile = changed.remove(leaves);
                    changed.insert(takes, tile);
                    reorderings[(leaves * MAX_TILES + takes) * count + order] = rank(&changed);
                }
            }
        }
        Self { count, reorderings }
    }

    /// For each order, the order after the tile in cell `from` of `occupied` slides to `to`.
    #[inline(always)]
    pub fn reordering(&self, occupied: CellSet, from: usize, to: usize) -> &[u16] {
        let (leaves, takes) = positions(occupied, from, to);
        let start = (leaves * MAX_TILES + takes) * self.count;
        &self.reorderings[start..][..self.count]
    }
}

/// The positions in the sequence that a tile leaves and takes when it slides `from` a cell `to`
/// another. A tile's position is the number of other tiles in the cells before it.
#[inline(always)]
pub fn positions(occupied: CellSet, from: usize, to: usize) -> (usize, usize) {
    let others = occupied & !(1 << from);
    (count_before(others, from), count_before(others, to))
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
    let mut weight: usize = (1..=len).product();
    let mut sequence = Vec::new();
    while !unused.is_empty() {
        weight /= unused.len();
        let digit = rank / weight % unused.len();
        sequence.push(unused.remove(digit));
    }
    sequence
}
