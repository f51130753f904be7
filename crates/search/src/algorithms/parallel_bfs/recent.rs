//! Not sending the duplicates that are easy to spot.

use crate::Identity;
use crate::control::bytes_of;

/// Few enough to stay in a core's own cache.
const SLOTS: usize = 1 << 14;
/// Copying a larger state for each successor would cost more than it saves.
const MAX_STATE_BYTES: usize = 16;
/// Duplicates lie up to two layers back, so it takes three rounds to show what it can do.
const TRIAL_ROUNDS: u32 = 3;
const RESTING_ROUNDS: u32 = 64;

/// Some of the states that one chunk has sent lately.
///
/// A message to another core costs more than a lookup does, and most successors are duplicates of
/// states nearby. So each state that is sent also overwrites one slot here, chosen by its hash.
/// A successor that is found in its slot was sent before, and its partition would drop it anyway.
pub(super) struct Recent<S> {
    /// Empty until it is first used.
    slots: Vec<S>,
    is_in_use: bool,
    /// The rounds in a row in which it did not pay.
    poor_rounds: u32,
    rounds_to_rest: u32,
}

impl<S: Clone> Recent<S> {
    const SUITS_STATES: bool = size_of::<S>() <= MAX_STATE_BYTES && !std::mem::needs_drop::<S>();

    pub fn new() -> Self {
        Self {
            slots: Vec::new(),
            is_in_use: false,
            poor_rounds: 0,
            rounds_to_rest: 0,
        }
    }

    /// Comes into use for one round, unless it is resting. Unused slots need some state that is a
    /// duplicate for sure, and get `stored`.
    pub fn begin_round(&mut self, stored: &S) {
        if self.rounds_to_rest > 0 {
            self.rounds_to_rest -= 1;
        } else if Self::SUITS_STATES {
            self.slots.resize(SLOTS, stored.clone());
            self.is_in_use = true;
        }
    }

    /// It pays only where it spares most messages, as on a grid. Elsewhere it rests for a while.
    pub fn end_round(&mut self, generated: usize, sent: usize) {
        if self.is_in_use {
            let has_paid = sent < generated * 2 / 5;
            self.poor_rounds = if has_paid { 0 } else { self.poor_rounds + 1 };
        }
        if self.poor_rounds == TRIAL_ROUNDS {
            self.poor_rounds = 0;
            self.rounds_to_rest = RESTING_ROUNDS;
        }
        self.is_in_use = false;
    }

    /// Notes that `state` is about to be sent, and says whether it is known to have been before.
    #[inline]
    pub fn was_sent(&mut self, identity: &impl Identity<S>, state: &S, hash: u64) -> bool {
        if !(Self::SUITS_STATES && self.is_in_use) {
            return false;
        }
        // The lowest byte of the hash chooses the partition, so the bits above it are taken.
        let index = (hash >> u8::BITS) as usize % SLOTS;
        let before = std::mem::replace(&mut self.slots[index], state.clone());
        identity.same(&before, state)
    }

    /// Forgets everything. That is needed when messages were sent but never read.
    pub fn clear(&mut self) {
        self.slots.clear();
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.slots)
    }
}
