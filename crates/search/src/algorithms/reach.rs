//! Breadth-first search as an iterator.

use std::hash::Hash;

use crate::expansion::Batch;
use crate::frontier::Queue;
use crate::space::shared;
use crate::store::{Id, Store};
use crate::{Budget, ByState, Limits, Side, Stop, from_fn};

/// Every state that can be reached from `starts`, with its distance from the nearest, nearest
/// first.
///
/// It is lazy: `next` is asked only about states that have been yielded, once each, and only when
/// more states are needed. So the space may be endless. Like a `Vec`, it panics when memory runs
/// out.
///
/// ```
/// let near: Vec<_> = breadth::reach([1], |&n| [n * 2, n * 3]).take(5).collect();
/// assert_eq!(near, [(1, 0), (2, 1), (3, 1), (4, 2), (6, 2)]);
/// ```
pub fn reach<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    next: impl FnMut(&S) -> I,
) -> impl Iterator<Item = (S, u32)> {
    let mut reach = Reach {
        next,
        store: Store::new(),
        queue: Queue::new(Side::Forward),
        batch: Batch::new(),
        budget: Budget::paused(Limits::new()),
        yielded: 0,
    };
    or_panic(reach.add_all(starts));
    reach
}

struct Reach<S, F> {
    next: F,
    store: Store<S>,
    queue: Queue,
    batch: Batch<S, ()>,
    budget: Budget,
    /// How many states of the store have been yielded.
    yielded: Id,
}

impl<S: Clone + Eq + Hash, I: IntoIterator<Item = S>, F: FnMut(&S) -> I> Reach<S, F> {
    /// Expands states until the store has a new one or the queue is empty.
    #[inline]
    fn find_more(&mut self) -> Result<(), Stop> {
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
                self.queue.pop(1);
                let successors = (self.next)(self.store.state(parent.id));
                self.add_all(successors)?;
            }
        }
        Ok(())
    }

    /// There is no stopping and going on here, so states go straight into the store. That spares
    /// the list of successors, which counts when a program floods thousands of tiny regions.
    #[inline]
    fn add_all(&mut self, states: impl IntoIterator<Item = S>) -> Result<(), Stop> {
        for state in states {
            self.store
                .insert_without_parent(&ByState, state, &mut self.budget)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn expand_batch(&mut self) -> Result<(), Stop> {
        let Self {
            next,
            store,
            queue,
            batch,
            budget,
            ..
        } = self;
        batch.generate(&from_fn(shared(next)), queue.states(store), budget)?;
        batch.insert(store, &ByState, budget)?;
        queue.pop(batch.expanded());
        batch.finish(budget)
    }
}

impl<S: Clone + Eq + Hash, I: IntoIterator<Item = S>, F: FnMut(&S) -> I> Iterator for Reach<S, F> {
    type Item = (S, u32);

    #[inline]
    fn next(&mut self) -> Option<(S, u32)> {
        or_panic(self.find_more());
        let state = self.store.states().get(self.yielded as usize)?;
        self.yielded += 1;
        // Nothing is expanded while states wait to be yielded, so those are all of the next layer.
        Some((state.clone(), self.queue.layers_begun()))
    }
}

#[inline]
fn or_panic(result: Result<(), Stop>) {
    if let Err(stop) = result {
        panic!("`reach` cannot go on: {stop}");
    }
}
