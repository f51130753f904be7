//! Boards packed as tightly as their size allows.

use std::hash::Hash;
use std::marker::PhantomData;

use breadth::{Backward, Space, Successors};

use crate::Move;
use crate::problem::Geometry;

pub(crate) trait Tiles: Clone + Eq + Hash + 'static {
    fn pack(tiles: &[u16]) -> Self;
    fn get(&self, cell: usize) -> usize;
    fn swap(&mut self, a: usize, b: usize);
    /// The cell that holds `tile`.
    fn find(&self, tile: usize) -> usize;

    /// The bytes that it owns on the heap.
    fn heap(&self) -> usize {
        0
    }
}

/// Up to 16 cells of four bits.
impl Tiles for u64 {
    fn pack(tiles: &[u16]) -> Self {
        tiles
            .iter()
            .rfold(0, |later, &tile| later << 4 | u64::from(tile))
    }

    #[inline]
    fn get(&self, cell: usize) -> usize {
        (self >> (4 * cell) & 15) as usize
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        let difference = (*self >> (4 * a) ^ *self >> (4 * b)) & 15;
        *self ^= difference << (4 * a) | difference << (4 * b);
    }

    #[inline]
    fn find(&self, tile: usize) -> usize {
        const ONES: u64 = u64::MAX / 15;
        // The lowest nibble that borrows is the first that is zero.
        let differences = self ^ (tile as u64 * ONES);
        (differences.wrapping_sub(ONES) & !differences & ONES << 3).trailing_zeros() as usize / 4
    }
}

/// Up to `N` cells of one byte.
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
        self.iter()
            .position(|&found| usize::from(found) == tile)
            .unwrap_or(0)
    }
}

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
        self.iter()
            .position(|&found| usize::from(found) == tile)
            .unwrap_or(0)
    }

    fn heap(&self) -> usize {
        // With the allocator's own header.
        self.len() * 2 + 16
    }
}

/// Calls `function::<T>(arguments)` with the tightest packing `T` for a number of cells.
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

/// Packed boards as a state space.
pub(crate) struct Sliding<T>(pub Geometry, pub PhantomData<T>);

impl<T: Tiles> Space for Sliding<T> {
    type State = T;
    type Action = Move;

    #[inline]
    fn successors(&self, tiles: &T, out: &mut Successors<T, Move>) {
        let blank = tiles.find(self.0.blank_home);
        for (step, cell) in self.0.moves(blank) {
            let mut next = tiles.clone();
            next.swap(blank, cell);
            out.push(step, next);
        }
    }
}

impl<T: Tiles> Backward for Sliding<T> {
    #[inline]
    fn predecessors(&self, tiles: &T, out: &mut Successors<T, Move>) {
        self.successors(tiles, out);
    }
}
