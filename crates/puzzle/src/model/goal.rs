//! The goals that have names.

use super::board::{Board, Size};
use super::moves::Move;

/// A well-known goal. Any [`Board`] can be a goal too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// `1 2 3 … blank`.
    #[default]
    Standard,
    /// `blank 1 2 3 …`.
    BlankFirst,
    /// Winding clockwise from the top left, with the blank last: `1 2 3/8 0 4/7 6 5`.
    Snail,
}

impl Goal {
    /// This goal on a board of `size`.
    pub fn board(self, size: Size) -> Board {
        let count = size.cells() as u16;
        let tiles = match self {
            Self::Standard => (1..count).chain([0]).collect(),
            Self::BlankFirst => (0..count).collect(),
            Self::Snail => snail(size),
        };
        Board::of_permutation(size, tiles)
    }
}

/// Walks ahead, numbering the cells, and turns right at an edge or at a cell that has its tile.
fn snail(size: Size) -> Vec<u16> {
    const CLOCKWISE: [Move; 4] = [Move::Right, Move::Down, Move::Left, Move::Up];
    let mut tiles = vec![0; size.cells()];
    let mut cell = 0;
    let mut heading = 0;
    for tile in 1..size.cells() as u16 {
        tiles[cell] = tile;
        cell = loop {
            match size.neighbour(cell, CLOCKWISE[heading]) {
                Some(next) if tiles[next] == 0 => break next,
                _ => heading = (heading + 1) % CLOCKWISE.len(),
            }
        };
    }
    tiles
}
