//! Boards in the compact form that the searches use.
//!
//! From here on a tile is named by its *home*, the cell that it has in the goal. So every goal is
//! the sequence 0, 1, 2, …, and goals differ only in which of these names is the blank's.

mod geometry;
mod layered;
mod problem;
mod space;
mod tiles;

pub(crate) use geometry::Geometry;
pub(crate) use layered::{Layered, Origin, Successor};
pub(crate) use problem::Problem;
pub(crate) use space::PackedSlides;
pub(crate) use tiles::{Tiles, with_tiles};
