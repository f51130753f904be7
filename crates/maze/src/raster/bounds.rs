//! Rectangles of pixels.

use std::ops::Range;

use crate::Cell;

/// A rectangle from its first to its last pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub first: Cell,
    pub last: Cell,
}

impl Bounds {
    pub fn new(first: Cell, last: Cell) -> Self {
        Self { first, last }
    }

    /// One pixel.
    pub fn of(cell: Cell) -> Self {
        Self::new(cell, cell)
    }

    /// A whole picture of this size.
    pub fn whole(rows: u32, cols: u32) -> Self {
        Self::new(Cell::new(0, 0), Cell::new(rows - 1, cols - 1))
    }

    pub fn height(self) -> u32 {
        self.last.row - self.first.row + 1
    }

    pub fn width(self) -> u32 {
        self.last.col - self.first.col + 1
    }

    pub fn longer_side(self) -> u32 {
        self.height().max(self.width())
    }

    pub fn shorter_side(self) -> u32 {
        self.height().min(self.width())
    }

    /// The height and the width together.
    pub fn half_perimeter(self) -> u64 {
        u64::from(self.height() + self.width())
    }

    pub fn area(self) -> u64 {
        u64::from(self.height()) * u64::from(self.width())
    }

    pub fn rows(self) -> Range<u32> {
        self.first.row..self.last.row + 1
    }

    pub fn cols(self) -> Range<u32> {
        self.first.col..self.last.col + 1
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows()
            .flat_map(move |row| self.cols().map(move |col| Cell::new(row, col)))
    }

    pub fn middle(self) -> Cell {
        Cell::new(
            self.first.row.midpoint(self.last.row),
            self.first.col.midpoint(self.last.col),
        )
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.rows().contains(&cell.row) && self.cols().contains(&cell.col)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.first) && self.contains(other.last)
    }

    /// The pixels between the two, along the axis on which they are farther apart.
    pub fn gap_to(self, other: Self) -> u32 {
        let gap =
            |a: Range<u32>, b: Range<u32>| a.start.max(b.start).saturating_sub(a.end.min(b.end));
        gap(self.rows(), other.rows()).max(gap(self.cols(), other.cols()))
    }

    /// The pixels that both have.
    pub fn overlap(self, other: Self) -> u64 {
        let shared = |a: Range<u32>, b: Range<u32>| {
            u64::from(a.end.min(b.end).saturating_sub(a.start.max(b.start)))
        };
        shared(self.rows(), other.rows()) * shared(self.cols(), other.cols())
    }

    /// The smallest rectangle round both.
    pub fn joined(self, other: Self) -> Self {
        let first = Cell::new(
            self.first.row.min(other.first.row),
            self.first.col.min(other.first.col),
        );
        let last = Cell::new(
            self.last.row.max(other.last.row),
            self.last.col.max(other.last.col),
        );
        Self { first, last }
    }

    /// Larger by `margin` on every side, but no larger than `limit`.
    pub fn grown(self, margin: u32, limit: Self) -> Self {
        let first_row = self.first.row.saturating_sub(margin).max(limit.first.row);
        let first_col = self.first.col.saturating_sub(margin).max(limit.first.col);
        let last_row = self.last.row.saturating_add(margin).min(limit.last.row);
        let last_col = self.last.col.saturating_add(margin).min(limit.last.col);
        Self {
            first: Cell::new(first_row, first_col),
            last: Cell::new(last_row, last_col),
        }
    }
}
