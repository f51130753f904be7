//! BFS and A* for a space that must not be asked twice.

use super::{AStarRun, BfsRun};
use crate::control::{Advance, Sealed};
use crate::{Algorithm, Budget, Identity, Observer, Path, Search, Space, Weighted};

/// An algorithm whose paths have only states. See [`Search::without_actions`].
pub struct WithoutActions<R>(R);

impl<R> Search<R> {
    /// Makes a BFS or an A* give the states of its paths as it stored them, and no actions. It then
    /// never asks the space again along a path, so the space may be slow or have side effects.
    ///
    /// With a `key`, a stored state may be the twin of the one that the move leads to.
    ///
    /// ```
    /// use std::cell::Cell;
    ///
    /// let calls = Cell::new(0);
    /// let space = breadth::from_fn(|&n: &u32| {
    ///     calls.set(calls.get() + 1);
    ///     [n + 1]
    /// });
    /// let mut search = breadth::Bfs::new(space).start([0], |&n| n == 3).without_actions();
    /// assert_eq!(search.run().path().unwrap().states(), [0, 1, 2, 3]);
    /// assert_eq!(calls.get(), 3);
    /// ```
    pub fn without_actions(self) -> Search<WithoutActions<R>>
    where
        WithoutActions<R>: Algorithm,
    {
        Search {
            run: WithoutActions(self.run),
            budget: self.budget,
        }
    }
}

impl<R> Sealed for WithoutActions<R> {}

impl<P, I, G> Algorithm for WithoutActions<BfsRun<P, I, G>>
where
    P: Space,
    I: Identity<P::State>,
    G: FnMut(&P::State) -> bool,
{
    type State = P::State;
    type Action = ();
    type Cost = u32;

    fn advance<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Advance<P::State, ()>
    where
        O: Observer<P::State> + ?Sized,
    {
        let Self(run) = self;
        let Some(goal) = run.next_goal(budget, observer)? else {
            return Ok(None);
        };
        run.mark_reported();
        Ok(Some(Path::of_unit_moves(run.store.states_to(goal))))
    }
}

impl<P, I, H, G> Algorithm for WithoutActions<AStarRun<P, I, H, G>>
where
    P: Weighted,
    I: Identity<P::State>,
    H: Fn(&P::State) -> P::Cost,
    G: FnMut(&P::State) -> bool,
{
    type State = P::State;
    type Action = ();
    type Cost = P::Cost;

    fn advance<O>(
        &mut self,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Advance<P::State, (), P::Cost>
    where
        O: Observer<P::State> + ?Sized,
    {
        let Self(run) = self;
        let Some(goal) = run.next_goal(None, budget, observer)? else {
            return Ok(None);
        };
        run.mark_reported(goal);
        let (states, cost) = run.way_to(goal);
        Ok(Some(Path {
            proven_shortest: !run.may_hide_cheaper_than(cost),
            ..Path::of_states(states, cost)
        }))
    }
}
