//! From bytes to text.

pub mod blocks;
pub mod decode;
pub mod lines;
mod names;
