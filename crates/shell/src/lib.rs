//! What Breadth's programs share on a desktop: files, Ctrl-C, progress and exit codes.
//!
//! This crate is internal to Breadth and promises nothing about its API.

mod failure;
mod files;
pub mod interrupt;
mod memory;
mod progress;

pub use failure::{Failure, Result, main, note};
pub use files::{Input, check_outputs, extension, names_a_file, write_bytes, write_whole};
pub use memory::free_memory;
pub use progress::{Progress, bytes, seconds};
