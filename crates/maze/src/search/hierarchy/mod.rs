//! A contraction hierarchy on a grid's subgoals, which answers a query in microseconds however
//! winding the map is.
//!
//! | Step | File |
//! |---|---|
//! | Find the cells at which routes turn, and the legs between them | `subgoals` |
//! | Tell what the rest will cost, and what it will save | `forecast` |
//! | Rank those cells, and add shortcuts so that every route climbs in rank and then descends | `contraction`, `graph` |
//! | Climb from both ends of a query | `search` |

mod contraction;
mod edge;
mod forecast;
mod graph;
mod search;
mod subgoals;

pub use forecast::Forecast;
pub use graph::Hierarchy;
pub use search::HierarchySearch;
