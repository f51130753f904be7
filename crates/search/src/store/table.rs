//! A hash table from states to their numbers, at four bytes a slot.
//!
//! The states themselves stay in the store. A slot is 0 when empty, and otherwise holds the number
//! of one. A table of 2ᵇ slots never has as many states as slots, so b bits are enough for that,
//! and the other 32 − b bits hold a tag: some bits of the state's hash. For b = 20:
//!
//! ```text
//!          63        44            31      20 19            0
//! hash    [ first slot |  unused  |   tag    |    unused     ]
//! slot                            [   tag    | id − first + 1]
//! ```
//!
//! A lookup starts at the first slot and steps on until it meets an empty one (linear probing).
//! Fetching a state to compare it is likely a cache miss, so that is done only if the tags agree.
//!
//! The table may leave out the states below some number, `first`. A search whose moves can be
//! undone uses that to forget old layers.

use std::ops::Range;

use breadth_machine::prefetch;

use super::Id;
use super::identity::sealed::Identity;
use super::zeroed::replace_with_zeros;
use crate::{Budget, Stop};

const MIN_SLOTS: usize = 256;
/// So many states are hashed, and their slots fetched, before the first of them is put in.
const REFILL_GROUP: usize = 64;
/// So many states are put in between two looks at the clock.
const REFILL_SLICE: usize = 256 * REFILL_GROUP;

/// How full a table gets. A collision costs a branch that the processor cannot predict, so up to
/// some size a table is only filled to a quarter, and beyond that to a half.
#[derive(Clone, Copy)]
pub enum Load {
    /// Light while the table is small enough to sit in the processor's cache.
    Usual,
    /// Light up to 16 MiB, for a search that takes more memory for each state anyway.
    Light,
}

impl Load {
    fn max_light_slots(self) -> usize {
        match self {
            Self::Usual => 1 << 17,
            Self::Light => 1 << 22,
        }
    }

    /// The number of states that a table of so many slots takes.
    fn capacity_of(self, slots: usize) -> usize {
        if slots <= self.max_light_slots() {
            slots / 4
        } else {
            slots / 2
        }
    }
}

#[derive(Default)]
pub struct Table {
    slots: Vec<u32>,
    /// A hash shifted right by this much is its first slot.
    shift: u32,
    first: usize,
    capacity: usize,
    /// The states that are yet to be put back in after a resize.
    missing: Range<usize>,
}

/// The empty slot where a state that was not found belongs.
pub struct Vacancy {
    slot: usize,
    tag: u32,
}

impl Table {
    /// The bits of a slot that hold a state's number. It also wraps an index around the end.
    #[inline]
    fn mask(&self) -> usize {
        self.slots.len() - 1
    }

    #[inline]
    fn first_slot(&self, hash: u64) -> usize {
        (hash >> self.shift) as usize
    }

    #[inline]
    fn tag(&self, hash: u64) -> u32 {
        hash as u32 & !(self.mask() as u32)
    }

    /// The table is too full once the store has this many states.
    pub fn room(&self) -> usize {
        if self.slots.is_empty() {
            0
        } else {
            self.first + self.capacity
        }
    }

    /// Whether it knows every state of the store.
    pub fn is_complete(&self) -> bool {
        !self.slots.is_empty() && self.first == 0 && self.missing.is_empty()
    }

    /// Starts fetching the slot that a hash probes first. There is none if growing has failed.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        if let Some(slot) = self.slots.get(self.first_slot(hash)) {
            prefetch(slot);
        }
    }

    /// The number of the one of `states` that is the same as `state`.
    #[inline(always)]
    pub fn find<S>(
        &self,
        identity: &impl Identity<S>,
        states: &[S],
        hash: u64,
        state: &S,
    ) -> Result<Id, Vacancy> {
        let mask = self.mask();
        let tag = self.tag(hash);
        let mut slot = self.first_slot(hash);
        loop {
            slot &= mask;
            let content = self.slots[slot];
            if content == 0 {
                return Err(Vacancy { slot, tag });
            }
            // If the tags agree they cancel out, and only the number is left.
            let number = (content ^ tag) as usize;
            if number <= mask {
                let id = self.first + number - 1;
                if identity.same(&states[id], state) {
                    return Ok(id as Id);
                }
            }
            slot += 1;
        }
    }

    /// Puts the state `id` where [`find`](Self::find) did not find it.
    #[inline]
    pub fn fill(&mut self, vacancy: Vacancy, id: usize) {
        self.slots[vacancy.slot] = vacancy.tag | (id - self.first + 1) as u32;
    }

    /// Removes the state that was put in last. Emptying a slot could cut another state off from
    /// its first slot, but only a later one, and there is none.
    pub fn remove_last(&mut self, hash: u64, id: usize) {
        let mask = self.mask();
        let number = id - self.first + 1;
        let mut slot = self.first_slot(hash);
        while self.slots[slot] as usize & mask != number {
            slot = (slot + 1) & mask;
        }
        self.slots[slot] = 0;
    }

    /// Empties the table, and sizes it for the states `kept` and `more` of them.
    /// [`refill`](Self::refill) must follow.
    pub fn resize(
        &mut self,
        kept: Range<usize>,
        more: usize,
        load: Load,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let mut wanted = kept.len() + more;
        // A table that forgets, or a small one, would soon be full again, so it gets more room.
        let forgets = kept.start > 0;
        if forgets || wanted < load.max_light_slots() / 16 {
            wanted *= 3;
        }
        let mut slots = MIN_SLOTS;
        while load.capacity_of(slots) < wanted {
            slots = slots.checked_mul(2).ok_or(Stop::Full)?;
        }
        if slots.ilog2() > u32::BITS {
            return Err(Stop::Full);
        }
        replace_with_zeros(&mut self.slots, slots, budget)?;
        self.shift = u64::BITS - slots.ilog2();
        self.first = kept.start;
        self.capacity = load.capacity_of(slots);
        self.missing = kept;
        Ok(())
    }

    /// Puts the states back in after a resize. That takes seconds for a large table, so it can be
    /// interrupted, and goes on where it was.
    pub fn refill<S>(
        &mut self,
        identity: &impl Identity<S>,
        states: &[S],
        budget: &Budget,
    ) -> Result<(), Stop> {
        while !self.missing.is_empty() {
            let end = self.missing.end.min(self.missing.start + REFILL_SLICE);
            for group in states[self.missing.start..end].chunks(REFILL_GROUP) {
                self.refill_group(identity, group);
            }
            if !self.missing.is_empty() {
                budget.check_interruption()?;
            }
        }
        Ok(())
    }

    /// The states are known to differ, so each goes into the first empty slot with no comparing.
    fn refill_group<S>(&mut self, identity: &impl Identity<S>, group: &[S]) {
        let mut hashes = [0; REFILL_GROUP];
        for (hash, state) in hashes.iter_mut().zip(group) {
            *hash = identity.hash(state);
            self.prefetch(*hash);
        }
        let mask = self.mask();
        for (id, &hash) in (self.missing.start..).zip(&hashes[..group.len()]) {
            let mut slot = self.first_slot(hash);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & mask;
            }
            let tag = self.tag(hash);
            self.fill(Vacancy { slot, tag }, id);
        }
        self.missing.start += group.len();
    }
}
