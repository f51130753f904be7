//! Wall drawings, in which the walls are thin lines between the cells.

mod ascii;
mod boxes;
mod underscores;

use crate::Maze;
use crate::read::error::Result;
use crate::read::text::source::{Source, first_line};

/// Whether `line` is the top of a drawing.
pub fn begins(line: &str) -> bool {
    ascii::begins(line) || boxes::begins(line) || underscores::begins(line)
}

pub fn read(source: Source, body: &str) -> Result<Maze> {
    let top = first_line(body);
    if boxes::begins(top) {
        boxes::read(source, body)
    } else if underscores::begins(top) {
        underscores::read(source, body)
    } else {
        ascii::read(source, body)
    }
}
