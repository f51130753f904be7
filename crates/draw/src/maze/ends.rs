//! The starts and the goals of a maze.

use breadth_maze::{Cell, Grid};

use super::route::draw_breach;
use crate::layout::CellLayout;
use crate::marker::Marker;
use crate::scene::{Point, Scene};
use crate::theme::Theme;

/// A marker is measured in cells, but stays visible where cells are tiny.
const SIDE_IN_CELLS: f32 = 0.86;
const MIN_SIDE_IN_ROUTE_WIDTHS: f32 = 3.5;
const MIN_SIDE: f32 = 10.0;
/// The share of a wall's side that a marker on it takes.
const SHARE_OF_WALL: f32 = 0.56;
/// So much of that wall shows on each side of the marker.
const MIN_WALL_RIM: f32 = 2.0;
/// Markers on more starts than this would hide the distances from them.
const MAX_MARKED_SOURCES: usize = 24;

/// How the ends are marked on one maze.
pub(super) struct EndStyle {
    layout: CellLayout,
    /// The side of a marker.
    side: f32,
    /// The maze, if an end may lie on one of its walls.
    grid: Option<Grid>,
}

impl EndStyle {
    pub fn new(layout: CellLayout, route_width: f32) -> Self {
        let side = (layout.cell * SIDE_IN_CELLS)
            .max(route_width * MIN_SIDE_IN_ROUTE_WIDTHS)
            .max(MIN_SIDE);
        Self {
            layout,
            side,
            grid: None,
        }
    }

    /// From now on, an end on a wall of `grid` is drawn with the wall around it.
    pub fn show_walls_of(&mut self, grid: &Grid) {
        self.grid = Some(grid.clone());
    }

    pub fn draw(&self, scene: &mut Scene, ends: [&[Cell]; 2], theme: &Theme) {
        let [starts, goals] = ends;
        if coloured_starts(ends).is_empty() {
            self.draw_markers(scene, starts, Marker::Start, theme);
        }
        self.draw_markers(scene, goals, Marker::Goal, theme);
    }

    fn draw_markers(&self, scene: &mut Scene, cells: &[Cell], marker: Marker, theme: &Theme) {
        for &cell in cells {
            let centre = self.layout.centre(cell.row, cell.col);
            let mut side = self.side;
            if self.grid.as_ref().is_some_and(|grid| !grid.is_open(cell)) {
                side = (self.layout.cell * SHARE_OF_WALL).max(MIN_SIDE);
                // A tiny wall is enlarged, as its marker is.
                let wall_side = self.layout.cell.max(side + 2.0 * MIN_WALL_RIM);
                scene.dot(centre, wall_side, 0.0, theme.wall);
            }
            marker.draw(scene, centre, side, theme);
        }
    }

    /// Draws a cross on the corner of the marker at a point.
    pub fn pin_breach(&self, scene: &mut Scene, [x, y]: Point, theme: &Theme) {
        let half = self.side / 2.0;
        draw_breach(scene, [x + half, y - half], half.max(MIN_SIDE), theme);
    }
}

/// The starts that are shown by the colour of their cells, in place of markers: all or none.
pub(super) fn coloured_starts([starts, goals]: [&[Cell]; 2]) -> &[Cell] {
    if goals.is_empty() && starts.len() > MAX_MARKED_SOURCES {
        starts
    } else {
        &[]
    }
}
