//! The coloured patches that may mark the ends.
//!
//! Marks are small, compact and few. Walls and floors are long or many, whatever their colour.
//! `colours` sorts the pixels by `hue`, and `patches` finds the marks of each. Once the ink is
//! known, `lift` takes the marks out of it.

mod colours;
mod hue;
mod lift;
mod mark;
mod patches;

pub use colours::Colours;
pub use hue::Hue;
pub use lift::lift_off;
pub use mark::Mark;
