//! Breadth-first search.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Range;

use crate::identity::builder_methods;
use crate::search::{Advance, Sealed};
use crate::store::{Batch, Tree};
use crate::{
    Algorithm, Budget, ByState, Identity, Limits, Observer, Outcome, Path, Search, Side, Space,
    Stop, Successors,
};

/// Finds a path of the fewest steps from `start` to a state for which `goal` holds.
///
/// `next` gives the states that are one step from a state, and is called at most once for each. There is no limit, so
/// an endless space without a goal fills the memory: use [`Bfs`] to bound a search.
///
/// ```
/// let knight = |&(x, y): &(i32, i32)| {
///     [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)].map(|(dx, dy)| (x + dx, y + dy))
/// };
/// let outcome = breadth::bfs((0, 0), knight, |&square| square == (7, 7));
/// assert_eq!(outcome.path().unwrap().cost(), 6);
/// ```
pub fn bfs<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    next: impl FnMut(&S) -> I,
    goal: impl FnMut(&S) -> bool,
) -> Outcome<S, ()> {
    let mut run = Bfs::new(FromFn(RefCell::new(next), PhantomData))
        .start([start], goal)
        .run;
    match run.next_goal(&mut Budget::new(Limits::new()), &mut ()) {
        Ok(Some(id)) => {
            let states = run.tree.branch(id);
            let actions = vec![(); states.len() - 1];
            Outcome::Found(Path::of_steps(states, actions, true))
        }
        Ok(None) => Outcome::Unreachable,
        Err(stop) => Outcome::Stopped(stop),
    }
}

struct FromFn<F, S>(RefCell<F>, PhantomData<S>);

impl<S: Clone, I: IntoIterator<Item = S>, F: FnMut(&S) -> I> Space for FromFn<F, S> {
    type State = S;
    type Action = ();

    #[inline]
    fn successors(&self, state: &S, out: &mut Successors<S, ()>) {
        out.moves.extend(
            self.0.borrow_mut()(state)
                .into_iter()
                .map(|next| ((), next)),
        );
    }
}

/// Breadth-first search: finds a path of the fewest steps.
///
/// Each state is expanded once, and tested for being a goal when it is first seen. Of equally short paths, the one
/// from the first start through the first successors wins. See [`Space`] for an example.
#[must_use]
pub struct Bfs<P, I = ByState> {
    space: P,
    identity: I,
    limits: Limits,
    reversible: bool,
}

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
    builder_methods!(Bfs { reversible } with dense);

    /// Promises that every move can be undone by one move. A duplicate can then only lie in the last layers, so the
    /// hash table forgets the older ones, and is smaller and faster.
    ///
    /// A wrong promise can make the search circle until a limit stops it. Debug builds panic instead.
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
            tree: Tree::new(Side::Forward),
            batch: Batch::new(),
            layers: Vec::new(),
            queue: 0..0,
            goals: VecDeque::new(),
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
    /// States are numbered in the order found, so the tree is also the queue.
    tree: Tree<P::State>,
    batch: Batch<P::State, P::Action>,
    /// The number of the first state of each layer, up to the one being expanded.
    layers: Vec<u32>,
    /// What is left of the layer being expanded. The states after it are the next layer.
    queue: Range<u32>,
    /// Goals seen but not yet reported.
    goals: VecDeque<u32>,
}

impl<P: Space, I: Identity<P::State>, G: FnMut(&P::State) -> bool> BfsRun<P, I, G> {
    fn next_goal<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Result<Option<u32>, Stop>
    where
        O: Observer<P::State> + ?Sized,
    {
        if !self.starts.is_empty() {
            self.tree
                .plant(&self.identity, &mut self.starts, budget, observer)?;
            self.goals
                .extend((0..self.tree.len()).filter(|&id| (self.goal)(self.tree.state(id))));
        }
        while self.goals.is_empty() {
            if self.queue.is_empty() && !self.begin_layer(budget)? {
                return Ok(None);
            }
            // Take states from the front of the queue, and put their unseen successors at its back.
            let depth = self.layers.len() as u32 - 1;
            budget.descend(depth)?;
            self.batch.expand(
                (&mut self.tree, &self.identity),
                (&mut self.queue, depth),
                |state, out| self.space.successors(state, out),
                |id, state| {
                    let is_goal = (self.goal)(state);
                    if is_goal {
                        self.goals.push_back(id);
                    }
                    is_goal
                },
                |_| crate::store::bytes_of(&self.layers),
                budget,
                observer,
            )?;
        }
        Ok(self.goals.pop_front())
    }

    /// Makes the states found from the last layer the queue, and says whether there are any.
    fn begin_layer(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let layer = self.queue.end..self.tree.len();
        if layer.is_empty() {
            return Ok(false);
        }
        let held = self.tree.bytes(budget) + crate::store::bytes_of(&self.layers);
        crate::store::reserve(&mut self.layers, 1, held, budget)?;
        if self.reversible {
            debug_assert!(
                layer.clone().all(|id| self.leads_back(id)),
                "`reversible` is set, but a move cannot be undone"
            );
            self.tree
                .forget_before(self.layers.last().copied().unwrap_or(0));
        }
        self.layers.push(layer.start);
        self.queue = layer;
        Ok(true)
    }

    fn leads_back(&self, id: u32) -> bool {
        self.tree.parent(id).is_none_or(|parent| {
            let mut successors = Successors::new();
            self.space.successors(self.tree.state(id), &mut successors);
            successors
                .drain()
                .any(|(_, state)| self.identity.same(&state, self.tree.state(parent)))
        })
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
        Ok(self
            .next_goal(budget, observer)?
            .map(|id| self.tree.path(&self.space, &self.identity, id, true)))
    }
}

impl<P: Space, I: Identity<P::State>, G> Search<BfsRun<P, I, G>> {
    /// Every state reached so far with its distance from the nearest start, nearest first.
    pub fn distances(&self) -> impl Iterator<Item = (&P::State, u32)> {
        let run = &self.run;
        let starts = run.layers.iter().copied().chain([run.queue.end]);
        let ends = starts.clone().skip(1).chain([run.tree.len()]);
        starts
            .zip(ends)
            .zip(0..)
            .flat_map(move |((start, end), depth)| {
                run.tree.states()[start as usize..end as usize]
                    .iter()
                    .map(move |state| (state, depth))
            })
    }

    /// A shortest path to a state that has been reached. It takes time in proportion to the number of states.
    pub fn path_to(&self, state: &P::State) -> Option<Path<P::State, P::Action>> {
        let run = &self.run;
        Some(run.tree.path(
            &run.space,
            &run.identity,
            run.tree.scan_for(&run.identity, state)?,
            true,
        ))
    }
}
