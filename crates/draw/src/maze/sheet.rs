//! An unsolved maze as a picture that reads back as the same maze.

use breadth_maze::{Cell, Grid};
use image::{Rgba, RgbaImage};

use super::page::BYTES_PER_PIXEL;
use crate::scene::{Colour, Scene};

const START: Colour = Colour::hex(0x00b050);
const GOAL: Colour = Colour::hex(0xe02020);
/// The longer side that a sheet aims for, in pixels.
const SIDE: u32 = 1000;
const MAX_CELL: u32 = 20;

/// The columns and the rows, with a border of wall that is one cell wide.
fn bordered(grid: &Grid) -> [u32; 2] {
    [grid.cols() + 2, grid.rows() + 2]
}

/// The width and the height in pixels.
fn sheet_size(grid: &Grid) -> [u32; 2] {
    let [cols, rows] = bordered(grid);
    let cell = (SIDE / rows.max(cols)).clamp(1, MAX_CELL);
    [cols * cell, rows * cell]
}

/// About the memory that drawing and writing a [`maze_sheet`] takes.
pub fn maze_sheet_bytes(grid: &Grid) -> usize {
    let [width, height] = sheet_size(grid);
    width as usize * height as usize * BYTES_PER_PIXEL
}

/// A maze in black and white, with a green start and a red goal.
pub fn maze_sheet(grid: &Grid, [start, goal]: [Cell; 2]) -> Scene {
    let [cols, rows] = bordered(grid);
    let pixels = RgbaImage::from_fn(cols, rows, |x, y| {
        // The top and the left border wrap around to cells outside the grid, which are not open.
        let cell = Cell::new(y.wrapping_sub(1), x.wrapping_sub(1));
        let colour = if cell == start {
            START
        } else if cell == goal {
            GOAL
        } else if grid.is_open(cell) {
            Colour::WHITE
        } else {
            Colour::BLACK
        };
        Rgba(colour.0)
    });
    let size = sheet_size(grid).map(|side| side as f32);
    let mut scene = Scene::new(size, Colour::BLACK);
    scene.image([0.0; 2], size, pixels.into());
    scene
}
