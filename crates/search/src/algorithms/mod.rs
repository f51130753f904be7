//! One algorithm in each file or folder. Start with `bfs.rs`.

mod all_shortest;
mod astar;
mod beam;
mod bfs;
mod bidirectional;
mod builder;
mod components;
mod dfs;
mod idastar;
#[cfg(feature = "parallel")]
mod parallel_bfs;
mod reach;
mod without_actions;

pub use all_shortest::{AllShortest, ShortestPaths};
pub use astar::{AStar, AStarRun};
pub use beam::{Beam, BeamRun};
pub use bfs::{Bfs, BfsRun};
pub use bidirectional::{Bidirectional, BidirectionalRun};
pub use components::components;
pub use dfs::{Dfs, DfsRun};
pub use idastar::{IdaStar, IdaStarRun};
#[cfg(feature = "parallel")]
pub use parallel_bfs::{ParallelBfs, ParallelBfsRun};
pub use reach::reach;
pub use without_actions::WithoutActions;
