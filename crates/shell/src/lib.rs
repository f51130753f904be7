//! What Breadth's programs share on a desktop: files, Ctrl-C, progress and exit codes.
//!
//! This crate is internal to Breadth and promises nothing about its API.

mod failure;
mod input;
pub mod interrupt;
mod memory;
mod output;
mod progress;
mod report;
mod units;
mod waiting;
mod watchdog;

pub use failure::{Failure, Result};
pub use input::{Input, Stream, names_a_file};
pub use memory::{default_memory_limit, resident_memory};
pub use output::{
    check_outputs, extension, place_for_partial, write_bytes, write_whole, write_whole_within,
};
pub use progress::Progress;
pub use report::{exit_code_of, main, note};
pub use units::{bytes, seconds};
pub use waiting::{off_the_clock, time_waited};
pub use watchdog::Watchdog;
