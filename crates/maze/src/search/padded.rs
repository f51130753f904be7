//! The layout of a table with a byte for each cell, in which no step needs a test for the edge.
//!
//! The grid has a row of walls above and below it, and one wall after each row. That wall is also
//! left of the next row.

use crate::{Cell, Grid};

#[derive(Clone, Copy)]
pub struct Padded {
    /// The distance from one row to the next.
    pub stride: usize,
    /// The entries of the table, with the walls.
    pub len: usize,
}

impl Padded {
    pub fn of(grid: &Grid) -> Self {
        let stride = grid.cols() as usize + 1;
        let len = (grid.rows() as usize + 2) * stride;
        Self { stride, len }
    }

    pub fn index(self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.stride + cell.col as usize
    }

    /// In the order of [`Direction::STRAIGHT`](crate::Direction::STRAIGHT).
    #[inline(always)]
    pub fn neighbours(self, index: usize) -> [usize; 4] {
        let stride = self.stride;
        [index - stride, index + 1, index + stride, index - 1]
    }
}
