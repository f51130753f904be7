//! How large a maze is drawn in a file, and what memory that takes.

use breadth_maze::Grid;

use super::cost_scale::CostScale;
use super::key::{Remarks, maze_key};
use super::look::MazeLook;
use super::map::Map;
use crate::caption::captioned;
use crate::key::Key;
use crate::layout::CellLayout;
use crate::scene::{Scene, Shape};
use crate::theme::Theme;

const THEME: Theme = Theme::LIGHT;
const MARGIN: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 26.0;
/// Wide enough for a caption.
const MIN_WIDTH: f32 = 400.0;
/// The longer side that a still picture aims for.
const STILL_SIDE: f32 = 1000.0;
/// No picture has a longer side.
const MAX_SIDE: f32 = 6000.0;
const MAX_CELL: f32 = 40.0;
/// A cell with thin walls needs room between them.
const MIN_FENCED_CELL: f32 = 6.0;
/// A picture with no side this long is enlarged, or the route would hide its walls.
const SMALL_PICTURE: u32 = 300;
const ENLARGED_PICTURE: u32 = 900;
/// The ground, its shaded copy, the canvas and the encoded file.
pub(super) const BYTES_PER_PIXEL: usize = 16;
/// A picture that is reduced to less than this shows nothing.
pub const LEAST_PICTURE_BYTES: usize = 300 * 300 * BYTES_PER_PIXEL;

/// The pixels of a cell's side, for `grid` at about `side` pixels, or more where they would be
/// fewer than `least`.
pub(super) fn cell_side(grid: &Grid, side: f32, least: f32) -> f32 {
    let longest = grid.rows().max(grid.cols()) as f32;
    let mut cell = (side / longest).min(MAX_CELL);
    if cell >= 1.0 {
        cell = cell.floor();
    }
    cell.max(least).min(MAX_SIDE / longest)
}

/// The side of a cell in a still picture at its full size.
pub(super) fn still_cell_side(grid: &Grid) -> f32 {
    let least = if grid.has_fences() {
        MIN_FENCED_CELL
    } else {
        1.0
    };
    cell_side(grid, STILL_SIDE, least)
}

/// The same for a maze that was read from a picture, which keeps its size if it can.
pub(super) fn picture_cell_side(grid: &Grid) -> f32 {
    let longest = grid.rows().max(grid.cols());
    if longest < SMALL_PICTURE {
        ((ENLARGED_PICTURE / longest) as f32).min(MAX_CELL)
    } else {
        (MAX_SIDE / longest as f32).min(1.0)
    }
}

/// About the memory that drawing and writing a still picture takes at a scale of 1. A maze
/// `is_picture` if it was read from one.
pub fn full_picture_bytes(grid: &Grid, is_picture: bool) -> usize {
    let cell = if is_picture {
        picture_cell_side(grid)
    } else {
        still_cell_side(grid)
    };
    let width = (grid.cols() as f32 * cell).max(MIN_WIDTH);
    let height = grid.rows() as f32 * cell + CAPTION_HEIGHT;
    let mut bytes = (width * height) as usize * BYTES_PER_PIXEL;
    if grid.has_fences() {
        // A cell has up to two thin walls. Each is a shape in the look, and again in the scene.
        let cells = grid.rows() as usize * grid.cols() as usize;
        bytes += cells * 4 * size_of::<Shape>();
    }
    bytes
}

/// A maze with a margin round it, and under it a key and a caption.
pub(super) struct Page {
    pub look: MazeLook,
    key: Key,
}

impl Page {
    /// `map` with cells of so many pixels.
    pub fn new(map: &Map, costs: Option<&CostScale>, cell: f32, remarks: Remarks) -> Self {
        let grid = map.grid;
        let with_margins = |count: u32| (count as f32 * cell + 2.0 * MARGIN).ceil();
        let width = with_margins(grid.cols());
        let page_width = width.max(MIN_WIDTH);
        let key = maze_key(costs, remarks, page_width - 2.0 * MARGIN, &THEME);
        let page_height = with_margins(grid.rows()) + key.height() + CAPTION_HEIGHT;
        let layout = CellLayout {
            corner: [((page_width - width) / 2.0).floor() + MARGIN, MARGIN],
            cell,
            rows: grid.rows(),
            cols: grid.cols(),
        };
        let look = MazeLook::for_file(map, costs, [page_width, page_height], layout, THEME);
        Self { look, key }
    }

    /// A scene of its look, with the key and `caption`.
    pub fn finished(&self, mut scene: Scene, caption: String) -> Scene {
        let key_top = scene.size[1] - CAPTION_HEIGHT - self.key.height() - MARGIN / 3.0;
        self.key.draw(&mut scene, key_top, &THEME);
        captioned(scene, caption)
    }
}
