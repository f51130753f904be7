//! A maze prepared for drawing, and the scenes that are made from it.

use std::rc::Rc;

use breadth_maze::Cell;
use image::RgbaImage;

use super::cell_numbers::cell_numbers;
use super::cost_marks::CostMarks;
use super::ground::{Blend, Ground};
use super::lines::{fences, lattice};
use super::map::Map;
use super::regions::region_labels;
use super::route::{RouteStyle, draw_breach};
use super::search_marks::{MIN_CELL_FOR_ARROWS, SearchMarks};
use super::shading::Shading;
use crate::layout::CellLayout;
use crate::marker::Marker;
use crate::scene::{Colour, Point, Scene, Shape};
use crate::theme::Theme;

const MIN_CELL_FOR_FENCES: f32 = 2.0;
const LATTICE_OPACITY: u8 = 28;
/// The route and the markers are measured in cells, but stay visible where cells are tiny.
const ROUTE_IN_CELLS: f32 = 0.28;
const MIN_ROUTE_WIDTH: f32 = 2.0;
const MAX_MAZE_IN_ROUTE_WIDTHS: f32 = 320.0;
const MARKER_IN_CELLS: f32 = 0.86;
const MIN_MARKER_IN_ROUTE_WIDTHS: f32 = 3.5;
const MIN_MARKER_SIDE: f32 = 10.0;
/// Markers on more starts than this would hide the distances from them.
const MAX_MARKED_SOURCES: usize = 24;
/// In a cell with a cost, a shading's colour leaves a rim of this width, where there is room.
const RIM_IN_CELLS: f32 = 0.12;

/// A maze prepared for drawing at one size. It holds what is the same in every frame.
pub struct MazeLook {
    /// Where its cells lie.
    pub layout: CellLayout,
    size: Point,
    theme: Theme,
    ground: Ground,
    blend: Blend,
    /// Lines between the cells, and thin walls.
    lines: Vec<Shape>,
    has_fences: bool,
    costs: Option<CostMarks>,
    route: RouteStyle,
}

impl MazeLook {
    /// `map` in a scene of `size`.
    pub fn new(map: &Map, size: Point, layout: CellLayout, theme: Theme) -> Self {
        let grid = map.grid;
        let mut lines = Vec::new();
        if layout.cell >= MIN_CELL_FOR_ARROWS {
            lines.extend(lattice(layout, theme.wall.faded(LATTICE_OPACITY)));
        }
        if grid.has_fences() && layout.cell >= MIN_CELL_FOR_FENCES {
            lines.extend(fences(grid, layout, theme.wall));
        }
        let [width, height] = layout.size();
        let route_width = (layout.cell * ROUTE_IN_CELLS)
            .max(width.max(height) / MAX_MAZE_IN_ROUTE_WIDTHS)
            .max(MIN_ROUTE_WIDTH);
        let costs = map.costs.as_ref();
        Self {
            layout,
            size,
            theme,
            ground: Ground::new(map, layout.cells_per_pixel(), &theme),
            blend: costs.map_or(Blend::Cover, |_| Blend::Multiply),
            lines,
            has_fences: grid.has_fences(),
            costs: costs.map(|costs| CostMarks::new(grid, costs, layout, &theme)),
            route: RouteStyle::new(map, layout.cell, route_width),
        }
    }

    /// A maze that is a picture, drawn as itself over the whole scene.
    pub(super) fn on_picture(picture: RgbaImage, layout: CellLayout, route: RouteStyle) -> Self {
        Self {
            layout,
            size: layout.size(),
            theme: Theme::LIGHT,
            ground: Ground::of_picture(picture, layout.cols, layout.rows),
            blend: Blend::Tint,
            lines: Vec::new(),
            has_fences: false,
            costs: None,
            route,
        }
    }

    /// The maze with a route, and the starts and goals of `ends`.
    pub fn scene(
        &self,
        shading: &Shading,
        route: impl Iterator<Item = Cell>,
        ends: [&[Cell]; 2],
    ) -> Scene {
        // A search has numbers where the crosses would be.
        let is_search = matches!(shading, Shading::Search(..));
        let costs = self.costs.as_ref().filter(|_| !is_search);
        let [_, goals] = ends;
        let mut breaches = Vec::new();
        let mut last_breach = None;
        let line = route.enumerate().map(|(index, cell)| {
            // The start is not entered.
            if index > 0 && costs.is_some_and(|costs| costs.is_dearest(cell)) {
                breaches.push(self.centre(cell));
                last_breach = Some(cell);
            }
            self.centre(cell)
        });
        let mut scene = self.unmarked_scene(shading, line, ends);
        // The goal's marker would hide a cross, so that one is pinned on its corner.
        let broken_goal = last_breach.filter(|cell| goals.contains(cell));
        let under_goal = broken_goal.and_then(|_| breaches.pop());
        self.route.draw_breaches(&mut scene, &breaches, &self.theme);
        self.draw_ends(&mut scene, ends);
        if let Some([x, y]) = under_goal {
            let half = self.marker_side() / 2.0;
            let side = half.max(MIN_MARKER_SIDE);
            draw_breach(&mut scene, [x + half, y - half], side, &self.theme);
        }
        scene
    }

