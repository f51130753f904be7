//! How a problem is described to a search.

mod adapters;
mod closures;
pub(crate) mod cost;
mod pointers;
mod successors;
mod traits;

pub use adapters::{Copying, TwoWay, Undirected};
pub(crate) use closures::shared;
pub use closures::{from_fn, from_weighted_fn, try_from_fn, try_from_weighted_fn};
pub use cost::{Cost, WholeCost};
pub use successors::{SpaceError, Successors};
pub use traits::{Backward, InPlace, Space, Weighted};
