//! Finding a layer from the nodes that are left.
//!
//! If such a node has an edge from a visited one, that one is in the frontier: from an earlier layer
//! the node would have been reached already. So the frontier itself is not needed.

use breadth_machine::prefetch;
use rayon::prelude::*;

use super::bits::{ones_in, word_and_mask};
use super::visited::Visited;
use super::{Layer, Members};
use crate::{Graph, Node};

/// A thread takes so many words of the bit set at a time.
const CHUNK_WORDS: usize = if cfg!(test) { 1 } else { 64 };

/// What was found in some words of the bit set.
#[derive(Default)]
struct Tally {
    nodes: usize,
    edges: usize,
    edges_looked_at: usize,
}

/// The layer at `depth`, on every core.
pub fn next_layer(graph: &Graph, depth: u32, visited: &mut Visited) -> Layer {
    let mut found = vec![0; visited.word_count()];
    let chunks = found.par_chunks_mut(CHUNK_WORDS).enumerate();
    let tally = chunks
        .map(|(number, chunk)| {
            let mut tally = Tally::default();
            for (index, word) in (number * CHUNK_WORDS..).zip(chunk) {
                prefetch_rows(graph, index + 1, visited);
                *word = search_word(graph, index, depth, visited, &mut tally);
            }
            tally
        })
        .reduce(Tally::default, |one, other| Tally {
            nodes: one.nodes + other.nodes,
            edges: one.edges + other.edges,
            edges_looked_at: one.edges_looked_at + other.edges_looked_at,
        });

    // Only now are they visited, or they would have passed for the frontier.
    visited.insert_all(&found);
    Layer {
        members: Members::Bits(found),
        len: tally.nodes,
        edges: tally.edges,
        edges_looked_at: tally.edges_looked_at,
    }
}

/// The bits of those nodes in the word at `index` that belong to the layer.
#[inline]
fn search_word(
    graph: &Graph,
    index: usize,
    depth: u32,
    visited: &Visited,
    tally: &mut Tally,
) -> u64 {
    let incoming = graph.incoming();
    let mut found = 0;
    for node in ones_in(index, visited.unvisited_in(index)).map(Node) {
        let row = incoming.row(node);
        let Some(passed) = row.iter().position(|&before| visited.contains(before)) else {
            tally.edges_looked_at += row.len();
            continue;
        };
        let (_, mask) = word_and_mask(node.0);
        found |= mask;
        visited.set_depth(node, depth);
        tally.nodes += 1;
        tally.edges += graph.outgoing.degree(node);
        tally.edges_looked_at += passed + 1;
    }
    found
}

/// Starts fetching the rows that the word at `index` will need. Most of the time would otherwise go
/// to waiting for the start of each.
#[inline]
fn prefetch_rows(graph: &Graph, index: usize, visited: &Visited) {
    let incoming = graph.incoming();
    for node in ones_in(index, visited.unvisited_in(index)).map(Node) {
        if let Some(first) = incoming.row(node).first() {
            prefetch(first);
        }
    }
}
