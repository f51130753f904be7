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
    #[cfg(feature = "cluster")]
    pub alarm: super::cluster::Alarm,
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

    fn show(&mut self, options: &Options) {
        if let Some(watcher) = &options.watcher {
            self.tally.stats = self.budget.stats();
            watcher(&self.tally);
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
            #[cfg(feature = "cluster")]
            alarm: Default::default(),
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
        if expanded.is_multiple_of(EXPANSIONS_BETWEEN_CHECKS) {
            self.check_interruption()?;
        }
        space.successors(state, out);
        out.take_error().map_err(CensusError::Failed)
    }

    /// Fails if the time is up, the census is cancelled or a peer is lost. It takes no lock.
    #[inline]
    pub fn check_interruption(&self) -> Result {
        let verdict = self.clock.check_interruption();
        verdict.map_err(|stop| self.stopped(stop))?;
        self.check_peers()
    }

    /// Fails if a peer is lost.
    #[inline]
    fn check_peers(&self) -> Result {
        #[cfg(feature = "cluster")]
        self.alarm.check(self)?;
        Ok(())
    }

    pub fn stopped(&self, stop: Stop) -> CensusError {
        lock(&self.progress).stopped(stop)
    }

    /// Shows the watcher the tally.
    #[cfg(feature = "cluster")]
    pub fn show_progress(&self) {
        lock(&self.progress).show(self.options);
    }

    /// Counts the work of the other processes, which no limit of this one applies to.
    #[cfg(feature = "disk")]
    pub fn add_work_of_peers(&self, expanded: u64, generated: u64) {
        lock(&self.progress).budget.spend(expanded, generated);
    }

    /// Counts work, shows the watcher the tally, and fails if the census is to stop.
    pub fn spend(&self, expanded: usize, generated: usize) -> Result {
        let mut progress = lock(&self.progress);
        progress.budget.spend(expanded as u64, generated as u64);
        progress.show(self.options);
        let verdict = progress.budget.check_now();
        verdict.map_err(|stop| progress.stopped(stop))?;
        drop(progress);
        self.check_peers()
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
