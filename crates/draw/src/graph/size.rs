//! The largest graph that is drawn, and the largest picture of one.

use std::fmt;

use breadth_graph::Graph;

use crate::numbers::{counted, grouped};
use crate::scene::Point;

/// The most nodes that a picture or a film shows.
pub const MAX_NODES: usize = 1_000;
/// The most edges that a picture or a film shows.
pub const MAX_EDGES: usize = 20_000;
/// A trace of this size holds any search of such a graph: each side finds a node once, and again
/// for each edge that gives a cheaper way to it.
pub const MAX_RECORDED_NODES: usize = 2 * (MAX_NODES + 2 * MAX_EDGES);
/// About the most memory that drawing and writing a picture or a film takes.
pub const PICTURE_BYTES: usize = 128 << 20;

const MAX_SIDE: f32 = 6000.0;
const MAX_PIXELS: f32 = 12e6;

/// A graph has too many nodes or edges to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    nodes: usize,
    edges: usize,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "a picture shows at most {} nodes and {} edges, and this graph has {} and {}",
            grouped(MAX_NODES),
            grouped(MAX_EDGES),
            counted(self.nodes, "node"),
            counted(self.edges, "edge"),
        )
    }
}

impl std::error::Error for TooLarge {}

/// Whether `graph` is small enough to be drawn.
pub fn check_size(graph: &Graph) -> Result<(), TooLarge> {
    let nodes = graph.node_count();
    let edges = graph.edge_count();
    if nodes > MAX_NODES || edges > MAX_EDGES {
        return Err(TooLarge { nodes, edges });
    }
    Ok(())
}

/// The scale, of at most 1, at which a drawing of this size makes a still picture.
pub(super) fn still_scale([width, height]: Point) -> f32 {
    let by_side = MAX_SIDE / width.max(height);
    let by_area = (MAX_PIXELS / (width * height)).sqrt();
    by_side.min(by_area).min(1.0)
}
