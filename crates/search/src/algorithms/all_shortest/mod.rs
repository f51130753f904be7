//! Every cheapest path: A* that keeps all of a state's equally good parents.

mod paths;
mod run;

pub use paths::ShortestPaths;
pub use run::AllShortest;
