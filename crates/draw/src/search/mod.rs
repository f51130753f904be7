//! A recorded search in words, whatever its states are.

mod narration;
mod pseudocode;
mod summary;

pub use narration::narration;
pub use pseudocode::{current_line, frontiers, pseudocode};
pub use summary::summary;
