//! Why a maze has no ends.

use crate::{Cell, Grid};

/// Why a maze has no ends.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EndsError {
    /// None were named, and no rule applies.
    #[error(
        "cannot tell where to start and end: the maze has no pair of markers, \
         of open corners or of openings"
    )]
    Unknown,
    /// A Moving AI map has no ends of its own.
    #[error("a Moving AI map has no start or goal of its own")]
    Required,
    /// A cell that was named is a wall, or lies outside.
    #[error("{}", self.counted_from(0))]
    #[non_exhaustive]
    NotOpen {
        /// The cell named.
        cell: Cell,
        /// The maze's height.
        rows: u32,
        /// The maze's width.
        cols: u32,
        /// The open cell nearest to it.
        nearest: Option<Cell>,
        /// Whether the cell with row and column swapped is open.
        swap_fits: bool,
    },
    /// The file has numbers beside the grid that may be its ends, in an order and a counting that
    /// it does not state.
    #[error(
        "the numbers around the grid may be its start and its goal, \
         but they do not say how they count"
    )]
    Listed,
    /// The ends or the walls of a picture had to be guessed, and no guess has a route. That proves
    /// nothing.
    #[error("no way to read this picture has a route, so its walls or its ends may be misread")]
    Misread,
    /// No start was named, and no rule gives one.
    #[error("cannot tell where to start: the maze has no marker, open corner or opening")]
    NoStart,
}

impl EndsError {
    pub(super) fn not_open(grid: &Grid, cell: Cell) -> Self {
        let swap_fits = grid.is_open(Cell::new(cell.col, cell.row));
        Self::NotOpen {
            cell,
            rows: grid.rows(),
            cols: grid.cols(),
            nearest: grid.nearest_open(cell),
            swap_fits,
        }
    }

    /// The message, for a user whose rows and columns count from `first`.
    pub fn counted_from(&self, first: u32) -> String {
        let &Self::NotOpen {
            cell,
            rows,
            cols,
            nearest,
            swap_fits,
        } = self
        else {
            return self.to_string();
        };
        let shown = |cell: Cell| {
            Cell::new(
                cell.row.saturating_add(first),
                cell.col.saturating_add(first),
            )
        };
        let fault = if cell.row < rows && cell.col < cols {
            "a wall in"
        } else {
            "outside"
        };
        let mut message = format!(
            "{} is {fault} the maze of {rows} rows and {cols} columns",
            shown(cell)
        );
        if let Some(nearest) = nearest {
            message += &format!("; the nearest open cell is {}", shown(nearest));
        }
        if swap_fits {
            let swapped = shown(Cell::new(cell.col, cell.row));
            message +=
                &format!("; positions are row,col from {first}, and swapped, {swapped} would fit");
        }
        message
    }
}
