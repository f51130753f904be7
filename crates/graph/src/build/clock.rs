//! Holding work on several threads to its limits.

use breadth::{Budget, Limits, Stop};

/// The clock and the cancel switch of one job, for all its threads.
pub struct Clock {
    limits: Limits,
    /// Only its time is used.
    whole: Budget,
}

impl Clock {
    pub fn start(limits: &Limits) -> Self {
        let limits = limits.clone().states(u64::MAX);
        let whole = Budget::new(limits.clone());
        Self { limits, whole }
    }

    /// Says whether the job may go on. It takes about as long as a hundred edges do.
    pub fn check(&self) -> Result<(), Stop> {
        Budget::new(self.limits.left_after(&self.whole.stats())).check()
    }
}
