//! The distances, with the nodes in their order.

use std::ops::Range;

use breadth::Limits;
use breadth_graph::{Distances, Graph, Node, Weight};

use crate::graph::common::{Ends, Unanswered};

/// What is asked about the graph.
pub struct Request {
    pub ends: Ends,
    /// The greatest distance of interest.
    pub within: Option<Weight>,
    /// Whether each node's distance is to be printed.
    pub has_table: bool,
}

pub struct Findings {
    pub request: Request,
    pub distances: Distances,
    pub farthest: Weight,
    /// The nodes reached, nearest first. It is empty if nothing needs it.
    nodes: Vec<Node>,
    /// Where in `nodes` each layer ends. It is empty with weights.
    layer_ends: Vec<usize>,
}

/// Nodes that are equally far away.
pub struct Group<'a> {
    pub distance: Weight,
    pub nodes: &'a [Node],
}

impl Findings {
    pub fn of(graph: &Graph, request: Request, limits: Limits) -> Result<Self, Unanswered> {
        let distances = graph.distances(&request.ends.starts, request.within, limits)?;
        let mut nodes = Vec::new();
        if request.has_table || distances.layers().is_none() {
            nodes = distances.nearest_first();
        }
        let farthest = match distances.layers() {
            Some(layers) => Weight::from(layers.len() as u64 - 1),
            None => distance_of(&distances, nodes[nodes.len() - 1]),
        };
        let mut layer_ends = Vec::new();
        let mut end = 0;
        for size in distances.layers().unwrap_or_default() {
            end += size;
            layer_ends.push(end);
        }
        Ok(Self {
            request,
            distances,
            farthest,
            nodes,
            layer_ends,
        })
    }

    /// The nodes that have these `ranks`, in groups. The nearest node has rank 0.
    pub fn groups(&self, mut ranks: Range<usize>) -> impl Iterator<Item = Group<'_>> {
        let mut layer = self.layer_ends.partition_point(|&end| end <= ranks.start);
        std::iter::from_fn(move || {
            if ranks.is_empty() {
                return None;
            }
            // A layer tells its nodes' distance, and saves looking up each of them.
            let group = match self.layer_ends.get(layer) {
                Some(&end) => Group {
                    distance: Weight::from(layer as u64),
                    nodes: &self.nodes[ranks.start..end.min(ranks.end)],
                },
                None => self.first_group_of(&self.nodes[ranks.clone()]),
            };
            layer += 1;
            ranks.start += group.nodes.len();
            Some(group)
        })
    }

    fn first_group_of<'a>(&self, nodes: &'a [Node]) -> Group<'a> {
        let distance = distance_of(&self.distances, nodes[0]);
        let is_as_far = |node: &&Node| distance_of(&self.distances, **node) == distance;
        let count = 1 + nodes[1..].iter().take_while(is_as_far).count();
        Group {
            distance,
            nodes: &nodes[..count],
        }
    }
}

fn distance_of(distances: &Distances, reached: Node) -> Weight {
    let distance = distances.get(reached);
    distance.expect("a node that was reached has a distance")
}
