//! The maze itself.

use crate::bits::{Bits, low_bits};
use crate::{Cell, Direction};

/// A rectangle of open cells and walls, at one bit a cell.
///
/// A grid read from a wall drawing has thin walls between its cells instead: see [`is_fenced`](Self::is_fenced).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: u32,
    cols: u32,
    open: Bits,
    fences: Option<Fences>,
}

/// The thin walls of a wall drawing, the outer ones included.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fences {
    /// `rows + 1` rows of `cols`: above each cell.
    above: Bits,
    /// `rows` rows of `cols + 1`: left of each cell.
    left: Bits,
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
        (0..rows).for_each(|row| (0..cols).for_each(|col| open.push(is_open(Cell::new(row, col)))));
        Ok(Self::from_bits(cols as usize, open))
    }

    /// The number of cells, if a grid may have this size.
    pub(crate) fn check_size(rows: u64, cols: u64) -> Result<usize, SizeError> {
        let cells = rows
            .checked_mul(cols)
            .filter(|cells| (1..=Self::MAX_CELLS as u64).contains(cells));
        cells
            .map(|cells| cells as usize)
            .ok_or(SizeError { rows, cols })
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

    /// The same cells with thin walls. `is_fenced` is asked about the sides `Up` and `Left`, also of the cells just
    /// below and just right of the grid.
    pub(crate) fn with_fences(self, is_fenced: impl Fn(Cell, Direction) -> bool) -> Self {
        let rows = self.rows as usize;
        let cols = self.cols as usize;
        let cell_at =
            |index: usize, width: usize| Cell::new((index / width) as u32, (index % width) as u32);
        let above = Bits::from_fn((rows + 1) * cols, |index| {
            is_fenced(cell_at(index, cols), Direction::Up)
        });
        let left = Bits::from_fn(rows * (cols + 1), |index| {
            is_fenced(cell_at(index, cols + 1), Direction::Left)
        });
        Self {
            fences: Some(Fences { above, left }),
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
        let Some(fences) = self.fences.as_ref().filter(|_| self.contains(cell)) else {
            return false;
        };
        let index = self.index(cell);
        match side {
            Direction::Up => fences.above.get(index),
            Direction::Down => fences.above.get(index + self.cols as usize),
            Direction::Left => fences.left.get(index + cell.row as usize),
            Direction::Right => fences.left.get(index + cell.row as usize + 1),
            _ => false,
        }
    }

    /// Where a step from `cell` leads, if it is allowed. A diagonal needs both ways round its corner to be free.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let straight = |cell: Cell, direction| {
            Some(cell.toward(direction))
                .filter(|&next| self.is_open(next) && !self.is_fenced(cell, direction))
        };
        if !direction.is_diagonal() {
            return straight(cell, direction);
        }
        let [first, second] = direction.parts();
        straight(straight(cell, first)?, second).and(straight(straight(cell, second)?, first))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// The open cell that is nearest to `place`, which may lie outside the grid.
    pub(crate) fn nearest_open(&self, place: Cell) -> Option<Cell> {
        let squared = |a: u32, b: u32| u128::from(a.abs_diff(b)).pow(2);
        let open = self.cells().filter(|&cell| self.is_open(cell));
        open.min_by_key(|cell| squared(cell.row, place.row) + squared(cell.col, place.col))
    }

    #[inline]
    pub(crate) fn area(&self) -> usize {
        self.open.len()
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    #[inline]
    pub(crate) fn cell_at(&self, index: u32) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Which of the 64 cells from `cell` rightward are open. Those outside the grid are not.
    #[inline]
    pub(crate) fn window(&self, cell: Cell) -> u64 {
        if !self.contains(cell) {
            return 0;
        }
        self.open.window(self.index(cell)) & low_bits((self.cols - cell.col) as usize)
    }
}
