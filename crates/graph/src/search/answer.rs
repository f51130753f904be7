//! How the search of a graph ends.

use breadth::{Budget, Stats, Stop};

use super::Method;
use crate::{Graph, Node, Weight};

/// An answer, with the work that it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The path, or why there is none.
    pub answer: Answer,
    /// What ran.
    pub method: Method,
    /// Its work.
    pub stats: Stats,
}

/// The result of looking for a path.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub enum Answer {
    /// A path from a start to a goal.
    Found(Path),
    /// A proof that there is none.
    Unreachable,
    /// The search gave up or paused. Nothing is proven.
    Stopped(Stop),
}

impl Answer {
    /// The path, if one was found.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Found(path) => Some(path),
            _ => None,
        }
    }
}

/// The way from a start to a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    nodes: Vec<Node>,
    cost: Weight,
    is_proven_shortest: bool,
}

impl Path {
    /// `nodes` must be joined by edges of `graph`.
    pub(super) fn new(graph: &Graph, nodes: Vec<Node>, is_proven_shortest: bool) -> Self {
        let cost = if graph.is_weighted() {
            graph.cost_of(&nodes).expect("a search follows edges")
        } else {
            Weight::from(nodes.len() as u64 - 1)
        };
        Self {
            nodes,
            cost,
            is_proven_shortest,
        }
    }

    /// The nodes, with the start and the goal.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The number of steps, which is one less than the number of nodes.
    pub fn len(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether the path has no steps, because its start is a goal.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The sum of the weights, or without any the number of steps.
    pub fn cost(&self) -> Weight {
        self.cost
    }

    /// Whether no cheaper path exists.
    pub fn is_proven_shortest(&self) -> bool {
        self.is_proven_shortest
    }
}

/// A search that gave up, and how far it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
#[non_exhaustive]
pub struct Stopped {
    /// Why.
    pub reason: Stop,
    /// Its work until then.
    pub stats: Stats,
}

impl Stopped {
    pub(super) fn new(reason: Stop, budget: &Budget) -> Self {
        let stats = budget.stats();
        Self { reason, stats }
    }
}
