//! Which pixels of a picture are ink: `shades` gives each pixel a shade, with shadows taken out by
//! `lighting`, and `threshold` parts the shades into ink and floor.

mod blocks;
mod contrast;
mod lighting;
mod shades;
pub mod threshold;

pub use shades::{Shades, Shading};
