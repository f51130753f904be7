//! Breadth-first search. The loop is `next_goal` and `expand`.

use std::collections::VecDeque;
use std::ops::Range;

use super::builder::{common_methods, dense_method, implement_debug};
use crate::control::{Advance, Sealed};
use crate::expansion::{Batch, Expander, add_roots, leads_back, replay};
use crate::frontier::{Node, Queue};
use crate::store::{Id, Lookup, Store};
use crate::{
    Algorithm, Budget, ByState, Identity, KeepsPaths, Limits, Observer, Path, Search, Side, Space,
    SpaceError, Stop,
};

/// Breadth-first search: finds a path of the fewest steps.
///
/// Each state is expanded once, and tested for being a goal when it is first seen. Of equally short
/// paths, the one from the first start through the first successors wins. See [`Space`] for an
/// example.
#[must_use]
pub struct Bfs<P, I = ByState> {
    space: P,
    identity: I,
    limits: Limits,
    reversible: bool,
}

implement_debug!(Bfs < P, I > { reversible });

impl<P: Space> Bfs<P> {
    /// Sets up a search of `space`, which may be a reference.
    pub fn new(space: P) -> Self {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
            reversible: false,
        }
    }
}

impl<P: Space, I> Bfs<P, I> {
    common_methods!(Bfs<> { reversible });
    dense_method!(Bfs<> { reversible }, "one bit");

    /// Promises that every move can be undone by one move. A duplicate can then only lie in the
    /// last layers, so the hash table forgets the older ones, and is smaller and faster.
    ///
    /// A wrong promise can make the search circle until a limit stops it. Debug builds panic
    /// instead.
    pub fn reversible(self, reversible: bool) -> Self {
        Self { reversible, ..self }
    }

    /// Starts from all of `starts` at once. To reach everything, pass a `goal` that is never true.
    pub fn start<G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> Search<BfsRun<P, I, G>>
    where
        I: Identity<P::State>,
        G: FnMut(&P::State) -> bool,
    {
        let run = BfsRun {
            space: self.space,
            identity: self.identity,
            goal,
            reversible: self.reversible,
            starts: starts.into_iter().collect(),
            store: Store::new(),
            queue: Queue::new(Side::Forward),
            expander: Expander::new(),
            batch: Batch::new(),
            layer_starts: Vec::new(),
            goals: VecDeque::new(),
            lookup: Lookup::default(),
        };
        Search::new(run, self.limits)
    }
}

/// [`Bfs`] under way.
pub struct BfsRun<P: Space, I, G> {
    space: P,
    identity: I,
    goal: G,
    reversible: bool,
    starts: Vec<P::State>,
    pub(crate) store: Store<P::State>,
    queue: Queue,
    expander: Expander<P::State, P::Action>,
    batch: Batch<P::State, P::Action>,
    /// The first state of each layer that has been begun.
    layer_starts: Vec<Id>,
    /// Goals seen but not yet reported.
    goals: VecDeque<Id>,
    lookup: Lookup,
}

