//! Turning the corners of a route into a smooth line between the outlines of its nodes.

use std::f32::consts::{PI, TAU};

use super::routes::Corner;
use crate::graph::geometry::{Pill, distance, toward};
use crate::scene::Point;

const SEGMENTS_PER_CORNER: usize = 8;
/// A corner that lies less than this off the straight line is none.
const LEAST_TURN: f32 = 0.05;
const LOOP_SEGMENTS: usize = 20;
/// In heights of a node.
const LOOP_RADIUS: f32 = 0.3;
/// Enough to find a point on any segment to within a tenth of a pixel.
const HALVINGS: usize = 16;

/// A line through the first and the last corner that rounds off the others.
pub(super) fn smooth(corners: &[Corner]) -> Vec<Point> {
    let corners = real_corners(corners);
    let mut points = vec![corners[0].at];
    for &[before, corner, after] in corners.array_windows() {
        let [start, end] = [before, after].map(|other| {
            let share = corner.rounding / distance(corner.at, other.at);
            toward(corner.at, other.at, share.min(0.5))
        });
        // A quadratic Bézier curve, by de Casteljau's construction.
        for step in 0..=SEGMENTS_PER_CORNER {
            let part = step as f32 / SEGMENTS_PER_CORNER as f32;
            let first = toward(start, corner.at, part);
            let second = toward(corner.at, end, part);
            points.push(toward(first, second, part));
        }
    }
    points.push(corners[corners.len() - 1].at);
    points.dedup();
    points
}

/// Leaves out the corners at which the route goes straight on.
fn real_corners(corners: &[Corner]) -> Vec<Corner> {
    let mut real = vec![corners[0]];
    for &[corner, after] in corners[1..].array_windows() {
        let before = real[real.len() - 1].at;
        let [ax, ay] = [0, 1].map(|axis| corner.at[axis] - before[axis]);
        let [bx, by] = [0, 1].map(|axis| after.at[axis] - before[axis]);
        // The cross product is the corner's distance from the line, times the line's length.
        if (ax * by - ay * bx).abs() > LEAST_TURN * bx.hypot(by) {
            real.push(corner);
        }
    }
    real.push(corners[corners.len() - 1]);
    real
}

/// A circle on the upper right of a node, which begins and ends inside it.
pub(super) fn loop_on(node: Pill) -> Vec<Point> {
    let [width, height] = node.size;
    let radius = height * LOOP_RADIUS;
    let x = node.centre[0] + width / 2.0 - height * 0.3;
    let y = node.centre[1] - height * 0.62;
    let point = |step: usize| {
        let angle = 0.6 * PI + TAU * step as f32 / LOOP_SEGMENTS as f32;
        [x + radius * angle.cos(), y + radius * angle.sin()]
    };
    (0..=LOOP_SEGMENTS).map(point).collect()
}

/// Cuts off what lies inside the nodes at the two ends.
pub(super) fn trimmed(mut points: Vec<Point>, [from, to]: [Pill; 2]) -> Vec<Point> {
    for node in [to, from] {
        trim_end(&mut points, node);
        points.reverse();
    }
    points
}

fn trim_end(points: &mut Vec<Point>, node: Pill) {
    let Some(last_outside) = points.iter().rposition(|&point| !node.contains(point)) else {
        return;
    };
    let Some(mut inside) = points.get(last_outside + 1).copied() else {
        return;
    };
    let mut outside = points[last_outside];
    for _ in 0..HALVINGS {
        let middle = toward(outside, inside, 0.5);
        if node.contains(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    points.truncate(last_outside + 1);
    points.push(outside);
}
