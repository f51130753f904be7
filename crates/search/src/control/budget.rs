//! Counts a search's work and holds it to its limits.

use std::time::Duration;

use web_time::Instant;

use crate::{Limits, SpaceError, Stats, Stop};

// Reading the clock takes as long as a fast expansion or two, so it is not read before each. The
// number of expansions between two readings doubles while they are fast, and falls back to one as
// soon as they are slow. Its greatest value is how late a search can be when states turn slow.
const SLOW: Duration = Duration::from_micros(100);
const MAX_STRIDE_FOR_TIME_LIMIT: u64 = 16;
const MAX_STRIDE_FOR_PROGRESS: u64 = 256;

/// Progress is reported after this long, or after this many expansions, or when they have doubled.
const REPORT_INTERVAL: Duration = Duration::from_millis(1);
const REPORT_STRIDE: u64 = 8192;

/// [`Limits`] being spent. Every search here runs on one, and a hand-tuned search can too:
///
/// ```
/// use breadth::{Budget, Limits, Stop};
///
/// let mut budget = Budget::new(Limits::new().states(100));
/// let stop = loop {
///     match budget.check() {
///         Ok(()) => budget.spend(1, 4), // one expansion, four successors
///         Err(stop) => break stop,
///     }
/// };
/// assert_eq!((stop, budget.stats().expanded), (Stop::States, 25));
/// ```
#[derive(Debug)]
pub struct Budget {
    pub(crate) limits: Limits,
    pub(crate) held: Held,
    stats: Stats,
    running_since: Option<Instant>,
    /// The value of `stats.expanded` at which the slice is used up.
    slice_end: u64,
    /// The value of `stats.expanded` at which `check` has more to do than to compare counts.
    next_full_check: u64,
    stride: u64,
    last_reading: Duration,
    /// What progress was last reported in this run.
    last_report: Option<Stats>,
    error: Option<SpaceError>,
}

/// What a search holds now. `memory.rs` keeps this account.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Held {
    /// The bytes of its buffers.
    pub(super) bytes: usize,
    /// The states in them, each of which may own more on the heap.
    pub(super) states: usize,
}

impl Budget {
    /// Starts the clock.
    pub fn new(limits: Limits) -> Self {
        let mut budget = Self::paused(limits);
        budget.resume(u64::MAX);
        budget
    }

    /// Counts expansions and the successors that they generated.
    #[inline]
    pub fn spend(&mut self, expanded: u64, generated: u64) {
        self.stats.expanded += expanded;
        self.stats.generated += generated;
    }

    /// Says whether the limits on states and time, and the cancel switch, allow another expansion.
    /// It is cheap enough to call before each.
    #[inline]
    pub fn check(&mut self) -> Result<(), Stop> {
        if self.stats.expanded < self.next_full_check
            && self.stats.generated < self.limits.states
            && !self.limits.is_cancelled()
        {
            return Ok(());
        }
        self.check_now()
    }

    /// Says whether the search may hold `bytes` in all.
    #[inline]
    pub fn hold(&mut self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.limits.memory {
            return Err(Stop::Memory);
        }
        self.stats.memory = self.stats.memory.max(bytes);
        Ok(())
    }

    /// Says whether a state at `depth` may be expanded.
    #[inline]
    pub fn descend(&mut self, depth: u32) -> Result<(), Stop> {
        if depth >= self.limits.depth {
            return Err(Stop::Depth);
        }
        self.record_depth(depth);
        Ok(())
    }

    /// The work so far.
    pub fn stats(&self) -> Stats {
        let mut stats = self.stats;
        if let Some(since) = self.running_since {
            stats.elapsed += since.elapsed();
        }
        stats
    }

    /// A budget whose clock does not run yet.
    pub(crate) fn paused(limits: Limits) -> Self {
        Self {
            limits,
            held: Held::default(),
            stats: Stats::default(),
            running_since: None,
            slice_end: u64::MAX,
            next_full_check: 0,
            stride: 1,
            last_reading: Duration::ZERO,
            last_report: None,
            error: None,
        }
    }

