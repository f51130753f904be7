//! The cost and the estimate of each node of A*.

use super::dots;
use super::sizes::{Captions, TEXT_SIZE};
use super::view::View;
use crate::puzzle::small_board::RIM;
use crate::scene::{Align, Scene};

/// From a node's rim to a caption beside it, with room for a ring.
const GAP: f32 = 5.0;

pub(super) fn draw(scene: &mut Scene, view: &View) {
    let [half_width, half_height] = match view.detail {
        Some(detail) => detail.size.map(|side| side / 2.0 + RIM),
        None => [dots::side(view) / 2.0; 2],
    };
    let (offset, align) = match view.captions {
        Captions::Nowhere => return,
        Captions::Below => ([0.0, half_height + TEXT_SIZE / 2.0], Align::Centre),
        Captions::Beside => ([half_width + GAP, 0.0], Align::Left),
    };
    for row in view.visible_rows() {
        for slot in view.visible_slots(row) {
            let Some(node) = view.node(slot) else {
                continue;
            };
            let [x, y] = view.point(slot.column, row);
            let at = [x + offset[0], y + offset[1]];
            let caption = format!("{}+{}", node.cost, node.estimate);
            scene.text(at, TEXT_SIZE, align, view.theme.ink, caption);
        }
    }
}
