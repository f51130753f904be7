//! The finished hierarchy, which any number of searches can share.

use breadth::Stop;

use super::contraction::{Contracted, bytes_for, contract};
use super::edge::{Edge, NO_NODE};
use super::subgoals::Subgoals;
use crate::search::lines::Point;
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;
use crate::{Grid, Moves};

/// A list that starts with room for so many edges seldom has to grow on a map of corridors.
const FIRST_CAPACITY: usize = 6;

/// A node is a subgoal, and is named by its rank.
pub struct Hierarchy {
    pub(super) subgoals: Subgoals,
    /// By the number of the subgoal.
    ranks: Vec<u32>,
    points: Vec<Point>,
    /// For each node, where its edges begin, and one more entry for the end.
    first_edges: Vec<usize>,
    /// The edges that lead up in rank, node after node.
    edges: Vec<Edge>,
}

impl Hierarchy {
    /// Gives up with [`Stop::States`] if contracting takes more than `max_work`.
    pub fn new(
        grid: &Grid,
        moves: Moves,
        max_work: Work,
        budget: &mut PassBudget,
    ) -> Result<Self, Stop> {
        let subgoals = Subgoals::new(grid, moves, budget)?;
        budget.keep(subgoals.bytes());
        budget.hold(bytes_for(subgoals.count(), 0))?;
        let points: Vec<Point> = subgoals.points().collect();
        let legs = direct_legs(&subgoals, &points, budget)?;
        let Contracted { order, upward } = contract(legs, max_work, budget)?;

        let mut ranks = vec![0; order.len()];
        for (rank, &number) in order.iter().enumerate() {
            ranks[number as usize] = rank as u32;
        }
        let mut first_edges = Vec::with_capacity(order.len() + 1);
        let mut edges = Vec::with_capacity(upward.iter().map(Vec::len).sum());
        for &number in &order {
            budget.advance(1)?;
            first_edges.push(edges.len());
            edges.extend(upward[number as usize].iter().map(|edge| Edge {
                to: ranks[edge.to as usize],
                middle: ranks.get(edge.middle as usize).copied().unwrap_or(NO_NODE),
                cost: edge.cost,
            }));
        }
        first_edges.push(edges.len());
        Ok(Self {
            subgoals,
            ranks,
            points: order
                .iter()
                .map(|&number| points[number as usize])
                .collect(),
            first_edges,
            edges,
        })
    }

    pub fn bytes(&self) -> usize {
        let per_node = size_of::<u32>() + size_of::<Point>() + size_of::<usize>();
        self.subgoals.bytes() + self.node_count() * per_node + size_of_val(&self.edges[..])
    }

    pub(super) fn node_count(&self) -> usize {
        self.points.len()
    }

    /// The node of the subgoal at `point`.
    #[inline]
    pub(super) fn node_at(&self, point: Point) -> u32 {
        self.ranks[self.subgoals.number_of(point) as usize]
    }

    pub(super) fn point_of(&self, node: u32) -> Point {
        self.points[node as usize]
    }

    #[inline]
    pub(super) fn upward(&self, node: u32) -> &[Edge] {
        let node = node as usize;
        &self.edges[self.first_edges[node]..self.first_edges[node + 1]]
    }

    /// The node that the shortcut between two nodes passes, unless their edge is a leg on the grid.
    pub(super) fn middle_between(&self, one: u32, other: u32) -> Option<u32> {
        let higher = one.max(other);
        let edges = self.upward(one.min(other));
        let edge = edges.iter().find(|edge| edge.to == higher)?;
        (edge.middle != NO_NODE).then_some(edge.middle)
    }
}

/// For each subgoal, an edge to every other that a direct leg leads to.
fn direct_legs(
    subgoals: &Subgoals,
    points: &[Point],
    budget: &mut PassBudget,
) -> Result<Vec<Vec<Edge>>, Stop> {
    let mut edge_count = points.len() * FIRST_CAPACITY / 2;
    budget.hold(bytes_for(points.len(), edge_count))?;
    let mut edges = Vec::new();
    edges.resize_with(points.len(), || Vec::with_capacity(FIRST_CAPACITY));
    let mut found = Vec::new();
    for (from, &point) in (0..).zip(points) {
        found.clear();
        let swept = subgoals.find_direct_later(point, &mut found);
        edge_count += 2 * found.len();
        budget.advance(swept + found.len() + 1)?;
        budget.hold(bytes_for(points.len(), edge_count))?;
        for &end in &found {
            let edge = Edge {
                to: subgoals.number_of(end),
                middle: NO_NODE,
                cost: subgoals.leg_cost(point, end),
            };
            edges[from as usize].push(edge);
            edges[edge.to as usize].push(Edge { to: from, ..edge });
        }
    }
    Ok(edges)
}
