//! Breadth-first search over any state space, and its relatives.
//!
//! ```
//! let outcome = breadth::bfs(1_u32, |&n| [n + 1, n * 2], |&n| n == 10);
//! assert_eq!(outcome.path().unwrap().states(), [1, 2, 4, 5, 10]);
//! ```
//!
//! | Function | Gives |
//! |---|---|
//! | [`bfs`], [`try_bfs`] | A path of the fewest steps |
//! | `par_bfs` (feature `parallel`) | The same path, on every core |
//! | [`dijkstra`], [`astar`] | A cheapest path |
//! | [`all_shortest`] | Every cheapest path, their number and their states |
//! | [`reach`] | Every state with its distance, lazily |
//! | [`components`] | The connected components |
//!
//! For limits, pausing, watching or another algorithm, give a builder a [`Space`] and start a
//! [`Search`]. [`from_fn`] and [`from_weighted_fn`] make a space of a closure.
//!
//! | Builder | Finds | Needs |
//! |---|---|---|
//! | [`Bfs`] | A path of the fewest steps | [`Space`] |
//! | `ParallelBfs` (feature `parallel`) | The same path, on every core | [`Space`] |
//! | [`Bidirectional`] | A path of the fewest steps, from both ends | [`Backward`] |
//! | [`Dfs`] | Some path | [`Space`] |
//! | [`AStar`] | A cheapest path, or all (Dijkstra without a heuristic) | [`Weighted`] |
//! | [`IdaStar`] | A path of the fewest steps, in almost no memory | [`InPlace`] |
//! | [`Beam`] | A good path, keeping the best of each layer | [`Space`] |
//!
//! All of them take [`Limits`], count [`Stats`], report to an [`Observer`] and end in an
//! [`Outcome`], where "unreachable" is a proof and "stopped" is not. Results never depend on hash
//! order.
//!
//! A [`Census`] counts a whole space instead, on every core and, if need be, on disk.

mod algorithms;
mod census;
mod control;
mod expansion;
mod frontier;
mod functions;
mod space;
mod store;

#[cfg(feature = "parallel")]
pub use algorithms::ParallelBfs;
pub use algorithms::{
    AStar, AllShortest, Beam, Bfs, Bidirectional, Dfs, IdaStar, ShortestPaths, components, reach,
};
#[cfg(feature = "cluster")]
pub use census::Cluster;
pub use census::{Census, CensusError, Encoded, Ranked, Storage, Tally};
pub use control::{
    Algorithm, BoxedSearch, Budget, Cancel, Event, Fate, KeepsPaths, Limits, Observer, Outcome,
    Path, Search, SendSearch, Side, Stats, Stop,
};
#[cfg(feature = "parallel")]
pub use functions::par_bfs;
pub use functions::{all_shortest, astar, bfs, dijkstra, try_bfs};
pub use space::{
    Backward, Copying, Cost, InPlace, Space, SpaceError, Successors, TwoWay, Undirected, Weighted,
    WholeCost, from_fn, from_weighted_fn, try_from_fn, try_from_weighted_fn,
};
pub use store::{ByIndex, ByKey, ByState, Identity};

/// The algorithms as they run inside a [`Search`]. They are named here only for use in type
/// signatures; [`Search::boxed`] is usually handier.
pub mod running {
    #[cfg(feature = "parallel")]
    pub use crate::algorithms::ParallelBfsRun;
    pub use crate::algorithms::{
        AStarRun, BeamRun, BfsRun, BidirectionalRun, DfsRun, IdaStarRun, WithoutActions,
    };
    pub use crate::control::{BoxedRun, SendRun};
}
