//! The nodes as boards.

use super::layers::Source;
use super::sizes::Detail;
use super::view::{Status, View};
use crate::puzzle::small_board::SmallBoard;
use crate::scene::Scene;

/// How far the colour of an expanded board goes toward the background, so its numbers are legible.
const PALENESS: f32 = 0.45;

pub(super) fn draw(scene: &mut Scene, view: &View, detail: Detail) {
    let theme = &view.theme;
    for row in view.visible_rows() {
        let side = view.layers.rows[row].side;
        for slot in view.visible_slots(row) {
            let board = match slot.source {
                Source::Node(index) => &view.found[index].state,
                Source::Path(step) => &view.path[step],
            };
            let status = view.status(slot);
            let mut fill = view.colour(status, side);
            if status != Status::Waiting {
                fill = fill.toward(theme.open, PALENESS);
            }
            let small = SmallBoard {
                board,
                centre: view.point(slot.column, row),
                cell: detail.cell,
                rim: if slot.is_on_path {
                    theme.route
                } else {
                    theme.faint
                },
                fill,
                has_numbers: detail.has_numbers,
            };
            small.draw(scene, theme);
        }
    }
}
