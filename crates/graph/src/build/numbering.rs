//! From keys to nodes, which count from 0 without gaps.
//!
//! A number's node is its rank among the numbers that are used. *Small* numbers, up to a few times
//! the number of edges, are marked in a bit set, where the rank is a count of bits. Larger ones are
//! hashed, so that one of them costs no more than any other node.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use breadth::Stop;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::batch::FIRST_TEXT_KEY;
use crate::bits::{WORD_BITS, ones_in, word_and_mask};
use crate::graph::Numbers;
use crate::memory::{bytes_of, zeros};

/// How many keys a thread takes at a time.
const CHUNK_KEYS: usize = 1 << 16;
/// Numbers are small up to this many for each end of an edge, and this many besides.
const SMALL_PER_KEY: usize = 2;
const ALWAYS_SMALL: usize = 1 << 12;

/// Gives each key its node.
pub struct Numbering {
    /// A bit for each small number, which is set if that is a node.
    small: Vec<u64>,
    /// For each word of `small`, the bits that are set in the words before it.
    ranks: Vec<u32>,
    /// The node of each large number.
    large: HashMap<u32, u32>,
    numbers: Numbers,
}

impl Numbering {
    /// Finds the numbers among `keys`. Those of `lone` are nodes too, and so are the `declared` ones
    /// if they are all small.
    pub fn of(keys: &[u32], lone: &[u32], declared: &Range<u32>) -> Result<Self, Stop> {
        let small_count = (keys.len() + lone.len()).saturating_mul(SMALL_PER_KEY) + ALWAYS_SMALL;
        let small_count = small_count.min(FIRST_TEXT_KEY as usize);
        let marks: Vec<AtomicU64> = zeros(small_count.div_ceil(WORD_BITS))?;
        let chunks = keys.par_chunks(CHUNK_KEYS).chain([lone]);
        let large = chunks
            .fold(HashSet::default, |mut large, chunk| {
                mark(chunk, &marks, &mut large);
                large
            })
            .reduce(HashSet::default, union);

        let mut small: Vec<u64> = marks.into_iter().map(AtomicU64::into_inner).collect();
        if declared.end as usize <= small_count {
            for number in declared.clone() {
                let (word, mask) = word_and_mask(number);
                small[word] |= mask;
            }
        }
        let used_words = small.iter().rposition(|&word| word != 0);
        small.truncate(used_words.map_or(0, |last| last + 1));
        Ok(Self::ranking(small, large))
    }

    fn ranking(small: Vec<u64>, large: HashSet<u32>) -> Self {
        let mut numbers = Vec::new();
        let mut ranks = Vec::with_capacity(small.len());
        for (index, &word) in small.iter().enumerate() {
            ranks.push(numbers.len() as u32);
            numbers.extend(ones_in(index, word));
        }

        let small_count = numbers.len();
        numbers.extend(large);
        numbers[small_count..].par_sort_unstable();
        let large_numbers = numbers[small_count..].iter().copied();
        let large = large_numbers.zip(small_count as u32..).collect();

        let numbers = match numbers[..] {
            [first, .., last] if (last - first) as usize == numbers.len() - 1 => {
                Numbers::Consecutive(first..last + 1)
            }
            _ => Numbers::Listed(numbers),
        };
        Self {
            small,
            ranks,
            large,
            numbers,
        }
    }

    /// About the bytes that it holds.
    pub fn memory(&self) -> usize {
        let tables = bytes_of(&self.small) + bytes_of(&self.ranks);
        let large = self.large.capacity() * size_of::<(u32, u32)>();
        tables + large + self.numbers.memory()
    }

    /// Puts the index of its node in the place of each key.
    pub fn replace_keys(&self, keys: &mut [u32]) {
        match &self.numbers {
            Numbers::Consecutive(range) => self.replace_with(keys, |number| number - range.start),
            Numbers::Listed(_) => self.replace_with(keys, |number| self.rank(number)),
        }
    }

    pub fn into_numbers(self) -> Numbers {
        self.numbers
    }

    fn replace_with(&self, keys: &mut [u32], rank: impl Fn(u32) -> u32 + Sync) {
        let number_count = self.numbers.len() as u32;
        keys.par_chunks_mut(CHUNK_KEYS).for_each(|chunk| {
            for key in chunk {
                *key = match key.checked_sub(FIRST_TEXT_KEY) {
                    Some(text) => number_count + text,
                    None => rank(*key),
                };
            }
        });
    }

    /// How many of the numbers are less than `number`, which is one of them.
    #[inline]
    fn rank(&self, number: u32) -> u32 {
        let (word, mask) = word_and_mask(number);
        match self.small.get(word) {
            Some(bits) => self.ranks[word] + (bits & (mask - 1)).count_ones(),
            None => self.large[&number],
        }
    }
}

/// Notes each number among `keys` in `small` or in `large`.
fn mark(keys: &[u32], small: &[AtomicU64], large: &mut HashSet<u32>) {
    for &key in keys {
        let (word, mask) = word_and_mask(key);
        if let Some(bits) = small.get(word) {
            // Most numbers have been seen before, and looking is far cheaper than an atomic write.
            if bits.load(Relaxed) & mask == 0 {
                bits.fetch_or(mask, Relaxed);
            }
        } else if key < FIRST_TEXT_KEY {
            large.insert(key);
        }
    }
}

fn union(mut one: HashSet<u32>, mut other: HashSet<u32>) -> HashSet<u32> {
    if one.len() < other.len() {
        std::mem::swap(&mut one, &mut other);
    }
    one.extend(other);
    one
}
