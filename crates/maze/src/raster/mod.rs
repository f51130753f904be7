//! Tools for pictures of one bit a pixel. They know nothing of mazes.

mod clearance;
mod mask;
mod regions;
#[cfg(test)]
mod tests;

pub use clearance::Clearance;
pub use mask::{Bounds, Mask, Probe};
pub use regions::{Region, Regions, Touching};
