//! Tools for pictures of one bit a pixel. They know nothing of mazes.

mod bounds;
mod clearance;
mod mask;
mod morphology;
mod regions;
#[cfg(test)]
mod tests;

pub use bounds::Bounds;
pub use clearance::Clearance;
pub use mask::Mask;
pub use morphology::Probe;
pub use regions::{Region, Regions};

pub use crate::labelling::Touching;
