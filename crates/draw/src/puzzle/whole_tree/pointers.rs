//! Arrowheads that lead back to the tree from an empty part of it.

use super::gutter::{CORNER, PALE};
use super::view::View;
use crate::scene::Scene;

/// From the tip to the side of the room.
const MARGIN: f32 = 6.0;
/// How far each wing reaches back from the tip, and up or down.
const WING: f32 = 4.0;
const LINE_WIDTH: f32 = 1.5;

/// If none of a row's boards is in sight, points at the height `y` to each side that has some.
pub(super) fn draw(scene: &mut Scene, view: &View, row: usize, y: f32) {
    let slots = view.layers.rows[row].slots.iter();
    let found = slots.filter(|slot| view.is_found(slot));
    let mut centres = found.map(|slot| view.point(slot.column, row)[0]);
    let half_board = view.detail.map_or(0.0, |detail| detail.size[0] / 2.0);
    let is_at_left = |x: f32| x + half_board < CORNER[0];
    let is_at_right = |x: f32| x - half_board > view.size[0];

    let has_some_at_left = centres.clone().next().is_some_and(is_at_left);
    let has_some_at_right = match centres.find(|&x| !is_at_left(x)) {
        Some(x) if is_at_right(x) => true,
        Some(_) => return,
        None => false,
    };
    let mut draw_head = |tip: f32, back: f32| {
        let head = [[tip + back, y - WING], [tip, y], [tip + back, y + WING]];
        scene.line(head, LINE_WIDTH, view.theme.ink.faded(PALE));
    };
    if has_some_at_left {
        draw_head(CORNER[0] + MARGIN, WING);
    }
    if has_some_at_right {
        draw_head(view.size[0] - MARGIN, -WING);
    }
}
