//! Manhattan distance plus linear conflicts, the heuristic that works at any size.
//!
//! Tiles that are in their home row, but in the wrong order, cannot pass each other there. All but
//! the longest increasing subsequence of them must leave the row and come back, which is two more
//! moves each. The same holds for columns.

use std::marker::PhantomData;

use breadth::{InPlace, Space, Successors, Weighted};

use super::manhattan::distance_to_homes;
use crate::model::Move;
use crate::packed::{Geometry, Problem, Tiles};

// An axis is an index into a cell's `Geometry::lines`.
const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// A tile in conflict steps out of its line and back in.
const MOVES_PER_CONFLICT: u32 = 2;

/// A board with its estimate, which each move keeps up to date. It is 0 only at the goal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Estimated<T> {
    pub tiles: T,
    blank: u16,
    pub estimate: u32,
}

impl<T> Estimated<T> {
    /// The blank's cell.
    #[inline]
    pub fn blank(&self) -> usize {
        self.blank.into()
    }
}

/// The state space of [`Estimated`] boards.
pub(crate) struct Conflicts<T> {
    geometry: Geometry,
    packing: PhantomData<T>,
}

impl<T: Tiles> Conflicts<T> {
    /// The space of `problem`, and its start.
    pub fn new(problem: &Problem) -> (Self, Estimated<T>) {
        let space = Self {
            geometry: problem.geometry.clone(),
            packing: PhantomData,
        };
        let size = problem.geometry.size;
        let tiles = T::pack(&problem.homes);
        let blank = problem.blank();

        let mut estimate = distance_to_homes(size, problem.homes.iter().copied(), blank);
        for row in 0..size.rows() {
            estimate += space.detours(&tiles, ROWS, row as u8);
        }
        for col in 0..size.cols() {
            estimate += space.detours(&tiles, COLUMNS, col as u8);
        }
        let start = Estimated {
            tiles,
            blank: blank as u16,
            estimate,
        };
        (space, start)
    }

    /// The extra moves for the conflicts in one row or column.
    ///
    /// Patience sorting finds the length of the longest increasing subsequence: put each number on
    /// the pile with the smallest top above it, or start a new pile if there is none. The piles
    /// then count that length, so each tile that starts no pile is one conflict.
    ///
    /// Only the tops matter, and they are different positions along the line, so they are the bits
    /// of one number. For tiles whose homes are at the positions 2, 0, 1 and 3:
    ///
    /// ```text
    /// home   bit    higher tops   tops after
    ///  2     0100      0000          0100      a new pile
    ///  0     0001      0100          0001      a conflict: 0 covers 2
    ///  1     0010      0000          0011      a new pile
    ///  3     1000      0000          1011      a new pile
    /// ```
    ///
    /// Negating a single bit sets it and all above it (`-0010` is `1110`), and `x & -x` is the
    /// lowest bit of `x`. A tile that is not in its home line gets the bit 0, which changes
    /// nothing, so the loop needs no branch.
    #[inline]
    fn detours(&self, tiles: &T, axis: usize, line: u8) -> u32 {
        let size = self.geometry.size;
        let (first, stride, len) = if axis == ROWS {
            (usize::from(line) * size.cols(), 1, size.cols())
        } else {
            (usize::from(line), size.cols(), size.rows())
        };
        let other_axis = 1 - axis;

        let mut tops = 0_u128;
        let mut conflicts = 0;
        for along in 0..len {
            let tile = tiles.get(first + along * stride);
            let home = self.geometry.lines(tile);
            let belongs_here = (home[axis] == line) & (tile != self.geometry.blank_home);
            // No side is longer than 100. The remainder shows the compiler that the shift fits.
            let position = home[other_axis] % u128::BITS as u8;
            let bit = u128::from(belongs_here) << position;

            let higher_tops = tops & bit.wrapping_neg();
            let covered_top = higher_tops & higher_tops.wrapping_neg();
            conflicts += u32::from(higher_tops != 0);
            tops ^= bit | covered_top;
        }
        MOVES_PER_CONFLICT * conflicts
    }
}

impl<T: Tiles> Space for Conflicts<T> {
    type State = Estimated<T>;
    type Action = Move;

    #[inline]
    fn successors(&self, state: &Estimated<T>, out: &mut Successors<Estimated<T>, Move>) {
        for (step, _) in self.geometry.moves(state.blank.into()) {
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
        let moves = self.geometry.onward_moves(state.blank.into(), previous);
        moves.push_onto(out);
    }

    #[inline]
    fn apply(&self, state: &mut Estimated<T>, step: Move) -> (u16, u32) {
        let undo = (state.blank, state.estimate);
        // The tile slides `from` the blank's next cell `to` its present one.
        let to = usize::from(state.blank);
        let from = self.geometry.after(to, step);
        // A vertical move changes the tile's row, and a sideways move its column.
        let axis = match step {
            Move::Up | Move::Down => ROWS,
            Move::Left | Move::Right => COLUMNS,
        };
        let line_before = self.geometry.lines(from)[axis];
        let line_after = self.geometry.lines(to)[axis];
        let home_line = self.geometry.lines(state.tiles.get(from))[axis];
        // Only the tile's own home line can gain or lose a conflict.
        let detours = |tiles: &T| {
            if home_line == line_before || home_line == line_after {
                self.detours(tiles, axis, home_line)
            } else {
                0
            }
        };
        state.estimate -= u32::from(home_line.abs_diff(line_before)) + detours(&state.tiles);
        state.tiles.swap(from, to);
        state.estimate += u32::from(home_line.abs_diff(line_after)) + detours(&state.tiles);
        state.blank = from as u16;
        undo
    }

    #[inline]
    fn undo(&self, state: &mut Estimated<T>, (blank, estimate): (u16, u32)) {
        state.tiles.swap(state.blank.into(), blank.into());
        state.blank = blank;
        state.estimate = estimate;
    }
}
