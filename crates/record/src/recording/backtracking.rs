//! Depth-first search as textbooks give it for graphs: it goes down the first edge to an unseen
//! node at once, and comes back for the other edges later.
//!
//! The engine's DFS pushes all of a state's successors together, which needs no way to resume a
//! state, but gives another tree and no finish times.

use breadth::{Side, Stats};
use breadth_graph::{Graph, Node};

use super::search::{FoundPath, PathCost, Recording};
use crate::algorithm::Algorithm;
use crate::trace::{Sighting, Trace};

/// The search under way.
struct Backtracking<'a> {
    graph: &'a Graph,
    trace: Trace<Node>,
    is_seen: Vec<bool>,
    /// The path from the start, and for each node on it how many of its edges have been tried.
    stack: Vec<(Node, usize)>,
}

impl Backtracking<'_> {
    /// Puts `node` on the stack if it is new, and says whether it was.
    fn visit(&mut self, node: Node) -> bool {
        let is_new = !std::mem::replace(&mut self.is_seen[node.index()], true);
        let depth = self.stack.len() as u32;
        self.trace.add_successor(Sighting {
            state: node,
            id: is_new.then_some(node.index() as u32),
            parent: self.stack.last().map(|(parent, _)| parent.index() as u32),
            depth,
            side: Side::Forward,
            cost: depth as f32,
            estimate: 0.0,
        });
        if is_new {
            self.stack.push((node, 0));
        }
        is_new
    }

    /// Goes down from the top of the stack to its next unseen neighbour, or else back.
    fn step(&mut self) {
        let top = self.stack.len() - 1;
        let (node, tried) = self.stack[top];
        self.trace.resume(node.index());
        for &neighbour in &self.graph.neighbours(node)[tried..] {
            self.stack[top].1 += 1;
            if self.visit(neighbour) {
                return;
            }
        }
        self.trace.finish(node.index());
        self.stack.pop();
    }
}

impl Recording<'static, Node> {
    /// The whole search from `start`, until a goal is on top of the stack.
    pub(super) fn backtracking(graph: &Graph, start: Node, goals: &[Node]) -> Self {
        let mut search = Backtracking {
            graph,
            trace: Trace::new(usize::MAX),
            is_seen: vec![false; graph.node_count()],
            stack: Vec::new(),
        };
        search.visit(start);
        let is_no_goal = |(node, _): &(Node, usize)| !goals.contains(node);
        while search.stack.last().is_some_and(is_no_goal) {
            search.step();
        }

        let states: Vec<Node> = search.stack.iter().map(|&(node, _)| node).collect();
        let cost = graph.cost_of(&states).filter(|_| graph.is_weighted());
        let path = (!states.is_empty()).then(|| FoundPath {
            states,
            is_proven_shortest: false,
            cost: cost.map(PathCost::Weight),
        });
        Self::ended(
            Algorithm::Backtracking,
            search.trace,
            Stats::default(),
            Ok(path),
        )
    }
}
