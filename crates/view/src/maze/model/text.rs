//! A draft as text that the window and the command line read.

use breadth_maze::{Cell, Direction};

use super::bytes::has_fence;
use super::draft::Draft;
use super::read::Opened;
use crate::tab::Text;

const MARKERS: [&str; 2] = ["S", "G"];

impl Draft {
    pub fn as_text(&self) -> Text {
        let text = if self.grid().has_fences() {
            self.wall_drawing()
        } else {
            self.rows_of_signs()
        };
        // A marker hides the wall or the cost under it, and a wall drawing has neither.
        let is_whole = Opened::read_text(&text).is_ok_and(|opened| opened.draft == *self);
        let caveat = if !is_whole {
            Some("Text cannot hold all of this maze, but Copy link can.")
        } else if self.terrain.costs().is_some() {
            Some("The command line reads it with --costs digits --wall '#'.")
        } else {
            None
        };
        Text { text, caveat }
    }

    fn marker_at(&self, cell: Cell) -> Option<&'static str> {
        let side = self.ends.iter().position(|ends| ends.contains(&cell))?;
        Some(MARKERS[side])
    }

    fn rows_of_signs(&self) -> String {
        let grid = self.grid();
        let has_costs = self.terrain.costs().is_some();
        let has_long_costs = grid.cells().any(|cell| self.terrain.cost(cell) > 9);
        let mut text = String::new();
        for cell in grid.cells() {
            match self.marker_at(cell) {
                Some(marker) => text += marker,
                None if !grid.is_open(cell) => text += "#",
                None if has_costs => text += &self.terrain.cost(cell).to_string(),
                None => text += ".",
            }
            if cell.col + 1 == grid.cols() {
                text += "\n";
            } else if has_long_costs {
                text += " ";
            }
        }
        text
    }

    /// A cell that is a wall gets thin walls all round, which keeps every route as it is.
    fn wall_drawing(&self) -> String {
        let grid = self.grid();
        let is_wall = |cell| grid.contains(cell) && !grid.is_open(cell);
        let mut text = String::new();
        for row in 0..=grid.rows() {
            let mut above = String::new();
            let mut beside = String::new();
            for col in 0..=grid.cols() {
                let cell = Cell::new(row, col);
                let is_closed = |side, neighbour| {
                    has_fence(grid, cell, side) || is_wall(cell) || is_wall(neighbour)
                };
                let has_top = is_closed(Direction::Up, Cell::new(row.saturating_sub(1), col));
                let has_left = is_closed(Direction::Left, Cell::new(row, col.saturating_sub(1)));
                above += if has_top { "+---" } else { "+   " };
                beside += if has_left { "|" } else { " " };
                beside += &format!(" {} ", self.marker_at(cell).unwrap_or(" "));
            }
            text += &format!("{}\n", above.trim_end());
            if row < grid.rows() {
                text += &format!("{}\n", beside.trim_end());
            }
        }
        text
    }
}
