//! Dijkstra's algorithm from both ends.
//!
//! A node that both sides have reached gives a path. The cheapest of those is a shortest path once
//! the next costs of the two sides add up to as much, since any other must pass both frontiers.

use breadth::{Budget, Stop};

use crate::graph::{Graph, Node};
use crate::search::dijkstra::Dijkstra;
use crate::weight::{Scale, Sum};

pub struct BidirectionalDijkstra<'g> {
    scale: Scale,
    forward: Dijkstra<'g>,
    backward: Dijkstra<'g>,
}

/// A node that both sides have reached, and the cost of the path through it.
#[derive(Clone, Copy)]
struct Meeting {
    node: Node,
    cost: Sum,
}

impl<'g> BidirectionalDijkstra<'g> {
    pub fn new(graph: &'g Graph, budget: &mut Budget) -> Result<Self, Stop> {
        budget.hold(2 * Dijkstra::table_bytes(&graph.outgoing))?;
        Ok(Self {
            scale: graph.scale,
            forward: Dijkstra::new(&graph.outgoing, graph.scale)?,
            backward: Dijkstra::new(graph.incoming(), graph.scale)?,
        })
    }

    /// No start may be a goal.
    pub fn path(
        &mut self,
        starts: &[Node],
        goals: &[Node],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Node>>, Stop> {
        self.forward.restart(starts);
        self.backward.restart(goals);
        let mut best: Option<Meeting> = None;
        while let Some(forward_cost) = self.forward.next_cost()
            && let Some(backward_cost) = self.backward.next_cost()
        {
            let least_to_come = self.scale.add(forward_cost, backward_cost);
            if best.is_some_and(|best| best.cost <= least_to_come) {
                break;
            }
            budget.check()?;
            budget.hold(self.forward.memory() + self.backward.memory())?;
            self.expand_smaller_side(&mut best, budget);
        }
        Ok(best.map(|best| self.path_through(best.node)))
    }

    fn expand_smaller_side(&mut self, best: &mut Option<Meeting>, budget: &mut Budget) {
        let (own, other) = if self.forward.queue_len() <= self.backward.queue_len() {
            (&mut self.forward, &self.backward)
        } else {
            (&mut self.backward, &self.forward)
        };
        own.expand_next(budget, |node, own_cost| {
            let Some(other_cost) = other.costs.get(node) else {
                return;
            };
            let cost = self.scale.add(own_cost, other_cost);
            if best.is_none_or(|best| cost < best.cost) {
                *best = Some(Meeting { node, cost });
            }
        });
    }

    fn path_through(&self, node: Node) -> Vec<Node> {
        let mut path: Vec<Node> = self.forward.way_back(node).collect();
        path.reverse();
        path.extend(self.backward.way_back(node).skip(1));
        path
    }
}
