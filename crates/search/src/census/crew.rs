//! The threads of a census, and the books that they share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Census, CensusError, Storage, Tally};
use crate::{Budget, Stats, Stop};

pub type Result<T = ()> = std::result::Result<T, CensusError>;

pub struct Crew<'a> {
    pub census: &'a Census,
    books: Mutex<Books>,
    #[cfg(feature = "parallel")]
    pool: rayon::ThreadPool,
}

pub struct Books {
    pub budget: Budget,
    pub tally: Tally<()>,
}

impl Books {
    pub fn stopped(&self, stop: Stop) -> CensusError {
        CensusError::Stopped(
            stop,
            Box::new(Tally {
                stats: self.budget.stats(),
                ..self.tally.clone()
            }),
        )
    }
}

/// A panic in one thread reaches the caller anyway, so the others need not mind it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Crew<'a> {
    pub fn new(census: &'a Census, storage: Storage) -> Result<Self> {
        let (layers, farthest, stats) = (Vec::new(), Vec::new(), Stats::default());
        let tally = Tally {
            layers,
            complete: false,
            farthest,
            storage,
            resumed_layers: 0,
            disk_bytes: 0,
            stats,
        };
        Ok(Self {
            census,
            books: Mutex::new(Books {
                budget: Budget::new(census.limits.clone()),
                tally,
            }),
            #[cfg(feature = "parallel")]
            pool: rayon::ThreadPoolBuilder::new()
                .num_threads(census.threads)
                .build()
                .map_err(std::io::Error::other)?,
        })
    }

    pub fn books(&self) -> MutexGuard<'_, Books> {
        locked(&self.books)
    }

    /// Counts work, tells the watcher, and says whether the limits allow more.
    pub fn spend(&self, expanded: usize, generated: usize) -> Result {
        let books = &mut *self.books();
        books.budget.spend(expanded as u64, generated as u64);
        if let Some(watcher) = &self.census.watcher {
            books.tally.stats = books.budget.stats();
            watcher(&books.tally);
        }
        books.budget.look().map_err(|stop| books.stopped(stop))
    }

    /// Says whether the census may hold `bytes` in all.
    pub fn hold(&self, bytes: usize) -> Result {
        let mut books = self.books();
        books.budget.hold(bytes).map_err(|stop| books.stopped(stop))
    }

    /// An empty vector with room for `len` items, if that is allowed beside the `held` bytes.
    pub fn allocate<T>(&self, len: usize, held: usize) -> Result<Vec<T>> {
        self.hold(held.saturating_add(len.saturating_mul(size_of::<T>())))?;
        let mut items = Vec::new();
        items
            .try_reserve_exact(len)
            .map_err(|_| self.books().stopped(Stop::Memory))?;
        Ok(items)
    }

    /// Whether there is a last layer to expand.
    pub fn goes_on(&self) -> bool {
        let Books { budget, tally } = &mut *self.books();
        !tally.complete && budget.descend(tally.layers.len() as u32 - 1).is_ok()
    }

    /// Adds a layer, or completes the tally if it is empty. Says whether it was added.
    pub fn record(&self, states: u64) -> bool {
        let tally = &mut self.books().tally;
        tally.complete = states == 0;
        tally.layers.extend((states > 0).then_some(states));
        states > 0
    }

    pub fn finish<S>(&self, farthest: Result<Vec<S>>) -> Result<Tally<S>> {
        let books = self.books();
        Ok(Tally {
            stats: books.budget.stats(),
            ..books.tally.clone()
        }
        .with_farthest(farthest?))
    }
}

#[cfg(feature = "parallel")]
impl Crew<'_> {
    pub fn threads(&self) -> usize {
        self.pool.current_num_threads()
    }

    /// Runs `work` on every thread.
    pub fn together(&self, work: impl Fn() -> Result + Sync) -> Result {
        self.pool.broadcast(|_| work()).into_iter().collect()
    }

    pub fn sort<T: Ord + Send>(&self, items: &mut [T]) {
        self.pool
            .install(|| rayon::slice::ParallelSliceMut::par_sort_unstable(items));
    }
}

#[cfg(not(feature = "parallel"))]
impl Crew<'_> {
    pub fn threads(&self) -> usize {
        1
    }

    pub fn together(&self, work: impl Fn() -> Result + Sync) -> Result {
        work()
    }

    pub fn sort<T: Ord + Send>(&self, items: &mut [T]) {
        items.sort_unstable();
    }
}
