//! What the user is told when a limit is reached.

use breadth::{Stats, Stop};
use breadth_draw::counted;
use breadth_shell::{Failure, bytes, seconds};

use super::flags::Options;

impl Options {
    /// Which limit was reached, how far the search got, and what to try: a higher limit, or else
    /// `advice`, which may be empty.
    pub fn explain(&self, stop: Stop, stats: &Stats, advice: &str) -> String {
        let what = self.cause_of(stop) + &how_far(stats);
        if stop == Stop::Cancelled {
            return what;
        }
        match (flag_for(stop), advice) {
            (None, "") => what,
            (None, _) => format!("{what}. Try {advice}"),
            (Some(flag), "") => format!("{what}. Try a higher {flag}"),
            (Some(flag), _) => format!("{what}. Try a higher {flag}, or {advice}"),
        }
    }

    /// The failure for a stop, with its [explanation](Self::explain).
    pub fn stopped(&self, stop: Stop, stats: &Stats, advice: &str) -> Failure {
        let message = self.explain(stop, stats, advice);
        if stop == Stop::Cancelled {
            Failure::interrupted(message)
        } else {
            Failure::stopped(message)
        }
    }

    fn cause_of(&self, stop: Stop) -> String {
        match stop {
            Stop::Memory => {
                let limit = bytes(self.memory_limit() as u64);
                format!("the memory limit of {limit} was reached")
            }
            Stop::Time => {
                let limit = seconds(self.time_limit.unwrap_or_default());
                format!("the time limit of {limit} was reached")
            }
            Stop::States => {
                let limit = counted(self.max_states.unwrap_or_default(), "state");
                format!("the limit of {limit} was reached")
            }
            Stop::Overflow => "the costs grew too large to be compared exactly".into(),
            _ => stop.to_string(),
        }
    }
}

fn flag_for(stop: Stop) -> Option<&'static str> {
    match stop {
        Stop::Memory => Some("--memory-limit"),
        Stop::Time => Some("--time-limit"),
        Stop::States => Some("--max-states"),
        _ => None,
    }
}

/// The rest of a sentence about a stop. It is empty if the search had not begun.
fn how_far(stats: &Stats) -> String {
    let states = counted(stats.generated, "state");
    let time = seconds(stats.elapsed);
    match (stats.generated, stats.depth) {
        (0, _) => String::new(),
        (_, 0) => format!(" after {states} and {time}"),
        (_, depth) => format!(" at depth {depth}, after {states} and {time}"),
    }
}
