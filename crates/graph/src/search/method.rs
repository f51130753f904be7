//! What can be asked for, and what then runs.

use std::fmt;

/// How to look for a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// A shortest path, soon. On a graph of up to 2,000 nodes this is `Bfs`, and on a larger one
    /// `Bidirectional`.
    #[default]
    Auto,
    /// Breadth-first search. With weights its layers go by cost, which is Dijkstra's algorithm.
    Bfs,
    /// Breadth-first search, or Dijkstra's algorithm, from both ends.
    Bidirectional,
    /// Depth-first search, whose path is not the shortest.
    Dfs,
    /// Dijkstra's algorithm. Without weights each edge counts 1.
    Dijkstra,
}

/// The method that ran. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Breadth-first search.
    Bfs,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// Depth-first search.
    Dfs,
    /// Dijkstra's algorithm.
    Dijkstra,
    /// Dijkstra's algorithm from both ends.
    BidirectionalDijkstra,
    /// Breadth-first search that finds a large layer by asking the nodes that are left.
    DirectionOptimising,
}

impl Method {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        self.name_and_phrase().0
    }

    fn name_and_phrase(self) -> (&'static str, &'static str) {
        match self {
            Self::Bfs => ("bfs", "breadth-first search"),
            Self::Bidirectional => ("bidirectional", "bidirectional breadth-first search"),
            Self::Dfs => ("dfs", "depth-first search"),
            Self::Dijkstra => ("dijkstra", "Dijkstra's algorithm"),
            Self::BidirectionalDijkstra => (
                "bidirectional-dijkstra",
                "Dijkstra's algorithm from both ends",
            ),
            Self::DirectionOptimising => (
                "direction-optimising",
                "direction-optimising breadth-first search",
            ),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name_and_phrase().1)
    }
}
