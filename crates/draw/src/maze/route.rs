//! A route: a line for steps, arcs for jumps, and a cross where it breaks through.

use super::lines::turns;
use super::map::Map;
use crate::layout::CellLayout;
use crate::scene::{Colour, Point, Scene};
use crate::theme::Theme;

/// The route is measured in cells, but stays visible where cells are tiny.
const WIDTH_IN_CELLS: f32 = 0.28;
const MIN_WIDTH: f32 = 2.0;
const MAX_MAZE_IN_WIDTHS: f32 = 320.0;
const BAND_IN_CELLS: f32 = 0.62;
/// On shaded ground the line has a light edge of so many pixels.
const CASING: f32 = 1.0;
/// In smaller cells an arc could not be told from a straight line.
const MIN_CELL_FOR_ARCS: f32 = 4.0;
const ARC_SEGMENTS: usize = 10;
/// How far the middle of an arc is from the straight line, as a share of the jump's length.
const ARC_HEIGHT: f32 = 0.16;
const ARC_IN_CELLS: f32 = 0.08;
const MIN_ARC_WIDTH: f32 = 2.0;
const LANDING_IN_CELLS: f32 = 0.56;
const MIN_LANDING: f32 = 5.0;
const LANDING_UNDER_NUMBER_IN_CELLS: f32 = 0.8;
const BREACH_IN_CELLS: f32 = 0.66;
const MIN_BREACH_SIDE: f32 = 11.0;

/// How a route is drawn on one maze.
#[derive(Clone, Copy)]
pub(super) struct RouteStyle {
    /// The side of a cell.
    cell: f32,
    pub width: f32,
    pub has_jumps: bool,
    has_casing: bool,
}

impl RouteStyle {
    pub fn new(map: &Map, cell: f32, width: f32) -> Self {
        Self {
            cell,
            width,
            has_jumps: map.has_jumps,
            has_casing: map.costs.is_some(),
        }
    }

    /// The usual style for a maze in a scene of `size`.
    pub fn usual(map: &Map, layout: CellLayout, size: Point) -> Self {
        let [width, height] = layout.size();
        let is_zoomed = width > size[0] || height > size[1];
        let extent = if is_zoomed {
            size[0].min(size[1])
        } else {
            width.max(height)
        };
        let route_width = (layout.cell * WIDTH_IN_CELLS)
            .max(extent / MAX_MAZE_IN_WIDTHS)
            .max(MIN_WIDTH);
        Self::new(map, layout.cell, route_width)
    }

    /// Draws a route through `points` in full colour.
    pub fn draw(&self, scene: &mut Scene, points: impl Iterator<Item = Point>, theme: &Theme) {
        if self.has_arcs() {
            let landing = (self.cell * LANDING_IN_CELLS).max(MIN_LANDING);
            self.draw_jumps(scene, points, landing, theme.route, theme);
            return;
        }
        let line = turns(points);
        if self.has_casing {
            scene.line(line.clone(), self.width + 2.0 * CASING, theme.open);
        }
        scene.line(line, self.width, theme.route);
    }

    /// Draws it pale and wide, so that numbers on top of it are legible.
    pub fn draw_pale(&self, scene: &mut Scene, points: impl Iterator<Item = Point>, theme: &Theme) {
        let pale = theme.route.toward(theme.open, 0.5);
        if self.has_arcs() {
            let landing = self.cell * LANDING_UNDER_NUMBER_IN_CELLS;
            self.draw_jumps(scene, points, landing, pale, theme);
        } else {
            scene.line(turns(points), self.cell * BAND_IN_CELLS, pale);
        }
    }

    /// Draws a cross at each of `points`. Where cells are so small that one would hide the one
    /// before, it is left out.
    pub fn draw_breaches(&self, scene: &mut Scene, points: &[Point], theme: &Theme) {
        let side = (self.cell * BREACH_IN_CELLS).max(MIN_BREACH_SIDE);
        let mut previous = [f32::INFINITY; 2];
        for &[x, y] in points {
            if (x - previous[0]).hypot(y - previous[1]) >= side {
                draw_breach(scene, [x, y], side, theme);
                previous = [x, y];
            }
        }
    }

    fn has_arcs(&self) -> bool {
        self.has_jumps && self.cell >= MIN_CELL_FOR_ARCS
    }

    /// Thin arcs, with a disc of the width `landing` on each cell that is landed on.
    fn draw_jumps(
        &self,
        scene: &mut Scene,
        points: impl Iterator<Item = Point>,
        landing: f32,
        landing_colour: Colour,
        theme: &Theme,
    ) {
        let points: Vec<Point> = points.collect();
        let arcs = points.windows(2).flat_map(|jump| arc(jump[0], jump[1]));
        let width = (self.cell * ARC_IN_CELLS).max(MIN_ARC_WIDTH);
        scene.line(arcs.collect::<Vec<_>>(), width, theme.route);
        for point in points {
            scene.dot(point, landing, 1.0, landing_colour);
        }
    }
}

/// Calls `draw` for each stretch of `points` that stays within `margin` of a scene of `size`.
pub(super) fn for_each_visible_stretch(
    points: impl Iterator<Item = Point>,
    size: Point,
    margin: f32,
    mut draw: impl FnMut(&mut dyn Iterator<Item = Point>),
) {
    let is_near = |at: f32, length: f32| (-margin..=length + margin).contains(&at);
    let is_visible = |&[x, y]: &Point| is_near(x, size[0]) && is_near(y, size[1]);
    let mut points = points;
    while let Some(first) = points.find(is_visible) {
        let rest = points.by_ref().take_while(is_visible);
        draw(&mut std::iter::once(first).chain(rest));
    }
}

/// A parabola from one point to another, which bulges upward like the flight of a ball.
fn arc([x, y]: Point, [to_x, to_y]: Point) -> impl Iterator<Item = Point> {
    let [dx, dy] = [to_x - x, to_y - y];
    // Of the two ways at right angles to the jump, the one that points up.
    let [up_x, up_y] = [dy * dx.signum(), -dx.abs()];
    (0..=ARC_SEGMENTS).map(move |segment| {
        let along = segment as f32 / ARC_SEGMENTS as f32;
        let height = 4.0 * ARC_HEIGHT * along * (1.0 - along);
        [
            x + dx * along + up_x * height,
            y + dy * along + up_y * height,
        ]
    })
}

/// A light cross on a dark disc of the width `side`.
pub(super) fn draw_breach(scene: &mut Scene, [x, y]: Point, side: f32, theme: &Theme) {
    scene.dot([x, y], side, 1.0, theme.ink);
    let arm = side * 0.19;
    for rise in [arm, -arm] {
        let stroke = [[x - arm, y - rise], [x + arm, y + rise]];
        scene.line(stroke, side * 0.13, theme.open);
    }
}
