//! Handing a state's successors to an algorithm, one state at a time or in batches.

use std::ops::Range;

use super::Tree;
use crate::identity::sealed::Identity;
use crate::observer::Place;
use crate::{Budget, Fate, Observer, Stop, Successors};

/// Enough states for the cache misses of their successors to overlap.
const BATCH: usize = 128;
const STRIDE: usize = 8;
/// Below these sizes batches do not pay.
const SMALL_SEARCH: u32 = 2048;
const SMALL_QUEUE: usize = 8;

/// Counts one expansion and passes on its successors, with the rejected ones reported where they were pushed.
#[inline]
pub(crate) fn for_each_successor<S, A, O: Observer<S> + ?Sized>(
    successors: &mut Successors<S, A>,
    place: Place,
    budget: &mut Budget,
    observer: &mut O,
    mut each: impl FnMut(A, S, &mut O),
) {
    budget.spend(1, successors.moves.len() as u64);
    if !observer.is_watching() {
        successors
            .moves
            .drain(..)
            .for_each(|(action, state)| each(action, state, observer));
        return;
    }
    let mut rejected = successors
        .rejected
        .take()
        .unwrap_or_default()
        .into_iter()
        .peekable();
    for (index, (action, state)) in successors.moves.drain(..).enumerate() {
        while let Some((_, state)) = rejected.next_if(|&(before, _)| before <= index) {
            place.report(observer, &state, Fate::Rejected, None);
        }
        each(action, state, observer);
    }
    rejected.for_each(|(_, state)| place.report(observer, &state, Fate::Rejected, None));
}

/// Expands the front of a breadth-first queue.
///
/// In a large search most of the time goes into cache misses in the seen set, so several states are expanded ahead and
/// their successors inserted together. What is left of a batch when the search ends is taken back: nothing shows but
/// the speed.
pub(crate) struct Batch<S, A> {
    successors: Successors<S, A>,
    /// For each successor, its hash and the number of its parent.
    codes: Vec<u64>,
    parents: Vec<u32>,
    /// For each state of the batch, the number of successors up to its last.
    ends: [usize; BATCH],
}

impl<S: Clone, A> Batch<S, A> {
    pub fn new() -> Self {
        Self {
            successors: Successors::new(),
            codes: Vec::new(),
            parents: Vec::new(),
            ends: [0; BATCH],
        }
    }

    /// Expands at least one state from `queue`, all at `depth`, and adds their new successors to the tree. It stops
    /// after a state with a new successor for which `halts` says so.
    #[inline]
    #[expect(
        clippy::too_many_arguments,
        reason = "they are borrowed from different fields of the caller"
    )]
    pub fn expand<O: Observer<S> + ?Sized>(
        &mut self,
        (tree, identity): (&mut Tree<S>, &impl Identity<S>),
        (queue, depth): (&mut Range<u32>, u32),
        successors_of: impl Fn(&S, &mut Successors<S, A>),
        mut halts: impl FnMut(u32, &S) -> bool,
        other_bytes: impl FnOnce(&Budget) -> usize,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Result<(), Stop> {
        budget.check()?;
        self.successors.reset(observer.is_watching());
        if observer.is_watching() || tree.len() < SMALL_SEARCH || queue.len() < SMALL_QUEUE {
            successors_of(tree.state(queue.start), &mut self.successors);
            tree.reserve(identity, self.successors.moves.len(), other_bytes, budget)?;
            let place = tree.expanding(queue.start, depth, observer);
            queue.start += 1;
            for_each_successor(
                &mut self.successors,
                place,
                budget,
                observer,
                |_, state, observer| {
                    if let Some(id) = tree.visit(identity, state, place, observer) {
                        halts(id, tree.state(id));
                    }
                },
            );
            return Ok(());
        }

        let (first, states_left) = (queue.start, budget.states_left());
        let (mut size, mut generated) = (0, 0);
        for state in
            &tree.states()[first as usize..][..queue.len().min(budget.stretch()).min(BATCH)]
        {
            successors_of(state, &mut self.successors);
            let end = self.successors.moves.len();
            if self.parents.len() < end + STRIDE {
                self.parents.resize(end * 2 + STRIDE, 0);
            }
            // Writing past the end, to be overwritten by the next state, spares a loop of unpredictable length.
            while generated < end {
                self.parents[generated..][..STRIDE].fill(first + size as u32);
                generated += STRIDE;
            }
            (self.ends[size], generated) = (end, end);
            size += 1;
            if generated >= states_left {
                break;
            }
        }
        tree.reserve(identity, generated, other_bytes, budget)?;
        let first_new = tree.len();
        tree.insert_batch(
            identity,
            &mut self.successors.moves,
            &mut self.parents[..generated],
            &mut self.codes,
        );

        let mut new = tree.states()[first_new as usize..].iter().zip(first_new..);
        if let Some((_, id)) = new.find(|&(state, id)| halts(id, state)) {
            // End with this state's siblings, as if the states had been expanded one by one.
            let parent = tree.parent(id);
            let mut kept = id + 1;
            for (state, id) in new.take_while(|&(_, id)| tree.parent(id) == parent) {
                halts(id, state);
                kept = id + 1;
            }
            tree.truncate(identity, kept);
            size = parent.map_or(size, |parent| (parent - first) as usize + 1);
        }
        budget.spend(size as u64, self.ends[size - 1] as u64);
        queue.start += size as u32;
        Ok(())
    }
}
