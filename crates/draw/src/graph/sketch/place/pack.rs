//! Putting the components side by side, and the whole on the board.

use super::{BOARD, bounds, extent};
use crate::scene::Point;

/// Between two components, in lengths of an edge.
const GAP: f32 = 1.0;
/// One axis is stretched at most this much more than the other to fill the board.
const MAX_DISTORTION: f32 = 2.5;

/// Moves the layouts into rows, of a width that lets them be drawn largest.
pub fn side_by_side(layouts: &mut [Vec<Point>]) {
    let size_of = |layout: &Vec<Point>| extent(layout).map(|side| side + GAP);
    let sizes: Vec<Point> = layouts.iter().map(size_of).collect();
    let mut width = 0.0;
    let mut best = (f32::INFINITY, Vec::new());
    for size in &sizes {
        width += size[0];
        let (corners, [used_width, used_height]) = in_rows(&sizes, width);
        let shrinking = (used_width / BOARD[0]).max(used_height / BOARD[1]);
        if shrinking <= best.0 {
            best = (shrinking, corners);
        }
    }
    for (layout, corner) in layouts.iter_mut().zip(best.1) {
        let [least, _] = bounds(layout);
        for point in layout {
            *point = [0, 1].map(|axis| point[axis] - least[axis] + corner[axis]);
        }
    }
}

/// The corners of boxes that are set like words in lines of this `width`, and the size of it all.
fn in_rows(sizes: &[Point], width: f32) -> (Vec<Point>, Point) {
    let mut corners = Vec::new();
    let mut next = [0.0_f32; 2];
    let mut used = [0.0_f32; 2];
    for size in sizes {
        if next[0] + size[0] > width {
            next = [0.0, used[1]];
        }
        corners.push(next);
        used = [0, 1].map(|axis| used[axis].max(next[axis] + size[axis]));
        next[0] += size[0];
    }
    (corners, used)
}

/// Stretches the points over the board, around its middle.
pub fn fill_board(points: &mut [Point]) {
    let [least, most] = bounds(points);
    let size = extent(points);
    let filling = [0, 1].map(|axis| BOARD[axis] / size[axis].max(f32::EPSILON));
    let greatest = filling[0].min(filling[1]) * MAX_DISTORTION;
    for point in points {
        *point = [0, 1].map(|axis| {
            let from_middle = point[axis] - least[axis].midpoint(most[axis]);
            BOARD[axis] / 2.0 + from_middle * filling[axis].min(greatest)
        });
    }
}
