//! The flags that every command takes.

use std::time::Duration;

use breadth_shell::{Failure, Result};
use clap::{Args, ValueEnum};

use crate::values;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Readable text and drawings
    Human,
    /// The bare answer, as an online judge expects it
    Judge,
    /// One JSON object per line
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Every command")]
pub struct Options {
    /// How results are printed
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t = Format::Human)]
    pub format: Format,
    /// Stops the work after this long, such as 10s; in a batch, each query
    #[arg(long, global = true, value_name = "TIME", value_parser = values::time)]
    pub time_limit: Option<Duration>,
    /// Stops work that would need more, such as 2G [default: three quarters of what is free]
    #[arg(long, global = true, value_name = "SIZE", value_parser = values::bytes)]
    pub(super) memory_limit: Option<usize>,
    /// Stops a search that has generated this many states
    #[arg(long, global = true, value_name = "N", value_parser = values::count)]
    pub max_states: Option<u64>,
}

impl Options {
    /// Refuses `flag`, if it is given, in judge format. That prints only proven answers.
    pub fn refuse_for_judge(&self, is_given: bool, flag: &str) -> Result {
        if is_given && self.format == Format::Judge {
            return Err(Failure::input(format!(
                "judge format prints only proven answers, so it does not take {flag}"
            )));
        }
        Ok(())
    }
}
