//! A recorded search in words, whatever its states are.

mod pseudocode;
mod summary;

pub use pseudocode::{current_line, frontier_name, pseudocode};
pub use summary::summary;
