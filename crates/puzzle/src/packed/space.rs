//! Packed boards as a state space.

use std::marker::PhantomData;

use breadth::{Backward, Space, Successors};

use super::geometry::Geometry;
use super::tiles::Tiles;
use crate::model::Move;

/// Like [`Slides`](crate::Slides), but a state is only the tiles, packed as a `T`.
pub(crate) struct PackedSlides<T> {
    pub geometry: Geometry,
    packing: PhantomData<T>,
}

impl<T> PackedSlides<T> {
    pub fn new(geometry: Geometry) -> Self {
        Self {
            geometry,
            packing: PhantomData,
        }
    }
}

impl<T: Tiles> Space for PackedSlides<T> {
    type State = T;
    type Action = Move;

    #[inline]
    fn successors(&self, tiles: &T, out: &mut Successors<T, Move>) {
        let blank = tiles.find(self.geometry.blank_home);
        for (step, cell) in self.geometry.moves(blank) {
            let mut next = tiles.clone();
            next.swap(blank, cell);
            out.push(step, next);
        }
    }
}

impl<T: Tiles> Backward for PackedSlides<T> {
    #[inline]
    fn predecessors(&self, tiles: &T, out: &mut Successors<T, Move>) {
        self.successors(tiles, out);
    }
}
