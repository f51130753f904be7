//! A graph of the petgraph crate as a space for the engine.

use ::petgraph::Direction::Incoming;
use ::petgraph::visit::{EdgeRef, IntoEdges, IntoEdgesDirected};
use breadth::{Backward, Cost, Space, Successors, Weighted};

/// Makes a [`Space`] of a reference to a petgraph graph, without copying it: a `Graph`,
/// `StableGraph` or `GraphMap`, or an adaptor such as `Reversed`. It needs the feature `petgraph`.
///
/// A state is a node's id, and an action is a reference to an edge. Each edge costs 1, unless
/// [`weighted`](Self::weighted) says otherwise.
///
/// ```
/// use breadth::{AStar, Bfs};
/// use breadth_graph::Petgraph;
/// use petgraph::graphmap::UnGraphMap;
/// use petgraph::visit::EdgeRef;
///
/// let roads = UnGraphMap::<_, u32>::from_edges([('a', 'b', 2), ('b', 'c', 3), ('a', 'c', 9)]);
///
/// let outcome = Bfs::new(Petgraph::new(&roads)).start(['a'], |&town| town == 'c').run();
/// assert_eq!(outcome.path().unwrap().states(), ['a', 'c']);
///
/// let by_length = Petgraph::new(&roads).weighted(|road| *road.weight());
/// let outcome = AStar::new(by_length).start(['a'], |&town| town == 'c').run();
/// assert_eq!(outcome.path().unwrap().states(), ['a', 'b', 'c']);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Petgraph<G, F> {
    graph: G,
    cost: F,
}

impl<G: IntoEdges> Petgraph<G, fn(G::EdgeRef) -> u32> {
    /// The space of `graph`, in which each edge costs 1.
    pub fn new(graph: G) -> Self {
        Self { graph, cost: |_| 1 }
    }

    /// The same space with a `cost` for each edge, which must not be negative or NaN.
    pub fn weighted<C: Cost, F: Fn(G::EdgeRef) -> C>(self, cost: F) -> Petgraph<G, F> {
        let graph = self.graph;
        Petgraph { graph, cost }
    }
}

impl<G: IntoEdges, F> Space for Petgraph<G, F> {
    type State = G::NodeId;
    type Action = G::EdgeRef;

    fn successors(&self, &node: &G::NodeId, out: &mut Successors<G::NodeId, G::EdgeRef>) {
        for edge in self.graph.edges(node) {
            out.push(edge, other_end(edge, node));
        }
    }
}

impl<G: IntoEdgesDirected, F> Backward for Petgraph<G, F> {
    fn predecessors(&self, &node: &G::NodeId, out: &mut Successors<G::NodeId, G::EdgeRef>) {
        for edge in self.graph.edges_directed(node, Incoming) {
            out.push(edge, other_end(edge, node));
        }
    }
}

impl<G: IntoEdges, C: Cost, F: Fn(G::EdgeRef) -> C> Weighted for Petgraph<G, F> {
    type Cost = C;

    fn cost(&self, _: &G::NodeId, &edge: &G::EdgeRef, _: &G::NodeId) -> C {
        (self.cost)(edge)
    }
}

/// The end of `edge` that is not `node`. petgraph's types differ in which end of an undirected edge
/// they call its source.
fn other_end<E: EdgeRef<NodeId: PartialEq>>(edge: E, node: E::NodeId) -> E::NodeId {
    if edge.source() == node {
        edge.target()
    } else {
        edge.source()
    }
}
