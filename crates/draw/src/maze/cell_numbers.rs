//! Numbers in the cells, where they fit.

use breadth_maze::Cell;

use crate::layout::{Block, CellLayout};
use crate::scene::{Align, Colour, Shape, text_width};

/// Smaller digits are not legible.
const MIN_TEXT_SIZE: f32 = 7.0;
const TEXT_IN_CELLS: f32 = 0.48;
/// A number takes at most this share of the width that it has.
const MAX_SHARE_OF_ROOM: f32 = 0.82;

/// The largest size, up to `wanted`, at which `text` fits into `room`, if it is legible then.
pub(super) fn fitting_size(text: &str, wanted: f32, room: f32) -> Option<f32> {
    let size = wanted.min(room * MAX_SHARE_OF_ROOM / text_width(text, 1.0));
    (size >= MIN_TEXT_SIZE).then_some(size)
}

/// A distance or a cost: `7`, or `7.4` if it is not whole.
pub(super) fn short_number(number: f64) -> String {
    if number.fract() == 0.0 {
        format!("{number}")
    } else {
        format!("{number:.1}")
    }
}

/// The number of every visible cell that has one, all in one size. If any does not fit, there are
/// none.
pub(super) fn cell_numbers(
    layout: CellLayout,
    visible: &Block,
    colour: Colour,
    number_of: impl Fn(Cell) -> Option<f64>,
) -> Vec<Shape> {
    let mut size = layout.cell * TEXT_IN_CELLS;
    if size < MIN_TEXT_SIZE {
        return Vec::new();
    }
    let mut texts = Vec::new();
    for cell in visible.cells() {
        let Some(text) = number_of(cell).map(short_number) else {
            continue;
        };
        match fitting_size(&text, size, layout.cell) {
            Some(fitting) => size = fitting,
            None => return Vec::new(),
        }
        texts.push((cell, text));
    }
    let shape = |(cell, text): (Cell, String)| Shape::Text {
        at: layout.centre(cell.row, cell.col),
        size,
        align: Align::Centre,
        colour,
        text,
    };
    texts.into_iter().map(shape).collect()
}
