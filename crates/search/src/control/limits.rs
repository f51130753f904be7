//! The bounds on a search.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::Stats;

type Progress = Arc<dyn Fn(&Stats) + Send + Sync>;

/// Bounds on a whole search, over all its slices. There are none by default.
///
/// ```
/// use breadth::Limits;
/// use std::time::Duration;
///
/// let limits = Limits::new().memory(1 << 30).time(Duration::from_secs(10));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Limits {
    pub(crate) depth: u32,
    pub(crate) states: u64,
    pub(crate) memory: usize,
    pub(crate) heap_per_state: usize,
    pub(crate) time: Duration,
    pub(crate) cancel: Option<Cancel>,
    pub(crate) progress: Option<Progress>,
}

impl Limits {
    /// No limits.
    pub fn new() -> Self {
        Self {
            depth: u32::MAX,
            states: u64::MAX,
            memory: usize::MAX,
            heap_per_state: 0,
            time: Duration::MAX,
            cancel: None,
            progress: None,
        }
    }

    /// Looks only at paths of at most this many steps.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth, ..self }
    }

    /// Expands nothing more once this many successors have been generated.
    pub fn states(self, states: u64) -> Self {
        Self { states, ..self }
    }

    /// Keeps the search's buffers within this many bytes. While one grows, the old and the new both
    /// count. The starts, the path returned and the successors in hand (those of one state, and a
    /// batch of about 100 KiB) come on top.
    pub fn memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }

    /// Says how many bytes a state owns on the heap (in a `String` or a `Vec`, say), for the memory
    /// limit to count.
    pub fn heap_per_state(self, bytes: usize) -> Self {
        Self {
            heap_per_state: bytes,
            ..self
        }
    }

    /// Stops after running for this long. Time between slices does not count.
    ///
    /// The clock is read before every slow expansion, and before every 16th fast one.
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Stops before the next expansion once [`Cancel::cancel`] is called on any clone of `cancel`.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self {
            cancel: Some(cancel),
            ..self
        }
    }

    /// Calls `report` at the start of each run, and then a thousand times a second or more.
    pub fn progress(self, report: impl Fn(&Stats) + Send + Sync + 'static) -> Self {
        Self {
            progress: Some(Arc::new(report)),
            ..self
        }
    }

    /// The states and time that are left after `spent`, for a job made of several searches.
    pub fn left_after(&self, spent: &Stats) -> Self {
        let mut left = self.clone();
        left.states = self.states.saturating_sub(spent.generated);
        if self.has_time_limit() {
            left.time = self.time.saturating_sub(spent.elapsed);
        }
        left
    }

    /// The limit on depth, or `u32::MAX`.
    pub fn max_depth(&self) -> u32 {
        self.depth
    }

    /// The limit on generated states, or `u64::MAX`.
    pub fn max_states(&self) -> u64 {
        self.states
    }

    /// The memory limit in bytes, or `usize::MAX`.
    pub fn max_memory(&self) -> usize {
        self.memory
    }

    #[inline]
    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    pub(crate) fn has_memory_limit(&self) -> bool {
        self.memory != usize::MAX
    }

    #[inline]
    pub(crate) fn has_time_limit(&self) -> bool {
        self.time != Duration::MAX
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("depth", &self.depth)
            .field("states", &self.states)
            .field("memory", &self.memory)
            .field("time", &self.time)
            .finish_non_exhaustive()
    }
}

/// A switch that stops searches from another thread or a signal handler. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that has this switch in its limits.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
