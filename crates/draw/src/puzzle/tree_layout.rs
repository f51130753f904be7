//! Where the boards of a search tree lie in a scene.
//!
//! Each leaf gets a column of its own, from left to right, and each other node stands over the
//! middle of its children. The more layers are shown, the more leaves there are and the smaller
//! the boards become, so the tree has as many layers as leave the boards legible.

use breadth_puzzle::Board;
use breadth_record::Node;

use crate::scene::Point;

/// A board shows its numbers up to this many cells, and otherwise only where its blank is.
pub(super) const MAX_NUMBERED_CELLS: usize = 25;
/// A board without numbers takes as much room as one with this many rows and columns.
pub(super) const UNNUMBERED_SIDE: f32 = 3.0;
/// The tree is laid out from the nodes found first.
const MAX_NODES: usize = 4000;
const MIN_LAYERS: u32 = 2;
pub(super) const MAX_LAYERS: u32 = 8;
/// The room for a line of text under the tree.
pub(super) const FOOTER_HEIGHT: f32 = 24.0;
/// The least room between two boards, across and down.
const GAP: Point = [9.0, 24.0];
const MAX_TILE: f32 = 22.0;
const MIN_TILE_FOR_ONE_DIGIT: f32 = 10.0;
const MIN_TILE_FOR_TWO_DIGITS: f32 = 12.0;

/// A node of the trace, and its middle.
#[derive(Clone, Copy)]
pub(super) struct PlacedNode {
    pub index: usize,
    pub centre: Point,
}

/// The layers of a tree that fit in a scene.
pub(super) struct TreeLayout {
    /// Children come before their parent.
    pub nodes: Vec<PlacedNode>,
    pub layers: u32,
    /// The side of a tile.
    pub tile: f32,
}

impl TreeLayout {
    pub fn fit(nodes: &[Node<Board>], size: Point) -> Self {
        let forest = Forest::of(&nodes[..nodes.len().min(MAX_NODES)]);
        let tiles = match nodes.first() {
            Some(node) => tiles_across_and_down(&node.state),
            None => [1.0; 2],
        };
        // Ten cells hold the blank and the numbers up to 9.
        let min_tile = if tiles[0] * tiles[1] > 10.0 {
            MIN_TILE_FOR_TWO_DIGITS
        } else {
            MIN_TILE_FOR_ONE_DIGIT
        };

        let mut fitting = Self::with_layers(&forest, MIN_LAYERS, tiles, size);
        for layers in MIN_LAYERS + 1..=MAX_LAYERS {
            let deeper = Self::with_layers(&forest, layers, tiles, size);
            if deeper.tile < min_tile {
                break;
            }
            fitting = deeper;
        }
        fitting
    }

    fn with_layers(forest: &Forest, layers: u32, tiles: Point, size: Point) -> Self {
        let mut columns = Columns {
            forest,
            layers,
            leaves: 0,
            nodes: Vec::new(),
        };
        for &root in &forest.roots {
            columns.assign(root, 0);
        }

        // From columns and layers to pixels.
        let pitch = [
            size[0] / columns.leaves.max(1) as f32,
            (size[1] - FOOTER_HEIGHT) / layers as f32,
        ];
        let mut nodes = columns.nodes;
        for node in &mut nodes {
            node.centre = [0, 1].map(|axis| ((node.centre[axis] + 0.5) * pitch[axis]).round());
        }
        let [widest, tallest] = [0, 1].map(|axis| (pitch[axis] - GAP[axis]) / tiles[axis]);
        Self {
            nodes,
            layers,
            tile: widest.min(tallest).floor().clamp(1.0, MAX_TILE),
        }
    }
}

/// The room that a board takes, in tiles.
fn tiles_across_and_down(board: &Board) -> Point {
    let size = board.size();
    if size.cells() > MAX_NUMBERED_CELLS {
        [UNNUMBERED_SIDE; 2]
    } else {
        [size.cols() as f32, size.rows() as f32]
    }
}

/// A trace's nodes from the top down, by index. A bidirectional search has two roots.
struct Forest {
    roots: Vec<usize>,
    children: Vec<Vec<usize>>,
}

impl Forest {
    fn of(nodes: &[Node<Board>]) -> Self {
        let mut roots = Vec::new();
        let mut children = vec![Vec::new(); nodes.len()];
        for (index, node) in nodes.iter().enumerate() {
            match node.parent() {
                Some(parent) => children[parent].push(index),
                None => roots.push(index),
            }
        }
        Self { roots, children }
    }
}

/// Gives the nodes in the first `layers` their columns.
struct Columns<'a> {
    forest: &'a Forest,
    layers: u32,
    /// The leaves so far, which is the next leaf's column.
    leaves: usize,
    /// Their centres are a column and a layer.
    nodes: Vec<PlacedNode>,
}

impl Columns<'_> {
    /// Places a node and all that is shown under it, and returns its column.
    fn assign(&mut self, index: usize, layer: u32) -> f32 {
        let mut child_columns = Vec::new();
        if layer + 1 < self.layers {
            for &child in &self.forest.children[index] {
                child_columns.push(self.assign(child, layer + 1));
            }
        }
        let column = match (child_columns.first(), child_columns.last()) {
            (Some(first), Some(last)) => (first + last) / 2.0,
            _ => {
                let next_free = self.leaves as f32;
                self.leaves += 1;
                next_free
            }
        };
        let centre = [column, layer as f32];
        self.nodes.push(PlacedNode { index, centre });
        column
    }
}
