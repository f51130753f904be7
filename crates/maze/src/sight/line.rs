//! The straight line between the centres of two cells.

use std::cmp::Ordering;

use crate::terrain::Move;
use crate::{Cell, Direction, Movement, Terrain};

impl Terrain {
    /// Whether the straight line between the centres of two open cells is free of walls and thin
    /// walls. It is exact, and the same both ways. Costs do not matter.
    ///
    /// A line that just touches the corner of a wall is blocked, as a diagonal of
    /// [`Movement::Eight`] is. Only with [`Movement::King`] it passes, wherever a king would.
    ///
    /// ```
    /// use breadth_maze::{Cell, Grid, Movement, Terrain};
    ///
    /// let pillar = Grid::from_fn(3, 5, |cell| cell != Cell::new(1, 2))?;
    /// let terrain = Terrain::new(pillar, Movement::Eight);
    /// assert!(terrain.has_line_of_sight(Cell::new(0, 0), Cell::new(0, 4)));
    /// assert!(!terrain.has_line_of_sight(Cell::new(0, 0), Cell::new(2, 4)));
    /// # Ok::<(), breadth_maze::SizeError>(())
    /// ```
    pub fn has_line_of_sight(&self, from: Cell, to: Cell) -> bool {
        self.is_line_free(from, to, u32::MAX)
    }

    /// Whether there is a line of sight that enters no cell dearer than `max_cost`.
    pub(super) fn is_line_free(&self, from: Cell, to: Cell, max_cost: u32) -> bool {
        let grid = self.grid();
        if !grid.is_open(from) || !grid.is_open(to) {
            return false;
        }
        let corner_rule = match self.movement() {
            Movement::King => Movement::King,
            _ => Movement::Eight,
        };
        let step = |cell, direction| {
            let next = corner_rule.apply(grid, cell, Move::step(direction))?;
            (self.cost(next) <= max_cost).then_some(next)
        };
        steps_along(from, to).try_fold(from, step).is_some()
    }
}

/// The steps through the cells that the line from `from` to `to` enters. A step is diagonal only
/// where the line passes exactly through a corner.
///
/// The line crosses `rows` borders between rows, evenly spaced, and it begins and ends half a cell
/// from one. So it crosses border `n`, counted from 0, at (2n + 1) / (2 × rows) of its length, and
/// likewise for the columns. The next step is across whichever border comes first. The two
/// fractions are compared by multiplying across, so nothing is rounded.
fn steps_along(from: Cell, to: Cell) -> impl Iterator<Item = Direction> {
    let rows = u64::from(from.row.abs_diff(to.row));
    let cols = u64::from(from.col.abs_diff(to.col));
    let vertical = from.direction_to(Cell::new(to.row, from.col));
    let horizontal = from.direction_to(Cell::new(from.row, to.col));
    let diagonal = from.direction_to(to);
    let mut rows_crossed = 0;
    let mut cols_crossed = 0;
    std::iter::from_fn(move || {
        if rows_crossed == rows && cols_crossed == cols {
            return None;
        }
        let next_row = (2 * rows_crossed + 1) * cols;
        let next_col = (2 * cols_crossed + 1) * rows;
        rows_crossed += u64::from(next_row <= next_col);
        cols_crossed += u64::from(next_col <= next_row);
        match next_row.cmp(&next_col) {
            Ordering::Less => vertical,
            Ordering::Equal => diagonal,
            Ordering::Greater => horizontal,
        }
    })
}
