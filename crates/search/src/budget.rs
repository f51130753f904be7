//! Counts a search's work and holds it to its limits.

use std::ops::AddAssign;
use std::time::Duration;

use web_time::Instant;

use crate::{Limits, Stop};

/// The clock is read about this often, however long an expansion takes.
const LOOK_INTERVAL: Duration = Duration::from_millis(1);
const MAX_STRIDE: u64 = 8192;

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States whose successors were looked at.
    pub expanded: u64,
    /// Successors looked at, duplicates included and rejected moves not.
    pub generated: u64,
    /// The greatest depth expanded. For IDA* it is the current bound: no solution is shorter.
    pub depth: u32,
    /// The most bytes that the search's buffers have needed at once.
    pub memory: usize,
    /// Time spent running.
    pub elapsed: Duration,
}

/// Adds the work of a search that ran afterwards.
impl AddAssign for Stats {
    fn add_assign(&mut self, later: Self) {
        self.expanded += later.expanded;
        self.generated += later.generated;
        self.depth = self.depth.max(later.depth);
        self.memory = self.memory.max(later.memory);
        self.elapsed += later.elapsed;
    }
}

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
    stats: Stats,
    running_since: Option<Instant>,
    last_look: Duration,
    /// Values of `stats.expanded`.
    next_look: u64,
    slice_end: u64,
    stride: u64,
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

    /// Says whether the limits on states and time allow another expansion. It is cheap enough to call before each.
    #[inline]
    pub fn check(&mut self) -> Result<(), Stop> {
        if self.stats.expanded < self.next_look && self.stats.generated < self.limits.states {
            return Ok(());
        }
        self.look()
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
        self.reach(depth);
        Ok(())
    }

    /// The work so far.
    pub fn stats(&self) -> Stats {
        let running = self
            .running_since
            .map_or(Duration::ZERO, |since| since.elapsed());
        Stats {
            elapsed: self.stats.elapsed + running,
            ..self.stats
        }
    }

    pub(crate) fn paused(limits: Limits) -> Self {
        let (stats, last_look) = (Stats::default(), Duration::ZERO);
        Self {
            limits,
            stats,
            running_since: None,
            last_look,
            next_look: 0,
            slice_end: 0,
            stride: 1,
        }
    }

    pub(crate) fn resume(&mut self, expansions: u64) {
        self.running_since = Some(Instant::now());
        self.slice_end = self.stats.expanded.saturating_add(expansions);
        self.next_look = self.stats.expanded;
    }

    pub(crate) fn pause(&mut self) {
        self.stats = self.stats();
        self.running_since = None;
    }

    #[inline]
    pub(crate) fn reach(&mut self, depth: u32) {
        self.stats.depth = self.stats.depth.max(depth);
    }

    /// The expansions that fit before the next look at the clock or the end of the slice.
    #[inline]
    pub(crate) fn stretch(&self) -> usize {
        self.next_look.saturating_sub(self.stats.expanded) as usize
    }

    #[inline]
    pub(crate) fn states_left(&self) -> usize {
        usize::try_from(self.limits.states.saturating_sub(self.stats.generated))
            .unwrap_or(usize::MAX)
    }

    #[cold]
    pub(crate) fn look(&mut self) -> Result<(), Stop> {
        let stats = self.stats();
        if let Some(report) = &self.limits.progress {
            report(&stats);
        }
        if self
            .limits
            .cancel
            .as_ref()
            .is_some_and(|cancel| cancel.is_cancelled())
        {
            return Err(Stop::Cancelled);
        } else if stats.generated >= self.limits.states {
            return Err(Stop::States);
        } else if stats.elapsed >= self.limits.time {
            return Err(Stop::Time);
        } else if stats.expanded >= self.slice_end {
            return Err(Stop::Slice);
        }
        let quick = stats.elapsed.saturating_sub(self.last_look) < LOOK_INTERVAL;
        self.stride = if quick {
            self.stride * 2
        } else {
            self.stride / 2
        }
        .clamp(1, MAX_STRIDE);
        self.last_look = stats.elapsed;
        self.next_look = (stats.expanded + self.stride).min(self.slice_end);
        Ok(())
    }
}
