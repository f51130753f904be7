//! A graph as a space for the engine.

use breadth::{Backward, Space, Successors, Weighted};

use super::{Graph, Node, Rows};
use crate::Weight;

/// The edge that a search of a [`Graph`] follows. [`Graph::weight`] gives its weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge(u32);

impl Edge {
    /// Where it lies in the rows.
    pub(crate) fn position(self) -> usize {
        self.0 as usize
    }
}

impl Graph {
    /// The weight of an edge on a path that the engine has found. Without weights it is 1.
    pub fn weight(&self, edge: Edge) -> Weight {
        self.scale.weight(self.outgoing.weight_at(edge.position()))
    }
}

/// ```
/// use breadth_graph::{Direction, Graph};
///
/// let graph = Graph::from_edges([(1, 2), (2, 3), (3, 4)], Direction::Directed)?;
/// let goal = graph.node(4)?;
/// let outcome = breadth::Dfs::new(&graph).start([graph.node(2)?], |&node| node == goal).run();
/// assert_eq!(outcome.path().unwrap().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Space for Graph {
    type State = Node;
    type Action = Edge;

    #[inline]
    fn successors(&self, &node: &Node, out: &mut Successors<Node, Edge>) {
        push_row(&self.outgoing, node, out);
    }
}

impl Backward for Graph {
    #[inline]
    fn predecessors(&self, &node: &Node, out: &mut Successors<Node, Edge>) {
        push_row(self.incoming(), node, out);
    }
}

/// Costs are floats here, so that a heuristic can be one. [`Graph::path`] adds exactly.
impl Weighted for Graph {
    type Cost = f64;

    #[inline]
    fn cost(&self, _: &Node, &edge: &Edge, _: &Node) -> f64 {
        self.weight(edge).to_f64()
    }
}

#[inline]
fn push_row(rows: &Rows, node: Node, out: &mut Successors<Node, Edge>) {
    for position in rows.positions(node) {
        out.push(Edge(position as u32), rows.neighbours[position]);
    }
}
