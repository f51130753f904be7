//! Finding routes on a grid.
//!
//! | Question | File |
//! |---|---|
//! | One route | `solve` |
//! | Many routes on one grid | `router` |
//! | One route, by a search that can be paused and watched | `grid_search` |
//! | The distance to every cell | `distances` |
//! | How near to a goal one can get | `closest` |
//!
//! They are answered in three ways: by the general engine, to which `space` describes a grid; by a
//! `kernel`, which is a search tuned for one kind of map; or from an `index` of the whole grid.

mod closest;
mod distances;
mod grid_search;
mod index;
mod kernel;
mod method;
mod pass_budget;
mod router;
mod solve;
mod space;

pub use closest::closest;
pub use distances::Distances;
pub use grid_search::GridSearch;
pub use method::{Algorithm, Method};
pub use router::Router;
pub use solve::{Solution, solve};
