//! The straight lines in a maze: those between its cells, its thin walls, and its route.

use breadth_maze::{Direction, Grid};

use super::search_marks::MIN_CELL_FOR_ARROWS;
use crate::layout::{Block, CellLayout};
use crate::scene::{Colour, Point, Shape};

/// Smaller cells have no room for a thin wall between them.
pub(super) const MIN_CELL_FOR_FENCES: f32 = 2.0;
const LATTICE_OPACITY: u8 = 28;
/// Three points whose cross product is less than this lie on one line.
const STRAIGHT_ENOUGH: f32 = 1e-3;
/// Turns that are less than a pixel apart cannot be told apart.
const MIN_SEGMENT: f32 = 0.99;

/// The lines between the `visible` cells and their thin walls, where there is room for them.
pub(super) fn cell_borders(
    grid: &Grid,
    layout: CellLayout,
    visible: &Block,
    wall: Colour,
) -> Vec<Shape> {
    let mut lines = Vec::new();
    if layout.cell >= MIN_CELL_FOR_ARROWS {
        lines.extend(lattice(layout.part(visible), wall.faded(LATTICE_OPACITY)));
    }
    if grid.has_fences() && layout.cell >= MIN_CELL_FOR_FENCES {
        lines.extend(fences(grid, layout, visible, wall));
    }
    lines
}

fn bar(at: Point, size: Point, colour: Colour) -> Shape {
    Shape::Rect {
        at,
        size,
        radius: 0.0,
        colour,
    }
}

/// A line between every two columns and every two rows.
fn lattice(layout: CellLayout, colour: Colour) -> Vec<Shape> {
    let [left, top] = layout.corner;
    let [width, height] = layout.size();
    let mut shapes = Vec::new();
    for col in 1..layout.cols {
        let x = left + col as f32 * layout.cell;
        shapes.push(bar([x, top], [1.0, height], colour));
    }
    for row in 1..layout.rows {
        let y = top + row as f32 * layout.cell;
        shapes.push(bar([left, y], [width, 1.0], colour));
    }
    shapes
}

/// The thin walls.
fn fences(grid: &Grid, layout: CellLayout, visible: &Block, colour: Colour) -> Vec<Shape> {
    let thickness = (layout.cell / 8.0).round().max(1.0);
    let level = [layout.cell + thickness, thickness];
    let upright = [thickness, layout.cell + thickness];
    let mut shapes = Vec::new();
    for cell in visible.cells() {
        let centre = layout.centre(cell.row, cell.col);
        let [x, y] = centre.map(|at| at - layout.cell / 2.0 - thickness / 2.0);
        // A wall between two cells is drawn once, for the cell above it or to its left.
        if cell.row == 0 && grid.is_fenced(cell, Direction::Up) {
            shapes.push(bar([x, y], level, colour));
        }
        if cell.col == 0 && grid.is_fenced(cell, Direction::Left) {
            shapes.push(bar([x, y], upright, colour));
        }
        if grid.is_fenced(cell, Direction::Down) {
            shapes.push(bar([x, y + layout.cell], level, colour));
        }
        if grid.is_fenced(cell, Direction::Right) {
            shapes.push(bar([x + layout.cell, y], upright, colour));
        }
    }
    shapes
}

/// The points at which a line turns, without those too near each other to be seen.
pub(super) fn turns(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for point in points {
        if let [.., before, last] = kept[..] {
            let [in_x, in_y] = [last[0] - before[0], last[1] - before[1]];
            let [out_x, out_y] = [point[0] - last[0], point[1] - last[1]];
            let is_straight = (in_x * out_y - in_y * out_x).abs() < STRAIGHT_ENOUGH;
            if is_straight || in_x.hypot(in_y) < MIN_SEGMENT {
                kept.pop();
            }
        }
        kept.push(point);
    }
    kept
}
