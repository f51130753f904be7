//! Positions as the user counts them.

use breadth_maze::{Cell, Route};
use serde::Serialize;

use crate::output::Streamed;

/// The number of the first row and column, as the user counts.
#[derive(Clone, Copy)]
pub struct Origin(pub u32);

impl Origin {
    pub fn new(one_based: bool) -> Self {
        Self(one_based.into())
    }

    /// The library's cell for a position that the user gave, unless it lies before the origin.
    pub fn cell_at(self, position: Cell) -> Option<Cell> {
        let row = position.row.checked_sub(self.0)?;
        let col = position.col.checked_sub(self.0)?;
        Some(Cell::new(row, col))
    }

    /// A cell for text.
    pub fn shown(self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.0, cell.col + self.0)
    }

    /// A cell for JSON.
    pub fn pair(self, cell: Cell) -> [u32; 2] {
        let shown = self.shown(cell);
        [shown.row, shown.col]
    }

    /// A route's cells for JSON.
    pub fn path(self, route: &Route) -> impl Serialize + '_ {
        Streamed(move || route.cells().map(move |cell| self.pair(cell)))
    }
}
