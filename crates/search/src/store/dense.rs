//! What stands in for the hash table when states have dense indices.

use super::Id;
use super::zeroed::replace_with_zeros;
use crate::{Budget, Stop};

const WORD_BITS: u64 = u32::BITS as u64;

/// One bit for each index. It knows whether a state was seen, but not its number.
#[derive(Default)]
pub struct BitSet {
    words: Vec<u32>,
}

impl BitSet {
    /// Makes room for the indices below `len`, unless that is done.
    pub fn allocate(&mut self, len: usize, budget: &mut Budget) -> Result<(), Stop> {
        if self.words.is_empty() {
            replace_with_zeros(&mut self.words, len.div_ceil(WORD_BITS as usize), budget)?;
        }
        Ok(())
    }

    #[inline]
    pub fn contains(&self, index: u64) -> bool {
        self.words[word_of(index)] & bit_of(index) != 0
    }

    /// Adds `index`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, index: u64) -> bool {
        let word = &mut self.words[word_of(index)];
        let is_new = *word & bit_of(index) == 0;
        *word |= bit_of(index);
        is_new
    }

    /// Adds up to 64 indices. Bit i of the result says whether `indices[i]` was new.
    ///
    /// No processor can predict "new or not", and a wrong guess costs more than the lookup. So
    /// there is no branch here: the answers are gathered as bits.
    #[inline]
    pub fn insert_all(&mut self, indices: &[u64]) -> u64 {
        let words = &mut self.words[..];
        let mut answers = 0_u64;
        for &index in indices {
            let word = &mut words[word_of(index)];
            answers = answers << 1 | u64::from(*word & bit_of(index) == 0);
            *word |= bit_of(index);
        }
        // Each answer pushed the earlier ones up, so they are in reverse order.
        let unused_bits = u64::BITS - indices.len() as u32;
        answers.reverse_bits().unbounded_shr(unused_bits)
    }

    pub fn remove(&mut self, index: u64) {
        self.words[word_of(index)] &= !bit_of(index);
    }
}

#[inline]
fn word_of(index: u64) -> usize {
    (index / WORD_BITS) as usize
}

#[inline]
fn bit_of(index: u64) -> u32 {
    1 << (index % WORD_BITS)
}

/// The number of the state at each index, for a search that goes back to the states it has seen.
#[derive(Default)]
pub struct IdMap {
    /// One more than the number, or 0 for an index that was not seen.
    entries: Vec<u32>,
}

impl IdMap {
    /// Makes room for the indices below `len`, unless that is done.
    pub fn allocate(&mut self, len: usize, budget: &mut Budget) -> Result<(), Stop> {
        if self.entries.is_empty() {
            replace_with_zeros(&mut self.entries, len, budget)?;
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self, index: u64) -> Option<Id> {
        self.entries[index as usize].checked_sub(1)
    }

    #[inline]
    pub fn insert(&mut self, index: u64, id: Id) {
        self.entries[index as usize] = id + 1;
    }

    pub fn remove(&mut self, index: u64) {
        self.entries[index as usize] = 0;
    }
}
