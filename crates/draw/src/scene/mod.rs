//! A picture as a list of shapes, which the window and every file format draw alike.
//!
//! `colour` and `shapes` are the model. The back ends are `raster` (pixels and PNG), `svg` and
//! `gif`.

mod colour;
mod gif;
mod raster;
mod shapes;
mod svg;

pub use colour::Colour;
pub use gif::{Shot, write_gif};
pub(crate) use raster::{can_rasterise, text_width};
pub use shapes::{Align, BASELINE, Point, Scene, Shape};
