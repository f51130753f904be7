//! Positions on a grid.

use std::fmt;

use super::direction::Direction;

/// A position on a grid, from 0 at the top left. It is shown as `row,col`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downward.
    pub row: u32,
    /// Grows to the right.
    pub col: u32,
}

impl Cell {
    /// The cell at `row` and `col`.
    #[inline]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The neighbour in `direction`. Above row 0 or left of column 0 it wraps around, to a cell
    /// outside every grid.
    #[inline]
    #[must_use]
    pub fn toward(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(
            self.row.wrapping_add_signed(down),
            self.col.wrapping_add_signed(right),
        )
    }

    /// The step that brings both the row and the column nearer to those of `target`.
    pub(crate) fn direction_to(self, target: Self) -> Option<Direction> {
        // As a number, an `Ordering` is -1, 0 or 1.
        let down = target.row.cmp(&self.row) as i32;
        let right = target.col.cmp(&self.col) as i32;
        Direction::ALL
            .into_iter()
            .find(|direction| direction.offset() == (down, right))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}
