//! One round: the three phases, and the limits between them.

use rayon::prelude::*;

use super::address::{Address, Addresses};
use super::chunk::Chunk;
use super::partition::{Partition, States};
use crate::store::Insertion;
use crate::{Budget, Identity, Space, Stop};

/// More chunks than threads, so that a thread that is done early can take another.
const CHUNKS_PER_THREAD: usize = 2;
const MIN_CHUNK: usize = 8;
/// Chunks are made shorter than a thread's share only down to this.
const LONG_CHUNK: usize = 1024;
/// With fewer successors than this, the last two phases are not worth sharing out.
const MIN_SHARED_SUCCESSORS: usize = 256;

/// What the user gave.
pub(super) struct Problem<P, I, G> {
    pub space: P,
    pub identity: I,
    pub goal: G,
}

/// The partitions and the chunks, with the messages between them.
pub(super) struct Rounds<S, A> {
    pub addresses: Addresses,
    pub partitions: Vec<Partition<S>>,
    pub chunks: Vec<Chunk<S, A>>,
    /// The successors of a state in the last round, on average and rounded up.
    branching: Option<usize>,
}

impl<S: Clone + Send + Sync, A: Send> Rounds<S, A> {
    pub fn new(threads: usize) -> Self {
        let chunks = threads * CHUNKS_PER_THREAD;
        Self {
            addresses: Addresses::new(threads),
            partitions: (0..threads)
                .map(|number| Partition::new(number, chunks))
                .collect(),
            chunks: (0..chunks).map(|_| Chunk::new(threads)).collect(),
            branching: None,
        }
    }

    /// Expands some states from the front of `parents`, and appends what they find to
    /// `next_layer`. Returns the chunks that did it, in order.
    pub fn expand<P, I, G>(
        &mut self,
        problem: &Problem<P, I, G>,
        parents: &[Address],
        next_layer: &mut Vec<Address>,
        budget: &mut Budget,
    ) -> Result<&mut [Chunk<S, A>], Stop>
    where
        P: Space<State = S, Action = A> + Sync,
        I: Identity<S> + Sync,
        G: Fn(&S) -> bool + Sync,
    {
        let Problem {
            space,
            identity,
            goal,
        } = problem;
        let addresses = self.addresses;
        let parents = &parents[..parents.len().min(self.round_len(budget))];
        let chunk_len = self.chunk_len(parents.len());
        let begun = parents.len().div_ceil(chunk_len);
        let max_successors = Self::max_successors_of_chunk(begun, budget);

        let states = States {
            partitions: &self.partitions,
            addresses,
        };
        for_each(&mut self.chunks[..begun], begun > 1, |number, chunk| {
            let own = parents.chunks(chunk_len).nth(number).unwrap_or_default();
            let own_budget = Budget::new(budget.limits_for_workers().states(max_successors));
            chunk.send_successors(space, identity, own, &states, own_budget);
        });

        let used = self.count_usable_chunks(begun, budget.states_left());
        let expanded: usize = self.chunks[..used].iter().map(|chunk| chunk.expanded).sum();
        let generated: usize = self.chunks[..used]
            .iter()
            .map(|chunk| chunk.generated)
            .sum();
        self.deliver(used);
        self.reserve_in(next_layer, generated, budget)?;
        self.make_room(identity, |partition| partition.messages(used), budget)?;

        // Nothing can fail from here on, so a round is done whole or not at all.
        let is_shared = used > 1 && generated >= MIN_SHARED_SUCCESSORS;
        for_each(&mut self.partitions, is_shared, |_, partition| {
            partition.keep_unseen(identity, used, addresses);
        });

        let states = States {
            partitions: &self.partitions,
            addresses,
        };
        for_each(&mut self.chunks[..used], is_shared, |number, chunk| {
            chunk.collect_new(number, &states, goal);
        });

        for chunk in &self.chunks[..used] {
            next_layer.extend_from_slice(&chunk.found);
        }
        budget.spend(expanded as u64, generated as u64);
        if expanded > 0 {
            self.branching = Some(generated.div_ceil(expanded).max(1));
        }
        Ok(&mut self.chunks[..used])
    }

    /// How many states the next round may expand.
    fn round_len(&self, budget: &Budget) -> usize {
        let Some(branching) = self.branching else {
            return 1;
        };
        let len = Self::round_successors(budget) / branching;
        let slice_left = usize::try_from(budget.slice_left()).unwrap_or(usize::MAX);
        len.min(slice_left).max(1)
    }

    /// Each chunk costs every partition a cold start on its mailbox, so a small round has only one
    /// for each thread.
    fn chunk_len(&self, round_len: usize) -> usize {
        let even_share = round_len.div_ceil(self.partitions.len());
        let shorter = even_share.div_ceil(CHUNKS_PER_THREAD);
        let len = if shorter >= LONG_CHUNK {
            shorter
        } else {
            even_share
        };
        len.max(MIN_CHUNK)
    }

    /// How many of the chunks that were `begun` did only what the plain search would have done.
    ///
    /// Nothing after a chunk that stopped early can be used, as states would be skipped. Each chunk
    /// kept to the limit on states as if it were the first, so a later one is of use only if that
    /// limit is not reached by its end.
    fn count_usable_chunks(&self, begun: usize, states_left: u64) -> usize {
        let mut generated = 0;
        for (number, chunk) in self.chunks[..begun].iter().enumerate() {
            generated += chunk.generated as u64;
            if number > 0 && generated >= states_left {
                return number;
            }
            if chunk.is_cut_short {
                return number + 1;
            }
        }
        begun
    }

    /// Hands the messages of the first so many chunks to the partitions, for their old mailboxes.
    fn deliver(&mut self, chunks: usize) {
        for (number, chunk) in self.chunks[..chunks].iter_mut().enumerate() {
            for (partition, outbox) in self.partitions.iter_mut().zip(&mut chunk.outboxes) {
                std::mem::swap(&mut partition.inboxes[number], outbox);
            }
        }
    }

    /// Moves the starts into their partitions, and lists those that differ in `layer`.
    pub fn add_starts(
        &mut self,
        identity: &(impl Identity<S> + Sync),
        starts: &mut Vec<S>,
        layer: &mut Vec<Address>,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let mut counts = vec![0; self.partitions.len()];
        for start in starts.iter() {
            counts[self.addresses.owner(identity.code(start))] += 1;
        }
        self.reserve_in(layer, starts.len(), budget)?;
        self.make_room(identity, |partition| counts[partition.number], budget)?;
        for start in std::mem::take(starts) {
            let owner = self.addresses.owner(identity.code(&start));
            if let Insertion::New(id) = self.partitions[owner].store.insert(identity, start, None) {
                layer.push(self.addresses.join(owner, id));
            }
        }
        Ok(())
    }

    pub fn begin_layer(&mut self, reversible: bool) {
        for partition in &mut self.partitions {
            partition.begin_layer(reversible);
        }
    }

    pub fn states(&self) -> States<'_, S> {
        States {
            partitions: &self.partitions,
            addresses: self.addresses,
        }
    }
}

/// Does `work` on each item with its index, on all threads or on this one.
fn for_each<T: Send>(items: &mut [T], is_shared: bool, work: impl Fn(usize, &mut T) + Sync) {
    if is_shared {
        let items = items.par_iter_mut().enumerate();
        items.for_each(|(index, item)| work(index, item));
    } else {
        for (index, item) in items.iter_mut().enumerate() {
            work(index, item);
        }
    }
}
