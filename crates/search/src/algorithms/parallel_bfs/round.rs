//! One round: the three phases, and the limits between them.

use rayon::prelude::*;

use super::address::{Address, Addresses};
use super::chunk::Chunk;
use super::partition::{Letter, Mailbox, Partition, States};
use crate::store::Insertion;
use crate::{Budget, Identity, Space, Stop};

/// A round has about this many successors: enough to be worth waking the threads three times, and
/// few enough for its letters to stay in the cache.
const ROUND_SUCCESSORS: usize = 1 << 15;
/// Under a memory limit, the letters of a round take no more than this part of it.
const ROUND_SHARE_OF_MEMORY: usize = 64;
/// A round's length rests on the last round's branching. If states turn out to have far more
/// successors, the chunks stop at this many times what was planned.
const MAX_OVERSHOOT: usize = 2;
/// More chunks than threads, so that a thread that is done early can take another.
const CHUNKS_PER_THREAD: usize = 2;
const MIN_CHUNK: usize = 8;
const LONG_CHUNK: usize = 1024;
/// With fewer successors than this, the last two phases are not worth sharing out.
const MIN_SHARED_SUCCESSORS: usize = 256;

/// What the user gave.
pub(super) struct Problem<P, I, G> {
    pub space: P,
    pub identity: I,
    pub goal: G,
}

/// The partitions and the chunks, with the post between them.
pub(super) struct Rounds<S, A> {
    addresses: Addresses,
    partitions: Vec<Partition<S>>,
    chunks: Vec<Chunk<S, A>>,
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
        let max_successors = MAX_OVERSHOOT * Self::round_successors(budget) / begun + 1;
        let max_successors = budget.states_left().min(max_successors as u64);

        let states = States {
            partitions: &self.partitions,
            addresses,
        };
        for_each(&mut self.chunks[..begun], begun > 1, |number, chunk| {
            let own = parents.chunks(chunk_len).nth(number).unwrap_or_default();
            let own_budget = Budget::new(budget.limits_for_workers().states(max_successors));
            chunk.post_successors(space, identity, own, &states, own_budget);
        });

        let used = self.count_usable_chunks(begun, budget.states_left());
        let expanded: usize = self.chunks[..used].iter().map(|chunk| chunk.expanded).sum();
        let generated: usize = self.chunks[..used]
            .iter()
            .map(|chunk| chunk.generated)
            .sum();
        self.deliver(used);
        self.reserve_in(next_layer, generated, budget)?;
        self.make_room(identity, |partition| partition.letters(used), budget)?;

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

    /// How many successors a round should have.
    fn round_successors(budget: &Budget) -> usize {
        let letter_bytes = budget
            .limits
            .heap_per_state
            .saturating_add(size_of::<Letter<S>>());
        let affordable = budget.limits.memory / ROUND_SHARE_OF_MEMORY / letter_bytes;
        ROUND_SUCCESSORS.min(affordable)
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
            if chunk.stop.is_some() {
                return number + 1;
            }
        }
        begun
    }

    /// Hands the post of the first so many chunks to the partitions, for their old mailboxes.
    fn deliver(&mut self, chunks: usize) {
        for (number, chunk) in self.chunks[..chunks].iter_mut().enumerate() {
            for (partition, outbox) in self.partitions.iter_mut().zip(&mut chunk.outboxes) {
                std::mem::swap(&mut partition.inboxes[number], outbox);
            }
        }
    }

    /// Makes room in a layer. The budget's own account has only the layers, so all else is added to
    /// it meanwhile.
    fn reserve_in(
        &self,
        layer: &mut Vec<Address>,
        more: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let others = self
            .store_bytes(budget)
            .saturating_add(self.post_bytes(budget));
        budget.allocate(others)?;
        let result = budget.reserve(layer, more);
        budget.release(others);
        result
    }

    fn store_bytes(&self, budget: &Budget) -> usize {
        let each = self
            .partitions
            .iter()
            .map(|partition| budget.bytes_in(partition.held));
        each.fold(0, usize::saturating_add)
    }

    /// Makes room in each partition for so many more states. They grow side by side, each within an
    /// even share of the memory that is spare.
    fn make_room(
        &mut self,
        identity: &(impl Identity<S> + Sync),
        more: impl Fn(&Partition<S>) -> usize + Sync,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let beside_stores = budget
            .bytes_in(budget.held)
            .saturating_add(self.post_bytes(budget));
        let held = self.store_bytes(budget).saturating_add(beside_stores);
        budget.hold(held)?;
        for partition in &self.partitions {
            if partition.store.len() as usize + more(partition) >= self.addresses.max_states() {
                return Err(Stop::Full);
            }
        }
        if self
            .partitions
            .iter()
            .all(|partition| partition.store.has_room(more(partition)))
        {
            return Ok(());
        }

        let share = (budget.limits.memory - held) / self.partitions.len();
        let grow = |partition: &mut Partition<S>| {
            let before = budget.bytes_in(partition.held);
            let mut own = Budget::new(budget.limits_for_workers().memory(before + share));
            let result = partition.reserve(identity, more(partition), &mut own);
            (result, own.stats().memory.max(before))
        };
        let growths: Vec<_> = self.partitions.par_iter_mut().map(grow).collect();
        let peak: usize = growths.iter().map(|&(_, peak)| peak).sum();
        budget.hold(beside_stores + peak)?;
        growths.into_iter().try_for_each(|(result, _)| result)
    }

    /// The memory of the mailboxes. They grow while the threads run, where no limit can stop them,
    /// so under a limit a whole round's worth is set aside from the first.
    fn post_bytes(&self, budget: &Budget) -> usize {
        let inboxes = self
            .partitions
            .iter()
            .flat_map(|partition| &partition.inboxes);
        let in_partitions: usize = inboxes.map(Mailbox::bytes).sum();
        let in_chunks: usize = self.chunks.iter().map(Chunk::bytes).sum();
        let in_use = in_partitions + in_chunks;
        if !budget.limits.has_memory_limit() {
            return in_use;
        }
        // An inbox and an outbox take turns, and a vector may be twice as large as it need be.
        let letters = MAX_OVERSHOOT * Self::round_successors(budget);
        let expected = 2 * 2 * letters * size_of::<Letter<S>>();
        in_use.max(expected) + letters * budget.limits.heap_per_state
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