    /// Starts a slice of so many expansions.
    pub(crate) fn resume(&mut self, expansions: u64) {
        self.running_since = Some(Instant::now());
        self.slice_end = self.stats.expanded.saturating_add(expansions);
        self.next_full_check = self.stats.expanded;
        self.last_report = None;
        self.error = None;
    }

    pub(crate) fn pause(&mut self) {
        self.stats = self.stats();
        self.running_since = None;
    }

    /// [`check`](Self::check), as if so much more had been spent. It is for a batch, whose work is
    /// counted only when it is known how much of it is kept. Returns the number of expansions,
    /// counted in the same way, before which the clock and the slice need no further check.
    #[inline]
    pub(crate) fn check_ahead(&mut self, expanded: usize, generated: usize) -> Result<usize, Stop> {
        self.spend(expanded as u64, generated as u64);
        let verdict = self.check();
        self.stats.expanded -= expanded as u64;
        self.stats.generated -= generated as u64;
        verdict?;
        let unchecked = self.next_full_check - self.stats.expanded;
        Ok(usize::try_from(unchecked).unwrap_or(usize::MAX))
    }

    #[inline]
    pub(crate) fn record_depth(&mut self, depth: u32) {
        self.stats.depth = self.stats.depth.max(depth);
    }

    /// The expansions that are left of the slice.
    #[cfg(feature = "parallel")]
    pub(crate) fn slice_left(&self) -> u64 {
        self.slice_end.saturating_sub(self.stats.expanded)
    }

    /// The successors that may still be generated.
    #[inline]
    pub(crate) fn states_left(&self) -> u64 {
        self.limits.states.saturating_sub(self.stats.generated)
    }

    /// What is left of the limits, for a thread that does a part of the work.
    #[cfg(feature = "parallel")]
    pub(crate) fn limits_for_workers(&self) -> Limits {
        let mut limits = self.limits.left_after(&self.stats());
        limits.progress = None;
        limits
    }

    /// Keeps `error` for the user, and gives the stop that stands for it.
    #[cold]
    pub(crate) fn fail(&mut self, error: SpaceError) -> Stop {
        self.error = Some(error);
        Stop::Failed
    }

    pub(crate) fn take_error(&mut self) -> Option<SpaceError> {
        self.error.take()
    }

    /// Looks at the cancel switch and the clock alone, in long work that is not an expansion.
    #[inline]
    pub(crate) fn check_interruption(&self) -> Result<(), Stop> {
        if self.limits.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        if self.limits.has_time_limit() && self.stats().elapsed >= self.limits.time {
            return Err(Stop::Time);
        }
        Ok(())
    }

    /// [`check`](Self::check), reading the clock whether that is due or not.
    #[cold]
    pub(crate) fn check_now(&mut self) -> Result<(), Stop> {
        let stats = self.stats();
        self.report_progress(&stats);
        if self.limits.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        if stats.generated >= self.limits.states {
            return Err(Stop::States);
        }
        if stats.elapsed >= self.limits.time {
            return Err(Stop::Time);
        }
        if stats.expanded >= self.slice_end {
            return Err(Stop::Slice);
        }
        self.stride = self.next_stride(stats.elapsed);
        self.last_reading = stats.elapsed;
        let next_reading = stats.expanded.saturating_add(self.stride);
        self.next_full_check = next_reading.min(self.slice_end);
        Ok(())
    }

    /// The number of expansions until the clock is read again.
    fn next_stride(&self, now: Duration) -> u64 {
        let greatest = if self.limits.has_time_limit() {
            MAX_STRIDE_FOR_TIME_LIMIT
        } else if self.limits.progress.is_some() {
            MAX_STRIDE_FOR_PROGRESS
        } else {
            return u64::MAX;
        };
        if now.saturating_sub(self.last_reading) >= SLOW {
            return 1;
        }
        self.stride.saturating_mul(2).min(greatest)
    }

    fn report_progress(&mut self, stats: &Stats) {
        let Some(report) = &self.limits.progress else {
            return;
        };
        let is_due = self.last_report.is_none_or(|last| {
            stats.elapsed >= last.elapsed + REPORT_INTERVAL
                || stats.expanded >= last.expanded + last.expanded.min(REPORT_STRIDE)
        });
        if is_due {
            report(stats);
            self.last_report = Some(*stats);
        }
    }
}
