//! From bytes to text.

pub mod decode;
pub mod lines;
