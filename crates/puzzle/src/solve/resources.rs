//! What the searches of a solver and its clones share.

use std::sync::Arc;

use breadth::{Limits, Stats, Stop};

use crate::heuristics::patterns::{Cache, Patterns, TablePlan};
use crate::threads::Threads;

#[derive(Clone, Default)]
pub(super) struct Resources {
    pub cache: Arc<Cache>,
    pub threads: Arc<Threads>,
}

impl Resources {
    /// See [`TablePlan::build`].
    pub fn tables(
        &self,
        plan: &TablePlan,
        slice: u64,
        limits: &Limits,
        spent: &mut Stats,
    ) -> Result<Patterns, Stop> {
        plan.build(&self.cache, &self.threads, slice, limits, spent)
    }
}
