//! A board with its tiles.

use breadth_puzzle::{Board, Move};

use crate::layout::CellLayout;
use crate::scene::{Align, Colour, Point, Scene, text_width};
use crate::theme::Theme;

const MARGIN: f32 = 16.0;
/// In a scene with a shorter side than this, the margin and the frame shrink.
const FULL_SIDE: f32 = 250.0;
const MAX_CELL: f32 = 120.0;
const TILE_IN_CELLS: f32 = 0.94;
/// Smaller cells have no room for these.
const MIN_CELL_FOR_ROUND_CORNERS: f32 = 12.0;
const MIN_CELL_FOR_NUMBERS: f32 = 16.0;
/// A smaller blank would not be found, so a disc of this width marks it.
const MIN_BLANK_SIDE: f32 = 8.0;
/// In a small scene the numbers do not shrink below this size, and are left out if they do not fit.
const MIN_TEXT_SIZE: f32 = 9.0;
const MIN_TEXT_GAP: f32 = 2.0;

/// Where the tiles of `board` lie in a scene of `size`.
pub fn board_layout(board: &Board, size: Point) -> CellLayout {
    let rows = board.size().rows() as u32;
    let cols = board.size().cols() as u32;
    CellLayout::fit(rows, cols, size, MARGIN * frame_scale(size), MAX_CELL)
}

fn frame_scale([width, height]: Point) -> f32 {
    (width.min(height) / FULL_SIDE).min(1.0)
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
    let scale = frame_scale(size);
    layout.draw_frame(&mut scene, 6.0 * scale, 10.0 * scale, theme.faint);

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
        draw_tile(&mut scene, centre, layout.cell, colour);
        if let Some(size) = number_size(tile, layout, scale < 1.0) {
            scene.text(centre, size, Align::Centre, theme.ink, tile.to_string());
        }
    }
    if layout.cell < MIN_BLANK_SIDE {
        scene.dot(blank_centre, MIN_BLANK_SIDE, 1.0, theme.ink);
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

fn draw_tile(scene: &mut Scene, centre: Point, cell: f32, fill: Colour) {
    let is_rounded = cell >= MIN_CELL_FOR_ROUND_CORNERS;
    let roundness = if is_rounded { 0.2 } else { 0.0 };
    scene.dot(centre, cell * TILE_IN_CELLS, roundness, fill);
}

/// The size of a tile's number, if there is room for it.
fn number_size(tile: u16, layout: CellLayout, is_small_scene: bool) -> Option<f32> {
    let share_of_cell = if tile < 1000 { 0.42 } else { 0.33 };
    let size = layout.cell * share_of_cell;
    if !is_small_scene {
        return (layout.cell >= MIN_CELL_FOR_NUMBERS).then_some(size);
    }
    let size = size.max(MIN_TEXT_SIZE);
    let last_tile = layout.rows * layout.cols - 1;
    let room = text_width(&last_tile.to_string(), size).max(size) + MIN_TEXT_GAP;
    (room <= layout.cell).then_some(size)
}
