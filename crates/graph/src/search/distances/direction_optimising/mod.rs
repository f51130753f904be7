//! Direction-optimising breadth-first search (Beamer, Asanović and Patterson, 2012).
//!
//! There are two ways to find the next layer. *Top-down*, each node of the frontier looks at all
//! its neighbours, as in the textbook. *Bottom-up*, each node that is left looks for a neighbour in
//! the frontier, and stops at the first. In a social network a few layers hold nearly all nodes, and
//! going bottom-up there skips nearly all edges.

mod bits;
mod bottom_up;
mod table;
mod top_down;
mod visited;

use std::ops::Range;

use breadth::{Budget, Stop};

use crate::{Graph, Node};
pub use table::BySteps;
use visited::Visited;

/// A layer is found bottom-up if the frontier has more than one in so many of the edges that are
/// left. That is the paper's α.
const BOTTOM_UP_FACTOR: usize = 15;
/// Below so many edges, a layer is found the textbook's way on one thread.
const MANY_EDGES: usize = if cfg!(test) { 4 } else { 1 << 14 };

/// What a node of a layer takes at most: itself, and where its row lies.
const BYTES_PER_MEMBER: usize = size_of::<(Node, Range<u32>)>();

/// The nodes at one distance.
struct Layer {
    members: Members,
    /// How many there are.
    len: usize,
    /// How many edges leave them.
    edges: usize,
    /// How many edges were looked at to find them.
    edges_looked_at: usize,
}

/// Each way of finding a layer gives it in the form that costs it least.
enum Members {
    /// Where the row of each lies. That is all that expanding them needs.
    Rows(Vec<Range<u32>>),
    /// A bit for each node of the graph.
    Bits(Vec<u64>),
}

/// The depths of the nodes up to `max_depth` from `starts`, which are all different.
pub fn search(
    graph: &Graph,
    starts: &[Node],
    max_depth: u32,
    budget: &mut Budget,
) -> Result<BySteps, Stop> {
    let rows = &graph.outgoing;
    budget.hold(Visited::bytes(rows.len()))?;
    let mut visited = Visited::new(rows.len())?;
    let mut frontier = top_down::first_layer(rows, starts, &visited);
    let mut layers = Vec::new();
    let mut edges_left = rows.neighbours.len();
    let mut went_bottom_up = false;

    let mut depth = 0;
    while frontier.len > 0 {
        layers.push(frontier.len);
        if depth == max_depth {
            break;
        }
        budget.descend(depth)?;
        budget.check()?;
        budget.hold(Visited::bytes(rows.len()) + frontier.len * BYTES_PER_MEMBER)?;
        depth += 1;
        edges_left -= frontier.edges;

        // Going bottom-up also passes over the whole bit set.
        let bottom_up_work = (edges_left + visited.word_count()) / BOTTOM_UP_FACTOR;
        let expanded = frontier.len;
        frontier = if frontier.edges < MANY_EDGES {
            top_down::next_layer(rows, frontier, depth, &visited)
        } else if frontier.edges <= bottom_up_work {
            top_down::next_layer_in_parallel(rows, frontier, depth, &visited)
        } else {
            went_bottom_up = true;
            bottom_up::next_layer(graph, depth, &mut visited)
        };
        budget.spend(expanded as u64, frontier.edges_looked_at as u64);
    }
    Ok(BySteps::new(visited.into_depths(), layers, went_bottom_up))
}
