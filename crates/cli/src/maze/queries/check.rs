//! Whether a row of a scenario file fits the map.

use breadth_maze::{Cell, Maze, Scenario};
use breadth_shell::{Failure, Result};

use crate::batch::note_once;

const SIDES_SWAPPED: &str =
    "the scenario gives the map's height before its width; x is still taken for the column";

/// Checks the rows of one file in their order.
pub struct RowCheck<'a> {
    maze: &'a Maze,
    /// Whether an earlier row was for a map of this size.
    has_fitting_row: bool,
}

impl<'a> RowCheck<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            has_fitting_row: false,
        }
    }

    /// What is wrong with a row, if anything.
    ///
    /// If the first row is for a map of another size, the whole file is refused: its positions
    /// mean other places.
    pub fn fault(&mut self, row: &Scenario) -> Result<Option<String>> {
        match self.other_size(row) {
            Some(sizes) if self.has_fitting_row => Ok(Some(format!("this row is {sizes}"))),
            Some(sizes) => {
                let message = format!("the scenario is {sizes}. Give the map at that size");
                Err(Failure::input(message))
            }
            None => {
                self.has_fitting_row = true;
                let fault = self.closed_cell(row.start);
                Ok(fault.or_else(|| self.closed_cell(row.goal)))
            }
        }
    }

    /// Both sizes, if the row is for a map of another one.
    fn other_size(&self, row: &Scenario) -> Option<String> {
        let grid = self.maze.grid();
        let (own_rows, own_cols) = (grid.rows(), grid.cols());
        let (rows, cols) = row.map_size;
        let states_no_size = rows == 0 || cols == 0;
        if states_no_size || (rows, cols) == (own_rows, own_cols) {
            return None;
        }
        if (cols, rows) == (own_rows, own_cols) {
            note_once(SIDES_SWAPPED.into());
            return None;
        }
        Some(format!(
            "for a map of {rows} rows and {cols} columns, \
             but this one has {own_rows} and {own_cols}"
        ))
    }

    /// Why no route can begin or end at `cell`, if none can.
    fn closed_cell(&self, cell: Cell) -> Option<String> {
        let grid = self.maze.grid();
        let is_water = self.maze.water().is_some_and(|water| water.is_open(cell));
        if grid.is_open(cell) || is_water {
            return None;
        }
        let fault = if grid.contains(cell) {
            "a wall in"
        } else {
            "outside"
        };
        let position = format!("x {}, y {}", cell.col, cell.row);
        let size = format!("{} wide and {} high", grid.cols(), grid.rows());
        Some(format!("{position} is {fault} the map, which is {size}"))
    }
}
