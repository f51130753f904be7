//! Finding routes on a grid.
//!
//! | Question | File |
//! |---|---|
//! | One route | `solve` |
//! | Many routes on one grid | `router` |
//! | One route, by a search that can be paused and watched | `grid_search` |
//! | The distance to every cell | `distances` |
//! | The next move from every cell | `flow_field` |
//! | Which cells are connected | `regions` |
//! | How near to a goal one can get | `closest` |
//! | How many shortest paths there are | `count_paths` |
//!
//! They are answered in four ways: by the general engine, to which `space` describes a terrain; by
//! the `flat` search, which is tuned and takes any terrain; by a search that is tuned for one kind of
//! map, a `kernel` or that for `rough_ground`; or from an index of the whole grid, a `forest` or a
//! `hierarchy`.

mod buckets;
mod closest;
mod count_paths;
mod distances;
mod flat;
mod flow_field;
mod forest;
mod grid_search;
mod hierarchy;
mod kernel;
mod lines;
mod method;
mod padded;
mod pass_budget;
mod regions;
mod rough_ground;
mod router;
mod solve;
mod space;
#[cfg(test)]
mod tests;
mod units;
mod work;

pub use closest::closest;
pub use count_paths::{CountError, PathCount};
pub use distances::Distances;
pub use flow_field::FlowField;
pub use grid_search::GridSearch;
pub use method::{Algorithm, Method};
pub use regions::Regions;
pub use router::{OwnedRouter, Router};
pub use solve::{Solution, solve};
