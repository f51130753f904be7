//! The options of a searching pilot, and what it reports of each search.

use breadth::{Limits, Stats};

use crate::model::Player;

/// How a searching pilot plans.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Planning {
    pub(super) exact: bool,
    pub(super) no_idle: bool,
    pub(super) records: bool,
    pub(super) limits: Limits,
}

impl Planning {
    /// All three actions, with pruning and without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps every distinct state. Breadth-first layers then nearly double with each frame, so set
    /// a limit too.
    pub fn exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// Searches taps only, wherever a tap is allowed.
    pub fn no_idle(self, no_idle: bool) -> Self {
        Self { no_idle, ..self }
    }

    /// Keeps the [probes](Plan::probes) of each plan, to be drawn.
    pub fn record(self, records: bool) -> Self {
        Self { records, ..self }
    }

    /// Bounds each plan.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// A way ahead, and the work of finding it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// The y that the player's top was to reach.
    pub goal: i64,
    /// The player in each frame of the way found; empty if there is none.
    pub path: Vec<Player>,
    /// The positions tried, in order, if they are [recorded](Planning::record). Of a large search
    /// it is an even sample.
    pub probes: Vec<Probe>,
    /// The work, of all its searches together.
    pub stats: Stats,
}

/// A position that a search tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// The player's left edge.
    pub x: i64,
    /// The player's top edge.
    pub y: i64,
    /// Whether the player would crash there.
    pub crashed: bool,
}
