//! Carries parcels of bytes between processes, with timely dataflow.
//!
//! This crate is internal to Breadth and promises nothing about its API. It is the only one that
//! knows timely, and it has no generic function. So timely's generic code is compiled once, here,
//! where the workspace's profile can optimise it less than a search.
//!
//! Each process has one [`Worker`], over its [`Link`]s to the others. All start the same
//! [`Exchange`]s, one after another. The tests are those of the census, in `search/tests/cluster`.

mod exchange;
mod stream;
mod worker;

pub use exchange::{Exchange, Parcel};
pub use stream::Link;
pub use worker::Worker;
