//! Ending without an answer.

use breadth::{Stats, Stop};
use breadth_graph::Stopped;
use breadth_shell::{Failure, Result};
use serde_json::{Value, json};

use crate::options::{Format, Options};
use crate::output::{Out, joined, search_json, write_json};

/// Why there is no answer to print.
pub enum Unanswered {
    Stopped(Stop, Stats),
    Failed(Failure),
}

impl From<Stopped> for Unanswered {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped.reason, stopped.stats)
    }
}

impl Unanswered {
    /// Always fails. If a limit is the cause, JSON first gets an object, with the keys of `ends`.
    pub fn report<T>(self, ends: Value, options: &Options, out: &mut Out) -> Result<T> {
        let (failure, stats) = match self {
            Self::Stopped(stop, stats) => (options.stopped(stop, &stats, ""), stats),
            Self::Failed(failure) => (failure, Stats::default()),
        };
        if failure.is_stop() && options.format == Format::Json {
            let keys = joined(json!({"reason": failure.message()}), ends);
            write_json(out, &search_json("stopped", keys, "none", &stats))?;
        }
        Err(failure)
    }
}
