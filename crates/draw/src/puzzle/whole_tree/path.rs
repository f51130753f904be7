//! The path through the tree, and its ends.

use breadth::Side;

use super::dots;
use super::layers::Stop;
use super::sizes::TEXT_SIZE;
use super::view::View;
use crate::marker::Marker;
use crate::scene::{Align, Point, Scene};

const LINE_WIDTH: f32 = 2.5;
/// Where the rows are nearer than this, the line passes through only some of them.
const MIN_RISE: f32 = 4.0;
pub(super) const MARKER_SIDE: f32 = 16.0;
const LABEL_GAP: f32 = 8.0;

pub(super) fn draw_line(scene: &mut Scene, view: &View) {
    let stops = visible_stops(view);
    let colour = view.theme.route;
    if view.detail.is_some() {
        for pair in stops.windows(2) {
            let edge = view.edge((pair[0].column, pair[0].row), (pair[1].column, pair[1].row));
            scene.line(edge, LINE_WIDTH, colour);
            if pair[0].step == pair[1].step {
                label_meeting(scene, edge, view);
            }
        }
        return;
    }
    let stride = (MIN_RISE / view.pitch()[1]).ceil() as usize;
    let shown = stops.iter().step_by(stride.max(1)).chain(stops.last());
    let mut points: Vec<Point> = shown
        .map(|stop| view.point(stop.column, stop.row))
        .collect();
    points.dedup();
    if points.len() < 2 {
        return;
    }
    scene.line(points.clone(), LINE_WIDTH, colour);
    if stride == 1 {
        for point in points {
            scene.dot(point, dots::side(view) + 1.0, 1.0, colour);
        }
    }
}

/// The line between the two sides of a search is no move.
fn label_meeting(scene: &mut Scene, [upper, lower]: [Point; 2], view: &View) {
    let [x, y] = [0, 1].map(|axis| upper[axis].midpoint(lower[axis]));
    let at = [x + LABEL_GAP, y];
    scene.text(at, TEXT_SIZE, Align::Left, view.theme.ink, "same board");
}

/// The stops in the visible rows, and the next one at each end.
pub(super) fn visible_stops<'a>(view: &View<'a>) -> &'a [Stop] {
    let rows = view.visible_rows();
    let stops = &view.layers.stops;
    let first = stops.partition_point(|stop| stop.row < rows.start);
    let end = stops.partition_point(|stop| stop.row < rows.end);
    &stops[first.saturating_sub(1)..stops.len().min(end + 1)]
}

/// Marks the start, and the goal if the search has it.
pub(super) fn draw_ends(scene: &mut Scene, view: &View) {
    let rows = &view.layers.rows;
    let root = |row: usize| view.point(rows[row].slots[0].column, row);
    let goal = match (view.layers.stops.last(), rows.last()) {
        (Some(stop), _) => Some(view.point(stop.column, stop.row)),
        (_, Some(layer)) if layer.side == Side::Backward => Some(root(rows.len() - 1)),
        _ => None,
    };
    if !rows.is_empty() {
        Marker::Start.draw(scene, root(0), MARKER_SIDE, &view.theme);
    }
    if let Some(goal) = goal {
        Marker::Goal.draw(scene, goal, MARKER_SIDE, &view.theme);
    }
}
