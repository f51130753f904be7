//! A maze prepared for drawing, and the scenes that are made from it.

use std::rc::Rc;

use breadth_maze::Cell;
use image::RgbaImage;

use super::cell_numbers::cell_numbers;
use super::cost_marks::CostMarks;
use super::cost_scale::CostScale;
use super::ends::{EndStyle, coloured_starts};
use super::ground::{Blend, Ground};
use super::lines::cell_borders;
use super::map::Map;
use super::regions::region_labels;
use super::route::{RouteStyle, for_each_visible_stretch};
use super::search_marks::{MIN_CELL_FOR_ARROWS, SearchMarks};
use super::shading::Shading;
use crate::layout::{Block, CellLayout};
use crate::scene::{Colour, Point, Scene, Shape};
use crate::theme::Theme;

/// In a cell with a cost, a shading's colour leaves a rim of this width, where there is room.
const RIM_IN_CELLS: f32 = 0.12;
/// What is drawn for a cell may reach so many cells beyond it, as a knight's jump does.
const REACH_IN_CELLS: u32 = 3;

/// A maze prepared for drawing at one size and place. It holds what is the same in every frame.
pub struct MazeLook {
    /// Where its cells lie. They may reach far beyond the scene.
    pub layout: CellLayout,
    size: Point,
    /// The cells that are drawn.
    visible: Block,
    theme: Theme,
    ground: Ground,
    blend: Blend,
    /// Lines between the cells, and thin walls.
    lines: Vec<Shape>,
    has_fences: bool,
    costs: Option<CostMarks>,
    route: RouteStyle,
    ends: EndStyle,
}

impl MazeLook {
    /// `map` in a scene of `size` in the window. The work goes by the cells in sight.
    pub fn new(map: &Map, size: Point, layout: CellLayout, theme: Theme) -> Self {
        let grid = map.grid;
        let costs = map.costs.map(|costs| CostScale::steady(grid, costs));
        let mut look = Self::unmarked(map, costs.as_ref(), size, layout, theme);
        look.ends.show_walls_of(grid);
        if let Some(costs) = &costs {
            look.blend = Blend::Relief { plain: theme.open };
            look.costs = Some(CostMarks::for_window(
                grid,
                costs,
                layout,
                &look.visible,
                &theme,
            ));
        }
        look
    }

    /// The same for a file, where a key explains the `costs`.
    pub(super) fn for_file(
        map: &Map,
        costs: Option<&CostScale>,
        size: Point,
        layout: CellLayout,
        theme: Theme,
    ) -> Self {
        let mut look = Self::unmarked(map, costs, size, layout, theme);
        if let Some(costs) = costs {
            look.blend = Blend::Multiply;
            look.costs = Some(CostMarks::for_file(map.grid, costs, layout, &theme));
        }
        look
    }

    /// A look in which the costs only shade the ground.
    fn unmarked(
        map: &Map,
        costs: Option<&CostScale>,
        size: Point,
        layout: CellLayout,
        theme: Theme,
    ) -> Self {
        let grid = map.grid;
        let visible = layout.visible(size, REACH_IN_CELLS);
        let route = RouteStyle::usual(map, layout, size);
        Self {
            layout,
            size,
            theme,
            ground: Ground::new(grid, costs, layout, &visible, &theme),
            blend: Blend::Cover,
            lines: cell_borders(grid, layout, &visible, theme.wall),
            visible,
            has_fences: grid.has_fences(),
            costs: None,
            route,
            ends: EndStyle::new(layout, route.width),
        }
    }

    /// A maze that is a picture, drawn as itself over the whole scene.
    pub(super) fn on_picture(picture: RgbaImage, layout: CellLayout, route: RouteStyle) -> Self {
        Self {
            layout,
            size: layout.size(),
            visible: layout.whole(),
            theme: Theme::LIGHT,
            ground: Ground::of_picture(picture, layout.cols, layout.rows),
            blend: Blend::Tint,
            lines: Vec::new(),
            has_fences: false,
            costs: None,
            route,
            ends: EndStyle::new(layout, route.width),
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
        self.ends.draw(&mut scene, ends, &self.theme);
        if let Some(goal) = under_goal {
            self.ends.pin_breach(&mut scene, goal, &self.theme);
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
        self.ends.draw(&mut scene, ends, &self.theme);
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
        layout
            .part(&self.visible)
            .draw_frame(&mut scene, 1.0, 0.0, theme.faint);
        self.draw_cells(&mut scene, shading, coloured_starts(ends));
        scene.shapes.extend_from_slice(&self.lines);
        if let Some(costs) = &self.costs {
            scene.shapes.extend(costs.tolls(shading, &self.visible));
        }

        let (mut marks, has_numbers) = self.marks(shading);
        if !has_numbers {
            scene.shapes.append(&mut marks);
        }
        let reach = REACH_IN_CELLS as f32 * layout.cell + self.route.width;
        for_each_visible_stretch(route, self.size, reach, |stretch| {
            if has_numbers {
                self.route.draw_pale(&mut scene, stretch, theme);
            } else {
                self.route.draw(&mut scene, stretch, theme);
            }
        });
        scene.shapes.append(&mut marks);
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
        shading.paint_cells(layout, &self.visible, theme, &mut paint);
        let start_colour = theme.start.toward(theme.open, 0.3);
        for &start in starts.iter().filter(|&&start| self.visible.contains(start)) {
            paint(start, start_colour);
        }
        let part = layout.part(&self.visible);
        scene.image(part.corner, part.size(), pixels);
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
                    visible: self.visible.clone(),
                    ink,
                    measure: *measure,
                    has_jumps: self.route.has_jumps,
                };
                let mut scene = Scene::new(self.size, self.theme.background);
                marks.draw(&mut scene, moment);
                return (scene.shapes, marks.has_numbers());
            }
            (Shading::Distances(distances), _) => {
                cell_numbers(layout, &self.visible, ink, |cell| distances.get(cell))
            }
            (Shading::Regions(regions), _) => region_labels(regions, layout, self.has_fences, ink),
            (_, Some(costs)) => costs.numbers.clone(),
            (_, None) => Vec::new(),
        };
        let has_numbers = !numbers.is_empty();
        (numbers, has_numbers)
    }
}
