//! A grid as lines of bits, along which a search can scan 64 cells at a time.
//!
//! A scan works only along the bits, so whoever scans in all directions keeps the grid twice: by
//! rows, and by columns. A line is a row in the one copy and a column in the other.

mod leg;
mod point;
mod transpose;

use breadth::Stop;

pub use leg::{bend, push_leg};
pub use point::{Offset, Point};
use transpose::transpose;

use super::pass_budget::PassBudget;
use crate::bits::{Bits, low_bits};
use crate::{Cell, Grid};

/// The open cells, line after line, within a border of walls that ends every scan.
pub struct Lines {
    pub open: Bits,
    /// The length of a line, with its border.
    pub stride: usize,
}

impl Lines {
    /// The cells of a grid's lines, with the border.
    pub fn len_for(grid: &Grid) -> usize {
        (grid.rows() as usize + 2) * (grid.cols() as usize + 2)
    }

    pub fn by_rows(grid: &Grid, budget: &mut PassBudget) -> Result<Self, Stop> {
        let mut lines = Self::closed(grid.rows(), grid.cols());
        for row in 0..grid.rows() {
            for col in (0..grid.cols()).step_by(64) {
                budget.advance(64)?;
                lines.open_window(row, col, grid.window(Cell::new(row, col)));
            }
        }
        Ok(lines)
    }

    pub fn by_cols(grid: &Grid, budget: &mut PassBudget) -> Result<Self, Stop> {
        let mut lines = Self::closed(grid.cols(), grid.rows());
        for left in (0..grid.cols()).step_by(64) {
            for top in (0..grid.rows()).step_by(64) {
                budget.advance(64 * 64)?;
                let row_at = |down: usize| grid.window(Cell::new(top + down as u32, left));
                let columns = transpose(std::array::from_fn(row_at));
                for (col, window) in (left..grid.cols()).zip(columns) {
                    lines.open_window(col, top, window);
                }
            }
        }
        Ok(lines)
    }

    /// Nothing but walls. Neither number counts the border.
    fn closed(lines: u32, cells_per_line: u32) -> Self {
        let stride = cells_per_line as usize + 2;
        let open = Bits::zeros((lines as usize + 2) * stride);
        Self { open, stride }
    }

    /// Neither `line` nor `offset` counts the border.
    fn open_window(&mut self, line: u32, offset: u32, window: u64) {
        let index = (line as usize + 1) * self.stride + offset as usize + 1;
        self.open.set_window(index, window);
    }

    /// The index of `point`, whose row is taken for the line.
    #[inline]
    pub fn index(&self, point: Point) -> usize {
        point.row as usize * self.stride + point.col as usize
    }

    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.open.get(self.index(point))
    }

    /// Whether `step` leads to an open cell, and cuts no corner.
    #[inline]
    pub fn can_step(&self, from: Point, step: Offset) -> bool {
        // `&` makes this one branch, where `&&` would make three.
        self.is_open(from + Offset::new(step.down, 0))
            & self.is_open(from + Offset::new(0, step.right))
            & self.is_open(from + step)
    }

    /// The 64 cells from `index` on. What lies outside the lines is a wall.
    #[inline]
    pub fn window(&self, index: isize) -> u64 {
        match usize::try_from(index) {
            Ok(index) if index < self.open.len() => self.open.window(index),
            Err(_) if index > -64 => self.open.window(0) << -index,
            _ => 0,
        }
    }

    /// A bit for each cell, taken 64 at a time from `window_at`, which gets the index of the first.
    pub fn map_windows(
        &self,
        budget: &mut PassBudget,
        window_at: impl Fn(isize) -> u64,
    ) -> Result<Bits, Stop> {
        let len = self.open.len();
        let mut bits = Bits::zeros(len);
        for index in (0..len).step_by(64) {
            budget.advance(64)?;
            bits.set_window(index, window_at(index as isize) & low_bits(len - index));
        }
        Ok(bits)
    }
}
