//! A run of states in a layer, which one thread expands.

use super::address::Address;
use super::partition::{Mailbox, Message, States};
use super::recent::Recent;
use crate::control::bytes_of;
use crate::expansion::Batch;
use crate::{Budget, Identity, Space, SpaceError, Stop};

/// Marks a successor that was not kept.
const DROPPED: Address = Address::MAX;
/// A search with smaller chunks than this is not worth setting up a [`Recent`] for.
const MIN_PARENTS_FOR_RECENT: usize = 128;

#[repr(align(128))]
pub(super) struct Chunk<S, A> {
    batch: Batch<S, A>,
    recent: Recent<S>,
    /// Whether the messages of its last round were read, as `recent` takes for granted.
    was_read: bool,
    sent: usize,
    /// One for each partition.
    pub outboxes: Vec<Mailbox<S>>,
    pub expanded: usize,
    pub generated: usize,
    /// Whether a limit or a failure ended it before its last state.
    pub is_cut_short: bool,
    pub error: Option<SpaceError>,
    /// Its new states in order, and the goals among them.
    pub found: Vec<Address>,
    pub goals: Vec<Address>,
}

impl<S: Clone, A> Chunk<S, A> {
    pub fn new(partitions: usize) -> Self {
        Self {
            batch: Batch::new(),
            recent: Recent::new(),
            was_read: true,
            sent: 0,
            outboxes: (0..partitions).map(|_| Mailbox::new()).collect(),
            expanded: 0,
            generated: 0,
            is_cut_short: false,
            error: None,
            found: Vec::new(),
            goals: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        let outboxes: usize = self.outboxes.iter().map(Mailbox::bytes).sum();
        outboxes + self.recent.bytes() + bytes_of(&self.found) + bytes_of(&self.goals)
    }

    /// Phase 1: sends the successors of `parents` to their partitions, as far as `budget` allows.
    pub fn send_successors(
        &mut self,
        space: &impl Space<State = S, Action = A>,
        identity: &impl Identity<S>,
        parents: &[Address],
        states: &States<'_, S>,
        mut budget: Budget,
    ) {
        for outbox in &mut self.outboxes {
            outbox.messages.clear();
        }
        if !std::mem::replace(&mut self.was_read, false) {
            self.recent.clear();
        }
        if parents.len() >= MIN_PARENTS_FOR_RECENT && !budget.limits.has_memory_limit() {
            self.recent.begin_round(states.state(parents[0]));
        }
        self.sent = 0;
        self.is_cut_short = self
            .send_batches(space, identity, parents, states, &mut budget)
            .is_err();
        self.error = budget.take_error();
        let stats = budget.stats();
        self.expanded = stats.expanded as usize;
        self.generated = stats.generated as usize;
        self.recent.end_round(self.generated, self.sent);
    }

    fn send_batches(
        &mut self,
        space: &impl Space<State = S, Action = A>,
        identity: &impl Identity<S>,
        mut parents: &[Address],
        states: &States<'_, S>,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let outboxes = &mut self.outboxes[..];
        let addresses = states.addresses;
        while !parents.is_empty() {
            let mut serial = self.sent as u32;
            let with_states = parents.iter().map(|&parent| (parent, states.state(parent)));
            self.batch.generate(space, with_states, budget)?;
            for (state, parent) in self.batch.drain() {
                let hash = identity.code(&state);
                if self.recent.was_sent(identity, &state, hash) {
                    continue;
                }
                let message = Message {
                    state,
                    hash,
                    parent,
                    serial,
                };
                outboxes[addresses.owner(hash)].messages.push(message);
                serial += 1;
            }
            self.sent = serial as usize;
            parents = &parents[self.batch.expanded() as usize..];
            self.batch.finish(budget)?;
        }
        Ok(())
    }

    /// Phase 3: lists the successors that were kept in the order generated, and tests them for
    /// being goals. This chunk is the `number`th of the round.
    pub fn collect_new(
        &mut self,
        number: usize,
        states: &States<'_, S>,
        goal: &impl Fn(&S) -> bool,
    ) {
        self.was_read = true;
        // Each address goes to the place of its serial number, and then the gaps are closed.
        self.found.clear();
        self.found.resize(self.sent, DROPPED);
        for partition in states.partitions {
            for &(serial, address) in &partition.inboxes[number].kept {
                self.found[serial as usize] = address;
            }
        }
        // Gaps come at random, so this copies always and has no branch to mispredict.
        let mut len = 0;
        for index in 0..self.found.len() {
            let address = self.found[index];
            self.found[len] = address;
            len += usize::from(address != DROPPED);
        }
        self.found.truncate(len);

        self.goals.clear();
        let found = self.found.iter().copied();
        self.goals
            .extend(found.filter(|&address| goal(states.state(address))));
    }
}
