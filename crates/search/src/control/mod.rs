//! What every search has, whatever its algorithm: limits, statistics, an observer and an outcome.

mod boxed;
mod budget;
mod limits;
mod memory;
mod observer;
mod outcome;
mod search;
mod stats;

pub use boxed::{BoxedRun, BoxedSearch, SendRun, SendSearch};
pub use budget::Budget;
#[cfg(feature = "parallel")]
pub(crate) use budget::Held;
pub use limits::{Cancel, Limits};
pub(crate) use memory::bytes_of;
pub(crate) use observer::Origin;
pub use observer::{Event, Fate, Observer, Side};
pub use outcome::{Outcome, Path, Stop};
pub(crate) use search::{Advance, Sealed};
pub use search::{Algorithm, KeepsPaths, Search};
pub use stats::Stats;
