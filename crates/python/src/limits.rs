//! From `time_limit`, `memory_limit` and `max_states` to the engine's limits.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use breadth::Limits;
use pyo3::FromPyObject;

use crate::lock;

/// Asking the system takes longer than a small search, so its answer is kept for this long.
const FREE_MEMORY_LASTS: Duration = Duration::from_secs(1);

/// Seconds, bytes and states, which the package has checked.
#[derive(Clone, Copy, Default, FromPyObject)]
pub struct Bounds(Option<f64>, Option<usize>, Option<u64>);

impl Bounds {
    pub fn time(self) -> Duration {
        let time = self.0.and_then(|it| Duration::try_from_secs_f64(it).ok());
        time.unwrap_or(Duration::MAX)
    }

    pub fn memory(self) -> usize {
        self.1.unwrap_or_else(default_memory_limit)
    }

    pub fn states(self) -> u64 {
        self.2.unwrap_or(u64::MAX)
    }

    pub fn limits(self) -> Limits {
        Limits::new()
            .time(self.time())
            .memory(self.memory())
            .states(self.states())
    }
}

fn default_memory_limit() -> usize {
    static LAST: Mutex<Option<(Instant, usize)>> = Mutex::new(None);
    let mut last = lock(&LAST);
    match *last {
        Some((asked, bytes)) if asked.elapsed() < FREE_MEMORY_LASTS => bytes,
        _ => {
            let bytes = breadth_shell::default_memory_limit();
            *last = Some((Instant::now(), bytes));
            bytes
        }
    }
}
