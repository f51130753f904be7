//! Breadth-first search that keeps only the best of each layer.

use std::collections::VecDeque;
use std::hash::Hash;
use std::ops::Range;

use foldhash::HashSet;

use crate::identity::builder_methods;
use crate::observer::Place;
use crate::search::{Advance, Sealed};
use crate::store::{Tree, bytes_of, for_each_successor, reserve};
use crate::{
    Algorithm, Budget, ByState, Fate, Identity, Limits, Observer, Search, Side, Space, Stop,
    Successors,
};

type NoCells<P> = fn(&<P as Space>::State);

/// A layered beam: breadth-first search that keeps the best [`width`](Self::width) states of each layer, or the best
/// in each [cell](Self::cells), or both. Goals are always kept, and reported best first.
///
/// Once it has dropped a state, its paths are not proven shortest, and running dry is [`Stop::Pruned`].
///
/// ```
/// # use breadth::{Beam, Space, Successors};
/// # struct Calculator;
/// # impl Space for Calculator {
/// #     type State = u32;
/// #     type Action = ();
/// #     fn successors(&self, n: &u32, out: &mut Successors<u32, ()>) { out.push((), n + 1); out.push((), n * 3) }
/// # }
/// // Add one or triple, and prefer numbers near 100.
/// let outcome = Beam::new(Calculator, |n| n.abs_diff(100)).width(8).start([1], |&n| n == 100).run();
/// assert!(!outcome.path().unwrap().is_proven_shortest());
/// ```
#[must_use]
pub struct Beam<P, I, R, C> {
    space: P,
    identity: I,
    limits: Limits,
    rank: R,
    width: usize,
    cells: Option<C>,
}

impl<P: Space, R> Beam<P, ByState, R, NoCells<P>> {
    /// Sets up a search of `space` in which states of lower `rank` are better. Ties go to the one seen first.
    pub fn new<K: Ord>(space: P, rank: R) -> Self
    where
        R: Fn(&P::State) -> K,
    {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
            rank,
            width: usize::MAX,
            cells: None,
        }
    }
}

impl<P: Space, I, R, C> Beam<P, I, R, C> {
    builder_methods!(Beam<R, C> { rank, width, cells });

    /// Keeps at most this many states of a layer.
    pub fn width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// Keeps only the best of a layer's states in each cell, which keeps the beam varied.
    pub fn cells<L: Eq + Hash, F: Fn(&P::State) -> L>(self, cell: F) -> Beam<P, I, R, F> {
        let Self {
            space,
            identity,
            limits,
            rank,
            width,
            ..
        } = self;
        Beam {
            space,
            identity,
            limits,
            rank,
            width,
            cells: Some(cell),
        }
    }

    /// Starts from all of `starts` at once.
    pub fn start<K, L, G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> Search<BeamRun<P, I, R, C, G, K, L>>
    where
        I: Identity<P::State>,
        R: Fn(&P::State) -> K,
        C: Fn(&P::State) -> L,
        G: FnMut(&P::State) -> bool,
        K: Ord,
        L: Eq + Hash,
    {
        let run = BeamRun {
            space: self.space,
            identity: self.identity,
            rank: self.rank,
            cells: self.cells,
            goal,
            width: self.width,
            starts: starts.into_iter().collect(),
            tree: Tree::new(Side::Forward),
            successors: Successors::new(),
            queue: 0..0,
            depth: 0,
            candidates: Vec::new(),
            order: Vec::new(),
            taken_cells: HashSet::default(),
            goals: VecDeque::new(),
            first_pruned_depth: None,
        };
        Search::new(run, self.limits)
    }
}

/// [`Beam`] under way.
pub struct BeamRun<P: Space, I, R, C, G, K, L> {
    space: P,
    identity: I,
    rank: R,
    cells: Option<C>,
    goal: G,
    width: usize,
    starts: Vec<P::State>,
    tree: Tree<P::State>,
    successors: Successors<P::State, P::Action>,
    /// What is left of the layer being expanded, which is at `depth`.
    queue: Range<u32>,
    depth: u32,
    /// The layer's successors so far, each with its parent.
    candidates: Vec<(P::State, u32)>,
    /// The rank and the index of each candidate.
    order: Vec<(K, u32)>,
    taken_cells: HashSet<L>,
    goals: VecDeque<u32>,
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
    fn list_bytes(&self, budget: &Budget) -> usize {
        let cells = self.taken_cells.capacity() * (size_of::<L>() + 1);
        bytes_of(&self.candidates)
            + bytes_of(&self.order)
            + cells
            + self.candidates.len() * budget.limits.heap_per_state
    }

