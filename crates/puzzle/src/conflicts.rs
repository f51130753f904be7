//! The estimate that works at any size: Manhattan distance plus linear conflicts.
//!
//! Tiles that are in their home row, but in the wrong order, cannot pass each other there. All but the longest
//! rightly ordered selection of them must leave the row and come back, which is two more moves each. So for columns.

use std::marker::PhantomData;

use breadth::{InPlace, Space, Successors, Weighted};

use crate::Move;
use crate::manhattan::distance_to_homes;
use crate::problem::{Geometry, Problem};
use crate::tiles::Tiles;

/// A board with its estimate, which each move keeps up to date. It is 0 only at the goal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Estimated<T> {
    pub tiles: T,
    blank: u16,
    pub estimate: u32,
}

pub(crate) struct Conflicts<T>(Geometry, PhantomData<T>);

impl<T: Tiles> Conflicts<T> {
    /// The space of `problem`, and its start.
    pub fn new(problem: &Problem) -> (Self, Estimated<T>) {
        let (space, size) = (
            Self(problem.geometry.clone(), PhantomData),
            problem.geometry.size,
        );
        let (tiles, blank) = (T::pack(&problem.homes), problem.blank());
        let mut estimate = distance_to_homes(size, problem.homes.iter().copied(), blank);
        for row in 0..size.rows() {
            estimate += space.detours(&tiles, 0, row as u8);
        }
        for col in 0..size.cols() {
            estimate += space.detours(&tiles, 1, col as u8);
        }
        (
            space,
            Estimated {
                tiles,
                blank: blank as u16,
                estimate,
            },
        )
    }

    /// The extra moves for the conflicts in a row (`axis` 0) or a column (1).
    #[inline]
    fn detours(&self, tiles: &T, axis: usize, line: u8) -> u32 {
        let (rows, cols) = (self.0.size.rows(), self.0.size.cols());
        let (first, stride, len) = if axis == 0 {
            (usize::from(line) * cols, 1, cols)
        } else {
            (line.into(), cols, rows)
        };
        // Patience sorting, with a bit for the top of each pile. A tile that starts no pile is a conflict.
        let (mut tops, mut conflicts) = (0_u128, 0);
        for tile in (0..len).map(|along| tiles.get(first + along * stride)) {
            let home = self.0.lines(tile);
            let bit = u128::from((home[axis] == line) & (tile != self.0.blank_home))
                << (home[1 - axis] % 128);
            let higher = tops & bit.wrapping_neg();
            conflicts += u32::from(higher != 0);
            tops ^= bit | higher & higher.wrapping_neg();
        }
        2 * conflicts
    }
}

impl<T: Tiles> Space for Conflicts<T> {
    type State = Estimated<T>;
    type Action = Move;

    #[inline]
    fn successors(&self, state: &Estimated<T>, out: &mut Successors<Estimated<T>, Move>) {
        for (step, _) in self.0.moves(state.blank.into()) {
            let mut next = state.clone();
            self.apply(&mut next, step);
            out.push(step, next);
        }
    }
}

impl<T: Tiles> Weighted for Conflicts<T> {
    type Cost = u32;

    fn cost(&self, _: &Estimated<T>, _: &Move, _: &Estimated<T>) -> u32 {
        1
    }
}

impl<T: Tiles> InPlace for Conflicts<T> {
    /// The blank and the estimate.
    type Undo = (u16, u32);

    #[inline]
    fn actions(&self, state: &Estimated<T>, previous: Option<Move>, out: &mut Vec<Move>) {
        self.0.push_moves(state.blank.into(), previous, out);
    }

    #[inline]
    fn apply(&self, state: &mut Estimated<T>, step: Move) -> (u16, u32) {
        let undo = (state.blank, state.estimate);
        let to = usize::from(state.blank);
        let from = self.0.after(to, step);
        let axis = usize::from(matches!(step, Move::Left | Move::Right));
        let [leaves, enters, home] =
            [from, to, state.tiles.get(from)].map(|cell| self.0.lines(cell)[axis]);
        // Only the tile's own home line can gain or lose a conflict.
        let detours = |tiles: &T| {
            if home == leaves || home == enters {
                self.detours(tiles, axis, home)
            } else {
                0
            }
        };
        state.estimate -= u32::from(home.abs_diff(leaves)) + detours(&state.tiles);
        state.tiles.swap(from, to);
        state.estimate += u32::from(home.abs_diff(enters)) + detours(&state.tiles);
        state.blank = from as u16;
        undo
    }

    #[inline]
    fn undo(&self, state: &mut Estimated<T>, (blank, estimate): (u16, u32)) {
        state.tiles.swap(state.blank.into(), blank.into());
        (state.blank, state.estimate) = (blank, estimate);
    }
}
