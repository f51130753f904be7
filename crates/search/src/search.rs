//! A search under way, whatever its algorithm.

use crate::{Budget, Limits, Observer, Outcome, Path, Stats, Stop};

/// A search that has been set up, and can be run whole or in slices. A builder's `start` makes one.
///
/// After any outcome it may be run again: it goes on from where it was.
#[must_use = "a search does nothing until it is run"]
pub struct Search<R> {
    pub(crate) run: R,
    budget: Budget,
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

pub trait Sealed {}

pub(crate) type Advance<S, A, C = u32> = Result<Option<Path<S, A, C>>, Stop>;

impl<R: Algorithm> Search<R> {
    pub(crate) fn new(run: R, limits: Limits) -> Self {
        Self {
            run,
            budget: Budget::paused(limits),
        }
    }

    /// Runs until there is an answer or a limit is reached.
    pub fn run(&mut self) -> Outcome<R::State, R::Action, R::Cost> {
        self.run_for(u64::MAX, &mut ())
    }

    /// Runs for at most this many expansions, and then returns [`Stop::Slice`]. Pass `&mut ()` for no observer.
    ///
    /// Slicing changes neither the answer nor the counts.
    pub fn run_for<O: Observer<R::State> + ?Sized>(
        &mut self,
        expansions: u64,
        observer: &mut O,
    ) -> Outcome<R::State, R::Action, R::Cost> {
        self.budget.resume(expansions);
        let result = self.run.advance(&mut self.budget, observer);
        self.budget.pause();
        match result {
            Ok(Some(path)) => Outcome::Found(path),
            Ok(None) => Outcome::Unreachable,
            Err(stop) => Outcome::Stopped(stop),
        }
    }

    /// The work so far.
    pub fn stats(&self) -> Stats {
        self.budget.stats()
    }

    /// Replaces the limits, so that a stopped search can go on. The work so far counts against the new ones.
    pub fn set_limits(&mut self, limits: Limits) {
        self.budget.limits = limits;
    }

    /// Hides the algorithm and its closures behind a type that is easy to name and to keep in a struct.
    pub fn boxed<'a>(self) -> BoxedSearch<'a, R::State, R::Action, R::Cost>
    where
        R: 'a,
    {
        Search {
            run: BoxedRun(Box::new(self.run)),
            budget: self.budget,
        }
    }
}

/// A search with any algorithm. See [`Search::boxed`].
pub type BoxedSearch<'a, S, A, C = u32> = Search<BoxedRun<'a, S, A, C>>;

/// Any algorithm.
pub struct BoxedRun<'a, S, A, C>(Box<dyn Erased<S, A, C> + 'a>);

trait Erased<S, A, C> {
    fn advance_erased(
        &mut self,
        budget: &mut Budget,
        observer: Option<&mut dyn Observer<S>>,
    ) -> Advance<S, A, C>;
}

impl<R: Algorithm> Erased<R::State, R::Action, R::Cost> for R {
    fn advance_erased(
        &mut self,
        budget: &mut Budget,
        observer: Option<&mut dyn Observer<R::State>>,
    ) -> Advance<R::State, R::Action, R::Cost> {
        match observer {
            Some(observer) => self.advance(budget, observer),
            None => self.advance(budget, &mut ()),
        }
    }
}

impl<S, A, C> Sealed for BoxedRun<'_, S, A, C> {}

impl<S, A, C> Algorithm for BoxedRun<'_, S, A, C> {
    type State = S;
    type Action = A;
    type Cost = C;

    fn advance<O: Observer<S> + ?Sized>(
        &mut self,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Advance<S, A, C> {
        let watching = observer.is_watching();
        let mut pass_on = |event: crate::Event<'_, S>| observer.observe(event);
        self.0
            .advance_erased(budget, watching.then_some(&mut pass_on))
    }
}
