//! From keys to nodes, which count from 0 without gaps.
//!
//! A number's node is its rank among the numbers that are used. *Small* numbers, up to a few times
//! the number of edges, are looked up in a table. Larger ones are hashed, so that one of them costs
//! no more than any other node.

use std::ops::Range;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use breadth::Stop;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::batch::FIRST_TEXT_KEY;
use crate::graph::Numbers;
use crate::memory::{bytes_of, zeros};

/// How many keys a thread takes at a time.
const CHUNK_KEYS: usize = 1 << 16;
/// Numbers are small up to this many for each end of an edge, and this many besides.
const SMALL_PER_KEY: usize = 2;
const ALWAYS_SMALL: usize = 1 << 12;
/// So many small numbers make a group, within which a rank fits in a byte.
const GROUP_LEN: usize = 1 << u8::BITS;

/// Gives each key its node.
///
/// The rank of a small number is split in two. At a byte a number, the table stays in the cache.
pub struct Numbering {
    /// For each group, how many numbers the groups before it have.
    group_ranks: Vec<u32>,
    /// For each small number, how many come before it in its group.
    ranks_in_group: Vec<u8>,
    /// The node of each large number.
    large: HashMap<u32, u32>,
    numbers: Numbers,
}

/// What a thread has noticed among its keys, beside the small numbers that it marked.
#[derive(Default)]
struct Noticed {
    /// All small numbers are below this.
    small_end: usize,
    large: HashSet<u32>,
}

impl Numbering {
    /// Finds the numbers among `keys`. Those of `lone` are nodes too, and so are the `declared` ones
    /// if they are all small.
    pub fn of(keys: &[u32], lone: &[u32], declared: &Range<u32>) -> Result<Self, Stop> {
        let small_count = (keys.len() + lone.len()).saturating_mul(SMALL_PER_KEY) + ALWAYS_SMALL;
        let marks: Vec<AtomicU8> = zeros(small_count.min(FIRST_TEXT_KEY as usize))?;
        let chunks = keys.par_chunks(CHUNK_KEYS).chain([lone]);
        let mut noticed = chunks
            .fold(Noticed::default, |noticed, keys| noticed.mark(keys, &marks))
            .reduce(Noticed::default, Noticed::union);

        let mut marks: Vec<u8> = marks.into_iter().map(AtomicU8::into_inner).collect();
        if let Some(declared_marks) = marks.get_mut(declared.start as usize..declared.end as usize)
        {
            declared_marks.fill(1);
            noticed.small_end = noticed.small_end.max(declared.end as usize);
        }
        marks.truncate(noticed.small_end);
        match unbroken_run(&marks) {
            Some(run) if noticed.large.is_empty() => Ok(Self::consecutive(run)),
            _ => Ok(Self::ranking(marks, noticed.large)),
        }
    }

    /// Numbers without gaps need no table.
    fn consecutive(run: Range<u32>) -> Self {
        Self {
            group_ranks: Vec::new(),
            ranks_in_group: Vec::new(),
            large: HashMap::default(),
            numbers: Numbers::Consecutive(run),
        }
    }

    /// `marks` has a 1 for each small number that is used.
    fn ranking(mut marks: Vec<u8>, large: HashSet<u32>) -> Self {
        let mut group_ranks = Vec::new();
        let mut numbers = Vec::new();
        for (group, first) in marks.chunks_mut(GROUP_LEN).zip((0..).step_by(GROUP_LEN)) {
            group_ranks.push(numbers.len() as u32);
            let mut members = [0; GROUP_LEN];
            let mut rank = 0;
            // Every number is written, and an unused one is written over: that needs no branch.
            for (mark, number) in group.iter_mut().zip(first..) {
                members[rank] = number;
                let is_used = std::mem::replace(mark, rank as u8);
                rank += usize::from(is_used);
            }
            numbers.extend(&members[..rank]);
        }

        let small_count = numbers.len();
        numbers.extend(large);
        numbers[small_count..].par_sort_unstable();
        let large_numbers = numbers[small_count..].iter().copied();
        Self {
            group_ranks,
            ranks_in_group: marks,
            large: large_numbers.zip(small_count as u32..).collect(),
            numbers: Numbers::of(numbers),
        }
    }

    /// About the bytes that it holds.
    pub fn memory(&self) -> usize {
        let small = bytes_of(&self.group_ranks) + bytes_of(&self.ranks_in_group);
        let large = self.large.capacity() * size_of::<(u32, u32)>();
        small + large + self.numbers.memory()
    }

    /// Puts the index of its node in the place of each key.
    pub fn replace_keys(&self, keys: &mut [u32]) {
        let number_count = self.numbers.len() as u32;
        let node_of_text = move |key: u32| number_count + (key - FIRST_TEXT_KEY);
        if let Numbers::Consecutive(Range { start, .. }) = self.numbers {
            return replace_each(keys, move |key| match key {
                FIRST_TEXT_KEY.. => node_of_text(key),
                number => number - start,
            });
        }
        let group_ranks = &self.group_ranks[..];
        let ranks_in_group = &self.ranks_in_group[..];
        replace_each(keys, move |key| match ranks_in_group.get(key as usize) {
            Some(&rank) => group_ranks[key as usize / GROUP_LEN] + u32::from(rank),
            None if key >= FIRST_TEXT_KEY => node_of_text(key),
            None => self.large[&key],
        });
    }

    pub fn into_numbers(self) -> Numbers {
        self.numbers
    }
}

impl Noticed {
    /// Marks each small number among `keys`, and keeps the large ones.
    fn mark(mut self, keys: &[u32], marks: &[AtomicU8]) -> Self {
        for &key in keys {
            match marks.get(key as usize) {
                // Writing again would take the table out of the other cores' caches.
                Some(mark) if mark.load(Relaxed) != 0 => {}
                Some(mark) => {
                    mark.store(1, Relaxed);
                    self.small_end = self.small_end.max(key as usize + 1);
                }
                None if key >= FIRST_TEXT_KEY => {}
                None => {
                    self.large.insert(key);
                }
            }
        }
        self
    }

    fn union(mut self, mut other: Self) -> Self {
        if self.large.len() < other.large.len() {
            std::mem::swap(&mut self, &mut other);
        }
        self.large.extend(other.large);
        self.small_end = self.small_end.max(other.small_end);
        self
    }
}

/// The marked numbers, if there is no gap among them. The last of `marks` is set.
fn unbroken_run(marks: &[u8]) -> Option<Range<u32>> {
    let first = marks.iter().position(|&mark| mark != 0)?;
    let has_gap = marks[first..].contains(&0);
    (!has_gap).then_some(first as u32..marks.len() as u32)
}

fn replace_each(keys: &mut [u32], node_of: impl Fn(u32) -> u32 + Sync) {
    keys.par_chunks_mut(CHUNK_KEYS).for_each(|chunk| {
        for key in chunk {
            *key = node_of(*key);
        }
    });
}
