//! Choosing the search for one path.

use breadth::Limits;

use super::{Algorithm, GraphSearch, Router, Solution};
use crate::{Graph, Node};

/// Any search of so few nodes is over at once. So it is the textbook's, whose path is the one that a
/// student finds by hand and that a picture shows.
const SMALL_GRAPH_NODES: usize = 2_000;

impl Graph {
    /// A path from any of `starts` to any of `goals`. Unless `algorithm` is depth-first search, it
    /// is a shortest one.
    pub fn path(
        &self,
        starts: &[Node],
        goals: &[Node],
        algorithm: Algorithm,
        limits: Limits,
    ) -> Solution {
        let is_from_both_ends = match algorithm {
            Algorithm::Auto => self.node_count() > SMALL_GRAPH_NODES,
            Algorithm::Bidirectional => true,
            Algorithm::Bfs | Algorithm::Dfs | Algorithm::Dijkstra => false,
        };
        if is_from_both_ends {
            return Router::new(self).path(starts, goals, limits);
        }
        let mut search = GraphSearch::new(self, starts, goals, algorithm, limits);
        Solution {
            answer: search.run(),
            method: search.method(),
            stats: search.stats(),
        }
    }
}
