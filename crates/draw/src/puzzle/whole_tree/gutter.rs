//! What stays in place as the tree is zoomed: each layer's depth and size, and a note above.

use breadth::Side;

use super::layers::{Layer, Source};
use super::pointers;
use super::sizes::{Captions, TEXT_SIZE};
use super::view::View;
use crate::numbers::grouped;
use crate::scene::{Align, Point, Scene};
use crate::ticks::tick_step;

/// The width of the gutter, and the height of the headings.
pub(super) const CORNER: Point = [94.0, 18.0];
/// Where the two columns of numbers end.
const DEPTH_RIGHT: f32 = 47.0;
const COUNT_RIGHT: f32 = 91.0;
const LINE_HEIGHT: f32 = 12.0;
pub(super) const PALE: u8 = 170;

/// The search `is_beyond` its trace if it has gone on unrecorded.
pub(super) fn draw(scene: &mut Scene, view: &View, is_beyond: bool) {
    let theme = &view.theme;
    let [width, height] = view.size;
    scene.rect([0.0; 2], [CORNER[0], height], 0.0, theme.background);
    scene.rect([0.0; 2], [width, CORNER[1]], 0.0, theme.background);
    let is_cut_at_left = view.placement.corner[0] < f64::from(CORNER[0]);
    if is_cut_at_left {
        scene.rect(CORNER, [1.0, height - CORNER[1]], 0.0, theme.faint);
    }

    let pale = theme.ink.faded(PALE);
    let middle = CORNER[1] / 2.0;
    for (right, heading) in [(DEPTH_RIGHT, "depth"), (COUNT_RIGHT, "boards")] {
        scene.text([right, middle], TEXT_SIZE, Align::Right, pale, heading);
    }
    if let Some(note) = note(view, is_beyond) {
        let at = [CORNER[0].midpoint(width), middle];
        let colour = if is_beyond { theme.ink } else { pale };
        scene.text(at, TEXT_SIZE, Align::Centre, colour, note);
    }

    for (row, y) in labelled_rows(view) {
        let layer = &view.layers.rows[row];
        if let Some(count) = count_text(view, layer) {
            let depth = grouped(layer.depth);
            scene.text([DEPTH_RIGHT, y], TEXT_SIZE, Align::Right, pale, depth);
            scene.text([COUNT_RIGHT, y], TEXT_SIZE, Align::Right, theme.ink, count);
            pointers::draw(scene, view, row, y);
        }
    }
}

fn note(view: &View, is_beyond: bool) -> Option<String> {
    if is_beyond {
        let recorded = grouped(view.moment.state_count());
        return Some(format!("Only the first {recorded} are recorded"));
    }
    match view.detail {
        _ if view.found.is_empty() => None,
        _ if view.captions != Captions::Nowhere => Some("At each board: cost+estimate".into()),
        Some(detail) if detail.has_numbers => None,
        _ => Some("Zoom in to read the boards".into()),
    }
}

/// The rows that have room for a label, each with its height in the scene.
fn labelled_rows(view: &View) -> Vec<(usize, f32)> {
    let step = tick_step(LINE_HEIGHT / view.pitch()[1]) as usize;
    let last_stop = view.layers.stops.last();
    let goal_row = last_stop.map(|stop| stop.row);
    let is_goal = |row| Some(row) == goal_row && view.layers.rows[row].side == Side::Forward;

    let mut labelled: Vec<(usize, f32)> = Vec::new();
    for row in view.visible_rows() {
        if !view.layers.rows[row].depth.is_multiple_of(step) && !is_goal(row) {
            continue;
        }
        let Some(y) = label_height(view, row) else {
            continue;
        };
        let is_too_near = |&(_, above): &(usize, f32)| y - above < LINE_HEIGHT - 0.5;
        // The goal's depth is the answer, so its label wins.
        if is_goal(row) {
            labelled.pop_if(|label| is_too_near(label));
        }
        if !labelled.last().is_some_and(is_too_near) {
            labelled.push((row, y));
        }
    }
    labelled
}

/// The label of a tall row stays in sight for as long as any of the row does.
fn label_height(view: &View, row: usize) -> Option<f32> {
    let [_, middle] = view.point(0.0, row);
    let highest = CORNER[1] + LINE_HEIGHT / 2.0;
    let lowest = view.size[1] - LINE_HEIGHT / 2.0;
    let y = middle.max(highest).min(lowest);
    let reach = view.detail.map_or(0.0, |detail| detail.size[1] / 2.0);
    ((y - middle).abs() <= reach).then_some(y)
}

/// The number of boards found in `layer`, or `?` if it is known only from the path.
fn count_text(view: &View, layer: &Layer) -> Option<String> {
    let found = layer.slots.iter().filter(|slot| view.is_found(slot));
    let recorded = found
        .clone()
        .filter(|slot| matches!(slot.source, Source::Node(_)));
    match recorded.count() {
        0 => found.map(|_| "?".into()).next(),
        count => Some(grouped(count)),
    }
}