    /// The same, with a route through any points.
    pub(super) fn scene_with_line(
        &self,
        shading: &Shading,
        route: impl Iterator<Item = Point>,
        ends: [&[Cell]; 2],
    ) -> Scene {
        let mut scene = self.unmarked_scene(shading, route, ends);
        self.draw_ends(&mut scene, ends);
        scene
    }

    /// Everything but the markers.
    fn unmarked_scene(
        &self,
        shading: &Shading,
        route: impl Iterator<Item = Point>,
        ends: [&[Cell]; 2],
    ) -> Scene {
        let layout = self.layout;
        let theme = &self.theme;
        let mut scene = Scene::new(self.size, theme.background);
        layout.draw_frame(&mut scene, 1.0, 0.0, theme.faint);
        self.draw_cells(&mut scene, shading, coloured_starts(ends));
        scene.shapes.extend_from_slice(&self.lines);

        let (marks, has_numbers) = self.marks(shading);
        if has_numbers {
            self.route.draw_pale(&mut scene, route, theme);
            scene.shapes.extend(marks);
        } else {
            scene.shapes.extend(marks);
            self.route.draw(&mut scene, route, theme);
        }
        scene
    }

    fn centre(&self, cell: Cell) -> Point {
        self.layout.centre(cell.row, cell.col)
    }

    /// The ground, with the colours of `shading` and of the `starts`.
    fn draw_cells(&self, scene: &mut Scene, shading: &Shading, starts: &[Cell]) {
        let layout = self.layout;
        let theme = &self.theme;
        let has_rims = self.costs.is_some() && layout.cell >= MIN_CELL_FOR_ARROWS;
        let inside_rim = layout.cell - 2.0 * (layout.cell * RIM_IN_CELLS).ceil();

        // The ground is copied only if a pixel changes.
        let mut pixels = Rc::clone(&self.ground.pixels);
        let mut insides = Scene::new(self.size, theme.background);
        let mut paint = |cell: Cell, colour: Colour| {
            if has_rims {
                insides.dot(self.centre(cell), inside_rim, 0.0, colour);
            } else {
                let copy = Rc::make_mut(&mut pixels);
                self.ground.paint(copy, cell, colour, self.blend);
            }
        };
        shading.paint_cells(layout, theme, &mut paint);
        let start_colour = theme.start.toward(theme.open, 0.3);
        for &start in starts.iter().filter(|&&start| layout.contains(start)) {
            paint(start, start_colour);
        }
        scene.image(layout.corner, layout.size(), pixels);
        scene.shapes.extend(insides.shapes);
    }

    /// What is written and drawn in the cells, and whether a route must leave it legible.
    fn marks(&self, shading: &Shading) -> (Vec<Shape>, bool) {
        let layout = self.layout;
        let ink = self.theme.ink;
        let numbers = match (shading, &self.costs) {
            (Shading::Search(moment, measure), _) => {
                let marks = SearchMarks {
                    layout,
                    ink,
                    measure: *measure,
                    has_jumps: self.route.has_jumps,
                };
                let mut scene = Scene::new(self.size, self.theme.background);
                marks.draw(&mut scene, moment);
                return (scene.shapes, marks.has_numbers());
            }
            (Shading::Distances(distances), _) => {
                cell_numbers(layout, ink, |cell| distances.get(cell))
            }
            (Shading::Regions(regions), _) => region_labels(regions, layout, self.has_fences, ink),
            (_, Some(costs)) => costs.numbers.clone(),
            (_, None) => Vec::new(),
        };
        let has_numbers = !numbers.is_empty();
        (numbers, has_numbers)
    }

    fn draw_ends(&self, scene: &mut Scene, ends: [&[Cell]; 2]) {
        let [starts, goals] = ends;
        if coloured_starts(ends).is_empty() {
            self.draw_markers(scene, starts, Marker::Start);
        }
        self.draw_markers(scene, goals, Marker::Goal);
    }

    fn marker_side(&self) -> f32 {
        (self.layout.cell * MARKER_IN_CELLS)
            .max(self.route.width * MIN_MARKER_IN_ROUTE_WIDTHS)
            .max(MIN_MARKER_SIDE)
    }

    fn draw_markers(&self, scene: &mut Scene, cells: &[Cell], marker: Marker) {
        let side = self.marker_side();
        for &cell in cells {
            marker.draw(scene, self.centre(cell), side, &self.theme);
        }
    }
}

/// The starts that are shown by the colour of their cells, in place of markers: all or none.
fn coloured_starts([starts, goals]: [&[Cell]; 2]) -> &[Cell] {
    if goals.is_empty() && starts.len() > MAX_MARKED_SOURCES {
        starts
    } else {
        &[]
    }
}
