//! The flags that every command takes, the limits that they set, and what is said when one is
//! reached.

mod flags;
mod limits;
mod stops;

pub use flags::{Format, Options};
pub use limits::threads;
