//! The forms that a maze in text may have, each with a reader of its own.

mod characters;
pub mod cost_cells;
pub mod cost_grid;
pub mod digits;
pub mod drawing;
mod empty_lines;
pub mod header;
mod list;
pub mod moving_ai;
mod plain_digits;
mod sheet;
mod spaces;

use breadth_text::list_opening;

use super::source::{Source, first_line};
use crate::Maze;
use crate::read::error::Result;

/// Tells the form from the first line of `body`, and reads that.
pub fn read(source: Source, body: &str) -> Result<Maze> {
    let first = first_line(body);
    if moving_ai::begins(first) {
        return moving_ai::read(source, body);
    }
    if let Some(opening) = list_opening(first) {
        return list::read(source, opening);
    }
    if !source.legend.names_ground && drawing::begins(first) {
        return drawing::read(source, body);
    }
    if source.legend.has_digit_costs {
        return cost_grid::read(source, body);
    }
    if let Some(maze) = sheet::read_with_empty_cells(source, body) {
        return maze;
    }
    if digits::begins(source.legend, body) {
        return header::read_from_numbers(source, body);
    }
    characters::read(source, body, None)
}
