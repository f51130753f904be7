//! A*, and Dijkstra's algorithm as its special case. The loop is in `run.rs`.

mod builder;
mod events;
mod history;
mod lookahead;
mod paths;
mod run;
mod tree;

pub use builder::AStar;
pub use run::AStarRun;
