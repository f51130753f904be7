//! The same jobs with `petgraph`, as its users would write them.

use std::collections::VecDeque;
use std::fs;
use std::path::Path;

use petgraph::csr::Csr;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::{IntoNeighbors, NodeIndexable};

use super::workloads::Edge;
use crate::measure::Result;

/// The layers from `start` in the file, with `petgraph`'s usual graph.
pub fn layers_of_file(path: &Path, start: u32) -> Result<Vec<usize>> {
    let mut edges: Vec<Edge> = Vec::new();
    for line in fs::read_to_string(path)?.lines() {
        let (from, to) = line.split_once(' ').ok_or("a line is no edge")?;
        edges.push((from.parse()?, to.parse()?));
    }
    let graph = UnGraph::<(), ()>::from_edges(edges);
    Ok(layers(&graph, NodeIndex::from(start)))
}

/// `petgraph`'s fastest graph to search, which needs its edges sorted and in both directions.
pub fn compressed(edges: &[Edge]) -> Result<Csr> {
    let both_ways = |&(one, other): &Edge| [(one, other), (other, one)];
    let mut sorted: Vec<Edge> = edges.iter().flat_map(both_ways).collect();
    sorted.sort_unstable();
    Csr::from_sorted_edges(&sorted).map_err(|_| "the edges are not sorted".into())
}

/// The number of nodes at each distance. `petgraph`'s own `Bfs` is this loop without the distances.
pub fn layers<G: IntoNeighbors + NodeIndexable>(graph: G, start: G::NodeId) -> Vec<usize> {
    let distances = distances(graph, start);
    let mut layers = Vec::new();
    for distance in distances.into_iter().flatten() {
        layers.resize(layers.len().max(distance as usize + 1), 0);
        layers[distance as usize] += 1;
    }
    layers
}

pub fn distances<G: IntoNeighbors + NodeIndexable>(graph: G, start: G::NodeId) -> Vec<Option<u32>> {
    let mut distances = vec![None; graph.node_bound()];
    distances[graph.to_index(start)] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((node, distance)) = queue.pop_front() {
        for neighbour in graph.neighbors(node) {
            let known = &mut distances[graph.to_index(neighbour)];
            if known.is_none() {
                *known = Some(distance + 1);
                queue.push_back((neighbour, distance + 1));
            }
        }
    }
    distances
}
