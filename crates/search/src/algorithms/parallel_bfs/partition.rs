//! One thread's share of the states.

use breadth_machine::prefetch;

use super::address::{Address, Addresses};
use crate::control::{Held, bytes_of};
use crate::store::{Id, Insertion, LOOKAHEAD, Store};
use crate::{Budget, Identity, Stop};

/// What one chunk sends to one partition in a round, and the partition's answer.
///
/// Threads write to neighbouring mailboxes at once, so each has cache lines of its own.
#[repr(align(128))]
pub(super) struct Mailbox<S> {
    pub messages: Vec<Message<S>>,
    /// The serial numbers of the messages that were kept, and where those states now are.
    pub kept: Vec<(u32, Address)>,
}

/// A successor on its way to its partition.
pub(super) struct Message<S> {
    pub state: S,
    pub hash: u64,
    pub parent: Address,
    /// Its position among all messages of its chunk.
    pub serial: u32,
}

impl<S> Mailbox<S> {
    pub fn new() -> Self {
        Self {
            messages: Vec::new(),
            kept: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.messages) + bytes_of(&self.kept)
    }
}

#[repr(align(128))]
pub(super) struct Partition<S> {
    pub number: usize,
    /// Its parents are addresses.
    pub store: Store<S>,
    /// One for each chunk.
    pub inboxes: Vec<Mailbox<S>>,
    /// This partition's part of the search's memory.
    pub held: Held,
    /// The first state of the layer being expanded, and of the next.
    layer_starts: [Id; 2],
}

impl<S> Partition<S> {
    pub fn new(number: usize, chunks: usize) -> Self {
        Self {
            number,
            store: Store::new(),
            inboxes: (0..chunks).map(|_| Mailbox::new()).collect(),
            held: Held::default(),
            layer_starts: [0; 2],
        }
    }

    /// The number of messages from the first so many chunks.
    pub fn messages(&self, chunks: usize) -> usize {
        let inboxes = self.inboxes[..chunks].iter();
        inboxes.map(|inbox| inbox.messages.len()).sum()
    }

    /// Makes room for `more` states. `budget` is a worker's, with this partition's share of memory.
    pub fn reserve(
        &mut self,
        identity: &impl Identity<S>,
        more: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        budget.held = self.held;
        let result = self.store.reserve(identity, more, budget);
        self.held = budget.held;
        result
    }

    /// Phase 2: keeps the unseen states that the first so many chunks have sent.
    pub fn keep_unseen(
        &mut self,
        identity: &impl Identity<S>,
        chunks: usize,
        addresses: Addresses,
    ) {
        let store = &mut self.store;
        for Mailbox { messages, kept } in &mut self.inboxes[..chunks] {
            kept.clear();
            // Each slot is fetched well before it is needed, so the cache misses overlap.
            for message in messages.iter().take(LOOKAHEAD) {
                store.prefetch(identity, message.hash);
            }
            let mut messages = messages.drain(..);
            while let Some(message) = messages.next() {
                if let Some(later) = messages.as_slice().get(LOOKAHEAD - 1) {
                    store.prefetch(identity, later.hash);
                }
                // Another core may have written the messages, so they are fetched too.
                if let Some(much_later) = messages.as_slice().get(3 * LOOKAHEAD) {
                    prefetch(&much_later.serial);
                }
                let parent = Some(message.parent);
                let insertion = store.insert_coded(identity, message.hash, message.state, parent);
                if let Insertion::New(id) = insertion {
                    kept.push((message.serial, addresses.join(self.number, id)));
                }
            }
        }
    }

    /// Notes that the next layer is about to be expanded. With reversible moves, its successors lie
    /// at most one layer before it.
    pub fn begin_layer(&mut self, reversible: bool) {
        let [finished, next] = self.layer_starts;
        if reversible {
            self.store.forget_before(finished);
        }
        self.layer_starts = [next, self.store.len()];
    }
}

/// All partitions, for reading.
pub(super) struct States<'a, S> {
    pub partitions: &'a [Partition<S>],
    pub addresses: Addresses,
}

impl<'a, S> States<'a, S> {
    #[inline]
    pub fn state(&self, address: Address) -> &'a S {
        let (partition, id) = self.addresses.split(address);
        self.partitions[partition].store.state(id)
    }

    pub fn parent(&self, address: Address) -> Option<Address> {
        let (partition, id) = self.addresses.split(address);
        self.partitions[partition].store.parent(id)
    }
}
