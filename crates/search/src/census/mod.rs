//! Counting the states at each distance, without keeping the paths.
//!
//! A census is a breadth-first search that goes a whole layer at a time. Its problem is to know
//! which successors were seen before, in as little memory as possible, and it has two methods:
//!
//! - `dense` keeps a table with two bits for every possible state.
//! - `sorted` keeps only the states found, as sorted layers in memory or on disk.
//!
//! [`Census`] is the way in. It gives either method a `Context`, which holds the options, the
//! worker threads and the tally so far.
//!
//! On disk, the processes of a `cluster` can each keep a `share` of every layer.

mod builder;
#[cfg(feature = "cluster")]
mod cluster;
mod context;
mod dense;
mod error;
mod options;
#[cfg(feature = "disk")]
mod peers;
#[cfg(feature = "disk")]
mod share;
mod sorted;
mod spaces;
mod tally;
mod workers;

pub use builder::Census;
#[cfg(feature = "cluster")]
pub use cluster::Cluster;
pub use error::CensusError;
pub use spaces::{Encoded, Ranked};
pub use tally::{Storage, Tally};
