//! From edges between names to a [`Graph`](crate::Graph).
//!
//! 1. Threads put edges in a [`Batch`] each, with a [`Key`] for each name.
//! 2. The [`Builder`] joins the batches into one list of edges.
//! 3. `numbering` replaces the keys by nodes, which count from 0 without gaps.
//! 4. `compress` sorts the edges into rows by counting.
//!
//! The list takes eight bytes an edge, and so do the rows.

mod batch;
mod builder;
mod clock;
mod compress;
mod error;
mod from_edges;
mod numbering;

pub(crate) use batch::{Batch, Key};
pub(crate) use builder::Builder;
pub use error::BuildError;
pub(crate) use error::{MAX_EDGES, MAX_NODES};
pub use from_edges::GraphBuilder;
