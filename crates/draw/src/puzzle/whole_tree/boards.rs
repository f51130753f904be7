//! The nodes as boards.

use super::layers::Source;
use super::sizes::{Detail, TEXT_SIZE};
use super::view::{Status, View};
use crate::puzzle::small_board::SmallBoard;
use crate::scene::{Align, Scene};

/// How far the colour of an expanded board goes toward the background, so its numbers are legible.
const PALENESS: f32 = 0.45;

pub(super) fn draw(scene: &mut Scene, view: &View, detail: Detail) {
    let theme = &view.theme;
    for row in view.visible_rows() {
        let side = view.layers.rows[row].side;
        for (slot, status) in view.visible_slots(row) {
            let (board, node) = match slot.source {
                Source::Node(index) => (&view.found[index].state, Some(&view.found[index])),
                Source::Path(step) => (&view.path[step], None),
            };
            let mut fill = view.colour(status, side);
            if status != Status::Waiting {
                fill = fill.toward(theme.open, PALENESS);
            }
            let [x, y] = view.point(slot.column, row);
            let top = y - detail.height() / 2.0;
            let small = SmallBoard {
                board,
                centre: [x, top + detail.size[1] / 2.0],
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

            if let Some(node) = node.filter(|_| detail.has_captions) {
                let at = [x, top + detail.height() - TEXT_SIZE / 2.0 + 1.0];
                let caption = format!("{}+{}", node.cost, node.estimate);
                scene.text(at, TEXT_SIZE, Align::Centre, theme.ink, caption);
            }
        }
    }
}
