//! A maze prepared for drawing, and the scenes that are made from it.

use std::rc::Rc;

use breadth_maze::{Cell, Grid};
use image::{Rgba, RgbaImage};

use super::ground::ground;
use super::lines::{fences, lattice, turns};
use super::search_marks::{MIN_CELL_FOR_ARROWS, MIN_CELL_FOR_NUMBERS, draw_search_marks};
use super::shading::Shading;
use crate::layout::CellLayout;
use crate::scene::{Align, Colour, Point, Scene, Shape};
use crate::theme::Theme;

const MIN_CELL_FOR_FENCES: f32 = 2.0;
const LATTICE_OPACITY: u8 = 28;
/// The route and the markers are measured in cells, but stay visible where cells are tiny.
const ROUTE_IN_CELLS: f32 = 0.28;
const MIN_ROUTE_WIDTH: f32 = 2.0;
const MAX_MAZE_IN_ROUTE_WIDTHS: f32 = 320.0;
const BAND_IN_CELLS: f32 = 0.62;
const MARKER_IN_CELLS: f32 = 0.86;
const MIN_MARKER_IN_ROUTE_WIDTHS: f32 = 3.5;
const MIN_MARKER_SIDE: f32 = 10.0;

/// A maze prepared for drawing at one size. It holds what is the same in every frame.
pub struct MazeLook {
    /// Where its cells lie.
    pub layout: CellLayout,
    size: Point,
    theme: Theme,
    /// One pixel for each square of `stride` × `stride` cells.
    ground: Rc<RgbaImage>,
    stride: u32,
    /// Lines between the cells, and thin walls.
    lines: Vec<Shape>,
    route_width: f32,
}

impl MazeLook {
    /// `grid` in a scene of `size`.
    pub fn new(grid: &Grid, size: Point, layout: CellLayout, theme: Theme) -> Self {
        let mut lines = Vec::new();
        if layout.cell >= MIN_CELL_FOR_ARROWS {
            lines.extend(lattice(layout, theme.wall.faded(LATTICE_OPACITY)));
        }
        if grid.has_fences() && layout.cell >= MIN_CELL_FOR_FENCES {
            lines.extend(fences(grid, layout, theme.wall));
        }
        let stride = (1.0 / layout.cell).ceil() as u32;
        let [width, height] = layout.size();
        let route_width = (layout.cell * ROUTE_IN_CELLS)
            .max(width.max(height) / MAX_MAZE_IN_ROUTE_WIDTHS)
            .max(MIN_ROUTE_WIDTH);
        Self {
            layout,
            size,
            theme,
            ground: Rc::new(ground(grid, stride, &theme)),
            stride,
            lines,
            route_width,
        }
    }

    /// A maze that is a picture, drawn as itself over the whole scene.
    pub(super) fn on_picture(picture: RgbaImage, layout: CellLayout, route_width: f32) -> Self {
        Self {
            layout,
            size: layout.size(),
            theme: Theme::LIGHT,
            ground: Rc::new(picture),
            stride: 1,
            lines: Vec::new(),
            route_width,
        }
    }

    /// The maze with a route, and the starts and goals of `ends`.
    pub fn scene(
        &self,
        shading: &Shading,
        route: impl IntoIterator<Item = Cell>,
        ends: [&[Cell]; 2],
    ) -> Scene {
        let line = route.into_iter().map(|cell| self.centre(cell));
        self.scene_with_line(shading, line, ends)
    }

    /// The same, with a route through any points.
    pub(super) fn scene_with_line(
        &self,
        shading: &Shading,
        route: impl Iterator<Item = Point>,
        [starts, goals]: [&[Cell]; 2],
    ) -> Scene {
        let layout = self.layout;
        let theme = &self.theme;
        let mut scene = Scene::new(self.size, theme.background);
        layout.draw_frame(&mut scene, 1.0, 0.0, theme.faint);
        scene.image(layout.corner, layout.size(), self.shaded_ground(shading));
        scene.shapes.extend_from_slice(&self.lines);

        let route = turns(route);
        match shading {
            // A pale band under the numbers leaves them legible.
            Shading::Search(moment) if layout.cell >= MIN_CELL_FOR_NUMBERS => {
                let pale = theme.route.toward(theme.open, 0.5);
                scene.line(route, layout.cell * BAND_IN_CELLS, pale);
                draw_search_marks(&mut scene, moment, layout, theme.ink);
            }
            Shading::Search(moment) => {
                draw_search_marks(&mut scene, moment, layout, theme.ink);
                scene.line(route, self.route_width, theme.route);
            }
            _ => scene.line(route, self.route_width, theme.route),
        }
        self.draw_markers(&mut scene, starts, "S", 1.0, theme.start);
        self.draw_markers(&mut scene, goals, "G", 0.3, theme.goal);
        scene
    }

    fn centre(&self, cell: Cell) -> Point {
        self.layout.centre(cell.row, cell.col)
    }

    fn shaded_ground(&self, shading: &Shading) -> Rc<RgbaImage> {
        if matches!(shading, Shading::Plain) {
            return Rc::clone(&self.ground);
        }
        let mut pixels = RgbaImage::clone(&self.ground);
        shading.paint_cells(self.layout, &self.theme, |cell, colour| {
            let [x, y] = [cell.col / self.stride, cell.row / self.stride];
            pixels.put_pixel(x, y, Rgba(colour.0));
        });
        Rc::new(pixels)
    }

    fn draw_markers(
        &self,
        scene: &mut Scene,
        cells: &[Cell],
        letter: &str,
        roundness: f32,
        colour: Colour,
    ) {
        let side = (self.layout.cell * MARKER_IN_CELLS)
            .max(self.route_width * MIN_MARKER_IN_ROUTE_WIDTHS)
            .max(MIN_MARKER_SIDE);
        for &cell in cells {
            let centre = self.centre(cell);
            scene.dot(centre, side, roundness, colour);
            scene.text(centre, side * 0.7, Align::Centre, Colour::WHITE, letter);
        }
    }
}
