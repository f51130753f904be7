//! A search's events, kept so that any moment of it can be shown.
//!
//! `log` takes the events down, through `last_first` if the frontier is a stack. `lines` spreads
//! them over the lines of the pseudocode, `moment` reads the search's state at one position, and
//! `stride` moves from one position to another.

mod last_first;
mod lines;
mod log;
mod moment;
mod stride;

pub(crate) use last_first::LastFirst;
pub use lines::Line;
pub(crate) use log::Sighting;
pub use log::{Node, Trace};
pub use moment::Moment;
pub use stride::Stride;
