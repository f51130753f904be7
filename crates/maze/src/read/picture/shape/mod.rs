//! The geometry of the maze that some ink makes, from the outside in:
//!
//! 1. `drawing` tells the walls from words and arrows, and `widths` measures them.
//! 2. `outline` tells the inside from the margin.
//! 3. `floor` finds the ways in, which `gaps` measures.
//!
//! `clutter` takes frames and illustrations away, and `features` and `porches` find what else may
//! be an end.

pub mod clutter;
mod drawing;
pub mod features;
mod floor;
mod gaps;
mod outline;
mod porches;
mod widths;

pub use drawing::Drawing;
pub use floor::Floor;
pub use outline::Outline;
pub use porches::porches;
pub use widths::Widths;
