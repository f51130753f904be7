//! The algorithms that can be asked for, and the methods that stand behind them.

use std::fmt;

/// The algorithm to ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest that gives a shortest route.
    #[default]
    Auto,
    /// Breadth-first search. With eight moves or with costs its layers go by cost, which is
    /// Dijkstra's algorithm.
    Bfs,
    /// Breadth-first search from both ends. With eight moves or with costs Dijkstra's algorithm
    /// stands in.
    Bidirectional,
    /// Depth-first search, whose route is not the shortest.
    Dfs,
    /// A* with the distance that ignores walls.
    AStar,
}

/// The method that ran. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Breadth-first search.
    Bfs,
    /// Bidirectional breadth-first search on the engine.
    Bidirectional,
    /// Depth-first search on the engine.
    Dfs,
    /// A*.
    AStar,
    /// Dijkstra's algorithm on the engine.
    Dijkstra,
    /// A bidirectional queue without branches, for narrow corridors.
    Queue,
    /// Hadlock's method on 8×8 bitboards, for open ground.
    Bitboards,
    /// Jump point search, for eight moves and for wide corridors.
    JumpPoints,
    /// The lowest common ancestor, for many queries in a maze without loops.
    Tree,
    /// A contraction hierarchy on the walls' corners, for many queries on a winding map.
    Hierarchy,
    /// Breadth-first search in which a move that costs 0 goes ahead of those that cost 1.
    ZeroOneBfs,
    /// Dijkstra's algorithm with a bucket for each cost in place of a heap.
    Dial,
}

impl Method {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Bidirectional => "bidirectional",
            Self::Dfs => "dfs",
            Self::AStar => "astar",
            Self::Dijkstra => "dijkstra",
            Self::Queue => "queue",
            Self::Bitboards => "bitboards",
            Self::JumpPoints => "jump-points",
            Self::Tree => "tree",
            Self::Hierarchy => "hierarchy",
            Self::ZeroOneBfs => "zero-one-bfs",
            Self::Dial => "dial",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bfs => "breadth-first search",
            Self::Bidirectional => "bidirectional breadth-first search",
            Self::Dfs => "depth-first search",
            Self::AStar => "A*",
            Self::Dijkstra => "Dijkstra's algorithm (breadth-first by cost)",
            Self::Queue => "breadth-first search from both ends",
            Self::Bitboards => "Hadlock's method on bitboards",
            Self::JumpPoints => "jump point search",
            Self::Tree => "an index of the maze's tree",
            Self::Hierarchy => "a contraction hierarchy",
            Self::ZeroOneBfs => "0-1 breadth-first search",
            Self::Dial => "Dijkstra's algorithm with Dial's buckets",
        })
    }
}
