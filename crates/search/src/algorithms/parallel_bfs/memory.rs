//! Keeping rounds, and partitions that grow side by side, within the memory limit.

use rayon::prelude::*;

use super::address::Address;
use super::chunk::Chunk;
use super::partition::{Mailbox, Message, Partition};
use super::round::Rounds;
use crate::{Budget, Identity, Stop};

/// A round has about this many successors: enough to be worth waking the threads three times, and
/// few enough for its messages to stay in the cache.
const ROUND_SUCCESSORS: usize = 1 << 15;
/// Under a memory limit, the messages of a round take no more than this part of it.
const ROUND_SHARE_OF_MEMORY: usize = 64;
/// A round's length rests on the last round's branching. If states turn out to have far more
/// successors, the chunks stop at this many times what was planned.
const MAX_OVERSHOOT: usize = 2;

impl<S: Clone + Send + Sync, A: Send> Rounds<S, A> {
    /// How many successors a round should have.
    pub(super) fn round_successors(budget: &Budget) -> usize {
        let message_bytes = budget
            .limits
            .heap_per_state
            .saturating_add(size_of::<Message<S>>());
        let affordable = budget.limits.memory / ROUND_SHARE_OF_MEMORY / message_bytes;
        ROUND_SUCCESSORS.min(affordable)
    }

    /// How many successors each of so many chunks may generate before it stops.
    pub(super) fn max_successors_of_chunk(chunks: usize, budget: &Budget) -> u64 {
        let share = MAX_OVERSHOOT * Self::round_successors(budget) / chunks + 1;
        budget.states_left().min(share as u64)
    }

    /// Makes room in a layer. The budget's own account has only the layers, so all else is added to
    /// it meanwhile.
    pub(super) fn reserve_in(
        &self,
        layer: &mut Vec<Address>,
        more: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let others = self
            .store_bytes(budget)
            .saturating_add(self.mailbox_bytes(budget));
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
    pub(super) fn make_room(
        &mut self,
        identity: &(impl Identity<S> + Sync),
        more: impl Fn(&Partition<S>) -> usize + Sync,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let beside_stores = budget
            .bytes_in(budget.held)
            .saturating_add(self.mailbox_bytes(budget));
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
    fn mailbox_bytes(&self, budget: &Budget) -> usize {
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
        let messages = MAX_OVERSHOOT * Self::round_successors(budget);
        let expected = 2 * 2 * messages * size_of::<Message<S>>();
        in_use.max(expected) + messages * budget.limits.heap_per_state
    }
}
