//! A query on a hierarchy.
//!
//! Some shortest route climbs in rank to a summit and then descends. So it is enough to climb from
//! both ends, and to take the node at which the two costs have the least sum. Edges only lead up,
//! so a node's costs are final once all lower nodes have been expanded: the frontier is a set that
//! gives its lowest rank first, and needs no priority queue.

use breadth::{Budget, Stop};

use super::edge::FAR;
use super::graph::Hierarchy;
use crate::route::reverse_steps;
use crate::search::lines::{Point, push_leg};
use crate::search::pass_budget::PassBudget;
use crate::{Cell, Direction, Length};

/// The two sides, as indices: the climb from the start and the one from the goal.
const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// A node's two costs, its place among the expanded ones, and its bit in the frontier.
const BYTES_PER_NODE: usize = size_of::<[u64; 2]>() + size_of::<u32>() + 1;

/// The scratch space of one thread.
pub struct HierarchySearch {
    /// For each node, the cheapest climb to it from each end.
    costs: Vec<[u64; 2]>,
    /// A bit for each node.
    frontier: Vec<u64>,
    /// In the order of their ranks.
    expanded: Vec<u32>,
    /// There is none if the route is a single leg.
    summit: Option<u32>,
    /// Buffers: the subgoals near an end, and the nodes that a route has yet to pass.
    found: Vec<Point>,
    ahead: Vec<u32>,
}

impl HierarchySearch {
    fn bytes_for(hierarchy: &Hierarchy) -> usize {
        hierarchy.node_count() * BYTES_PER_NODE
    }

    pub fn new(hierarchy: &Hierarchy, budget: &mut PassBudget) -> Result<Self, Stop> {
        budget.hold(Self::bytes_for(hierarchy))?;
        let nodes = hierarchy.node_count();
        Ok(Self {
            costs: budget.filled([FAR; 2], nodes)?,
            frontier: vec![0; nodes.div_ceil(64)],
            expanded: Vec::new(),
            summit: None,
            found: Vec::new(),
            ahead: Vec::new(),
        })
    }

