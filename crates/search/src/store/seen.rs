//! The set of states seen so far: a bit set for dense indices, otherwise a hash table of state numbers.

use breadth_machine::{prefer_huge_pages, prefetch};

use crate::identity::sealed::Identity;
use crate::{Budget, Stop};

const MIN_SLOTS: usize = 256;
/// Below this many words the set sits in the processor's cache, where a lighter load is worth its memory.
const CACHED_WORDS: usize = 1 << 17;

/// The table holds no states. A slot is 0 when empty; otherwise its low bits (as many as number a slot) hold a
/// state's number less `base` plus one, and the bits above hold part of its hash, so that few states are compared.
#[derive(Default)]
pub struct Seen {
    words: Vec<u32>,
    base: usize,
    /// How many states the tree may hold before the table is too full.
    room: usize,
    shift: u32,
}

/// Where a state that was not found belongs.
pub struct Vacancy {
    word: usize,
    bits: u32,
}

impl Seen {
    pub fn bytes(&self) -> usize {
        super::bytes_of(&self.words)
    }

    #[inline]
    pub fn room(&self) -> usize {
        self.room
    }

    /// Starts fetching the slot that a hash will probe first.
    #[inline]
    pub fn prefetch(&self, code: u64) {
        prefetch(&self.words[(code >> self.shift) as usize]);
    }

    /// Looks for `state`. `Ok` holds its number, which a bit set does not know.
    #[inline(always)]
    pub fn find<S>(
        &self,
        identity: &impl Identity<S>,
        states: &[S],
        code: u64,
        state: &S,
    ) -> Result<Option<u32>, Vacancy> {
        if identity.dense_len().is_some() {
            let (word, bit) = ((code / 32) as usize, 1 << (code % 32));
            let bits = self.words[word];
            return if bits & bit == 0 {
                Err(Vacancy {
                    word,
                    bits: bits | bit,
                })
            } else {
                Ok(None)
            };
        }
        let mask = self.words.len() - 1;
        let tag = code as u32 & !(mask as u32);
        let mut word = (code >> self.shift) as usize;
        loop {
            let slot = self.words[word & mask];
            if slot == 0 {
                return Err(Vacancy {
                    word: word & mask,
                    bits: tag | (states.len() - self.base + 1) as u32,
                });
            }
            let offset = (slot ^ tag) as usize;
            if offset <= mask && identity.same(&states[self.base + offset - 1], state) {
                return Ok(Some((self.base + offset - 1) as u32));
            }
            word += 1;
        }
    }

    /// Records the state that is about to be pushed.
    #[inline]
    pub fn fill(&mut self, vacancy: Vacancy) {
        self.words[vacancy.word] = vacancy.bits;
    }

    /// Adds up to 64 dense indices, and returns a bit for each that was new.
    #[inline]
    pub fn mark_all(&mut self, indices: &[u64]) -> u64 {
        let (words, mut new) = (&mut self.words[..], 0_u64);
        for &index in indices {
            let (word, bit) = (&mut words[(index / 32) as usize], 1 << (index % 32));
            new = new << 1 | u64::from(*word & bit == 0);
            *word |= bit;
        }
        new.reverse_bits().unbounded_shr(64 - indices.len() as u32)
    }

    /// Removes the last of `states`. No later state has probed past its slot, so emptying that is enough.
    pub fn remove_last<S>(&mut self, identity: &impl Identity<S>, states: &[S]) {
        let code = identity.code(&states[states.len() - 1]);
        if identity.dense_len().is_some() {
            self.words[(code / 32) as usize] &= !(1 << (code % 32));
            return;
        }
        let mask = self.words.len() - 1;
        let mut word = (code >> self.shift) as usize;
        while self.words[word & mask] as usize & mask != states.len() - self.base {
            word += 1;
        }
        self.words[word & mask] = 0;
    }

    /// Starts afresh with the states from number `first` on, and room for `more`. `held` excludes this set.
    pub fn rebuild<S>(
        &mut self,
        identity: &impl Identity<S>,
        states: &[S],
        (first, more): (usize, usize),
        held: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        if let Some(len) = identity.dense_len() {
            self.allocate(len.div_ceil(32), held, budget)?;
            self.room = usize::MAX;
            return Ok(());
        }
        let live = states.len() - first + more;
        // Rebuilding would be frequent for a table that forgets, and for a small one, so both get more air.
        let wanted = if first > 0 || live < CACHED_WORDS / 16 {
            live * 3
        } else {
            live
        };
        let room_in = |slots: usize| {
            if slots <= CACHED_WORDS {
                slots / 4
            } else {
                slots / 2
            }
        };
        let mut sizes = (MIN_SLOTS.ilog2()..usize::BITS.min(33)).map(|bits| 1 << bits);
        let slots = sizes
            .find(|&slots| room_in(slots) >= wanted)
            .ok_or(Stop::Full)?;
        self.allocate(slots, held, budget)?;
        (self.base, self.room, self.shift) = (first, first + room_in(slots), 64 - slots.ilog2());
        self.refill(identity, &states[first..]);
        Ok(())
    }

    fn allocate(&mut self, words: usize, held: usize, budget: &mut Budget) -> Result<(), Stop> {
        budget.hold(held.saturating_add(words.saturating_mul(4)))?;
        if words != self.words.len() {
            // The states can rebuild the table, so the old one goes before the new one comes.
            *self = Self::default();
            self.words
                .try_reserve_exact(words)
                .map_err(|_| Stop::Memory)?;
            prefer_huge_pages(&mut self.words);
        }
        self.words.clear();
        self.words.resize(words, 0);
        Ok(())
    }

    fn refill<S>(&mut self, identity: &impl Identity<S>, states: &[S]) {
        let mask = self.words.len() - 1;
        let mut codes = [0; 64];
        let mut number = 0;
        for chunk in states.chunks(codes.len()) {
            for (code, state) in codes.iter_mut().zip(chunk) {
                *code = identity.code(state);
                self.prefetch(*code);
            }
            for &code in &codes[..chunk.len()] {
                let mut word = (code >> self.shift) as usize;
                while self.words[word & mask] != 0 {
                    word += 1;
                }
                number += 1;
                self.words[word & mask] = code as u32 & !(mask as u32) | number;
            }
        }
    }
}
