//! The threads of a census. Without the feature `parallel`, the caller's thread is the only worker.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::Result;

pub struct Workers {
    #[cfg(feature = "parallel")]
    pool: rayon::ThreadPool,
}

#[cfg(feature = "parallel")]
impl Workers {
    /// Starts so many threads, or for 0 one for each core.
    pub fn new(threads: usize) -> Result<Self> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads);
        let pool = builder.build().map_err(std::io::Error::other)?;
        Ok(Self { pool })
    }

    pub fn count(&self) -> usize {
        self.pool.current_num_threads()
    }

    /// Runs `work` once on every worker, and waits for them all.
    pub fn run_on_each(&self, work: impl Fn() -> Result + Sync) -> Result {
        let results = self.pool.broadcast(|_| work());
        results.into_iter().collect()
    }

    pub fn sort<T: Ord + Send>(&self, items: &mut [T]) {
        use rayon::slice::ParallelSliceMut;
        self.pool.install(|| items.par_sort_unstable());
    }
}

#[cfg(not(feature = "parallel"))]
impl Workers {
    pub fn new(_threads: usize) -> Result<Self> {
        Ok(Self {})
    }

    pub fn count(&self) -> usize {
        1
    }

    pub fn run_on_each(&self, work: impl Fn() -> Result + Sync) -> Result {
        work()
    }

    pub fn sort<T: Ord + Send>(&self, items: &mut [T]) {
        items.sort_unstable();
    }
}

/// Locks a mutex even if a worker panicked while holding it. That panic reaches the caller anyway,
/// and a second one would only hide it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
