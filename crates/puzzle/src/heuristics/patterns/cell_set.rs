//! Sets of cells as bits.

use crate::model::{Move, Size};

/// A set of cells, in which bit `i` stands for cell `i`.
///
/// ```text
/// . # . .
/// # # . .      cell 15 ............ 0
/// . . . .         0000 0000 0011 0010
/// . . . .
/// ```
pub type CellSet = u16;

/// The most cells of a board that has pattern databases.
pub const MAX_CELLS: usize = CellSet::BITS as usize;

/// Every cell of a board.
pub fn all_cells(size: Size) -> CellSet {
    CellSet::MAX >> (MAX_CELLS - size.cells())
}

pub fn contains(set: CellSet, cell: usize) -> bool {
    (set >> cell) & 1 == 1
}

/// The cells of `set`, in increasing order.
pub fn cells_of(set: CellSet) -> impl Iterator<Item = usize> {
    (0..MAX_CELLS).filter(move |&cell| contains(set, cell))
}

/// `set` with its cell `from` replaced by `to`, which it must not have yet.
#[inline(always)]
pub fn moved(set: CellSet, from: usize, to: usize) -> CellSet {
    set ^ (1 << from) ^ (1 << to)
}

/// How many cells of `set` come before `cell`.
///
/// Subtracting 1 from a single bit gives all the bits below it (`0100 - 1` is `0011`). Those of the
/// set are counted with a table, a byte at a time, because the default x86-64 target has no
/// instruction for `count_ones`.
#[inline(always)]
pub fn count_before(set: CellSet, cell: usize) -> usize {
    const ONES_IN_BYTE: [u8; 256] = {
        let mut counts = [0; 256];
        let mut byte = 0;
        while byte < counts.len() {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    let earlier_cells = (1 << cell) - 1;
    let [low, high] = (set & earlier_cells).to_le_bytes();
    usize::from(ONES_IN_BYTE[usize::from(low)] + ONES_IN_BYTE[usize::from(high)])
}

/// The cells of `free` that are connected to `cell`, by flood fill.
pub fn region_of(size: Size, cell: usize, free: CellSet) -> CellSet {
    let mut region = 1 << cell;
    for step in Move::ALL {
        let unvisited = free & !region;
        if let Some(next) = size.neighbour(cell, step)
            && contains(unvisited, next)
        {
            region |= region_of(size, next, unvisited);
        }
    }
    region
}
