//! A sketch, and the edits that keep it whole.

use std::fmt;

use breadth_graph::Weight;

use crate::graph::names::shown;
use crate::numbers::grouped;

/// x and y, each from 0 to [`Sketch::SIDE`]. That square is stretched to fill the room.
pub type Position = [u16; 2];

/// A node of a [`Sketch`], which knows it by its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// No other node has it.
    pub name: String,
    /// Where it stands.
    pub position: Position,
}

/// An edge of a [`Sketch`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Its first node and its second. The order is kept while the sketch has no directions.
    pub ends: [usize; 2],
    /// Without one the edge counts 1.
    pub weight: Option<Weight>,
}

impl Edge {
    /// What it counts in the cost of a path.
    pub fn cost(&self) -> Weight {
        self.weight.unwrap_or(Weight::ONE)
    }
}

/// The limit of a [`Sketch`] that an edit would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum TooBig {
    Nodes,
    Edges,
    Name,
}

impl fmt::Display for TooBig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (limit, what) = match self {
            Self::Nodes => (Sketch::MAX_NODES, "nodes"),
            Self::Edges => (Sketch::MAX_EDGES, "edges"),
            Self::Name => (Sketch::MAX_NAME_CHARACTERS, "characters in a name"),
        };
        let limit = grouped(limit);
        write!(f, "a graph that is drawn has at most {limit} {what}")
    }
}

/// Named nodes with positions, the edges between them, and the ends of a search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    /// Whether an edge leads only from its first node to its second.
    pub is_directed: bool,
    /// The index of the start. It means nothing while there are no nodes.
    pub start: usize,
    /// The index of the goal. With none a search visits all that it can reach.
    pub goal: Option<usize>,
}

impl Sketch {
    /// The most nodes.
    pub const MAX_NODES: usize = 200;
    /// The most edges.
    pub const MAX_EDGES: usize = 1000;
    /// The length of the longest name.
    pub const MAX_NAME_CHARACTERS: usize = 200;
    /// The greatest coordinate of a [`Position`].
    pub const SIDE: u16 = 1000;

    /// The nodes, in the order in which they were added.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The edges, in the order in which they were added.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Whether any edge has a weight.
    pub fn is_weighted(&self) -> bool {
        self.edges.iter().any(|edge| edge.weight.is_some())
    }

    /// The index of the node with this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.nodes.iter().position(|node| node.name == name)
    }

    /// The name of a node on one line, and of a bounded length.
    pub fn shown_name(&self, node: usize) -> String {
        shown(&self.nodes[node].name)
    }

    /// The index of the node with this name, which is added if it is new.
    pub fn add_node(&mut self, name: &str) -> Result<usize, TooBig> {
        if let Some(known) = self.find(name) {
            return Ok(known);
        }
        if self.nodes.len() == Self::MAX_NODES {
            return Err(TooBig::Nodes);
        }
        if name.chars().count() > Self::MAX_NAME_CHARACTERS {
            return Err(TooBig::Name);
        }
        self.nodes.push(Node {
            name: name.into(),
            position: [Self::SIDE / 2; 2],
        });
        Ok(self.nodes.len() - 1)
    }

    /// Moves a node.
    pub fn move_node(&mut self, node: usize, position: Position) {
        self.nodes[node].position = position.map(|coordinate| coordinate.min(Self::SIDE));
    }

    /// Gives a node a name that no other has.
    pub fn rename_node(&mut self, node: usize, name: &str) -> Result<(), TooBig> {
        if name.chars().count() > Self::MAX_NAME_CHARACTERS {
            return Err(TooBig::Name);
        }
        self.nodes[node].name = name.into();
        Ok(())
    }

    /// Removes a node with its edges. If it was the start, the first node takes over.
    pub fn remove_node(&mut self, removed: usize) {
        let renumbered =
            |node: usize| (node != removed).then(|| node - usize::from(node > removed));
        self.nodes.remove(removed);
        self.edges.retain(|edge| !edge.ends.contains(&removed));
        for edge in &mut self.edges {
            edge.ends = edge.ends.map(|end| renumbered(end).unwrap_or(end));
        }
        self.start = renumbered(self.start).unwrap_or(0);
        self.goal = self.goal.and_then(renumbered);
    }

    /// Adds an edge between two nodes that exist, also if they have one already.
    pub fn add_edge(&mut self, ends: [usize; 2], weight: Option<Weight>) -> Result<(), TooBig> {
        if self.edges.len() == Self::MAX_EDGES {
            return Err(TooBig::Edges);
        }
        self.edges.push(Edge { ends, weight });
        Ok(())
    }

    /// Removes an edge.
    pub fn remove_edge(&mut self, edge: usize) {
        self.edges.remove(edge);
    }

    /// Makes an edge lead the other way.
    pub fn reverse_edge(&mut self, edge: usize) {
        self.edges[edge].ends.reverse();
    }

    /// Gives an edge a weight, or takes it away.
    pub fn set_weight(&mut self, edge: usize, weight: Option<Weight>) {
        self.edges[edge].weight = weight;
    }

    /// The edge that a search takes from one node to another: the first of the lightest.
    pub fn edge_between(&self, [from, to]: [usize; 2]) -> Option<usize> {
        let mut lightest: Option<usize> = None;
        for (index, edge) in self.edges.iter().enumerate() {
            let leads_there =
                edge.ends == [from, to] || !self.is_directed && edge.ends == [to, from];
            if leads_there && lightest.is_none_or(|other| edge.cost() < self.edges[other].cost()) {
                lightest = Some(index);
            }
        }
        lightest
    }

    /// Takes the directions away. Opposite edges of one weight become a single edge, since that is
    /// how adjacency lists write an undirected one.
    pub fn make_undirected(&mut self) {
        let mut unpaired: Vec<Edge> = Vec::new();
        self.edges.retain(|&edge| {
            let [from, to] = edge.ends;
            let ends = [to, from];
            let opposite = Edge { ends, ..edge };
            let partner = unpaired.iter().position(|&other| other == opposite);
            if let Some(partner) = partner.filter(|_| from != to) {
                unpaired.swap_remove(partner);
                return false;
            }
            unpaired.push(edge);
            true
        });
        self.is_directed = false;
    }
}
