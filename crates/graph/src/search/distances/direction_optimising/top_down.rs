//! Finding a layer from the nodes of the frontier.

use breadth_machine::prefetch;
use rayon::prelude::*;

use super::visited::Visited;
use super::{Layer, Members};
use crate::bits::ones_in;
use crate::graph::{Node, Rows};

/// A frontier is cut into so many chunks for each thread, since some have far more edges than others.
const CHUNKS_PER_THREAD: usize = 8;
/// The row of the node that is so far ahead in the frontier is fetched into the cache.
const PREFETCH_DISTANCE: usize = 8;

/// The layer of the starts. Those without a row count, but have nothing to expand.
pub fn first_layer(rows: &Rows, starts: &[Node], visited: &Visited) -> Layer {
    let listed = starts.iter().copied().filter(|&start| rows.has_row(start));
    let members: Vec<Node> = listed.filter(|&start| visited.insert(start)).collect();
    let edges = enter(rows, &members, 0, visited);
    Layer {
        members: Members::List(members),
        len: starts.len(),
        edges,
        edges_looked_at: 0,
    }
}

/// The layer after `frontier`, at `depth`.
pub fn next_layer(rows: &Rows, frontier: Layer, depth: u32, visited: &Visited) -> Layer {
    let nodes = into_list(frontier.members);
    let members = new_neighbours(rows, &nodes, |node| visited.insert(node));
    Layer {
        len: members.len(),
        edges: enter(rows, &members, depth, visited),
        members: Members::List(members),
        edges_looked_at: frontier.edges,
    }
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
    let nodes = into_list(frontier.members);
    let chunks = nodes.par_chunks(nodes.len().div_ceil(threads * CHUNKS_PER_THREAD));
    let (parts, edges): (Vec<Vec<Node>>, Vec<usize>) = chunks
        .map(|chunk| {
            let part = new_neighbours(rows, chunk, |node| visited.claim(node));
            let edges = enter(rows, &part, depth, visited);
            (part, edges)
        })
        .unzip();
    let members = parts.concat();
    Layer {
        len: members.len(),
        edges: edges.iter().sum(),
        members: Members::List(members),
        edges_looked_at: frontier.edges,
    }
}

/// Those neighbours of `nodes` for which `is_new` holds.
#[inline]
fn new_neighbours(rows: &Rows, nodes: &[Node], is_new: impl Fn(Node) -> bool) -> Vec<Node> {
    // In a mesh or a road map a layer is about as large as the one before.
    let mut found = Vec::with_capacity(nodes.len() + nodes.len() / 4 + 4);
    for (place, &node) in nodes.iter().enumerate() {
        if let Some(&later) = nodes.get(place + PREFETCH_DISTANCE)
            && let Some(first) = rows.row(later).first()
        {
            prefetch(first);
        }
        for &neighbour in rows.row(node) {
            if is_new(neighbour) {
                found.push(neighbour);
            }
        }
    }
    found
}

/// Gives `nodes` their depth, and counts their edges.
fn enter(rows: &Rows, nodes: &[Node], depth: u32, visited: &Visited) -> usize {
    let mut edges = 0;
    for &node in nodes {
        visited.set_depth(node, depth);
        edges += rows.degree(node);
    }
    edges
}

fn into_list(members: Members) -> Vec<Node> {
    match members {
        Members::List(nodes) => nodes,
        Members::Bits(words) => {
            let words = words.into_iter().enumerate();
            let numbers = words.flat_map(|(index, word)| ones_in(index, word));
            numbers.map(Node).collect()
        }
    }
}
