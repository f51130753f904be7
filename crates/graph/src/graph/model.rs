//! The graph itself.

use std::fmt;
use std::sync::OnceLock;

use super::lookup::SimilarNames;
use super::{Name, Names, Node, Rows};
use crate::weight::{Scale, Weight};

/// Whether an edge leads one way or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From its first node to its second.
    Directed,
    /// Both ways.
    Undirected,
}

/// Named nodes and the edges between them, perhaps with weights. Loops and repeated edges are
/// allowed. It does not change once it is built.
///
/// A graph with weights is searched by weight, and any other by steps.
#[derive(Clone)]
pub struct Graph {
    pub(crate) names: Names,
    pub(crate) outgoing: Rows,
    /// The edges turned round. An undirected graph needs none, as it has each edge in two rows.
    pub(crate) reversed: Option<Rows>,
    pub(crate) scale: Scale,
    /// Made when a name is first not found.
    pub(crate) similar: OnceLock<SimilarNames>,
}

impl Graph {
    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.names.len()
    }

    /// The number of edges as they were given, with loops and repeats.
    pub fn edge_count(&self) -> usize {
        let entries = self.outgoing.neighbours.len();
        match self.direction() {
            Direction::Directed => entries,
            Direction::Undirected => entries / 2,
        }
    }

    /// Whether its edges lead one way or both.
    pub fn direction(&self) -> Direction {
        match self.reversed {
            Some(_) => Direction::Directed,
            None => Direction::Undirected,
        }
    }

    /// Whether its edges have weights.
    pub fn is_weighted(&self) -> bool {
        !self.outgoing.weights.is_empty()
    }

    /// Whether sums of its [weights](Weight) are exact. If not, they are rounded as `f64`s are.
    pub fn has_exact_weights(&self) -> bool {
        self.scale != Scale::Float
    }

    /// The bytes that it holds.
    pub fn memory(&self) -> usize {
        let reversed = self.reversed.as_ref().map_or(0, Rows::memory);
        self.names.memory() + self.outgoing.memory() + reversed
    }

    /// All nodes. Those that are named by plain whole numbers below 2³¹ come first, in ascending
    /// order, and then the others as they first appeared. If a file declares far more nodes than its
    /// edges name, the rest come last.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> + DoubleEndedIterator + use<> {
        (0..self.node_count()).map(Node::at)
    }

    /// The name of `node`.
    ///
    /// # Panics
    ///
    /// May panic if `node` is of another graph.
    #[inline]
    pub fn name(&self, node: Node) -> Name<'_> {
        self.names.name(node)
    }

    /// Where the edges of `node` lead, in the order in which they were given. An undirected loop is
    /// there twice.
    #[inline]
    pub fn neighbours(&self, node: Node) -> &[Node] {
        self.outgoing.row(node)
    }

    /// The [neighbours](Self::neighbours) of `node`, each with the weight of its edge. Without
    /// weights that is 1.
    pub fn edges_from(&self, node: Node) -> impl Iterator<Item = (Node, Weight)> {
        let edges = self.outgoing.edges(node);
        edges.map(|(neighbour, stored)| (neighbour, self.scale.weight(stored)))
    }

    /// The cost of going through `nodes` by the lightest edges, or `None` if an edge is missing.
    pub fn cost_of(&self, nodes: &[Node]) -> Option<Weight> {
        let mut sum = 0;
        for &[from, to] in nodes.array_windows() {
            // One end may have millions of edges, and either row tells.
            let is_shorter = self.outgoing.degree(from) <= self.incoming().degree(to);
            let (edges, other_end) = if is_shorter {
                (self.outgoing.edges(from), to)
            } else {
                (self.incoming().edges(to), from)
            };
            let between = edges.filter(|&(neighbour, _)| neighbour == other_end);
            let lightest = between.map(|(_, weight)| weight).min()?;
            sum = self.scale.add(sum, lightest);
        }
        Some(self.scale.weight(sum))
    }

    /// For each node, those that have an edge to it.
    #[inline]
    pub(crate) fn incoming(&self) -> &Rows {
        self.reversed.as_ref().unwrap_or(&self.outgoing)
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph")
            .field("nodes", &self.node_count())
            .field("edges", &self.edge_count())
            .field("direction", &self.direction())
            .field("is_weighted", &self.is_weighted())
            .finish_non_exhaustive()
    }
}
