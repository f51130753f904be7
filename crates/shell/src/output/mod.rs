//! Writing files whole or not at all, and never over what the user still needs.
//!
//! A file is first written as a draft in the same folder, and then renamed over its target. A
//! rename is a single step, so a failure or Ctrl-C at any moment leaves the old file as it was.

mod destination;
mod draft;
mod names;
mod write;

pub use names::{check_outputs, extension, place_for_partial};
pub use write::{write_bytes, write_whole, write_whole_within};