    /// Adds the successors of the state at the front of the queue to the candidates.
    fn expand<O: Observer<P::State> + ?Sized>(
        &mut self,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Result<(), Stop> {
        budget.descend(self.depth)?;
        budget.check()?;
        let id = self.queue.start;
        self.successors.reset(observer.is_watching());
        self.space
            .successors(self.tree.state(id), &mut self.successors);
        let more = self.successors.moves.len();
        if self.candidates.len() + more > u32::MAX as usize {
            return Err(Stop::Full);
        }
        let held = self.tree.bytes(budget) + self.list_bytes(budget);
        budget.hold(held)?;
        reserve(&mut self.candidates, more, held, budget)?;
        reserve(
            &mut self.order,
            more,
            held + bytes_of(&self.candidates),
            budget,
        )?;

        self.queue.start += 1;
        let place = self.tree.expanding(id, self.depth, observer);
        for_each_successor(
            &mut self.successors,
            place,
            budget,
            observer,
            |_, state, _| {
                self.order
                    .push(((self.rank)(&state), self.candidates.len() as u32));
                self.candidates.push((state, id));
            },
        );
        Ok(())
    }

    /// Makes the best candidates the next layer.
    fn select<O: Observer<P::State> + ?Sized>(
        &mut self,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Result<(), Stop> {
        let lists = self.list_bytes(budget);
        let Self {
            identity,
            tree,
            cells,
            goal,
            ..
        } = self;
        tree.reserve(identity, self.candidates.len(), |_| lists, budget)?;
        self.depth += 1;
        self.taken_cells.clear();
        // A stable sort is quickest here, as ranks have few different values.
        self.order.sort_by(|a, b| a.0.cmp(&b.0));
        let first = tree.len();
        for (_, index) in self.order.drain(..) {
            let (state, parent) = &self.candidates[index as usize];
            let place = Place::new(Some(*parent), self.depth);
            let is_goal = goal(state);
            let cell = cells.as_ref().map(|cell| cell(state));
            let crowded = (tree.len() - first) as usize >= self.width
                || cell
                    .as_ref()
                    .is_some_and(|cell| self.taken_cells.contains(cell));
            if is_goal || !crowded {
                if let Some(id) = tree.visit(identity, state.clone(), place, observer) {
                    self.taken_cells.extend(cell);
                    self.goals.extend(is_goal.then_some(id));
                }
            } else if self.first_pruned_depth.is_none() || observer.is_watching() {
                // Dropping a duplicate loses nothing.
                let is_duplicate = tree.contains(identity, state);
                place.report(
                    observer,
                    state,
                    if is_duplicate {
                        Fate::Duplicate
                    } else {
                        Fate::Pruned
                    },
                    None,
                );
                self.first_pruned_depth = self
                    .first_pruned_depth
                    .or((!is_duplicate).then_some(self.depth));
            }
        }
        self.candidates.clear();
        self.queue = first..tree.len();
        Ok(())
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
        if !self.starts.is_empty() {
            self.tree
                .plant(&self.identity, &mut self.starts, budget, observer)?;
            self.queue = 0..self.tree.len();
            self.goals.extend(
                self.queue
                    .clone()
                    .filter(|&id| (self.goal)(self.tree.state(id))),
            );
        }
        loop {
            if let Some(id) = self.goals.pop_front() {
                let proven = self
                    .first_pruned_depth
                    .is_none_or(|pruned| pruned >= self.depth);
                return Ok(Some(self.tree.path(
                    &self.space,
                    &self.identity,
                    id,
                    proven,
                )));
            } else if !self.queue.is_empty() {
                self.expand(budget, observer)?;
            } else if !self.candidates.is_empty() {
                self.select(budget, observer)?;
            } else {
                return if self.first_pruned_depth.is_some() {
                    Err(Stop::Pruned)
                } else {
                    Ok(None)
                };
            }
        }
    }
}