impl<P: Space, I: Identity<P::State>, G: FnMut(&P::State) -> bool> BfsRun<P, I, G> {
    /// Expands states from the front of the queue until a goal is seen or the queue is empty.
    pub(crate) fn next_goal(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<Option<Id>, Stop> {
        if !self.starts.is_empty() {
            self.add_starts(budget, observer)?;
        }
        while self.goals.is_empty() {
            let Some(parent) = self.front(budget)? else {
                return Ok(None);
            };
            budget.descend(parent.depth)?;
            if self.batch.pays(&self.store, &self.queue, observer) {
                self.expand_batch(budget)?;
            } else {
                self.expand(parent, budget, observer)?;
            }
        }
        Ok(self.goals.front().copied())
    }

    /// Makes [`next_goal`](Self::next_goal) go on past the goal that it gave.
    pub(crate) fn mark_reported(&mut self) {
        self.goals.pop_front();
    }

    /// Takes `parent` off the queue, and adds its unseen successors at the back.
    #[inline]
    fn expand(
        &mut self,
        parent: Node,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let Self {
            space,
            identity,
            store,
            expander,
            ..
        } = self;
        let count = expander.generate(space, store.state(parent.id), budget, observer)?;
        store.reserve(identity, count, budget)?;

        self.queue.pop(1);
        let mut successors = expander.expand(parent, store, budget, observer);
        while let Some(successor) = successors.next(observer) {
            let Some(id) = store.add(identity, successor.state, successors.origin, observer) else {
                continue;
            };
            if (self.goal)(store.state(id)) {
                self.goals.push_back(id);
            }
        }
        Ok(())
    }

    /// The fast path: the same as [`expand`](Self::expand), for many states at once.
    fn expand_batch(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let Self {
            space,
            identity,
            store,
            batch,
            ..
        } = self;
        batch.generate(space, self.queue.states(store), budget)?;
        let new = batch.insert(store, identity, budget)?;

        let new_states = &store.states()[new.start as usize..];
        if let Some(position) = new_states.iter().position(&mut self.goal) {
            let goal = new.start + position as Id;
            batch.cut_after(goal, &self.queue, store, identity);
            self.goals.push_back(goal);
            let later_siblings = goal + 1..store.len();
            self.test_for_goals(later_siblings);
        }
        self.queue.pop(self.batch.expanded());
        self.batch.finish(budget)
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
        add_roots(starts, Side::Forward, store, identity, budget, observer)?;
        self.test_for_goals(0..self.store.len());
        Ok(())
    }

    fn test_for_goals(&mut self, ids: Range<Id>) {
        for id in ids {
            if (self.goal)(self.store.state(id)) {
                self.goals.push_back(id);
            }
        }
    }

    /// The front of the queue, in the next layer if this one is used up.
    #[inline]
    fn front(&mut self, budget: &mut Budget) -> Result<Option<Node>, Stop> {
        let next_layer = self.queue.next_layer(&self.store);
        if self.queue.front().is_none() && !next_layer.is_empty() {
            budget.reserve(&mut self.layer_starts, 1)?;
            if self.reversible {
                self.forget_old_layers(next_layer.clone());
            }
            self.layer_starts.push(next_layer.start);
            self.queue.begin_layer(&self.store);
        }
        Ok(self.queue.front())
    }

    /// If moves can be undone, the successors of `next_layer` lie at most one layer before it.
    fn forget_old_layers(&mut self, mut next_layer: Range<Id>) {
        let Self {
            space,
            identity,
            store,
            ..
        } = self;
        debug_assert!(
            next_layer.all(|id| store.parent(id).is_none_or(|parent| {
                leads_back(space, identity, store.state(id), store.state(parent))
            })),
            "`reversible` is set, but a move cannot be undone"
        );
        store.forget_before(self.layer_starts.last().copied().unwrap_or(0));
    }
}

impl<P: Space, I: Identity<P::State>, G> BfsRun<P, I, G> {
    fn path_to(&self, id: Id) -> Result<Path<P::State, P::Action>, SpaceError> {
        let (states, actions) = replay(&self.space, &self.identity, self.store.states_to(id))?;
        Ok(Path::of_steps(states, actions, true))
    }
}

impl<P: Space, I, G> Sealed for BfsRun<P, I, G> {}

impl<P: Space, I: Identity<P::State>, G: FnMut(&P::State) -> bool> Algorithm for BfsRun<P, I, G> {
    type State = P::State;
    type Action = P::Action;
    type Cost = u32;

    fn advance<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Advance<P::State, P::Action>
    where
        O: Observer<P::State> + ?Sized,
    {
        self.lookup = Lookup::default();
        let Some(goal) = self.next_goal(budget, observer)? else {
            return Ok(None);
        };
        let path = self.path_to(goal).map_err(|error| budget.fail(error))?;
        self.mark_reported();
        Ok(Some(path))
    }
}

impl<P: Space, I: Identity<P::State>, G> Search<BfsRun<P, I, G>> {
    /// Every state reached so far with its distance from the nearest start, nearest first.
    pub fn distances(&self) -> impl Iterator<Item = (&P::State, u32)> {
        let run = &self.run;
        let unfinished = run.queue.next_layer(&run.store);
        let starts = run.layer_starts.iter().copied().chain([unfinished.start]);
        let ends = starts.clone().skip(1).chain([unfinished.end]);
        let layers = starts
            .zip(ends)
            .map(|(start, end)| &run.store.states()[start as usize..end as usize]);
        layers
            .zip(0..)
            .flat_map(|(layer, depth)| layer.iter().map(move |state| (state, depth)))
    }
}

impl<P: Space, I: Identity<P::State>, G> KeepsPaths for BfsRun<P, I, G> {
    type State = P::State;
    type Path = Path<P::State, P::Action>;

    fn try_path_to(
        &self,
        state: &P::State,
        budget: &Budget,
    ) -> Option<Result<Self::Path, SpaceError>> {
        let id = self
            .lookup
            .id_of(&self.store, &self.identity, state, budget)?;
        Some(self.path_to(id))
    }
}
