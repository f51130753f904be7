//! Breadth-first search that keeps only the best of each layer. The loop is in `run.rs`.

mod builder;
mod candidates;
mod quota;
mod run;

pub use builder::Beam;
pub use run::BeamRun;
