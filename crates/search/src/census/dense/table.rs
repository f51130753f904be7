//! A table with two bits for each rank, which many workers can change at once.
//!
//! Breadth-first search needs to know four things about a state, so two bits are enough, and no
//! queue is needed: a scan of the table finds the layer to expand.
//!
//! | Bits | The state is |
//! |---|---|
//! | `00` | not seen yet |
//! | `01` | at an even distance, and not expanded yet |
//! | `10` | at an odd distance, and not expanded yet |
//! | `11` | expanded |
//!
//! Only two layers are ever waiting, the one being expanded and the next, so the parity of the
//! distance tells them apart. A state goes from `00` through `01` or `10` to `11`. Each step only
//! sets a bit, so it is one atomic OR and needs no lock.
//!
//! A word holds the entries of 32 ranks, the lowest rank in the lowest bits:
//!
//! ```text
//! rank % 32    31  …   3   2   1   0
//! word         00  …  01  11  10  01
//! ```

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::census::context::Context;
use crate::census::error::Result;

const BITS_PER_RANK: u64 = 2;
const RANKS_PER_WORD: u64 = 64 / BITS_PER_RANK;
const ENTRY_MASK: u64 = 0b11;
const UNSEEN: u64 = 0b00;
const EXPANDED: u64 = 0b11;
/// `01 01 … 01`: the low bit of every entry.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The two bits of a state that waits to be expanded.
#[derive(Clone, Copy)]
pub struct LayerMark(u64);

impl LayerMark {
    /// The mark of the starts.
    pub const FIRST: Self = Self(0b01);

    /// The mark of the next layer: `01` and `10` take turns.
    pub fn next(self) -> Self {
        Self(self.0 ^ ENTRY_MASK)
    }
}

/// The size of the table for so many ranks.
pub fn table_bytes(ranks: u64) -> u64 {
    ranks.div_ceil(RANKS_PER_WORD) * size_of::<u64>() as u64
}

pub struct TwoBitTable {
    words: Vec<AtomicU64>,
}

impl TwoBitTable {
    /// A table in which every rank is unseen, if the memory limit allows it.
    pub fn new(ranks: u64, context: &Context) -> Result<Self> {
        let len = usize::try_from(ranks.div_ceil(RANKS_PER_WORD)).unwrap_or(usize::MAX);
        let mut words = context.allocate(len, 0)?;
        breadth_machine::prefer_huge_pages(&mut words);
        words.resize_with(len, AtomicU64::default);
        Ok(Self { words })
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// The word that holds the entry of `rank`, and how far to shift it to bring that entry down.
    #[inline]
    fn locate(&self, rank: u64) -> (&AtomicU64, u64) {
        let word = &self.words[(rank / RANKS_PER_WORD) as usize];
        let shift = (rank % RANKS_PER_WORD) * BITS_PER_RANK;
        (word, shift)
    }

    /// Gives `mark` to those of `ranks` that are unseen, and says how many they were. Empties
    /// `ranks`.
    ///
    /// Nearly every look-up in a large table misses the cache, and an atomic write waits for its
    /// miss before the next can start. So a first pass only reads, which lets the processor overlap
    /// the misses, and a second pass writes to words that are then in the cache.
    pub fn mark_unseen(&self, ranks: &mut Vec<u64>, mark: LayerMark) -> u64 {
        // This is `retain` without a branch, which would be mispredicted half the time: every rank
        // is copied to the end of the kept ones, but that end moves on only past an unseen one.
        let mut kept = 0;
        for at in 0..ranks.len() {
            let (word, shift) = self.locate(ranks[at]);
            let entry = (word.load(Relaxed) >> shift) & ENTRY_MASK;
            ranks[kept] = ranks[at];
            kept += usize::from(entry == UNSEEN);
        }
        ranks.truncate(kept);

        // A rank may be here twice, or another worker may have marked it since the first pass.
        // Setting the same mark again does no harm, and only the write that found `00` counts it.
        let mut marked = 0;
        for rank in ranks.drain(..) {
            let (word, shift) = self.locate(rank);
            let before = word.fetch_or(mark.0 << shift, Relaxed);
            marked += u64::from((before >> shift) & ENTRY_MASK == UNSEEN);
        }
        marked
    }

    /// The ranks in word number `index` that have `mark`.
    ///
    /// All 32 entries are compared at once. An XOR with the mark in every entry leaves `00` exactly
    /// where the two are equal. Then each entry's high bit is ORed onto its low bit, and the low
    /// bits are inverted:
    ///
    /// ```text
    /// word                            00 01 11 10 01
    /// mark * LOW_BITS                 01 01 01 01 01
    /// differences                     01 00 10 11 00
    /// differences | differences >> 1  _1 _0 _1 _1 _0
    /// inverted, low bits only         00 01 00 00 01
    /// ```
    #[inline]
    fn find(&self, index: usize, mark: LayerMark) -> RanksInWord {
        let differences = self.words[index].load(Relaxed) ^ (mark.0 * LOW_BITS);
        RanksInWord {
            first_rank: index as u64 * RANKS_PER_WORD,
            low_bits: !(differences | (differences >> 1)) & LOW_BITS,
        }
    }

    /// Marks the ranks in word number `index` that have `mark` as expanded, and returns them.
    #[inline]
    pub fn take_marked(&self, index: usize, mark: LayerMark) -> RanksInWord {
        let found = self.find(index, mark);
        if !found.is_empty() {
            // The multiplication turns each `01` into `11`.
            self.words[index].fetch_or(found.low_bits * EXPANDED, Relaxed);
        }
        found
    }

    /// The lowest ranks that have `mark`, at most `count` of them.
    pub fn sample(&self, mark: LayerMark, count: usize) -> Vec<u64> {
        (0..self.words.len())
            .flat_map(|index| self.find(index, mark))
            .take(count)
            .collect()
    }
}

/// Some of the ranks of one word, which it yields from the lowest up.
pub struct RanksInWord {
    first_rank: u64,
    /// `01` in the entry of each rank that is still to come, and `00` in the others.
    low_bits: u64,
}

impl RanksInWord {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.low_bits == 0
    }
}

impl Iterator for RanksInWord {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        if self.is_empty() {
            return None;
        }
        let bit = u64::from(self.low_bits.trailing_zeros());
        // Subtracting one flips the lowest set bit and the zeros below it, so the AND clears it.
        self.low_bits &= self.low_bits - 1;
        Some(self.first_rank + bit / BITS_PER_RANK)
    }
}
