//! From the flags to the limits of a search, or of a watchdog.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use breadth::{Limits, Stats};
use breadth_draw::grouped;
use breadth_shell::{Progress, Watchdog, bytes, interrupt, resident_memory, time_waited};

use super::flags::Options;

/// What the program's code, stacks and buffers take of a memory limit.
const OWN_BYTES: usize = 5 << 20;
/// Far more threads than cores would only wait for each other.
const MAX_THREADS_PER_CORE: usize = 8;

/// The number of threads to use: one for each core, unless another number is asked for.
pub fn threads(asked: Option<u16>) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    match asked {
        Some(asked) => usize::from(asked).min(cores * MAX_THREADS_PER_CORE),
        None => cores,
    }
}

/// When the time limit began to count: at the first call, and later by every wait for input.
fn clock_start() -> Instant {
    static START: OnceLock<Instant> = OnceLock::new();
    *START.get_or_init(Instant::now) + time_waited()
}

/// As it was at the first call.
fn default_memory_limit() -> usize {
    static LIMIT: OnceLock<usize> = OnceLock::new();
    *LIMIT.get_or_init(breadth_shell::default_memory_limit)
}

/// What the process held at the first call.
fn memory_held_at_first() -> usize {
    static HELD: OnceLock<usize> = OnceLock::new();
    *HELD.get_or_init(|| resident_memory().unwrap_or(0))
}

impl Options {
    /// The limit as the user gave it, or the default.
    pub fn memory_limit(&self) -> usize {
        self.memory_limit.unwrap_or_else(default_memory_limit)
    }

    /// What the memory limit leaves for the work. A limit too small for the program itself still
    /// allows small work.
    pub fn memory(&self) -> usize {
        let limit = self.memory_limit();
        limit - OWN_BYTES.min(limit / 2)
    }

    /// When the time is up for a command that is not a batch. The first call starts the clock,
    /// so it comes when the work on the input begins.
    pub fn deadline(&self) -> Option<Instant> {
        let start = clock_start();
        start.checked_add(self.time_limit?)
    }

    /// A watchdog for time alone, for a search, which keeps to the memory limit by itself.
    pub fn timer(&self) -> Watchdog {
        Watchdog {
            deadline: self.deadline(),
            most_memory: None,
        }
    }

    /// A watchdog for work on pictures, whose memory is only estimated. What the process holds at
    /// the first call is the input's, and does not count.
    pub fn watchdog(&self) -> Watchdog {
        let mut watchdog = self.timer();
        if self.memory_limit.is_some() {
            let allowed = self.memory().max(OWN_BYTES);
            watchdog.most_memory = Some(memory_held_at_first().saturating_add(allowed));
        }
        watchdog
    }

    /// Statistics for work that was stopped before it could count anything.
    pub fn time_so_far(&self) -> Stats {
        let mut stats = Stats::default();
        stats.elapsed = clock_start().elapsed();
        stats
    }

    /// The limits of one search, which Ctrl-C also ends.
    pub fn limits(&self) -> Limits {
        Limits::new()
            .memory(self.memory())
            .time(self.time_limit.unwrap_or(Duration::MAX))
            .states(self.max_states.unwrap_or(u64::MAX))
            .cancel(interrupt::switch())
    }

    /// The limits, with a line of progress until they are dropped.
    pub fn limits_with_progress(&self) -> Limits {
        let progress = Progress::new(None);
        self.limits()
            .progress(move |stats| progress.tell(0, || describe_progress(stats)))
    }

    /// The limits with a line of progress, and with only the time that is left until the
    /// [deadline](Self::deadline).
    pub fn limits_left(&self) -> Limits {
        self.limits_with_progress().left_after(&self.time_so_far())
    }
}

fn describe_progress(stats: &Stats) -> String {
    let states = grouped(stats.generated);
    let memory = bytes(stats.memory as u64);
    format!("depth {} · {states} states · {memory}", stats.depth)
}
