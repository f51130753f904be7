//! Expanding one state.
//!
//! A search must be able to stop and go on, so an expansion has two halves. In the first,
//! [`generate`](Expander::generate) asks the space and the algorithm makes room for the successors.
//! A limit or a failure may end it there, with nothing changed. In the second, the state leaves the
//! frontier and [`expand`](Expander::expand) hands out its successors. Nothing can fail then.

use std::vec;

use crate::control::Origin;
use crate::frontier::Node;
use crate::store::Store;
use crate::{Budget, Fate, Identity, Observer, Side, Space, Stop, Successors};

/// Holds the successors of the state being expanded.
pub(crate) struct Expander<S, A> {
    successors: Successors<S, A>,
}

pub(crate) struct Successor<S, A> {
    /// Its position among the successors of its parent.
    pub index: usize,
    pub action: A,
    pub state: S,
}

impl<S, A> Expander<S, A> {
    pub fn new() -> Self {
        Self {
            successors: Successors::new(),
        }
    }

    /// Asks for the successors of `state` if the limits allow, and returns their number.
    #[inline(always)]
    pub fn generate(
        &mut self,
        space: &impl Space<State = S, Action = A>,
        state: &S,
        budget: &mut Budget,
        observer: &(impl Observer<S> + ?Sized),
    ) -> Result<usize, Stop> {
        budget.check()?;
        self.successors.reset(observer.is_watching());
        space.successors(state, &mut self.successors);
        match self.successors.take_error() {
            Ok(()) => Ok(self.successors.moves.len()),
            Err(error) => Err(budget.fail(error)),
        }
    }

    /// The successors that were just generated.
    #[inline]
    pub fn states(&self) -> impl Iterator<Item = &S> {
        self.successors.moves.iter().map(|(_, state)| state)
    }

    /// Counts and reports the expansion of `parent`, whose successors were just generated.
    #[inline(always)]
    pub fn expand(
        &mut self,
        parent: Node,
        store: &Store<S>,
        budget: &mut Budget,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> Expansion<'_, S, A> {
        if observer.is_watching() {
            observer.observe(parent.expanded(store));
        }
        self.hand_out(parent.origin_of_successors(), budget)
    }

    /// The same for an algorithm that reports the expansion itself.
    #[inline(always)]
    pub fn hand_out(&mut self, origin: Origin, budget: &mut Budget) -> Expansion<'_, S, A> {
        budget.spend(1, self.successors.moves.len() as u64);
        Expansion {
            moves: self.successors.moves.drain(..),
            rejected: self.successors.rejected.as_deref().unwrap_or_default(),
            index: 0,
            origin,
        }
    }
}

/// The successors of one state, in order.
pub(crate) struct Expansion<'a, S, A> {
    moves: vec::Drain<'a, (A, S)>,
    /// Each with the index of the successor that it comes before.
    rejected: &'a [(usize, S)],
    index: usize,
    pub origin: Origin,
}

impl<S, A> Expansion<'_, S, A> {
    /// The next successor. The observer first hears of the moves that were rejected before it.
    #[inline(always)]
    pub fn next(&mut self, observer: &mut (impl Observer<S> + ?Sized)) -> Option<Successor<S, A>> {
        let index = self.index;
        while observer.is_watching()
            && let [(before, state), later @ ..] = self.rejected
            && *before <= index
        {
            observer.observe(self.origin.event(state, Fate::Rejected, None));
            self.rejected = later;
        }
        let (action, state) = self.moves.next()?;
        self.index += 1;
        Some(Successor {
            index,
            action,
            state,
        })
    }
}

/// Moves the starts (or on the backward side, the goals) into the store.
pub(crate) fn add_roots<S>(
    roots: &mut Vec<S>,
    side: Side,
    store: &mut Store<S>,
    identity: &impl Identity<S>,
    budget: &mut Budget,
    observer: &mut (impl Observer<S> + ?Sized),
) -> Result<(), Stop> {
    store.reserve(identity, roots.len(), budget)?;
    for root in std::mem::take(roots) {
        store.add(identity, root, Origin::root(side), observer);
    }
    Ok(())
}
