//! Contracting a graph (Geisberger, Sanders, Schultes and Delling).
//!
//! The nodes are taken out one by one. A shortcut between each two of a node's neighbours takes
//! the place of the way through it, so the distances between the remaining nodes stay as they were.
//! A node's rank is its turn, and the edges that it has by then all lead up in rank.
//!
//! The textbook searches for a witness, another way that makes a shortcut needless. On grids it is
//! as good, and simpler, to add every shortcut and to drop the needless ones when their lower end
//! has its turn.

use breadth::Stop;

use super::edge::{Edge, FAR, NO_NODE};
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;

/// A round contracts nodes from this share of the remaining ones, those with the fewest edges.
const CANDIDATE_PERCENT: usize = 8;

/// A node's list of edges, and its entries in the other tables.
const BYTES_PER_NODE: usize =
    size_of::<Vec<Edge>>() + size_of::<Neighbour>() + 6 * size_of::<u32>();
/// Lists double as they grow, and the finished hierarchy is a copy of what is left of them.
const BYTES_PER_EDGE: usize = 3 * size_of::<Edge>();

/// What contracting has made of a graph.
pub struct Contracted {
    /// The nodes by rank.
    pub order: Vec<u32>,
    /// For each node, its edges to nodes of higher rank.
    pub upward: Vec<Vec<Edge>>,
}

/// What is noted of a node while one of its neighbours is contracted.
#[derive(Clone, Copy)]
struct Neighbour {
    /// The cost of its edge to that neighbour, and otherwise [`FAR`].
    cost: u64,
    /// The latest node that was seen to have an edge to it.
    joined_to: u32,
    is_needless: bool,
}

impl Neighbour {
    const NONE: Self = Self {
        cost: FAR,
        joined_to: NO_NODE,
        is_needless: false,
    };
}

struct Contraction {
    /// Until a node's turn, its edges to the remaining nodes. Each stands in both lists.
    edges: Vec<Vec<Edge>>,
    edge_count: usize,
    order: Vec<u32>,
    neighbours: Vec<Neighbour>,
    /// For each node, the latest round in which a neighbour was contracted.
    changed_in: Vec<u32>,
    round: u32,
}

/// Contracts a graph that lists each edge at both its ends. Gives up with [`Stop::States`] once that
/// has taken more than `max_work`.
pub fn contract(
    edges: Vec<Vec<Edge>>,
    max_work: Work,
    budget: &mut PassBudget,
) -> Result<Contracted, Stop> {
    let mut contraction = Contraction::new(edges);
    let mut remaining: Vec<u32> = (0..contraction.edges.len() as u32).collect();
    let mut work = Work::ZERO;
    while !remaining.is_empty() {
        // No two nodes of a round are neighbours. Otherwise a corridor would be eaten from one end,
        // and a query would have to climb it node by node. This way it is halved again and again.
        contraction.round += 1;
        let max_degree = contraction.max_degree_among(&remaining);
        let mut postponed = Vec::with_capacity(remaining.len());
        for node in remaining {
            if !contraction.is_candidate(node, max_degree) {
                postponed.push(node);
                continue;
            }
            let edges_seen = contraction.contract_node(node);
            work += Work::EDGE_CONTRACTED * edges_seen;
            if work > max_work {
                return Err(Stop::States);
            }
            budget.advance(edges_seen + 1)?;
            budget.hold(bytes_for(contraction.edges.len(), contraction.edge_count))?;
        }
        remaining = postponed;
    }
    Ok(Contracted {
        order: contraction.order,
        upward: contraction.edges,
    })
}

/// The memory for contracting a graph whose lists have so many entries.
pub fn bytes_for(nodes: usize, edges: usize) -> usize {
    let for_nodes = nodes.saturating_mul(BYTES_PER_NODE);
    for_nodes.saturating_add(edges.saturating_mul(BYTES_PER_EDGE))
}

impl Contraction {
    fn new(edges: Vec<Vec<Edge>>) -> Self {
        let nodes = edges.len();
        Self {
            edge_count: edges.iter().map(Vec::len).sum(),
            edges,
            order: Vec::with_capacity(nodes),
            neighbours: vec![Neighbour::NONE; nodes],
            changed_in: vec![0; nodes],
            round: 0,
        }
    }

    fn degree(&self, node: u32) -> usize {
        self.edges[node as usize].len()
    }

    /// The most edges that a candidate of this round may have.
    fn max_degree_among(&self, remaining: &[u32]) -> usize {
        let mut degrees: Vec<u32> = Vec::with_capacity(remaining.len());
        degrees.extend(remaining.iter().map(|&node| self.degree(node) as u32));
        let last_candidate = remaining.len() * CANDIDATE_PERCENT / 100;
        let (_, &mut degree, _) = degrees.select_nth_unstable(last_candidate);
        // A node with two edges leaves only one shortcut, so it never makes the graph denser.
        (degree as usize).max(2)
    }

    fn is_candidate(&self, node: u32, max_degree: usize) -> bool {
        self.changed_in[node as usize] != self.round && self.degree(node) <= max_degree
    }

    /// Returns the number of edges that it has looked at.
    fn contract_node(&mut self, node: u32) -> usize {
        let mut upward = std::mem::take(&mut self.edges[node as usize]);
        for edge in &upward {
            self.neighbours[edge.to as usize] = Neighbour {
                cost: edge.cost,
                ..Neighbour::NONE
            };
        }
        let mut edges_seen = 0;
        for edge in &upward {
            edges_seen += self.degree(edge.to);
            self.detach(node, edge);
        }
        upward.retain(|edge| {
            let neighbour = &mut self.neighbours[edge.to as usize];
            let is_needed = !neighbour.is_needless;
            if !is_needed {
                *neighbour = Neighbour::NONE;
            }
            is_needed
        });
        for edge in &upward {
            self.add_shortcuts(node, edge, &upward);
        }
        for edge in &upward {
            self.neighbours[edge.to as usize] = Neighbour::NONE;
        }
        self.edges[node as usize] = upward;
        self.order.push(node);
        edges_seen
    }

    /// Takes `node` from the list at the other end of `edge`, and notes which of its other edges
    /// are no cheaper than going through that end.
    fn detach(&mut self, node: u32, edge: &Edge) {
        self.changed_in[edge.to as usize] = self.round;
        let onward = &mut self.edges[edge.to as usize];
        let mut back = 0;
        for (position, next) in onward.iter().enumerate() {
            if next.to == node {
                back = position;
            }
            let neighbour = &mut self.neighbours[next.to as usize];
            let is_neighbour = neighbour.cost != FAR;
            neighbour.is_needless |= is_neighbour & (edge.cost + next.cost <= neighbour.cost);
        }
        onward.swap_remove(back);
        self.edge_count -= 1;
    }

    /// Gives the other end of `edge` a way to each of the other neighbours of `middle` that costs
    /// no more than the way through `middle`.
    fn add_shortcuts(&mut self, middle: u32, edge: &Edge, upward: &[Edge]) {
        let from = edge.to;
        let known_edges = &mut self.edges[from as usize];
        for known in known_edges.iter_mut() {
            let neighbour = &mut self.neighbours[known.to as usize];
            neighbour.joined_to = from;
            let cost = edge.cost + neighbour.cost;
            if cost < known.cost {
                known.cost = cost;
                known.middle = middle;
            }
        }
        for other in upward {
            let is_joined = self.neighbours[other.to as usize].joined_to == from;
            if other.to != from && !is_joined {
                known_edges.push(Edge {
                    to: other.to,
                    middle,
                    cost: edge.cost + other.cost,
                });
                self.edge_count += 1;
            }
        }
    }
}
