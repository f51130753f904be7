//! What every part of a running census shares: its options, its workers and its progress.

use std::sync::Mutex;

use super::error::{CensusError, Result};
use super::options::Options;
use super::tally::{Storage, Tally};
use super::workers::{Workers, lock};
use crate::{Budget, Space, Stop, Successors};

/// A worker looks at the clock and the cancel switch before one expansion in so many.
const EXPANSIONS_BETWEEN_CHECKS: usize = 16;

pub struct Context<'a> {
    pub options: &'a Options,
    pub workers: Workers,
    progress: Mutex<Progress>,
    /// The same limits, never spent, so that workers can check the time without a lock.
    clock: Budget,
}

/// The work done and the layers found so far.
struct Progress {
    budget: Budget,
    tally: Tally<()>,
}

impl Progress {
    fn snapshot(&self) -> Tally<()> {
        Tally {
            stats: self.budget.stats(),
            ..self.tally.clone()
        }
    }

    /// The error for a limit that was reached. It carries the finished layers.
    fn stopped(&self, stop: Stop) -> CensusError {
        CensusError::Stopped(stop, Box::new(self.snapshot()))
    }
}

impl<'a> Context<'a> {
    /// Starts the clock and the workers.
    pub fn new(options: &'a Options, storage: Storage) -> Result<Self> {
        let progress = Progress {
            budget: Budget::new(options.limits.clone()),
            tally: Tally::empty(storage),
        };
        Ok(Self {
            options,
            workers: Workers::new(options.threads)?,
            progress: Mutex::new(progress),
            clock: Budget::new(options.limits.clone()),
        })
    }

    /// A copy of the tally so far.
    pub fn tally(&self) -> Tally<()> {
        lock(&self.progress).snapshot()
    }

    #[cfg(feature = "disk")]
    pub fn update_tally(&self, update: impl FnOnce(&mut Tally<()>)) {
        update(&mut lock(&self.progress).tally);
    }

    /// Adds the successors of `state` to `out`. The worker has `expanded` others of its chunk.
    #[inline]
    pub fn push_successors<P: Space>(
        &self,
        space: &P,
        state: &P::State,
        expanded: usize,
        out: &mut Successors<P::State, P::Action>,
    ) -> Result {
        if expanded.is_multiple_of(EXPANSIONS_BETWEEN_CHECKS)
            && let Err(stop) = self.clock.check_interruption()
        {
            return Err(lock(&self.progress).stopped(stop));
        }
        space.successors(state, out);
        out.take_error().map_err(CensusError::Failed)
    }

    /// Counts work, shows the watcher the tally, and fails if a limit has been reached.
    pub fn spend(&self, expanded: usize, generated: usize) -> Result {
        let mut progress = lock(&self.progress);
        progress.budget.spend(expanded as u64, generated as u64);
        if let Some(watcher) = &self.options.watcher {
            progress.tally.stats = progress.budget.stats();
            watcher(&progress.tally);
        }
        let verdict = progress.budget.check_now();
        verdict.map_err(|stop| progress.stopped(stop))
    }

    /// An empty vector with room for `len` items, if the memory limit allows it beside the `held`
    /// bytes that are already in use.
    pub fn allocate<T>(&self, len: usize, held: usize) -> Result<Vec<T>> {
        let bytes = held.saturating_add(len.saturating_mul(size_of::<T>()));
        let mut progress = lock(&self.progress);
        if let Err(stop) = progress.budget.hold(bytes) {
            return Err(progress.stopped(stop));
        }
        let mut items = Vec::new();
        if items.try_reserve_exact(len).is_err() {
            return Err(progress.stopped(Stop::Memory));
        }
        Ok(items)
    }

    /// Whether the last layer is to be expanded: the count is not complete, and the depth limit
    /// allows it.
    pub fn has_layer_to_expand(&self) -> bool {
        let mut progress = lock(&self.progress);
        if progress.tally.complete {
            return false;
        }
        let depth = progress.tally.layers.len() as u32 - 1;
        progress.budget.descend(depth).is_ok()
    }

    /// Adds a layer of so many states to the tally. An empty layer completes the count instead.
    pub fn record_layer(&self, states: u64) {
        let tally = &mut lock(&self.progress).tally;
        tally.complete = states == 0;
        if states > 0 {
            tally.layers.push(states);
        }
    }
}
