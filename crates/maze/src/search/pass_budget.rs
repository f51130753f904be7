//! Limits for the work around a search: passes over the whole grid that build or read its tables.

use breadth::{Budget, Limits, Stats, Stop};

/// The clock is read after so many cells, which the slowest pass takes about a millisecond for.
const CELLS_PER_CHECK: usize = 1 << 16;

/// Holds passes over a grid to the limits on time and memory, and lets them be cancelled.
///
/// A pass generates no states, so the limit on those does not apply. It has a [`Budget`] of its
/// own, which keeps its work out of the statistics of the search. The progress callback hears of
/// the cells passed as `expanded`.
pub struct PassBudget {
    limits: Limits,
    budget: Budget,
    /// The cells passed since the last check.
    unchecked_cells: usize,
    /// The memory of the tables that earlier passes have left.
    kept_bytes: usize,
}

impl PassBudget {
    /// Starts the clock.
    pub fn new(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            budget: Budget::new(limits.clone().states(u64::MAX)),
            unchecked_cells: 0,
            kept_bytes: 0,
        }
    }

    /// Counts work on so many cells, and now and then says whether the pass may go on.
    #[inline]
    pub fn advance(&mut self, cells: usize) -> Result<(), Stop> {
        self.unchecked_cells += cells;
        if self.unchecked_cells < CELLS_PER_CHECK {
            return Ok(());
        }
        self.check()
    }

    /// Says whether time is left and nobody has cancelled.
    #[cold]
    pub fn check(&mut self) -> Result<(), Stop> {
        // A `Budget` reads the clock at its first check, and then only once work has been spent.
        self.budget.spend(self.unchecked_cells as u64, 0);
        self.unchecked_cells = 0;
        self.budget.check()
    }

    /// Says whether `bytes` may be held beside those that are [kept](Self::keep).
    pub fn hold(&mut self, bytes: usize) -> Result<(), Stop> {
        self.budget.hold(self.kept_bytes.saturating_add(bytes))
    }

    /// Counts a finished table against all that is held later.
    pub fn keep(&mut self, bytes: usize) {
        self.kept_bytes += bytes;
    }

    /// `vec![value; len]`, written in parts: for the largest grids it is gigabytes.
    pub fn filled<T: Clone>(&mut self, value: T, len: usize) -> Result<Vec<T>, Stop> {
        let mut table = Vec::with_capacity(len);
        while table.len() < len {
            let part = CELLS_PER_CHECK.min(len - table.len());
            table.resize(table.len() + part, value.clone());
            self.advance(part)?;
        }
        Ok(table)
    }

    /// The limits for a search that follows, less the time taken and the tables kept.
    pub fn limits_left(&self) -> Limits {
        let memory = self.limits.max_memory().saturating_sub(self.kept_bytes);
        self.limits.left_after(&self.stats()).memory(memory)
    }

    /// The time taken and the most memory held.
    pub fn stats(&self) -> Stats {
        self.budget.stats()
    }
}
