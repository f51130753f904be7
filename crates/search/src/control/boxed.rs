//! A search whose algorithm is hidden behind a pointer.

use super::{Advance, Sealed};
use crate::{Algorithm, Budget, Event, Observer, Search};

/// A search with any algorithm. See [`Search::boxed`].
pub type BoxedSearch<'a, S, A, C = u32> = Search<BoxedRun<'a, S, A, C>>;

/// A search with any algorithm that can move to another thread. See [`Search::boxed_send`].
pub type SendSearch<'a, S, A, C = u32> = Search<SendRun<'a, S, A, C>>;

/// Any algorithm.
pub struct BoxedRun<'a, S, A, C>(Box<dyn AnyAlgorithm<S, A, C> + 'a>);

/// Any algorithm that is `Send`.
pub struct SendRun<'a, S, A, C>(Box<dyn AnyAlgorithm<S, A, C> + Send + 'a>);

impl<R: Algorithm> Search<R> {
    /// Hides the algorithm and its closures behind a type that is easy to name and to keep in a
    /// struct.
    pub fn boxed<'a>(self) -> BoxedSearch<'a, R::State, R::Action, R::Cost>
    where
        R: 'a,
    {
        Search {
            run: BoxedRun(Box::new(self.run)),
            budget: self.budget,
        }
    }

    /// The same as [`boxed`](Self::boxed), for a search that is to move to another thread.
    pub fn boxed_send<'a>(self) -> SendSearch<'a, R::State, R::Action, R::Cost>
    where
        R: Send + 'a,
    {
        Search {
            run: SendRun(Box::new(self.run)),
            budget: self.budget,
        }
    }
}

/// [`Algorithm`] without its generic method, which a trait object cannot have.
trait AnyAlgorithm<S, A, C> {
    fn advance_unwatched(&mut self, budget: &mut Budget) -> Advance<S, A, C>;

    fn advance_watched(
        &mut self,
        budget: &mut Budget,
        observer: &mut dyn Observer<S>,
    ) -> Advance<S, A, C>;
}

impl<R: Algorithm> AnyAlgorithm<R::State, R::Action, R::Cost> for R {
    fn advance_unwatched(&mut self, budget: &mut Budget) -> Advance<R::State, R::Action, R::Cost> {
        self.advance(budget, &mut ())
    }

    fn advance_watched(
        &mut self,
        budget: &mut Budget,
        observer: &mut dyn Observer<R::State>,
    ) -> Advance<R::State, R::Action, R::Cost> {
        self.advance(budget, observer)
    }
}

macro_rules! implement_algorithm {
    ($run:ident) => {
        impl<S, A, C> Sealed for $run<'_, S, A, C> {}

        impl<S, A, C> Algorithm for $run<'_, S, A, C> {
            type State = S;
            type Action = A;
            type Cost = C;

            fn advance<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Advance<S, A, C>
            where
                O: Observer<S> + ?Sized,
            {
                if !observer.is_watching() {
                    return self.0.advance_unwatched(budget);
                }
                let mut pass_on = |event: Event<'_, S>| observer.observe(event);
                self.0.advance_watched(budget, &mut pass_on)
            }
        }
    };
}

implement_algorithm!(BoxedRun);
implement_algorithm!(SendRun);
