//! Depth-first search. The loop is `next_goal` and `expand`.

use super::builder::{common_methods, dense_method, implement_debug};
use crate::control::{Advance, Sealed};
use crate::expansion::{Expander, add_roots, replay};
use crate::frontier::{Node, Stack};
use crate::store::{Id, Store};
use crate::{
    Algorithm, Budget, ByState, Identity, Limits, Observer, Path, Search, Side, Space, Stop,
};

/// Depth-first search: breadth-first search with a stack for the queue. Its path is not the
/// shortest.
///
/// The first start and the first successor are followed first. A state joins the stack once, when
/// it is first seen. So under a depth limit a goal may be missed that a shorter way would reach;
/// the outcome is then [`Stop::Depth`].
///
/// ```
/// let hops = breadth::from_fn(|&n: &u8| [n + 2, n + 5]);
/// let path = breadth::Dfs::new(hops).start([0], |&n| n == 10).run().into_path().unwrap();
/// assert_eq!(path.states(), [0, 2, 4, 6, 8, 10]);
/// assert!(!path.is_proven_shortest());
/// ```
#[must_use]
pub struct Dfs<P, I = ByState> {
    space: P,
    identity: I,
    limits: Limits,
}

implement_debug!(Dfs < P, I > {});

impl<P: Space> Dfs<P> {
    /// Sets up a search of `space`, which may be a reference.
    pub fn new(space: P) -> Self {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
        }
    }
}

impl<P: Space, I> Dfs<P, I> {
    common_methods!(Dfs<> {});
    dense_method!(Dfs<> {}, "one bit");

    /// Starts from each of `starts` in turn.
    pub fn start<G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> Search<DfsRun<P, I, G>>
    where
        I: Identity<P::State>,
        G: FnMut(&P::State) -> bool,
    {
        let run = DfsRun {
            space: self.space,
            identity: self.identity,
            goal,
            starts: starts.into_iter().collect(),
            store: Store::new(),
            stack: Stack::default(),
            expander: Expander::new(),
            untested: 0,
        };
        Search::new(run, self.limits)
    }
}

/// [`Dfs`] under way.
pub struct DfsRun<P: Space, I, G> {
    space: P,
    identity: I,
    goal: G,
    starts: Vec<P::State>,
    store: Store<P::State>,
    stack: Stack,
    expander: Expander<P::State, P::Action>,
    /// The first state that is not yet known to be no goal, nor reported as one.
    untested: Id,
}

impl<P: Space, I: Identity<P::State>, G: FnMut(&P::State) -> bool> DfsRun<P, I, G> {
    /// Expands states from the top of the stack until a goal is seen or the stack is empty.
    fn next_goal(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<Option<Id>, Stop> {
        if !self.starts.is_empty() {
            self.add_starts(budget, observer)?;
        }
        loop {
            while self.untested < self.store.len() {
                if (self.goal)(self.store.state(self.untested)) {
                    return Ok(Some(self.untested));
                }
                self.untested += 1;
            }
            let Some(parent) = self.stack.top(budget)? else {
                return Ok(None);
            };
            self.expand(parent, budget, observer)?;
        }
    }

    /// Takes `parent` off the stack, and pushes its unseen successors.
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
            stack,
            expander,
            ..
        } = self;
        let count = expander.generate(space, store.state(parent.id), budget, observer)?;
        store.reserve(identity, count, budget)?;
        stack.reserve(count, budget)?;

        stack.pop();
        let first_new = store.len();
        let mut successors = expander.expand(parent, store, budget, observer);
        while let Some(successor) = successors.next(observer) {
            store.add(identity, successor.state, successors.origin, observer);
        }
        stack.push_all(first_new..store.len(), parent.depth + 1);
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
            stack,
            ..
        } = self;
        stack.reserve(starts.len(), budget)?;
        add_roots(starts, Side::Forward, store, identity, budget, observer)?;
        stack.push_all(0..store.len(), 0);
        Ok(())
    }
}

impl<P: Space, I, G> Sealed for DfsRun<P, I, G> {}

impl<P: Space, I: Identity<P::State>, G: FnMut(&P::State) -> bool> Algorithm for DfsRun<P, I, G> {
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
        let replayed = replay(&self.space, &self.identity, self.store.states_to(goal));
        let (states, actions) = replayed.map_err(|error| budget.fail(error))?;
        self.untested += 1;
        Ok(Some(Path::of_steps(states, actions, false)))
    }
}
