//! The fast path of breadth-first search: expanding many states of a layer at once.
//!
//! A large search spends most of its time waiting for memory, since each successor is looked up at
//! a random place in a table that is far larger than the cache. One at a time, each lookup waits in
//! turn. So a batch first generates the successors of many states, and then inserts them all, with
//! the lookups overlapping.
//!
//! States get the same numbers and parents as they would one at a time, and what a batch did beyond
//! a goal is taken back. So the answers and the counts are those of the plain loop.

use std::ops::Range;

use crate::frontier::Queue;
use crate::store::{Id, Store};
use crate::{Budget, Identity, Observer, Space, Stop, Successors};

/// Enough states for the cache misses of their successors to overlap.
const MAX_STATES: usize = 128;
/// A batch ends early when its successors take this much memory.
const MAX_BYTES: usize = 48 << 10;
/// Below these sizes batches do not pay.
const MIN_STORE: Id = 2048;
const MIN_LAYER: usize = 8;
/// Parents are written this many at a time.
const PARENT_GROUP: usize = 8;

pub(crate) struct Batch<S, A> {
    /// For each of its states, the number of successors up to that state's last.
    ends: Vec<usize>,
    /// If the space failed on the state after the batch, the error waits in here.
    successors: Successors<S, A>,
    /// For each successor, its parent and its hash or dense index.
    parents: Vec<Id>,
    codes: Vec<u64>,
}

impl<S, A> Batch<S, A> {
    pub fn new() -> Self {
        Self {
            ends: Vec::new(),
            successors: Successors::new(),
            parents: Vec::new(),
            codes: Vec::new(),
        }
    }

    /// Whether a batch is worth its while. An observer must hear of states one at a time.
    #[inline]
    pub fn pays(
        &self,
        store: &Store<S>,
        queue: &Queue,
        observer: &(impl Observer<S> + ?Sized),
    ) -> bool {
        !observer.is_watching()
            && store.len() >= MIN_STORE
            && queue.rest_of_layer().len() >= MIN_LAYER
    }

    /// Asks for the successors of as many of `parents` as a batch takes and the limits allow.
    #[inline]
    pub fn generate<'a>(
        &mut self,
        space: &impl Space<State = S, Action = A>,
        parents: impl Iterator<Item = (Id, &'a S)>,
        budget: &mut Budget,
    ) -> Result<(), Stop>
    where
        S: 'a,
    {
        let mut next_check = budget.check_ahead(0, 0)?;
        self.ends.clear();
        self.successors.reset(false);
        self.successors.forget_error();
        let bytes_beside = size_of::<Id>() + size_of::<u64>() + size_of::<(A, S)>();
        let states_left = usize::try_from(budget.states_left()).unwrap_or(usize::MAX);
        let bytes_each = budget.limits.heap_per_state.saturating_add(bytes_beside);
        let max_successors = states_left.min(MAX_BYTES / bytes_each);

        let mut generated = 0;
        for (id, state) in parents.take(MAX_STATES) {
            space.successors(state, &mut self.successors);
            if self.successors.has_failed() {
                self.successors.moves.truncate(generated);
                break;
            }
            let end = self.successors.moves.len();
            self.set_parents(generated..end, id);
            self.ends.push(end);
            generated = end;

            // If a limit ends this batch, the next one meets it again and reports it.
            if generated >= max_successors || budget.limits.is_cancelled() {
                break;
            }
            if self.ends.len() >= next_check {
                match budget.check_ahead(self.ends.len(), generated) {
                    Ok(expanded) => next_check = expanded,
                    Err(_) => break,
                }
            }
        }
        Ok(())
    }

    /// A loop over a state's successors has a length that the processor cannot predict. Writing a
    /// whole group instead nearly always takes one turn, and the next state overwrites the excess.
    #[inline]
    fn set_parents(&mut self, successors: Range<usize>, parent: Id) {
        if self.parents.len() < successors.end + PARENT_GROUP {
            self.parents.resize(successors.end * 2 + PARENT_GROUP, 0);
        }
        let mut next = successors.start;
        while next < successors.end {
            self.parents[next..][..PARENT_GROUP].fill(parent);
            next += PARENT_GROUP;
        }
    }

    /// Adds the unseen successors to the store, and returns their numbers.
    #[inline]
    pub fn insert(
        &mut self,
        store: &mut Store<S>,
        identity: &impl Identity<S>,
        budget: &mut Budget,
    ) -> Result<Range<Id>, Stop> {
        let moves = &mut self.successors.moves;
        store.reserve(identity, moves.len(), budget)?;
        self.codes.clear();
        self.codes
            .extend(moves.iter().map(|(_, state)| identity.code(state)));
        let parents = &mut self.parents[..moves.len()];
        let first_new = store.len();
        store.insert_all(identity, moves, &self.codes, parents);
        Ok(first_new..store.len())
    }

    /// Takes back all that came after the expansion in which the new state `id` was found. The
    /// batch must be the front of `queue`.
    pub fn cut_after(
        &mut self,
        id: Id,
        queue: &Queue,
        store: &mut Store<S>,
        identity: &impl Identity<S>,
    ) {
        let parent = store.parent(id).expect("a successor has a parent");
        let mut end = id + 1;
        while end < store.len() && store.parent(end) == Some(parent) {
            end += 1;
        }
        store.truncate(identity, end);
        let first = queue.rest_of_layer().start;
        self.ends.truncate((parent - first) as usize + 1);
        self.successors.forget_error();
    }

    /// Hands out the successors, each with its parent, in place of inserting them.
    #[cfg(feature = "parallel")]
    #[inline]
    pub fn drain(&mut self) -> impl Iterator<Item = (S, Id)> {
        let states = self.successors.drain().map(|(_, state)| state);
        states.zip(self.parents.iter().copied())
    }

    /// The number of states that it has expanded.
    #[inline]
    pub fn expanded(&self) -> u32 {
        self.ends.len() as u32
    }

    /// Counts the work. A failure after the batch's states is reported only now, as the plain loop
    /// would not have met it sooner.
    #[inline]
    pub fn finish(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let expanded = self.ends.len();
        let generated = self.ends.last().copied().unwrap_or(0);
        budget.spend(expanded as u64, generated as u64);
        self.successors
            .take_error()
            .map_err(|error| budget.fail(error))
    }
}
