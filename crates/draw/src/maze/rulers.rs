//! The room for a maze in the window, and the numbers of its rows and columns.

use std::ops::Range;

use crate::camera::Framing;
use crate::layout::CellLayout;
use crate::scene::{Align, Point, Scene, text_width};
use crate::theme::Theme;
use crate::ticks::tick_step;

const MAX_CELL: f32 = 64.0;
const TEXT_SIZE: f32 = 12.0;
const TEXT_OPACITY: u8 = 190;
/// The room that a line of numbers takes.
const LINE_HEIGHT: f32 = 18.0;
/// Around a number, and at the right and the bottom of the maze.
const GAP: f32 = 5.0;

/// The room for a maze and its rulers in a scene of `size`.
pub fn maze_framing(rows: u32, cols: u32, size: Point) -> Framing {
    let corner = [widest_number(rows) + 2.0 * GAP, LINE_HEIGHT];
    let room = [0, 1].map(|axis| (size[axis] - corner[axis] - GAP).max(1.0));
    let fitting = CellLayout::fit(rows, cols, room, 0.0, MAX_CELL);
    let size_with = |cell: f32| [cols, rows].map(|count| f64::from(count) * f64::from(cell));
    Framing {
        corner,
        room,
        least: size_with(fitting.cell),
        most: size_with(MAX_CELL),
    }
}

/// Numbers the rows and the columns from 0. Where the maze is zoomed past the numbers, they stay at
/// the scene's edges and cover it.
pub fn draw_rulers(scene: &mut Scene, layout: CellLayout, framing: &Framing, theme: &Theme) {
    let [width, height] = scene.size;
    let [left, top] = [0, 1].map(|axis| layout.corner[axis].max(framing.corner[axis]));
    if layout.corner[0] < left {
        scene.rect([0.0; 2], [left, height], 0.0, theme.background);
    }
    if layout.corner[1] < top {
        scene.rect([0.0; 2], [width, top], 0.0, theme.background);
    }

    let ink = theme.ink.faded(TEXT_OPACITY);
    let visible = layout.visible(scene.size, 0);
    for row in numbered(visible.rows, layout.cell, LINE_HEIGHT) {
        let [_, y] = layout.centre(row, 0);
        if y >= top && y + TEXT_SIZE / 2.0 <= height {
            scene.text(
                [left - GAP, y],
                TEXT_SIZE,
                Align::Right,
                ink,
                row.to_string(),
            );
        }
    }
    let number_width = widest_number(layout.cols);
    for col in numbered(visible.cols, layout.cell, number_width + 2.0 * GAP) {
        let [x, _] = layout.centre(0, col);
        if x >= left && x + number_width / 2.0 <= width {
            let at = [x, top - LINE_HEIGHT / 2.0];
            scene.text(at, TEXT_SIZE, Align::Centre, ink, col.to_string());
        }
    }
}

/// The width of the last of `count` numbers.
fn widest_number(count: u32) -> f32 {
    text_width(&count.saturating_sub(1).to_string(), TEXT_SIZE).ceil()
}

/// The rows or columns that get a number, if each number needs `room`.
fn numbered(indices: Range<u32>, cell: f32, room: f32) -> impl Iterator<Item = u32> {
    let step = tick_step(room / cell);
    (indices.start.next_multiple_of(step)..indices.end).step_by(step as usize)
}
