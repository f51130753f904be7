//! A search under way, whatever its algorithm.

use std::fmt;

use crate::{Budget, Limits, Observer, Outcome, Path, SpaceError, Stats, Stop};

/// A search that has been set up, and can be run whole or in slices. A builder's `start` makes one.
///
/// After any outcome it may be run again: it goes on from where it was.
#[must_use = "a search does nothing until it is run"]
pub struct Search<R> {
    pub(crate) run: R,
    pub(crate) budget: Budget,
}

/// What a [`Search`] runs. It cannot be implemented elsewhere.
pub trait Algorithm: Sealed {
    /// The states of its paths.
    type State;
    /// The actions of its paths.
    type Action;
    /// The cost of its paths.
    type Cost;

    /// Goes on to the next goal; `None` proves that there is none.
    #[doc(hidden)]
    fn advance<O: Observer<Self::State> + ?Sized>(
        &mut self,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Advance<Self::State, Self::Action, Self::Cost>;
}

/// An algorithm that can give the path to any state that it has reached: BFS and A*. It cannot be
/// implemented elsewhere.
pub trait KeepsPaths: Sealed {
    /// The states of its paths.
    type State;
    /// Its paths.
    type Path;

    #[doc(hidden)]
    fn try_path_to(
        &self,
        state: &Self::State,
        budget: &Budget,
    ) -> Option<Result<Self::Path, SpaceError>>;
}

pub trait Sealed {}

pub(crate) type Advance<S, A, C = u32> = Result<Option<Path<S, A, C>>, Stop>;

impl<R> Search<R> {
    pub(crate) fn new(run: R, limits: Limits) -> Self {
        Self {
            run,
            budget: Budget::paused(limits),
        }
    }

    /// The work so far.
    pub fn stats(&self) -> Stats {
        self.budget.stats()
    }

    /// Replaces the limits, so that a stopped search can go on. The work so far counts against the
    /// new ones.
    pub fn set_limits(&mut self, limits: Limits) {
        self.budget.limits = limits;
    }

    /// The error behind [`Stop::Failed`], if that is how the last run ended. `downcast` gives it
    /// back in its own type.
    pub fn take_error(&mut self) -> Option<SpaceError> {
        self.budget.take_error()
    }

    /// Does `work` with the clock running, as one slice of so many expansions.
    pub(crate) fn slice<T>(
        &mut self,
        expansions: u64,
        work: impl FnOnce(&mut R, &mut Budget) -> T,
    ) -> T {
        self.budget.resume(expansions);
        let result = work(&mut self.run, &mut self.budget);
        self.budget.pause();
        result
    }
}

impl<R: Algorithm> Search<R> {
    /// Runs until there is an answer or a limit is reached.
    pub fn run(&mut self) -> Outcome<R::State, R::Action, R::Cost> {
        self.run_for(u64::MAX, &mut ())
    }

    /// Runs for at most this many expansions, and then returns [`Stop::Slice`]. Pass `&mut ()` for
    /// no observer.
    ///
    /// Slicing changes neither the answer nor the counts.
    pub fn run_for<O: Observer<R::State> + ?Sized>(
        &mut self,
        expansions: u64,
        observer: &mut O,
    ) -> Outcome<R::State, R::Action, R::Cost> {
        Outcome::of(self.slice(expansions, |run, budget| run.advance(budget, observer)))
    }
}

impl<R: KeepsPaths> Search<R> {
    /// The path to a state that has been reached, in time proportional to its length.
    ///
    /// For BFS it is a shortest one. A `dense` or `reversible` BFS keeps no table of all its
    /// states, so there the first call after a run looks through them, and the second builds a
    /// table, if the memory limit allows.
    ///
    /// For A* it is the cheapest one known, which counts as proven once everything is reached.
    ///
    /// # Panics
    ///
    /// If the space fails, or gives other moves, when it is asked again along the path.
    pub fn path_to(&self, state: &R::State) -> Option<R::Path> {
        let path = self.run.try_path_to(state, &self.budget)?;
        Some(path.unwrap_or_else(|error| panic!("{error}")))
    }
}

impl<R> fmt::Debug for Search<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("limits", &self.budget.limits)
            .field("stats", &self.stats())
            .finish_non_exhaustive()
    }
}
