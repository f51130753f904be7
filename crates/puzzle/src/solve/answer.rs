//! What the solver answers.

use std::fmt;

use breadth::{Stats, Stop};

use crate::model::{Move, Unsolvable};

/// The method that gave an answer. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The test of solvability, which needs no search.
    Parity,
    /// Breadth-first search.
    Bfs,
    /// Bidirectional breadth-first search.
    Bidirectional,
    /// A* with Manhattan distance and linear conflicts.
    AStar,
    /// IDA* with Manhattan distance and linear conflicts.
    IdaStar,
    /// IDA* with pattern databases.
    Patterns,
    /// A beam.
    Beam,
    /// Placing rows and columns, and a beam for the rest.
    Placing,
    /// A table of all boards of the size.
    Lookup,
}

impl Method {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Parity => "parity",
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::AStar => "astar",
            Self::IdaStar => "idastar",
            Self::Patterns => "idastar-patterns",
            Self::Beam => "beam",
            Self::Placing => "placing",
            Self::Lookup => "lookup",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Parity => "the parity test",
            Self::Bfs => "breadth-first search",
            Self::Bidirectional => "bidirectional breadth-first search",
            Self::AStar => "A* with linear conflicts",
            Self::IdaStar => "IDA* with linear conflicts",
            Self::Patterns => "IDA* with pattern databases",
            Self::Beam => "beam search",
            Self::Placing => "placing rows and columns",
            Self::Lookup => "a table of all boards",
        })
    }
}

/// The answer for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A way to the goal.
    Solved {
        /// The moves of the blank.
        moves: Vec<Move>,
        /// Whether it is proven that no solution is shorter.
        shortest: bool,
    },
    /// A proof that there is none.
    Unsolvable(Unsolvable),
    /// The search gave up or paused.
    Stopped(Stop),
}

/// An answer, and what it took.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, or why there are none.
    pub answer: Answer,
    /// The method that gave the answer.
    pub method: Method,
    /// The work of all methods tried. No solution is shorter than its `depth`, unless the method is
    /// A*.
    pub stats: Stats,
}
