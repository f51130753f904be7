//! Breadth-first search as an iterator.

use std::hash::Hash;

use crate::expansion::{Batch, Expander, add_roots};
use crate::frontier::{Node, Queue};
use crate::space::shared;
use crate::store::{Id, Store};
use crate::{Budget, ByState, Limits, Side, Space, Stop, from_fn};

/// Every state that can be reached from `starts`, with its distance from the nearest, nearest first.
///
/// It is lazy: `next` is asked only about states that have been yielded, once each, and only when
/// more states are needed. So the space may be endless. Like a `Vec`, it panics when memory runs out.
///
/// ```
/// let near: Vec<_> = breadth::reach([1], |&n| [n * 2, n * 3]).take(5).collect();
/// assert_eq!(near, [(1, 0), (2, 1), (3, 1), (4, 2), (6, 2)]);
/// ```
pub fn reach<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    next: impl FnMut(&S) -> I,
) -> impl Iterator<Item = (S, u32)> {
    Reach {
        space: from_fn(shared(next)),
        starts: starts.into_iter().collect(),
        store: Store::new(),
        queue: Queue::new(Side::Forward),
        expander: Expander::new(),
        batch: Batch::new(),
        budget: Budget::paused(Limits::new()),
        yielded: 0,
    }
}

struct Reach<P: Space> {
    space: P,
    starts: Vec<P::State>,
    store: Store<P::State>,
    queue: Queue,
    expander: Expander<P::State, P::Action>,
    batch: Batch<P::State, P::Action>,
    budget: Budget,
    /// How many states of the store have been yielded.
    yielded: Id,
}

impl<P: Space<State: Eq + Hash>> Reach<P> {
    /// Expands states until the store has a new one or the queue is empty.
    fn find_more(&mut self) -> Result<(), Stop> {
        if !self.starts.is_empty() {
            let Self {
                starts,
                store,
                budget,
                ..
            } = self;
            add_roots(starts, Side::Forward, store, &ByState, budget, &mut ())?;
        }
        while self.yielded == self.store.len() {
            if self.queue.front().is_none() {
                self.queue.begin_layer(&self.store);
            }
            let Some(parent) = self.queue.front() else {
                break;
            };
            if self.batch.pays(&self.store, &self.queue, &()) {
                self.expand_batch()?;
            } else {
                self.expand(parent)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn expand(&mut self, parent: Node) -> Result<(), Stop> {
        let Self {
            space,
            store,
            expander,
            budget,
            ..
        } = self;
        let count = expander.generate(space, store.state(parent.id), budget, &())?;
        store.reserve(&ByState, count, budget)?;

        self.queue.pop(1);
        for successor in expander.take_states(budget) {
            store.insert(&ByState, successor, Some(parent.id));
        }
        Ok(())
    }

    fn expand_batch(&mut self) -> Result<(), Stop> {
        let Self {
            space,
            store,
            queue,
            batch,
            budget,
            ..
        } = self;
        batch.generate(space, store, queue.rest_of_layer(), budget)?;
        batch.insert(store, &ByState, budget)?;
        batch.finish(queue, budget)
    }
}

impl<P: Space<State: Eq + Hash>> Iterator for Reach<P> {
    type Item = (P::State, u32);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.yielded == self.store.len()
            && let Err(stop) = self.find_more()
        {
            panic!("`reach` cannot go on: {stop}");
        }
        let state = self.store.states().get(self.yielded as usize)?;
        self.yielded += 1;
        // Nothing is expanded while states wait to be yielded, so those are all of the next layer.
        Some((state.clone(), self.queue.layers_begun()))
    }
}