    /// The length of a shortest route between two open cells.
    pub fn search(
        &mut self,
        hierarchy: &Hierarchy,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Length>, Stop> {
        self.reset();
        budget.hold(Self::bytes_for(hierarchy))?;
        budget.check()?;
        let ends = [Point::of(from), Point::of(to)];
        let subgoals = &hierarchy.subgoals;
        let cost = if subgoals.is_leg_free(ends[FORWARD], ends[BACKWARD]) {
            subgoals.leg_cost(ends[FORWARD], ends[BACKWARD])
        } else {
            for side in [FORWARD, BACKWARD] {
                self.enter(hierarchy, ends[side], side);
                budget.spend(1, self.found.len() as u64);
            }
            self.climb(hierarchy, budget).inspect_err(|_| {
                // Only a climb that has run to its end leaves the frontier empty.
                self.frontier.fill(0);
                self.costs.fill([FAR; 2]);
            })?
        };
        if cost == FAR {
            return Ok(None);
        }
        let length = Length::of_units(cost);
        if let Some(last_depth) = length.steps().checked_sub(1) {
            budget.descend(last_depth)?;
        }
        Ok(Some(length))
    }

    fn reset(&mut self) {
        for node in self.expanded.drain(..) {
            self.costs[node as usize] = [FAR; 2];
        }
        self.summit = None;
    }

    /// Puts the subgoals through which a route can leave `end` on the frontier.
    fn enter(&mut self, hierarchy: &Hierarchy, end: Point, side: usize) {
        let subgoals = &hierarchy.subgoals;
        self.found.clear();
        if subgoals.is_subgoal(end) {
            self.found.push(end);
        } else {
            subgoals.find_direct(end, &mut self.found);
        }
        for &point in &self.found {
            let node = hierarchy.node_at(point) as usize;
            self.costs[node][side] = subgoals.leg_cost(end, point);
            self.frontier[node / 64] |= 1 << (node % 64);
        }
    }

    /// The cost of a shortest route, or [`FAR`].
    fn climb(&mut self, hierarchy: &Hierarchy, budget: &mut Budget) -> Result<u64, Stop> {
        let mut best = FAR;
        for word in 0..self.frontier.len() {
            while self.frontier[word] != 0 {
                budget.check()?;
                let lowest_bit = self.frontier[word].trailing_zeros();
                self.frontier[word] ^= 1 << lowest_bit;
                let node = word as u32 * 64 + lowest_bit;
                self.expanded.push(node);

                let [forward, backward] = self.costs[node as usize];
                if forward + backward < best {
                    best = forward + backward;
                    self.summit = Some(node);
                }
                // This ends a short query soon after its two sides have met.
                if forward.min(backward) < best {
                    let generated = self.expand(hierarchy, node);
                    budget.spend(1, generated as u64);
                }
            }
        }
        Ok(best)
    }

    /// Relaxes the edges of `node` for both sides at once, since near the top they climb the same
    /// nodes. Returns the number of edges.
    #[inline]
    fn expand(&mut self, hierarchy: &Hierarchy, node: u32) -> usize {
        let [forward, backward] = self.costs[node as usize];
        let edges = hierarchy.upward(node);
        for edge in edges {
            let next = edge.to as usize;
            let costs = &mut self.costs[next];
            costs[FORWARD] = costs[FORWARD].min(forward + edge.cost);
            costs[BACKWARD] = costs[BACKWARD].min(backward + edge.cost);
            self.frontier[next / 64] |= 1 << (next % 64);
        }
        edges.len()
    }

    /// Replaces `steps` with the route that the latest search found.
    pub fn trace(
        &mut self,
        hierarchy: &Hierarchy,
        from: Cell,
        to: Cell,
        steps: &mut Vec<Direction>,
    ) {
        let moves = hierarchy.subgoals.moves();
        steps.clear();
        let Some(summit) = self.summit else {
            push_leg(Point::of(from), Point::of(to), moves, steps);
            return;
        };
        self.trace_climb(hierarchy, Point::of(from), FORWARD, summit, steps);
        let climbed = steps.len();
        self.trace_climb(hierarchy, Point::of(to), BACKWARD, summit, steps);
        reverse_steps(&mut steps[climbed..]);
    }

    /// Adds the steps from the `end` at which `side` began up to the summit.
    fn trace_climb(
        &mut self,
        hierarchy: &Hierarchy,
        end: Point,
        side: usize,
        summit: u32,
        steps: &mut Vec<Direction>,
    ) {
        let moves = hierarchy.subgoals.moves();
        let mut node = self.find_climb(hierarchy, side, summit);
        push_leg(end, hierarchy.point_of(node), moves, steps);
        while let Some(&next) = self.ahead.last() {
            if let Some(middle) = hierarchy.middle_between(node, next) {
                self.ahead.push(middle);
                continue;
            }
            let from = hierarchy.point_of(node);
            let to = hierarchy.point_of(next);
            // A leg was found from the end that comes first in reading order. Only walked in that
            // way is it known to be free.
            if from < to {
                push_leg(from, to, moves, steps);
            } else {
                let leg_start = steps.len();
                push_leg(to, from, moves, steps);
                reverse_steps(&mut steps[leg_start..]);
            }
            node = next;
            self.ahead.pop();
        }
    }

    /// Returns the first node of a side's climb, and stacks the others in `ahead`.
    ///
    /// No parents were stored, which keeps [`expand`](Self::expand) free of branches. A parent is
    /// any lower node whose cost and edge add up to the child's cost, so one pass down the expanded
    /// nodes finds them all.
    fn find_climb(&mut self, hierarchy: &Hierarchy, side: usize, summit: u32) -> u32 {
        let mut child = summit;
        for &node in self.expanded.iter().rev() {
            let cost = self.costs[node as usize][side];
            let child_cost = self.costs[child as usize][side];
            if node >= child || cost >= child_cost {
                continue;
            }
            let mut edges = hierarchy.upward(node).iter();
            if edges.any(|edge| edge.to == child && cost + edge.cost == child_cost) {
                self.ahead.push(child);
                child = node;
            }
        }
        child
    }
}
