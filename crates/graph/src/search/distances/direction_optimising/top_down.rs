//! Finding a layer from the nodes of the frontier.
//!
//! The nodes of a layer lie all over the graph, so the time goes to waiting for the memory. Each
//! table is therefore visited in a short loop of its own, in which many of those waits overlap.

use std::ops::Range;

use breadth_machine::prefetch;
use rayon::prelude::*;

use super::bits::ones_in;
use super::visited::Visited;
use super::{Layer, Members};
use crate::graph::{Node, Rows};

/// A frontier is cut into so many chunks for each thread, as some have far more edges than others.
const CHUNKS_PER_THREAD: usize = 8;
/// The row that is so far ahead in the frontier is fetched into the cache.
const PREFETCH_DISTANCE: usize = 16;

/// The layer of the starts. Those without a row count, but have nothing to expand.
pub fn first_layer(rows: &Rows, starts: &[Node], visited: &Visited) -> Layer {
    let listed = starts.iter().copied().filter(|&start| rows.has_row(start));
    let nodes: Vec<Node> = listed.filter(|&start| visited.insert(start)).collect();
    Layer {
        len: starts.len(),
        ..layer_of(enter(rows, &nodes, 0, visited), 0)
    }
}

/// The layer after `frontier`, at `depth`.
pub fn next_layer(rows: &Rows, frontier: Layer, depth: u32, visited: &Visited) -> Layer {
    let frontier_rows = rows_of(frontier.members, rows);
    let nodes = new_neighbours(rows, &frontier_rows, |node| visited.insert(node));
    layer_of(enter(rows, &nodes, depth, visited), frontier.edges)
}

/// The same on every core. The members then come in no fixed order.
pub fn next_layer_in_parallel(
    rows: &Rows,
    frontier: Layer,
    depth: u32,
    visited: &Visited,
) -> Layer {
    let threads = rayon::current_num_threads();
    if threads == 1 {
        return next_layer(rows, frontier, depth, visited);
    }
    let frontier_rows = rows_of(frontier.members, rows);
    let chunk_len = frontier_rows.len().div_ceil(threads * CHUNKS_PER_THREAD);
    let expand = |chunk| {
        let nodes = new_neighbours(rows, chunk, |node| visited.claim(node));
        enter(rows, &nodes, depth, visited)
    };
    let parts: Vec<_> = frontier_rows.par_chunks(chunk_len).map(expand).collect();
    layer_of(parts.concat(), frontier.edges)
}

/// The nodes in the rows of the `frontier` for which `is_new` holds.
#[inline]
fn new_neighbours(
    rows: &Rows,
    frontier: &[Range<u32>],
    is_new: impl Fn(Node) -> bool,
) -> Vec<Node> {
    let neighbours = &rows.neighbours[..];
    // In a mesh or a road map a layer is about as large as the one before.
    let mut found = Vec::with_capacity(frontier.len() + frontier.len() / 4 + 4);
    for (place, row) in frontier.iter().enumerate() {
        if let Some(later) = frontier.get(place + PREFETCH_DISTANCE)
            && let Some(first) = neighbours.get(later.start as usize)
        {
            prefetch(first);
        }
        for &neighbour in &neighbours[row.start as usize..row.end as usize] {
            if is_new(neighbour) {
                found.push(neighbour);
            }
        }
    }
    found
}

/// Gives `nodes` their depth, and returns where their rows lie.
fn enter(rows: &Rows, nodes: &[Node], depth: u32, visited: &Visited) -> Vec<Range<u32>> {
    for &node in nodes {
        visited.set_depth(node, depth);
    }
    nodes.iter().map(|&node| row_of(node, rows)).collect()
}

fn layer_of(member_rows: Vec<Range<u32>>, edges_looked_at: usize) -> Layer {
    Layer {
        len: member_rows.len(),
        edges: member_rows.iter().map(Range::len).sum(),
        members: Members::Rows(member_rows),
        edges_looked_at,
    }
}

fn rows_of(members: Members, rows: &Rows) -> Vec<Range<u32>> {
    match members {
        Members::Rows(member_rows) => member_rows,
        Members::Bits(words) => {
            let words = words.into_iter().enumerate();
            let numbers = words.flat_map(|(index, word)| ones_in(index, word));
            numbers.map(|number| row_of(Node(number), rows)).collect()
        }
    }
}

#[inline]
fn row_of(node: Node, rows: &Rows) -> Range<u32> {
    rows.offsets[node.index()]..rows.offsets[node.index() + 1]
}
