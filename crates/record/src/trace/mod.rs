//! A search's events, kept so that any moment of it can be shown.
//!
//! `log` takes the events down, `moment` reads the search's state at one position from them, and
//! `stride` moves from one position to another.

mod log;
mod moment;
mod stride;

pub use log::{Node, Trace};
pub use moment::Moment;
pub use stride::Stride;
