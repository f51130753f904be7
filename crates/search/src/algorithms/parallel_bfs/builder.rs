//! Setting up a parallel search.

use super::ParallelBfsRun;
use super::round::Problem;
use crate::algorithms::builder::{common_methods, implement_debug};
use crate::{ByState, Identity, Limits, Search, Space};

/// [`Bfs`](crate::Bfs) on every core. It finds the same goals by the same paths, for any number of
/// threads, and is faster where layers have thousands of states or successors are slow.
///
/// It works in rounds of some thousand states. So after a `Found` its counts may include the rest
/// of the round, and progress is reported only between rounds. An observer slows it to one state at
/// a time, and hears only of new and expanded states, whose numbers are not in the order found.
///
/// ```
/// use breadth::{Limits, ParallelBfs};
///
/// let space = breadth::from_fn(|&n: &u64| [n + 1, n * 2]);
/// let builder = ParallelBfs::new(space).threads(2).limits(Limits::new().memory(64 << 20));
/// let outcome = builder.start([1], |&n| n == 100_000).run();
/// assert_eq!(outcome.path().unwrap().len(), 21);
/// ```
#[must_use]
pub struct ParallelBfs<P, I = ByState> {
    space: P,
    identity: I,
    limits: Limits,
    reversible: bool,
    threads: usize,
}

implement_debug!(ParallelBfs<P, I> { reversible, threads });

impl<P: Space> ParallelBfs<P> {
    /// Sets up a search of `space`, which may be a reference.
    pub fn new(space: P) -> Self {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
            reversible: false,
            threads: 0,
        }
    }
}

impl<P: Space, I> ParallelBfs<P, I> {
    common_methods!(ParallelBfs<> { reversible, threads });

    /// The same promise as for [`Bfs::reversible`](crate::Bfs::reversible).
    pub fn reversible(self, reversible: bool) -> Self {
        Self { reversible, ..self }
    }

    /// Uses this many threads of its own, up to 64. With 0, the default, it runs in rayon's current
    /// thread pool, which has one thread for each core unless the program chose otherwise.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Starts from all of `starts` at once. To reach everything, pass a `goal` that is never true.
    pub fn start<G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> Search<ParallelBfsRun<P, I, G>>
    where
        P: Space<State: Send + Sync, Action: Send> + Send + Sync,
        I: Identity<P::State> + Send + Sync,
        G: Fn(&P::State) -> bool + Send + Sync,
    {
        let problem = Problem {
            space: self.space,
            identity: self.identity,
            goal,
        };
        let starts = starts.into_iter().collect();
        let run = ParallelBfsRun::new(problem, starts, self.reversible, self.threads);
        Search::new(run, self.limits)
    }
}
