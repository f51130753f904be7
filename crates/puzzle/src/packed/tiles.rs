//! Boards packed as tightly as their size allows.

use std::hash::Hash;

/// What an allocator is taken to add to each allocation.
const ALLOCATION_OVERHEAD: usize = 16;

/// The tile in each cell of a board. The smaller it is, the quicker it is to copy, hash and
/// compare, and the more states fit into memory.
pub(crate) trait Tiles: Clone + Eq + Hash + 'static {
    /// Packs the tile of each cell.
    fn pack(tiles: &[u16]) -> Self;
    /// The tile in `cell`.
    fn get(&self, cell: usize) -> usize;
    /// Exchanges the tiles of two cells.
    fn swap(&mut self, a: usize, b: usize);
    /// The cell that holds `tile`.
    fn find(&self, tile: usize) -> usize;

    /// The goal of a board of so many cells, with every tile at home.
    fn solved(cells: usize) -> Self {
        let homes: Vec<u16> = (0..cells as u16).collect();
        Self::pack(&homes)
    }

    /// The bytes that it owns on the heap.
    fn heap_bytes(&self) -> usize {
        0
    }
}

const NIBBLE_BITS: usize = 4;
const NIBBLE_MASK: u64 = 0xf;
/// The lowest bit of every nibble.
const NIBBLE_ONES: u64 = 0x1111_1111_1111_1111;
/// The highest bit of every nibble.
const NIBBLE_TOPS: u64 = 0x8888_8888_8888_8888;

/// Up to 16 cells of four bits, a *nibble*, each. Nibbles beyond the board are 0.
///
/// ```text
/// 63     60       11     8 7      4 3      0
/// [ cell 15 | ... | cell 2 | cell 1 | cell 0 ]
/// ```
impl Tiles for u64 {
    fn pack(tiles: &[u16]) -> Self {
        let mut packed = 0;
        for &tile in tiles.iter().rev() {
            packed = (packed << NIBBLE_BITS) | u64::from(tile);
        }
        packed
    }

    #[inline]
    fn get(&self, cell: usize) -> usize {
        ((self >> (NIBBLE_BITS * cell)) & NIBBLE_MASK) as usize
    }

    /// With `difference = x ^ y`, `x ^ difference` is `y` and `y ^ difference` is `x`. So flipping
    /// the bits of the difference in both nibbles exchanges them.
    ///
    /// ```text
    ///         cell b     cell a
    /// before   0110  ...  0011
    /// flip     0101  ...  0101
    /// after    0011  ...  0110
    /// ```
    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        let a_shift = NIBBLE_BITS * a;
        let b_shift = NIBBLE_BITS * b;
        let difference = ((*self >> a_shift) ^ (*self >> b_shift)) & NIBBLE_MASK;
        *self ^= (difference << a_shift) | (difference << b_shift);
    }

    /// Compares all 16 nibbles at once.
    ///
    /// XOR with `tile` in every nibble leaves 0 where the tile is. Subtracting 1 from every nibble
    /// then turns that 0 into 1111, and 0 is the only value whose top bit goes from clear to set.
    /// Its borrow may falsely mark nibbles above it, but never one below, so the lowest mark is
    /// right. For tile 3:
    ///
    /// ```text
    /// tiles        0010 0011 0000 0001
    /// differences  0001 0000 0011 0010
    /// minus ones   1111 1111 0010 0001
    /// marks        1000 1000 0000 0000     the lowest is in cell 2
    /// ```
    #[inline]
    fn find(&self, tile: usize) -> usize {
        let differences = self ^ (tile as u64 * NIBBLE_ONES);
        let marks = differences.wrapping_sub(NIBBLE_ONES) & !differences & NIBBLE_TOPS;
        marks.trailing_zeros() as usize / NIBBLE_BITS
    }
}

const WIDE_BITS: usize = 5;
const WIDE_MASK: u128 = 0x1f;

/// Up to 25 cells of five bits each, laid out and swapped as the nibbles above.
impl Tiles for u128 {
    fn pack(tiles: &[u16]) -> Self {
        let mut packed = 0;
        for &tile in tiles.iter().rev() {
            packed = (packed << WIDE_BITS) | u128::from(tile);
        }
        packed
    }

    #[inline]
    fn get(&self, cell: usize) -> usize {
        ((self >> (WIDE_BITS * cell)) & WIDE_MASK) as usize
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        let difference = (self.get(a) ^ self.get(b)) as u128;
        *self ^= (difference << (WIDE_BITS * a)) | (difference << (WIDE_BITS * b));
    }

    fn find(&self, tile: usize) -> usize {
        let mut cells = 0..Self::BITS as usize / WIDE_BITS;
        cells.find(|&cell| self.get(cell) == tile).unwrap_or(0)
    }
}

/// Where `tile` is on a board that has one number for each cell.
fn cell_of<T: Copy + Into<usize>>(tile: usize, cells: &[T]) -> usize {
    let cell = cells.iter().position(|&found| found.into() == tile);
    cell.unwrap_or(0)
}

/// Up to `N` cells of one byte each. Bytes beyond the board are 0.
impl<const N: usize> Tiles for [u8; N] {
    fn pack(tiles: &[u16]) -> Self {
        std::array::from_fn(|cell| tiles.get(cell).map_or(0, |&tile| tile as u8))
    }

    #[inline]
    fn get(&self, cell: usize) -> usize {
        self[cell].into()
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        self[..].swap(a, b);
    }

    fn find(&self, tile: usize) -> usize {
        cell_of(tile, self)
    }
}

/// Any number of cells, on the heap.
impl Tiles for Box<[u16]> {
    fn pack(tiles: &[u16]) -> Self {
        tiles.into()
    }

    #[inline]
    fn get(&self, cell: usize) -> usize {
        self[cell].into()
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        self[..].swap(a, b);
    }

    fn find(&self, tile: usize) -> usize {
        cell_of(tile, self)
    }

    fn heap_bytes(&self) -> usize {
        self.len() * size_of::<u16>() + ALLOCATION_OVERHEAD
    }
}

/// Calls `function::<T>(arguments)` with the tightest packing `T` for a number of cells. The arrays
/// are just large enough for 5×5 and 7×7.
macro_rules! with_tiles {
    ($cells:expr, $function:ident($($argument:expr),*)) => {
        match $cells {
            ..=16 => $function::<u64>($($argument),*),
            17..=26 => $function::<[u8; 26]>($($argument),*),
            27..=50 => $function::<[u8; 50]>($($argument),*),
            _ => $function::<Box<[u16]>>($($argument),*),
        }
    };
}

pub(crate) use with_tiles;
