//! The one list of algorithms that the command line, the window and the recordings share, with
//! their names and their counterparts in the libraries.

use breadth_puzzle::Strategy;

/// An algorithm that a user can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Leaves the choice to the solver.
    Auto,
    /// Breadth-first search.
    Bfs,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// Depth-first search.
    Dfs,
    /// Depth-first search that goes down one edge at a time. Only the window's graphs have it.
    Backtracking,
    /// A*.
    AStar,
    /// Dijkstra's algorithm.
    Dijkstra,
    /// Breadth-first search where a move costs 0 or 1. Nobody chooses it: it is what BFS becomes.
    ZeroOneBfs,
    /// Iterative-deepening A*.
    IdaStar,
}

/// The order in which states leave an algorithm's frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontierKind {
    /// The oldest first.
    Queue,
    /// The newest first.
    Stack,
    /// The least sum of cost and estimate first.
    PriorityQueue,
}

impl Algorithm {
    /// A short name for people.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// Its name as a value of `--algorithm`.
    pub fn flag_value(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Auto => ("Auto", "auto"),
            Self::Bfs => ("BFS", "bfs"),
            Self::Bidirectional => ("Bidirectional", "bidirectional"),
            Self::Dfs | Self::Backtracking => ("DFS", "dfs"),
            Self::AStar => ("A*", "astar"),
            Self::Dijkstra => ("Dijkstra", "dijkstra"),
            Self::ZeroOneBfs => ("0-1 BFS", "bfs"),
            Self::IdaStar => ("IDA*", "idastar"),
        }
    }

    /// What its frontier is.
    pub fn frontier_kind(self) -> FrontierKind {
        match self {
            Self::Auto | Self::Bfs | Self::Bidirectional => FrontierKind::Queue,
            Self::Dfs | Self::Backtracking | Self::IdaStar => FrontierKind::Stack,
            Self::AStar | Self::Dijkstra | Self::ZeroOneBfs => FrontierKind::PriorityQueue,
        }
    }

    /// What to ask of the maze solver. It chooses for itself in place of an algorithm that it
    /// lacks.
    pub fn maze_algorithm(self) -> breadth_maze::Algorithm {
        match self {
            Self::Auto | Self::IdaStar => breadth_maze::Algorithm::Auto,
            // Where moves differ in cost, the maze solver's BFS is Dijkstra's algorithm.
            Self::Bfs | Self::Dijkstra | Self::ZeroOneBfs => breadth_maze::Algorithm::Bfs,
            Self::Bidirectional => breadth_maze::Algorithm::Bidirectional,
            Self::Dfs | Self::Backtracking => breadth_maze::Algorithm::Dfs,
            Self::AStar => breadth_maze::Algorithm::AStar,
        }
    }

    /// The algorithm that a [`GridSearch`](breadth_maze::GridSearch) runs, which is not always the
    /// one that was asked for.
    pub(crate) fn of_maze_method(method: breadth_maze::Method) -> Self {
        match method {
            breadth_maze::Method::Bidirectional => Self::Bidirectional,
            breadth_maze::Method::Dfs => Self::Dfs,
            breadth_maze::Method::AStar => Self::AStar,
            breadth_maze::Method::Dijkstra => Self::Dijkstra,
            breadth_maze::Method::ZeroOneBfs => Self::ZeroOneBfs,
            _ => Self::Bfs,
        }
    }

    /// What to ask of a graph. It chooses for itself in place of an algorithm that it lacks.
    pub fn graph_algorithm(self) -> breadth_graph::Algorithm {
        match self {
            Self::Auto | Self::AStar | Self::IdaStar => breadth_graph::Algorithm::Auto,
            Self::Bfs | Self::ZeroOneBfs => breadth_graph::Algorithm::Bfs,
            Self::Bidirectional => breadth_graph::Algorithm::Bidirectional,
            Self::Dfs | Self::Backtracking => breadth_graph::Algorithm::Dfs,
            Self::Dijkstra => breadth_graph::Algorithm::Dijkstra,
        }
    }

    /// The algorithm that a [`GraphSearch`](breadth_graph::GraphSearch) runs.
    pub(crate) fn of_graph_method(method: breadth_graph::Method) -> Self {
        match method {
            breadth_graph::Method::Bidirectional => Self::Bidirectional,
            breadth_graph::Method::Dfs => Self::Dfs,
            breadth_graph::Method::Dijkstra => Self::Dijkstra,
            _ => Self::Bfs,
        }
    }

    /// What to ask of the puzzle solver. It chooses for itself in place of an algorithm that it
    /// lacks.
    pub fn puzzle_strategy(self) -> Strategy {
        match self {
            Self::Auto | Self::Dfs | Self::Backtracking => Strategy::Auto,
            // Every move costs the same, and then Dijkstra's algorithm is BFS.
            Self::Bfs | Self::Dijkstra | Self::ZeroOneBfs => Strategy::Bfs,
            Self::Bidirectional => Strategy::Bidirectional,
            Self::AStar => Strategy::AStar,
            Self::IdaStar => Strategy::Optimal,
        }
    }
}
