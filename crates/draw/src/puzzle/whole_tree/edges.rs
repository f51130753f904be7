//! The lines from the nodes to their parents.

use super::layers::Slot;
use super::view::View;
use crate::scene::Scene;

/// Between rows that are nearer, the dots leave no room for lines.
const MIN_ROW_PITCH: f32 = 5.0;
/// An edge is left out if both its ends are nearer than this to those of the one before.
const MIN_SPACING: f32 = 1.5;
const MAX_EDGES: f32 = 8000.0;

pub(super) fn draw(scene: &mut Scene, view: &View) {
    if view.pitch()[1] < MIN_ROW_PITCH {
        return;
    }
    let rows = view.visible_rows();
    // In each row, the upper ends and the lower ends both cross the scene once.
    let travel = 2.0 * view.size[0] * rows.len() as f32;
    let spacing = (travel / MAX_EDGES).max(MIN_SPACING);
    for row in rows {
        if let Some(parent_row) = view.layers.parent_row(row) {
            draw_row(scene, view, row, parent_row, spacing);
        }
    }
}

fn draw_row(scene: &mut Scene, view: &View, row: usize, parent_row: usize, spacing: f32) {
    let slots = &view.layers.rows[row].slots;
    let parents = &view.layers.rows[parent_row].slots;
    let parent_column = |slot: &Slot| parents[slot.parent].column;
    // No edges cross, so those that pass through the scene follow one another.
    let span = view.span(0);
    let first = slots.partition_point(|slot| slot.column.max(parent_column(slot)) < span.start);
    let end = slots.partition_point(|slot| slot.column.min(parent_column(slot)) < span.end);

    let width = if view.detail.is_some() { 1.5 } else { 1.0 };
    let mut previous = [f32::NEG_INFINITY; 2];
    for slot in slots[first..end].iter().filter(|slot| view.is_found(slot)) {
        let edge = view.edge((parent_column(slot), parent_row), (slot.column, row));
        // Far outside the scene, long edges are told apart by nothing that can be seen.
        let ends = edge.map(|[x, _]| x.clamp(0.0, view.size[0]));
        if (0..2).any(|end| ends[end] - previous[end] >= spacing) {
            scene.line(edge, width, view.theme.faint);
            previous = ends;
        }
    }
}
