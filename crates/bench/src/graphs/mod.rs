//! Large graphs.

pub mod compare;
mod peer;
mod process;
pub mod sizes;
mod workloads;
