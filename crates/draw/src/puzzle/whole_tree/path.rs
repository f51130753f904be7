//! The path through the tree, its ends, and a ring around the node that matters now.

use breadth::Side;
use breadth_puzzle::Board;

use super::dots;
use super::layers::{Source, Stop};
use super::view::View;
use crate::marker::Marker;
use crate::puzzle::small_board::RIM;
use crate::scene::{Point, Scene};

const LINE_WIDTH: f32 = 2.5;
/// Where the rows are nearer than this, the line passes through only some of them.
const MIN_RISE: f32 = 4.0;
const MARKER_SIDE: f32 = 16.0;
const RING_WIDTH: f32 = 2.0;
const RING_GAP: f32 = 2.5;

pub(super) fn draw_line(scene: &mut Scene, view: &View) {
    let stops = visible_stops(view);
    let colour = view.theme.route;
    if view.detail.is_some() {
        for pair in stops.windows(2) {
            let edge = view.edge((pair[0].column, pair[0].row), (pair[1].column, pair[1].row));
            scene.line(edge, LINE_WIDTH, colour);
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

/// The stops in the visible rows, and the next one at each end.
fn visible_stops<'a>(view: &View<'a>) -> &'a [Stop] {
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

/// Rings the `marked` board of the path, or while there is no path, the node being expanded.
pub(super) fn draw_ring(scene: &mut Scene, view: &View, marked: Option<&Board>) {
    let ringed = if view.path.is_empty() {
        current_node(view)
    } else {
        let mut stops = visible_stops(view).iter();
        let stop = stops.find(|stop| view.path.get(stop.step) == marked);
        stop.map(|stop| view.point(stop.column, stop.row))
    };
    let Some([x, y]) = ringed else {
        return;
    };
    let size = match view.detail {
        Some(detail) => [detail.size[0] + 2.0 * RIM, detail.height() + 2.0 * RIM],
        None => [MARKER_SIDE - RING_GAP; 2],
    };
    let [across, down] = size.map(|side| side / 2.0 + RING_GAP);
    let corners = [
        [-1.0, -1.0],
        [1.0, -1.0],
        [1.0, 1.0],
        [-1.0, 1.0],
        [-1.0, -1.0],
    ];
    let ring = corners.map(|[right, below]| [x + right * across, y + below * down]);
    scene.line(ring, RING_WIDTH, view.theme.ink);
}

/// Where the node being expanded is, if it is in sight.
fn current_node(view: &View) -> Option<Point> {
    let current = view.moment.current()?;
    let is_current =
        |source| matches!(source, Source::Node(index) if std::ptr::eq(&view.found[index], current));
    let depth = current.depth as usize;
    let row = match current.side {
        Side::Forward => depth,
        Side::Backward => view.layers.rows.len().checked_sub(depth + 1)?,
    };
    if !view.visible_rows().contains(&row) {
        return None;
    }
    let (slot, _) = view
        .visible_slots(row)
        .find(|(slot, _)| is_current(slot.source))?;
    Some(view.point(slot.column, row))
}
