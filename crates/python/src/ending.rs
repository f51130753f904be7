//! What every result has, with the names that it has in JSON.

use breadth::{Stats, Stop};
use breadth_draw::counted;
use pyo3::create_exception;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

create_exception!(
    breadth,
    Stopped,
    PyRuntimeError,
    "A limit was reached in a call that has no result with a status to say so."
);

/// The exception for a stop.
pub fn stopped(stop: Stop) -> PyErr {
    Stopped::new_err(stop.to_string())
}

/// How a search ended, and what that took.
#[pyclass(frozen, get_all, module = "breadth._native")]
pub struct Ending {
    status: &'static str,
    reason: Option<String>,
    shortest: bool,
    method: &'static str,
    expanded: u64,
    generated: u64,
    seconds: f64,
}

impl Ending {
    pub fn solved(shortest: bool, method: &'static str, stats: Stats) -> Self {
        Self {
            shortest,
            ..Self::new("solved", None, method, stats)
        }
    }

    pub fn unsolvable(reason: impl ToString, method: &'static str, stats: Stats) -> Self {
        Self::new("unsolvable", Some(reason.to_string()), method, stats)
    }

    pub fn stopped(stop: Stop, method: &'static str, stats: Stats) -> Self {
        let reason = match stats.generated {
            0 => stop.to_string(),
            generated => format!("{stop} after {}", counted(generated, "state")),
        };
        Self::new("stopped", Some(reason), method, stats)
    }

    fn new(
        status: &'static str,
        reason: Option<String>,
        method: &'static str,
        stats: Stats,
    ) -> Self {
        Self {
            status,
            reason,
            shortest: false,
            method,
            expanded: stats.expanded,
            generated: stats.generated,
            seconds: stats.elapsed.as_secs_f64(),
        }
    }
}
