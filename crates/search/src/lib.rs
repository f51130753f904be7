//! Breadth-first search over any state space, and its relatives.
//!
//! [`bfs`] is the short way in:
//!
//! ```
//! let outcome = breadth::bfs(1_u32, |&n| [n + 1, n * 2], |&n| n == 10);
//! assert_eq!(outcome.path().unwrap().states(), [1, 2, 4, 5, 10]);
//! ```
//!
//! For actions, limits, pausing or another algorithm, implement [`Space`] and start a [`Search`]:
//!
//! | Builder | Finds | Needs |
//! |---|---|---|
//! | [`Bfs`] | A path of the fewest steps | [`Space`] |
//! | [`Bidirectional`] | The same, from both ends | [`Backward`] |
//! | [`Dfs`] | Some path | [`Space`] |
//! | [`AStar`] | A cheapest path (Dijkstra without a heuristic) | [`Weighted`] |
//! | [`IdaStar`] | A path of the fewest steps, in almost no memory | [`InPlace`] |
//! | [`Beam`] | A good path, keeping the best of each layer | [`Space`] |
//!
//! All of them take [`Limits`], count [`Stats`], report to an [`Observer`] and end in an [`Outcome`], where
//! "unreachable" is a proof and "stopped" is not. Results never depend on hash order.
//!
//! A [`Census`] counts a whole space instead, on every core and, if need be, on disk.

mod astar;
mod beam;
mod bfs;
mod bidirectional;
mod budget;
mod census;
mod dfs;
mod idastar;
mod identity;
mod limits;
mod number;
mod observer;
mod outcome;
mod search;
mod space;
mod store;

pub use astar::AStar;
pub use beam::Beam;
pub use bfs::{Bfs, bfs};
pub use bidirectional::Bidirectional;
pub use budget::{Budget, Stats};
pub use census::{Census, CensusError, Encoded, Ranked, Storage, Tally};
pub use dfs::Dfs;
pub use idastar::IdaStar;
pub use identity::{ByIndex, ByKey, ByState, Identity};
pub use limits::{Cancel, Limits};
pub use observer::{Event, Fate, Observer, Side};
pub use outcome::{Outcome, Path, Stop};
pub use search::{Algorithm, BoxedSearch, Search};
pub use space::{Backward, Cost, InPlace, Space, Successors, Weighted};

/// The algorithms as they run inside a [`Search`]. They are named here only for use in type signatures;
/// [`Search::boxed`] is usually handier.
pub mod running {
    pub use crate::astar::AStarRun;
    pub use crate::beam::BeamRun;
    pub use crate::bfs::BfsRun;
    pub use crate::bidirectional::BidirectionalRun;
    pub use crate::dfs::DfsRun;
    pub use crate::idastar::IdaStarRun;
    pub use crate::search::BoxedRun;
}
