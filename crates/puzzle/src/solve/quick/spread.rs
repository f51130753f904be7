//! Boards as a beam sees them without tables.
//!
//! A beam that ranks by Manhattan distance alone brings the near tiles home first, and then has no
//! way for the far ones but through them. So the rank adds the board's *spread*, the sum of the
//! squares of the tiles' distances, which makes a step of a far tile worth more.

use std::ops::Range;
use std::sync::LazyLock;

use breadth::InPlace;
use breadth_random::Random;

use crate::heuristics::conflicts::{Conflicts, Estimated};
use crate::packed::{Geometry, Layered, Origin, Problem, Successor, Tiles};

/// On a larger board a beam loses its way too often.
pub(super) const MAX_CELLS: usize = 64;
/// In the rank, the estimate counts so many times as much as the spread.
const ESTIMATE_WEIGHT: u32 = 3;

type Packed = [u8; MAX_CELLS];

/// A random number for each tile in each cell. A board's hash is the XOR of those of its tiles
/// (Zobrist hashing), so a move changes it by two of them. It is the same on every platform, and so
/// are the duplicates that a beam drops.
static ZOBRIST: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut random = Random::new(0);
    (0..MAX_CELLS * MAX_CELLS).map(|_| random.bits()).collect()
});

#[derive(Clone)]
pub(super) struct SpreadState {
    board: Estimated<Packed>,
    spread: u32,
    /// Counted from the start, whose hash is 0.
    hash: u64,
    origin: Origin,
}

pub(super) struct Spread {
    geometry: Geometry,
    conflicts: Conflicts<Packed>,
}

impl Spread {
    /// The space of `problem`, and its start.
    pub fn new(problem: &Problem) -> (Self, SpreadState) {
        let (conflicts, board) = Conflicts::new(problem);
        let space = Self {
            geometry: problem.geometry.clone(),
            conflicts,
        };
        let mut spread = 0;
        for (cell, &tile) in problem.homes.iter().enumerate() {
            if cell != board.blank() {
                spread += space.square(cell, tile.into());
            }
        }
        let start = SpreadState {
            board,
            spread,
            hash: 0,
            origin: Origin::default(),
        };
        (space, start)
    }

    /// The square of the straight distance of `tile` from its home, if it is in `cell`.
    #[inline]
    fn square(&self, cell: usize, tile: usize) -> u32 {
        let [row, col] = self.geometry.lines(cell);
        let [home_row, home_col] = self.geometry.lines(tile);
        let rows_apart = u32::from(row.abs_diff(home_row));
        let cols_apart = u32::from(col.abs_diff(home_col));
        rows_apart * rows_apart + cols_apart * cols_apart
    }
}

impl Layered for Spread {
    type State = SpreadState;
    type Successor = SpreadState;

    fn generate(&self, layer: &[Self::State], parents: Range<usize>, out: &mut Vec<Self::State>) {
        let zobrist = &*ZOBRIST;
        out.clear();
        for parent in parents {
            let state = &layer[parent];
            let to = state.board.blank();
            for &step in self.geometry.onward_moves(to, state.origin.step).as_slice() {
                let from = self.geometry.after(to, step);
                let tile = state.board.tiles.get(from);
                let next = out.push_mut(state.clone());
                self.conflicts.apply(&mut next.board, step);
                next.spread = state.spread + self.square(to, tile) - self.square(from, tile);
                next.hash ^= zobrist[tile * MAX_CELLS + from] ^ zobrist[tile * MAX_CELLS + to];
                next.origin = Origin {
                    parent: parent as u32,
                    step: Some(step),
                };
            }
        }
    }

    fn origin(state: &Self::State) -> Origin {
        state.origin
    }

    fn estimate(state: &Self::State) -> u32 {
        state.board.estimate
    }
}

impl Successor for SpreadState {
    type State = Self;

    fn estimate(&self) -> u32 {
        self.board.estimate
    }

    fn rank(&self) -> usize {
        (ESTIMATE_WEIGHT * self.board.estimate + self.spread) as usize
    }

    /// The blank's cell. Otherwise all of the beam crowds into one dead end on a thin board.
    fn group(&self) -> usize {
        self.board.blank()
    }

    /// A hash. In a beam it does no harm if two boards should ever share one.
    fn key(&self, _: &[Self]) -> u128 {
        self.hash.into()
    }

    fn add_to(&self, layer: &mut Vec<Self>, _: u128, _: &[Self]) {
        layer.push(self.clone());
    }
}
