//! Labelling the connected parts of rows of bits, be they the cells of a grid or the pixels of a
//! picture.
//!
//! The parts are found from *runs*, the unbroken stretches of a row, of which there are far fewer
//! than bits. Each run is joined with those that it touches in the row above, in a union-find
//! forest.

mod runs;
mod union_find;

pub use runs::{Run, Touching, runs_in, touching_pairs};
pub use union_find::UnionFind;
