//! A real search, run in slices into a trace: `search` for any states, and a file that sets it up
//! for each domain. `by_steps` and `backtracking` are searches that only the window offers.

mod backtracking;
mod by_steps;
mod graph;
mod maze;
mod puzzle;
mod search;

pub use search::{Ending, FoundPath, PathCost, Recording};
