//! The answers of A*.

use super::AStarRun;
use crate::control::{Advance, Sealed};
use crate::expansion::replay_choosing;
use crate::store::Id;
use crate::{
    Algorithm, Budget, Identity, KeepsPaths, Observer, Path, Search, SpaceError, Weighted,
};

type PathIn<P> =
    Path<<P as crate::Space>::State, <P as crate::Space>::Action, <P as Weighted>::Cost>;

impl<P: Weighted, I: Identity<P::State>, H, G> AStarRun<P, I, H, G> {
    /// The states and the cost of the cheapest way known to `id`.
    pub(crate) fn way_to(&self, id: Id) -> (Vec<P::State>, P::Cost) {
        let ids = self.tree.history.ids_to(id, self.tree.store.parent(id));
        let states = ids.into_iter().map(|id| self.tree.store.state(id).clone());
        (states.collect(), self.tree.costs[id as usize])
    }

    /// The same way as a path. Where several moves lead to a state or its twins, the search kept
    /// the first of the cheapest, so that is the one to take.
    fn path_to(&self, id: Id, proven_shortest: bool) -> Result<PathIn<P>, SpaceError> {
        let (states, cost) = self.way_to(id);
        let (states, actions) = replay_choosing(&self.space, states, |_, from, moves, wanted| {
            let mut cheapest = None;
            for (index, (action, state)) in moves.iter().enumerate() {
                if !self.tree.identity.same(state, wanted) {
                    continue;
                }
                let step = self.space.cost(from, action, state);
                if cheapest.is_none_or(|(_, least)| step < least) {
                    cheapest = Some((index, step));
                }
            }
            cheapest.map(|(index, _)| index)
        })?;
        Ok(Path {
            states,
            actions,
            cost,
            proven_shortest,
        })
    }
}

impl<P: Weighted, I, H, G> Sealed for AStarRun<P, I, H, G> {}

impl<P, I, H, G> Algorithm for AStarRun<P, I, H, G>
where
    P: Weighted,
    I: Identity<P::State>,
    H: Fn(&P::State) -> P::Cost,
    G: FnMut(&P::State) -> bool,
{
    type State = P::State;
    type Action = P::Action;
    type Cost = P::Cost;

    fn advance<O>(
        &mut self,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Advance<P::State, P::Action, P::Cost>
    where
        O: Observer<P::State> + ?Sized,
    {
        let Some(goal) = self.next_goal(None, budget, observer)? else {
            return Ok(None);
        };
        let cost = self.tree.costs[goal as usize];
        let path = self.path_to(goal, !self.may_hide_cheaper_than(cost));
        let path = path.map_err(|error| budget.fail(error))?;
        self.mark_reported(goal);
        Ok(Some(path))
    }
}

impl<P: Weighted, I, H, G> Search<AStarRun<P, I, H, G>> {
    /// Every state reached so far with the least cost known for it. The costs are final after
    /// [`Unreachable`](crate::Outcome::Unreachable).
    pub fn distances(&self) -> impl Iterator<Item = (&P::State, P::Cost)> {
        let tree = &self.run.tree;
        let costs = tree.costs.iter().copied();
        tree.store.states().iter().zip(costs)
    }
}

impl<P: Weighted, I: Identity<P::State>, H, G> KeepsPaths for AStarRun<P, I, H, G> {
    type State = P::State;
    type Path = PathIn<P>;

    fn try_path_to(&self, state: &P::State, _: &Budget) -> Option<Result<Self::Path, SpaceError>> {
        let id = self.tree.store.id_of(&self.tree.identity, state)?;
        Some(self.path_to(id, self.is_exhausted()))
    }
}
