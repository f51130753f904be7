//! The loop of a beam: `next_goal`, `expand` and `select`.

use std::collections::VecDeque;
use std::hash::Hash;

use super::candidates::{Candidate, Candidates};
use super::quota::Quota;
use crate::control::{Advance, Origin, Sealed};
use crate::expansion::{Expander, add_roots, replay_choosing};
use crate::frontier::{Node, Queue};
use crate::store::{Id, Store};
use crate::{Algorithm, Budget, Fate, Identity, Observer, Path, Side, Space, SpaceError, Stop};

/// Selecting is no expansion but calls the user's closures, so it looks at the clock this often.
const CANDIDATES_BETWEEN_CHECKS: usize = 16;

/// [`Beam`](crate::Beam) under way.
pub struct BeamRun<P: Space, I, R, C, G, K, L> {
    space: P,
    identity: I,
    goal: G,
    starts: Vec<P::State>,
    store: Store<P::State>,
    /// For each state, which of its parent's successors it is. The best of several successors with
    /// one key need not be the first, so the key alone cannot tell the move.
    successor_indices: Vec<u32>,
    queue: Queue,
    expander: Expander<P::State, P::Action>,
    candidates: Candidates<P::State, R, K>,
    quota: Quota<C, L>,
    /// Goals kept but not yet reported.
    goals: VecDeque<Id>,
    first_pruned_depth: Option<u32>,
}

impl<P, I, R, C, G, K, L> BeamRun<P, I, R, C, G, K, L>
where
    P: Space,
    I: Identity<P::State>,
    R: Fn(&P::State) -> K,
    C: Fn(&P::State) -> L,
    G: FnMut(&P::State) -> bool,
    K: Ord,
    L: Eq + Hash,
{
    pub(super) fn new(
        space: P,
        identity: I,
        goal: G,
        starts: Vec<P::State>,
        candidates: Candidates<P::State, R, K>,
        quota: Quota<C, L>,
    ) -> Self {
        Self {
            space,
            identity,
            goal,
            starts,
            store: Store::new(),
            successor_indices: Vec::new(),
            queue: Queue::new(Side::Forward),
            expander: Expander::new(),
            candidates,
            quota,
            goals: VecDeque::new(),
            first_pruned_depth: None,
        }
    }

    /// Expands a layer and selects the next from its successors, until one has a goal.
    fn next_goal(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<Option<Id>, Stop> {
        if !self.starts.is_empty() {
            self.add_starts(budget, observer)?;
        }
        // A selection that a limit stopped is finished before its goals are reported.
        while self.goals.is_empty() || self.candidates.is_sorted() {
            if let Some(parent) = self.queue.front() {
                budget.descend(parent.depth)?;
                self.expand(parent, budget, observer)?;
            } else if !self.candidates.is_empty() {
                self.select(budget, observer)?;
            } else if self.first_pruned_depth.is_some() {
                return Err(Stop::Pruned);
            } else {
                return Ok(None);
            }
        }
        Ok(self.goals.front().copied())
    }

    /// Takes `parent` off the queue, and makes its successors candidates for the next layer.
    fn expand(
        &mut self,
        parent: Node,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let Self {
            space,
            store,
            expander,
            candidates,
            ..
        } = self;
        let count = expander.generate(space, store.state(parent.id), budget, observer)?;
        candidates.reserve(count, budget)?;

        self.queue.pop(1);
        let mut successors = expander.expand(parent, store, budget, observer);
        while let Some(successor) = successors.next(observer) {
            candidates.push(Candidate {
                state: successor.state,
                parent: parent.id,
                index: successor.index as u32,
            });
        }
        Ok(())
    }

    /// Goes through the candidates, best first, and makes those that there is room for the next
    /// layer.
    fn select(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        if !self.candidates.is_sorted() {
            self.candidates.sort(budget)?;
            self.quota.begin_layer();
        }
        let Self {
            identity,
            store,
            candidates,
            quota,
            ..
        } = self;
        let depth = self.queue.layers_begun();
        while let Some(Candidate {
            state,
            parent,
            index,
        }) = candidates.best()
        {
            let origin = Origin::forward(Some(*parent), depth);
            let is_goal = (self.goal)(state);
            let cell = quota.cell_of(state);
            if is_goal || quota.has_room(cell.as_ref()) {
                store.reserve(identity, 1, budget)?;
                quota.reserve(budget)?;
                budget.reserve(&mut self.successor_indices, 1)?;
                budget.reserve(&mut self.goals, usize::from(is_goal))?;
                if let Some(id) = store.add(identity, state.clone(), origin, observer) {
                    quota.take(cell);
                    self.successor_indices.push(*index);
                    if is_goal {
                        self.goals.push_back(id);
                    }
                }
            } else if self.first_pruned_depth.is_none() || observer.is_watching() {
                // Dropping a duplicate loses nothing, so only an unseen state counts as pruned.
                let mut fate = Fate::Duplicate;
                if !store.contains(identity, state) {
                    fate = Fate::Pruned;
                    self.first_pruned_depth.get_or_insert(depth);
                }
                if observer.is_watching() {
                    observer.observe(origin.event(state, fate, None));
                }
            }
            if candidates.pop().is_multiple_of(CANDIDATES_BETWEEN_CHECKS) {
                budget.check_interruption()?;
            }
        }
        candidates.clear();
        self.queue.begin_layer(store);
        Ok(())
    }

    fn add_starts(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let Self {
            starts,
            identity,
            store,
            ..
        } = self;
        budget.reserve(&mut self.successor_indices, starts.len())?;
        budget.reserve(&mut self.goals, starts.len())?;
        add_roots(starts, Side::Forward, store, identity, budget, observer)?;
        self.queue.begin_layer(store);
        for id in 0..store.len() {
            self.successor_indices.push(0);
            if (self.goal)(store.state(id)) {
                self.goals.push_back(id);
            }
        }
        Ok(())
    }

    fn path_to(&self, goal: Id) -> Result<Path<P::State, P::Action>, SpaceError> {
        let ids = self.store.ids_to(goal);
        let states = self.store.states_to(goal);
        let (states, actions) = replay_choosing(&self.space, states, |step, _, moves, wanted| {
            let noted = self.successor_indices[ids[step + 1] as usize] as usize;
            // The others are tried too, for a space that gives its moves in a changing order.
            let mut indices = std::iter::once(noted).chain(0..moves.len());
            indices.find(|&index| {
                moves
                    .get(index)
                    .is_some_and(|(_, state)| self.identity.same(state, wanted))
            })
        })?;
        let depth = actions.len() as u32;
        let is_proven = self.first_pruned_depth.is_none_or(|pruned| pruned >= depth);
        Ok(Path::of_steps(states, actions, is_proven))
    }
}

impl<P: Space, I, R, C, G, K, L> Sealed for BeamRun<P, I, R, C, G, K, L> {}

impl<P, I, R, C, G, K, L> Algorithm for BeamRun<P, I, R, C, G, K, L>
where
    P: Space,
    I: Identity<P::State>,
    R: Fn(&P::State) -> K,
    C: Fn(&P::State) -> L,
    G: FnMut(&P::State) -> bool,
    K: Ord,
    L: Eq + Hash,
{
    type State = P::State;
    type Action = P::Action;
    type Cost = u32;

    fn advance<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Advance<P::State, P::Action>
    where
        O: Observer<P::State> + ?Sized,
    {
        let Some(goal) = self.next_goal(budget, observer)? else {
            return Ok(None);
        };
        let path = self.path_to(goal).map_err(|error| budget.fail(error))?;
        self.goals.pop_front();
        Ok(Some(path))
    }
}
