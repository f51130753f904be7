//! A census with two bits for each rank.
//!
//! 00 is unseen and 11 is done. 01 and 10 take turns as the layer being expanded and the next one. Every change only
//! sets a bit, so threads need no more than an atomic OR.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::Ranked;
use super::crew::{Crew, Result};
use crate::Successors;

const RANKS_PER_WORD: u64 = 32;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// The words that a thread takes at a time.
const SHARE: usize = 4096;
/// So many successors are looked up together, for their cache misses to overlap.
const BATCH: usize = 256;

pub fn bytes_for(ranks: u64) -> u64 {
    ranks.div_ceil(RANKS_PER_WORD) * 8
}

/// The low bit of each pair in `word` that equals `mark`.
fn marked(word: u64, mark: u64) -> u64 {
    let differences = word ^ (mark * LOW_BITS);
    !(differences | differences >> 1) & LOW_BITS
}

/// The ranks of the pairs that [`marked`] found in word number `index`.
fn ranks_in(index: usize, mut found: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let bit = (found != 0).then(|| found.trailing_zeros())?;
        found &= found - 1;
        Some(index as u64 * RANKS_PER_WORD + u64::from(bit / 2))
    })
}

struct Table(Vec<AtomicU64>);

impl Table {
    #[inline]
    fn place(&self, rank: u64) -> (&AtomicU64, u64) {
        (
            &self.0[(rank / RANKS_PER_WORD) as usize],
            rank % RANKS_PER_WORD * 2,
        )
    }

    /// Marks those of `ranks` that are unseen, and says how many they were. Empties `ranks`.
    fn mark_unseen(&self, ranks: &mut Vec<u64>, mark: u64) -> u64 {
        // Plain loads first, with no branch between them: an atomic write would wait for each miss in turn.
        let mut unseen = 0;
        for at in 0..ranks.len() {
            let (word, shift) = self.place(ranks[at]);
            ranks[unseen] = ranks[at];
            unseen += usize::from(word.load(Relaxed) >> shift & 3 == 0);
        }
        ranks.truncate(unseen);
        let is_first = |(word, shift): (&AtomicU64, u64)| {
            word.fetch_or(mark << shift, Relaxed) >> shift & 3 == 0
        };
        ranks
            .drain(..)
            .map(|rank| u64::from(is_first(self.place(rank))))
            .sum()
    }

    fn sample(&self, mark: u64, most: usize) -> Vec<u64> {
        let words = self.0.iter().enumerate();
        words
            .flat_map(|(index, word)| ranks_in(index, marked(word.load(Relaxed), mark)))
            .take(most)
            .collect()
    }
}

/// Returns the ranks of some of the farthest states.
pub fn count<P: Ranked + Sync>(space: &P, starts: &[P::State], crew: &Crew) -> Result<Vec<u64>> {
    let words = usize::try_from(space.ranks().div_ceil(RANKS_PER_WORD)).unwrap_or(usize::MAX);
    let mut table = Table(crew.allocate(words, 0)?);
    breadth_machine::prefer_huge_pages(&mut table.0);
    table.0.resize_with(words, AtomicU64::default);

    let mut mark = 0b01;
    crew.record(table.mark_unseen(
        &mut starts.iter().map(|start| space.rank(start)).collect(),
        mark,
    ));
    let mut farthest = table.sample(mark, crew.census.samples);
    while crew.goes_on() {
        let (next_share, found) = (AtomicUsize::new(0), AtomicU64::new(0));
        crew.together(|| {
            loop {
                let first = next_share.fetch_add(SHARE, Relaxed);
                if first >= words {
                    return Ok(());
                }
                found.fetch_add(
                    expand(space, &table, first..words.min(first + SHARE), mark, crew)?,
                    Relaxed,
                );
            }
        })?;
        mark ^= 0b11;
        if crew.record(found.into_inner()) {
            farthest = table.sample(mark, crew.census.samples);
        }
    }
    Ok(farthest)
}

/// Expands the states with `mark` in some words of the table. Returns the number of new states.
fn expand<P: Ranked>(
    space: &P,
    table: &Table,
    words: std::ops::Range<usize>,
    mark: u64,
    crew: &Crew,
) -> Result<u64> {
    let (mut successors, mut ranks) = (Successors::new(), Vec::with_capacity(BATCH * 2));
    let (mut expanded, mut generated, mut new) = (0, 0, 0);
    for index in words {
        let found = marked(table.0[index].load(Relaxed), mark);
        if found == 0 {
            continue;
        }
        table.0[index].fetch_or(found * 0b11, Relaxed);
        for rank in ranks_in(index, found) {
            space.successors(&space.unrank(rank), &mut successors);
        }
        expanded += found.count_ones() as usize;
        generated += successors.moves.len();
        ranks.extend(successors.drain().map(|(_, state)| space.rank(&state)));
        if ranks.len() >= BATCH {
            new += table.mark_unseen(&mut ranks, mark ^ 0b11);
        }
    }
    new += table.mark_unseen(&mut ranks, mark ^ 0b11);
    crew.spend(expanded, generated).map(|()| new)
}
