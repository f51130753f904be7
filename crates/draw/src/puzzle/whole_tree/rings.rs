//! Rings around the nodes that matter now.

use breadth::Side;
use breadth_puzzle::Board;
use breadth_record::Node;

use super::path::{MARKER_SIDE, visible_stops};
use super::view::View;
use crate::puzzle::small_board::RIM;
use crate::scene::{Point, Scene};

const THICK: f32 = 2.5;
const THIN: f32 = 1.0;
const GAP: f32 = 2.5;

/// Rings the `marked` board of the path. While there is no path, it rings the node being expanded,
/// and thinly the neighbour under examination once that is in the tree.
pub(super) fn draw(scene: &mut Scene, view: &View, marked: Option<&Board>) {
    if !view.path.is_empty() {
        let stops = visible_stops(view).iter();
        for stop in stops.filter(|stop| view.path.get(stop.step) == marked) {
            draw_ring(scene, view, view.point(stop.column, stop.row), THICK);
        }
        return;
    }
    let Some(current) = view.moment.current() else {
        return;
    };
    if let Some(centre) = point_of(view, current) {
        draw_ring(scene, view, centre, THICK);
    }
    if let Some(centre) = examined_node(view, current.side).and_then(|node| point_of(view, node)) {
        draw_ring(scene, view, centre, THIN);
    }
}

fn examined_node<'a>(view: &View<'a>, side: Side) -> Option<&'a Node<Board>> {
    let board = view.moment.examined()?;
    let is_examined = |node: &&Node<Board>| node.side == side && node.state == *board;
    view.found.iter().rfind(is_examined)
}

/// Where `node` is, if it is in sight.
fn point_of(view: &View, node: &Node<Board>) -> Option<Point> {
    let depth = node.depth as usize;
    let row = match node.side {
        Side::Forward => depth,
        Side::Backward => view.layers.rows.len().checked_sub(depth + 1)?,
    };
    if !view.visible_rows().contains(&row) {
        return None;
    }
    let is_it = |other: &Node<Board>| std::ptr::eq(other, node);
    let mut slots = view.visible_slots(row);
    let slot = slots.find(|slot| view.node(slot).is_some_and(is_it))?;
    Some(view.point(slot.column, row))
}

fn draw_ring(scene: &mut Scene, view: &View, [x, y]: Point, width: f32) {
    let [across, down] = match view.detail {
        Some(detail) => detail.size.map(|side| side / 2.0 + RIM + GAP),
        None => [MARKER_SIDE / 2.0; 2],
    };
    let [_, caption] = view.captions.room();
    let top_left = [x - across, y - down];
    let top_right = [x + across, y - down];
    let bottom_right = [x + across, y + down + caption];
    let bottom_left = [x - across, y + down + caption];
    let ring = [top_left, top_right, bottom_right, bottom_left, top_left];
    scene.line(ring, width, view.theme.ink);
}
