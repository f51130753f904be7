//! The thin walls between the cells of a wall drawing.

use super::cell::Cell;
use super::direction::Direction;
use crate::bits::Bits;

/// A bit for each side of each cell. Two neighbours share the bit of the side between them, so a
/// cell's lower fence is stored as the upper one of the cell below, and its right fence as the left
/// one of the next cell. The outer walls therefore take one more row and one more column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fences {
    cols: usize,
    /// `rows + 1` rows of `cols`: above each cell.
    above: Bits,
    /// `rows` rows of `cols + 1`: left of each cell.
    left: Bits,
}

impl Fences {
    /// `is_fenced` is asked about the sides `Up` and `Left`.
    pub fn from_fn(rows: usize, cols: usize, is_fenced: impl Fn(Cell, Direction) -> bool) -> Self {
        let layer = |height: usize, width: usize, side: Direction| {
            Bits::from_fn(height * width, |index| {
                let cell = Cell::new((index / width) as u32, (index % width) as u32);
                is_fenced(cell, side)
            })
        };
        Self {
            cols,
            above: layer(rows + 1, cols, Direction::Up),
            left: layer(rows, cols + 1, Direction::Left),
        }
    }

    /// Whether a fence stands on that side of `cell`, which lies on the grid.
    #[inline]
    pub fn get(&self, cell: Cell, side: Direction) -> bool {
        let (row, col) = (cell.row as usize, cell.col as usize);
        match side {
            Direction::Up => self.above.get(row * self.cols + col),
            Direction::Down => self.above.get((row + 1) * self.cols + col),
            Direction::Left => self.left.get(row * (self.cols + 1) + col),
            Direction::Right => self.left.get(row * (self.cols + 1) + col + 1),
            _ => false,
        }
    }
}
