//! The engine through its public API.

mod agreement;
mod all_shortest;
mod behaviour;
#[path = "../common/mod.rs"]
mod common;
mod costs;
mod failures;
mod fast_paths;
mod functions;
mod keys;
mod limits;
#[cfg(feature = "parallel")]
mod parallel;
