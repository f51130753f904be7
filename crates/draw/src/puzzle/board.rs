//! A board with its tiles.

use breadth_puzzle::{Board, Move};

use crate::layout::CellLayout;
use crate::scene::{Align, Colour, Point, Scene};
use crate::theme::Theme;

const MARGIN: f32 = 16.0;
const MAX_CELL: f32 = 120.0;
const TILE_IN_CELLS: f32 = 0.94;
/// Smaller cells have no room for these.
const MIN_CELL_FOR_ROUND_CORNERS: f32 = 12.0;
const MIN_CELL_FOR_NUMBERS: f32 = 16.0;

/// Where the tiles of `board` lie in a scene of `size`.
pub fn board_layout(board: &Board, size: Point) -> CellLayout {
    let rows = board.size().rows() as u32;
    let cols = board.size().cols() as u32;
    CellLayout::fit(rows, cols, size, MARGIN, MAX_CELL)
}

/// A board. With `sliding`, the blank came by that move, and the tile has gone only that part of
/// its way.
pub fn board_scene(
    board: &Board,
    goal: &Board,
    sliding: Option<(Move, f32)>,
    size: Point,
    theme: Theme,
) -> Scene {
    let layout = board_layout(board, size);
    let mut scene = Scene::new(size, theme.background);
    layout.draw_frame(&mut scene, 6.0, 10.0, theme.faint);

    let blank_centre = layout.centre_of_index(board.blank());
    let moving = sliding.and_then(|(step, part)| Some((cell_of_moved_tile(board, step)?, part)));
    for (cell, &tile) in board.tiles().iter().enumerate() {
        if cell == board.blank() {
            continue;
        }
        let mut centre = layout.centre_of_index(cell);
        if let Some((moving_cell, part)) = moving
            && moving_cell == cell
        {
            centre = between(blank_centre, centre, part);
        }
        let colour = if goal.tiles()[cell] == tile {
            theme.tile_at_home
        } else {
            theme.tile
        };
        draw_tile(&mut scene, tile, centre, layout.cell, colour, theme.ink);
    }
    scene
}

/// The tile that the blank's last move pushed aside is now where the blank was.
fn cell_of_moved_tile(board: &Board, step: Move) -> Option<usize> {
    let mut before = board.clone();
    let was_possible = before.slide(step.opposite());
    was_possible.then_some(before.blank())
}

fn between(from: Point, to: Point, part: f32) -> Point {
    [0, 1].map(|axis| from[axis] * (1.0 - part) + to[axis] * part)
}

fn draw_tile(scene: &mut Scene, tile: u16, centre: Point, cell: f32, fill: Colour, ink: Colour) {
    let is_rounded = cell >= MIN_CELL_FOR_ROUND_CORNERS;
    let roundness = if is_rounded { 0.2 } else { 0.0 };
    scene.dot(centre, cell * TILE_IN_CELLS, roundness, fill);
    if cell >= MIN_CELL_FOR_NUMBERS {
        let share_of_cell = if tile < 1000 { 0.42 } else { 0.33 };
        let size = cell * share_of_cell;
        scene.text(centre, size, Align::Centre, ink, tile.to_string());
    }
}
