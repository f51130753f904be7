//! The first layers of a search tree, with a small board for each node.

use breadth::Side;
use breadth_puzzle::Board;
use breadth_record::{Moment, Node, Recording};

use super::small_board::SmallBoard;
use super::tree_layout::{
    FOOTER_HEIGHT, MAX_LAYERS, MAX_NUMBERED_CELLS, PlacedNode, TreeLayout, UNNUMBERED_SIDE,
};
use crate::numbers::grouped;
use crate::scene::{Align, Colour, Point, Scene};
use crate::theme::Theme;

/// The first layers of a search's tree at `position`, with `path` drawn through them.
pub(super) fn tree_scene(
    recording: &Recording<Board>,
    position: f64,
    path: &[Board],
    size: Point,
    theme: Theme,
) -> Scene {
    let moment = recording.trace.at(position);
    let found = moment.nodes();
    // The whole trace is laid out, so that no board moves as the tree grows.
    let mut tree = TreeLayout::fit(recording.trace.nodes(), size);
    tree.nodes.retain(|placed| placed.index < found.len());

    let mut scene = Scene::new(size, theme.background);
    draw_edges(&mut scene, &tree.nodes, found, path, &theme);
    for placed in &tree.nodes {
        let node = &found[placed.index];
        let small = SmallBoard {
            board: &node.state,
            centre: placed.centre,
            cell: cell_side(&node.state, tree.tile),
            rim: rim_colour(node, &moment, path, &theme),
            fill: fill_colour(node, &moment, &theme),
            has_numbers: is_numbered(&node.state),
        };
        small.draw(&mut scene, &theme);
    }

    let hidden = found.len() - tree.nodes.len();
    if hidden > 0 {
        let is_beyond = recording.trace.is_beyond(position);
        let bound = if is_beyond { "over " } else { "" };
        let layers = tree.layers;
        let hidden = grouped(hidden);
        let text = format!("{layers} layers shown; {bound}{hidden} more boards seen");
        let at = [size[0] / 2.0, size[1] - FOOTER_HEIGHT / 2.0];
        scene.text(at, 12.0, Align::Centre, theme.ink, text);
    }
    scene
}

fn is_on_path(node: &Node<Board>, path: &[Board]) -> bool {
    let depth = node.depth as usize;
    let at_its_depth = match node.side {
        Side::Forward => path.get(depth),
        Side::Backward => path.iter().nth_back(depth),
    };
    at_its_depth == Some(&node.state)
}

fn draw_edges(
    scene: &mut Scene,
    shown: &[PlacedNode],
    nodes: &[Node<Board>],
    path: &[Board],
    theme: &Theme,
) {
    for child in shown {
        let parent_index = nodes[child.index].parent();
        let Some(parent) = shown.iter().find(|other| Some(other.index) == parent_index) else {
            continue;
        };
        let edge = [parent.centre, child.centre];
        if is_on_path(&nodes[child.index], path) && is_on_path(&nodes[parent.index], path) {
            scene.line(edge, 3.5, theme.route);
        } else {
            scene.line(edge, 1.5, theme.faint);
        }
    }
}

fn rim_colour(node: &Node<Board>, moment: &Moment<Board>, path: &[Board], theme: &Theme) -> Colour {
    let is_this_node = |other: &Node<Board>| std::ptr::eq(other, node);
    if is_on_path(node, path) {
        theme.route
    } else if moment.current().is_some_and(is_this_node) {
        theme.ink
    } else {
        theme.faint
    }
}

fn fill_colour(node: &Node<Board>, moment: &Moment<Board>, theme: &Theme) -> Colour {
    if moment.is_waiting(node) {
        return theme.frontier_of(node.side);
    }
    let [near, far] = theme.visited[node.side as usize];
    near.toward(far, node.depth as f32 / MAX_LAYERS as f32)
}

fn is_numbered(board: &Board) -> bool {
    board.size().cells() <= MAX_NUMBERED_CELLS
}

fn cell_side(board: &Board, tile: f32) -> f32 {
    if is_numbered(board) {
        return tile;
    }
    let size = board.size();
    tile * UNNUMBERED_SIDE / size.rows().max(size.cols()) as f32
}
