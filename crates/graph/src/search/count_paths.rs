//! How many shortest paths there are.
//!
//! An edge is *tight* if the distance of its end is that of its beginning plus its weight. The
//! shortest paths are the ways along tight edges from a start to a nearest goal. They are counted
//! backward: a node's ways to a goal are the sum of those of its successors.

use std::fmt;

use breadth::{Budget, Limits, Stats, Stop};
use foldhash::{HashMap, HashSet};
use num_bigint::BigUint;

use super::{Distances, Stopped};
use crate::{Graph, Node};

/// What a node on a shortest path takes beside its digits, with the map's spare room.
const BYTES_PER_NODE: usize = 96;

/// A number of shortest paths, of any size. It is shown in decimal digits.
#[derive(Clone, Debug)]
pub struct PathCount {
    count: BigUint,
    stats: Stats,
}

impl PathCount {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.count).ok()
    }

    /// The work of counting.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count.fmt(f)
    }
}

/// Why paths were not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A shortest path meets a cycle of weight 0, round which it could go for nothing. An
    /// undirected edge of weight 0 is one.
    #[error(
        "paths cannot be counted where a shortest one could go back and forth at a weight of 0"
    )]
    ZeroCycle,
}

impl Graph {
    /// Counts the shortest paths from any of `starts` to any of `goals`, as sequences of nodes: a
    /// repeated edge adds none. A count of 0 proves that there is no path.
    ///
    /// ```
    /// use breadth_graph::{Direction, Graph, Limits};
    ///
    /// let edges = [("a", "b", 0.1), ("b", "c", 0.2), ("a", "c", 0.3)];
    /// let graph = Graph::from_weighted_edges(edges, Direction::Directed)?;
    /// let count = graph.count_paths(&[graph.node("a")?], &[graph.node("c")?], Limits::new())?;
    /// assert_eq!(count.to_u128(), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_paths(
        &self,
        starts: &[Node],
        goals: &[Node],
        limits: Limits,
    ) -> Result<PathCount, CountError> {
        let distances = self.distances(starts, None, limits.clone())?;
        let mut stats = distances.stats();
        let memory_left = limits.max_memory().saturating_sub(stats.memory);
        let mut counter = Counter {
            graph: self,
            distances,
            progress: HashMap::default(),
            budget: Budget::new(limits.left_after(&stats).memory(memory_left)),
        };
        let count = counter.count(starts, goals);
        stats += counter.budget.stats();
        match count {
            Ok(count) if counter.progress.is_empty() => Ok(PathCount { count, stats }),
            // The nodes of a cycle wait for each other, and are never finished.
            Ok(_) => Err(CountError::ZeroCycle),
            Err(reason) => Err(Stopped { reason, stats }.into()),
        }
    }
}

struct Counter<'g> {
    graph: &'g Graph,
    distances: Distances,
    /// The nodes on shortest paths that have not passed their ways on yet.
    progress: HashMap<Node, Progress>,
    budget: Budget,
}

#[derive(Default)]
struct Progress {
    /// Its successors that have not added their ways yet.
    waits_for: u32,
    ways: BigUint,
}

impl Counter<'_> {
    /// Takes the nodes in topological order, by Kahn's algorithm. The order of their distances would
    /// not do, since an edge may have weight 0.
    fn count(&mut self, starts: &[Node], goals: &[Node]) -> Result<BigUint, Stop> {
        let mut ready = self.enter_nearest(goals);
        self.enter_ancestors(ready.clone())?;
        ready.retain(|goal| self.progress[goal].waits_for == 0);

        let starts: HashSet<Node> = starts.iter().copied().collect();
        let node_bytes = self.progress.len() * BYTES_PER_NODE;
        let mut digit_bytes: usize = 0;
        let mut total = BigUint::ZERO;
        while let Some(node) = ready.pop() {
            let ways = self.progress.remove(&node).unwrap_or_default().ways;
            if starts.contains(&node) {
                total += &ways;
            }
            for before in self.predecessors(node)? {
                let progress = self.progress.entry(before).or_default();
                let bytes_before = bytes_in(&progress.ways);
                progress.ways += &ways;
                digit_bytes += bytes_in(&progress.ways) - bytes_before;
                progress.waits_for -= 1;
                if progress.waits_for == 0 {
                    ready.push(before);
                }
            }
            digit_bytes -= bytes_in(&ways);
            self.budget.hold(node_bytes + digit_bytes)?;
        }
        Ok(total)
    }

    /// Gives each of the nearest goals its one way, and returns them.
    fn enter_nearest(&mut self, goals: &[Node]) -> Vec<Node> {
        let distance = |goal: &Node| self.distances.sum(*goal);
        let Some(least) = goals.iter().filter_map(distance).min() else {
            return Vec::new();
        };
        let mut nearest = goals.to_vec();
        nearest.retain(|goal| distance(goal) == Some(least));
        nearest.sort_unstable();
        nearest.dedup();
        for &goal in &nearest {
            self.progress.entry(goal).or_default().ways = 1_u8.into();
        }
        nearest
    }

    /// Enters every node from which tight edges lead to those on the `stack`, with the number of its
    /// successors among them.
    fn enter_ancestors(&mut self, mut stack: Vec<Node>) -> Result<(), Stop> {
        while let Some(node) = stack.pop() {
            for before in self.predecessors(node)? {
                let progress = self.progress.entry(before).or_insert_with(|| {
                    stack.push(before);
                    Progress::default()
                });
                progress.waits_for += 1;
            }
            self.budget.hold(self.progress.len() * BYTES_PER_NODE)?;
        }
        Ok(())
    }

    /// The other nodes that have a tight edge to `node`, each once.
    fn predecessors(&mut self, node: Node) -> Result<Vec<Node>, Stop> {
        self.budget.check()?;
        let incoming = self.graph.incoming();
        self.budget.spend(1, incoming.degree(node) as u64);

        let distance = self.distances.sum(node);
        let mut found = Vec::new();
        for (before, weight) in incoming.edges(node) {
            let to_before = self.distances.sum(before);
            let by_this_edge = to_before.map(|sum| self.graph.scale.add(sum, weight));
            if by_this_edge == distance && before != node {
                found.push(before);
            }
        }
        found.sort_unstable();
        found.dedup();
        Ok(found)
    }
}

/// The whole bytes that the digits of `number` take.
fn bytes_in(number: &BigUint) -> usize {
    (number.bits() / 8) as usize
}
