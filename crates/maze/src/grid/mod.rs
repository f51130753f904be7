//! The grid of open cells and walls, and the steps that can be taken on it.

mod cell;
mod direction;
mod fences;

pub use cell::Cell;
pub use direction::{Direction, Moves};
use fences::Fences;

use crate::bits::{Bits, low_bits};

/// A rectangle of open cells and walls, at one bit a cell.
///
/// A grid read from a wall drawing has thin walls between its cells instead: see
/// [`is_fenced`](Self::is_fenced).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: u32,
    cols: u32,
    /// Row after row, with no padding between them.
    open: Bits,
    fences: Option<Fences>,
}

/// A grid would have no cells, or more than [`Grid::MAX_CELLS`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a maze of {rows}×{cols} is not possible: it must have from 1 to {} cells",
    Grid::MAX_CELLS
)]
pub struct SizeError {
    rows: u64,
    cols: u64,
}

impl Grid {
    /// The most cells that a grid may have: 16,384 × 16,384.
    pub const MAX_CELLS: usize = 1 << 28;

    /// A grid whose open cells are those for which `is_open` says so. It is asked row by row.
    pub fn from_fn(
        rows: u32,
        cols: u32,
        mut is_open: impl FnMut(Cell) -> bool,
    ) -> Result<Self, SizeError> {
        Self::check_size(rows.into(), cols.into())?;
        let mut open = Bits::new();
        for row in 0..rows {
            // A word at a time is several times faster than a bit at a time.
            for first in (0..cols).step_by(64) {
                let count = (cols - first).min(64);
                let mut word = 0;
                for bit in 0..count {
                    word |= u64::from(is_open(Cell::new(row, first + bit))) << bit;
                }
                open.append(word, count as usize);
            }
        }
        Ok(Self::from_bits(cols as usize, open))
    }

    /// The number of cells, if a grid may have this size.
    pub(crate) fn check_size(rows: u64, cols: u64) -> Result<usize, SizeError> {
        match rows.checked_mul(cols) {
            Some(cells) if (1..=Self::MAX_CELLS as u64).contains(&cells) => Ok(cells as usize),
            _ => Err(SizeError { rows, cols }),
        }
    }

    pub(crate) fn from_bits(cols: usize, open: Bits) -> Self {
        Self {
            rows: (open.len() / cols) as u32,
            cols: cols as u32,
            open,
            fences: None,
        }
    }

    /// A grid without walls, of a size that has been checked.
    pub(crate) fn all_open(rows: usize, cols: usize) -> Self {
        Self::from_bits(cols, Bits::from_windows(rows * cols, |_| u64::MAX))
    }

    /// The same cells with thin walls. `is_fenced` is asked about the sides `Up` and `Left`, also
    /// of the cells just below and just right of the grid.
    #[must_use]
    pub fn with_fences(self, is_fenced: impl Fn(Cell, Direction) -> bool) -> Self {
        let fences = Fences::from_fn(self.rows as usize, self.cols as usize, is_fenced);
        Self {
            fences: Some(fences),
            ..self
        }
    }

    /// The height.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    #[inline]
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Whether `cell` lies on the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether `cell` lies on the grid and is no wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && self.open.get(self.index(cell))
    }

    /// Whether the cell with this [`index`](Self::index) is open.
    #[inline]
    pub(crate) fn is_open_at(&self, index: usize) -> bool {
        self.open.get(index)
    }

    /// The same for the 64 cells from `index` on, with the first as the lowest bit. They go on into
    /// the next row.
    #[inline]
    pub(crate) fn window_at(&self, index: usize) -> u64 {
        self.open.window(index)
    }

    /// Opens `cell` or makes it a wall. A cell outside the grid is ignored.
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        if self.contains(cell) {
            self.open.set(self.index(cell), open);
        }
    }

    /// Whether the grid has thin walls between its cells.
    #[inline]
    pub fn has_fences(&self) -> bool {
        self.fences.is_some()
    }

    /// Whether a thin wall stands on that side of `cell`. It is false for a diagonal.
    #[inline]
    pub fn is_fenced(&self, cell: Cell, side: Direction) -> bool {
        match &self.fences {
            Some(fences) => self.contains(cell) && fences.get(cell, side),
            None => false,
        }
    }

    /// Where a step from `cell` leads, if it is allowed. A diagonal needs both ways round its
    /// corner to be free.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if !direction.is_diagonal() {
            return self.straight_step(cell, direction);
        }
        let [first, second] = direction.parts();
        let one_corner = self.straight_step(cell, first)?;
        let other_corner = self.straight_step(cell, second)?;
        self.straight_step(one_corner, second)?;
        self.straight_step(other_corner, first)
    }

    #[inline]
    fn straight_step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell.toward(direction);
        let is_allowed = self.is_open(next) && !self.is_fenced(cell, direction);
        is_allowed.then_some(next)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// The open cell that is nearest to `target`, which may lie outside the grid.
    pub(crate) fn nearest_open(&self, target: Cell) -> Option<Cell> {
        let squared = |a: u32, b: u32| u128::from(a.abs_diff(b)).pow(2);
        let open = self.cells().filter(|&cell| self.is_open(cell));
        open.min_by_key(|cell| squared(cell.row, target.row) + squared(cell.col, target.col))
    }

    /// The number of cells.
    #[inline]
    pub(crate) fn area(&self) -> usize {
        self.open.len()
    }

    /// The memory of its cells, with their thin walls.
    pub(crate) fn bytes(&self) -> usize {
        let bits_per_cell = if self.has_fences() { 3 } else { 1 };
        self.open.bytes() * bits_per_cell
    }

    /// The number of `cell` in reading order.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    /// The inverse of [`index`](Self::index).
    #[inline]
    pub(crate) fn cell_at(&self, index: u32) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Which of the 64 cells from `cell` rightward are open, with `cell` as the lowest bit. Those
    /// outside the grid are not.
    #[inline]
    pub(crate) fn window(&self, cell: Cell) -> u64 {
        if !self.contains(cell) {
            return 0;
        }
        // Without the mask, the window would go on into the next row.
        let rest_of_row = low_bits((self.cols - cell.col) as usize);
        self.open.window(self.index(cell)) & rest_of_row
    }
}
