//! A real search, run in slices into a trace: `search` for any states, and a file that sets it up
//! for each domain.

mod graph;
mod maze;
mod puzzle;
mod search;

pub use search::{Ending, FoundPath, PathCost, Recording};
