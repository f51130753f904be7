//! The engine against the `pathfinding` crate, with the same successor functions for both.

pub mod bfs;
pub mod costs;
pub mod parallel;
pub mod tasks;
pub mod workloads;
