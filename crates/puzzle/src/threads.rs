//! Sharing a number of threads among a solver's searches.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// How many threads a solver may keep busy, and how many it does.
///
/// The threads that call the solver count too. So the boards of a batch each get one, and a board
/// gets more only when others are idle.
#[derive(Default)]
pub(crate) struct Threads {
    /// One for each core, unless it is set. Asking the system is slow, so that waits until a search
    /// is long enough to want help.
    limit: OnceLock<usize>,
    busy: AtomicUsize,
}

/// Counts one thread as busy until it is dropped.
pub(crate) struct Busy<'a>(&'a AtomicUsize);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Threads {
    pub fn new(limit: usize) -> Self {
        Self {
            limit: limit.into(),
            busy: AtomicUsize::new(0),
        }
    }

    /// Counts the calling thread, which works whatever the limit is.
    pub fn enter(&self) -> Busy<'_> {
        self.busy.fetch_add(1, Ordering::Relaxed);
        Busy(&self.busy)
    }

    /// Runs `lead` on this thread, and meanwhile `help` on up to `wanted` others that are idle.
    /// `lead` must be able to do all the work alone.
    pub fn with_helpers<T>(
        &self,
        wanted: usize,
        help: impl Fn() + Sync,
        lead: impl FnOnce() -> T,
    ) -> T {
        thread::scope(|scope| {
            for busy in std::iter::from_fn(|| self.take_idle()).take(wanted) {
                let help = &help;
                let helper = move || {
                    help();
                    drop(busy);
                };
                if thread::Builder::new().spawn_scoped(scope, helper).is_err() {
                    break;
                }
            }
            lead()
        })
    }

    fn take_idle(&self) -> Option<Busy<'_>> {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let limit = *self.limit.get_or_init(cores);
        let one_more = |busy| (busy < limit).then_some(busy + 1);
        let taken = self
            .busy
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more);
        taken.ok().map(|_| Busy(&self.busy))
    }
}
