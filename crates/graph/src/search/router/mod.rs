//! Paths between two sets of nodes, searched from both ends.

mod by_steps;
mod by_weight;

use std::fmt;

use breadth::{Budget, Limits, Stop};

use super::{Answer, Method, Path, Solution};
use crate::{Graph, Node};
use by_steps::BidirectionalBfs;
use by_weight::BidirectionalDijkstra;

/// Finds many shortest paths in one graph. It searches from both ends and keeps its tables, so a
/// query takes time only for the nodes that it looks at. Give each thread its own.
///
/// ```
/// use breadth_graph::{Direction, Graph, Limits, Router};
///
/// let ring = Graph::from_edges((0..100).map(|n| (n, (n + 1) % 100)), Direction::Undirected)?;
/// let mut router = Router::new(&ring);
/// let solution = router.path(&[ring.node(5)?], &[ring.node(95)?], Limits::new());
/// assert_eq!(solution.answer.path().unwrap().len(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Router<'g> {
    graph: &'g Graph,
    // The first query makes one of these, within its memory limit.
    by_steps: Option<BidirectionalBfs<'g>>,
    by_weight: Option<BidirectionalDijkstra<'g>>,
}

impl<'g> Router<'g> {
    /// A router for `graph`. Nothing is prepared.
    pub fn new(graph: &'g Graph) -> Self {
        Self {
            graph,
            by_steps: None,
            by_weight: None,
        }
    }

    /// A shortest path from any of `starts` to any of `goals`. Earlier queries do not change which.
    pub fn path(&mut self, starts: &[Node], goals: &[Node], limits: Limits) -> Solution {
        let mut budget = Budget::new(limits);
        let answer = match self.search(starts, goals, &mut budget) {
            Ok(Some(nodes)) => Answer::Found(Path::new(self.graph, nodes, true)),
            Ok(None) => Answer::Unreachable,
            Err(stop) => Answer::Stopped(stop),
        };
        let method = if self.graph.is_weighted() {
            Method::BidirectionalDijkstra
        } else {
            Method::Bidirectional
        };
        Solution {
            answer,
            method,
            stats: budget.stats(),
        }
    }

    fn search(
        &mut self,
        starts: &[Node],
        goals: &[Node],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Node>>, Stop> {
        if let Some(node) = common_node(starts, goals) {
            return Ok(Some(vec![node]));
        }
        if self.graph.is_weighted() {
            let search = match &mut self.by_weight {
                Some(search) => search,
                none => none.insert(BidirectionalDijkstra::new(self.graph, budget)?),
            };
            return search.path(starts, goals, budget);
        }
        let search = match &mut self.by_steps {
            Some(search) => search,
            none => none.insert(BidirectionalBfs::new(self.graph, budget)?),
        };
        search.path(starts, goals, budget)
    }
}

impl fmt::Debug for Router<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("graph", self.graph)
            .finish_non_exhaustive()
    }
}

/// The first start that is also a goal.
fn common_node(starts: &[Node], goals: &[Node]) -> Option<Node> {
    let mut goals = goals.to_vec();
    goals.sort_unstable();
    let is_goal = |start: &Node| goals.binary_search(start).is_ok();
    starts.iter().copied().find(is_goal)
}
