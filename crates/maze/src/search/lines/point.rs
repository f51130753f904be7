//! Cells and steps as signed numbers, which can be added and turned.

use std::ops::{Add, Mul, Sub};

use crate::{Cell, Direction};

/// A cell whose row and column count the border of walls round the grid. Points are ordered as they
/// are read.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    #[inline]
    pub fn of(cell: Cell) -> Self {
        Self {
            row: cell.row as i32 + 1,
            col: cell.col as i32 + 1,
        }
    }

    /// The same cell in a grid whose rows are this one's columns.
    #[inline]
    pub fn transposed(self) -> Self {
        Self {
            row: self.col,
            col: self.row,
        }
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.row as u32 - 1, self.col as u32 - 1)
    }
}

/// The way from one point to another.
#[derive(Clone, Copy, PartialEq)]
pub struct Offset {
    pub down: i32,
    pub right: i32,
}

impl Offset {
    pub const ZERO: Self = Self::new(0, 0);

    #[inline]
    pub const fn new(down: i32, right: i32) -> Self {
        Self { down, right }
    }

    #[inline]
    pub fn of(direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(down, right)
    }

    /// The step that brings both the row and the column of `from` nearer to those of `to`.
    #[inline]
    pub fn toward(from: Point, to: Point) -> Self {
        Self::new((to.row - from.row).signum(), (to.col - from.col).signum())
    }

    /// The two steps at right angles to a straight one.
    #[inline]
    pub fn sides(self) -> [Self; 2] {
        [
            Self::new(self.right, self.down),
            Self::new(-self.right, -self.down),
        ]
    }
}

impl Add<Offset> for Point {
    type Output = Self;

    #[inline]
    fn add(self, offset: Offset) -> Self {
        Self {
            row: self.row + offset.down,
            col: self.col + offset.right,
        }
    }
}

impl Sub<Offset> for Point {
    type Output = Self;

    #[inline]
    fn sub(self, offset: Offset) -> Self {
        Self {
            row: self.row - offset.down,
            col: self.col - offset.right,
        }
    }
}

impl Add for Offset {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.down + other.down, self.right + other.right)
    }
}

impl Mul<i32> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.down * times, self.right * times)
    }
}
