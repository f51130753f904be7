//! A priority queue for whole numbers that compares no entries: a radix heap in base 64.
//!
//! Dijkstra's algorithm takes out priorities in rising order, so nothing in the queue is below
//! `current`, the last one taken. Write priorities as digits in base 64. An entry goes to the level
//! of the highest digit in which it differs from `current`, and there to the bucket of that digit.
//! In base 10, with `current` = 314:
//!
//! ```text
//! level 0 (31x):  314 in bucket 4,  317 in bucket 7       one priority in each bucket
//! level 1 (3xx):  320 and 328 in bucket 2,  351 in bucket 5
//! level 2 (xxx):  402 and 499 in bucket 4
//! ```
//!
//! The least entry is in the first bucket of the lowest level that has any. If that is not level 0,
//! `current` becomes the bucket's least priority, and its entries spread over the lower levels.
//! With small costs most entries go straight to level 0, as in Dial's algorithm. With costs of 0
//! and 1 two buckets are in use at a time, like the two ends of the deque in 0-1 BFS.
//!
//! A bucket is a linked list through one shared vector, so moving an entry never allocates.

use super::Entry;
use crate::space::cost::as_whole;
use crate::{Budget, Cost, Stop};

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
/// Ends a list.
const END: u32 = u32::MAX;

pub(crate) struct Buckets<C> {
    levels: Vec<Level>,
    links: Vec<Link<C>>,
    /// The list of the links that are in no bucket.
    first_free: u32,
    current: u128,
}

#[derive(Clone)]
struct Level {
    /// Bit d is set if bucket d has entries.
    occupied: u64,
    /// The first link of each bucket.
    heads: [u32; BASE],
}

struct Link<C> {
    entry: Entry<C>,
    next: u32,
}

impl<C: Cost> Buckets<C> {
    const LEVELS: usize = (size_of::<C>() * 8).div_ceil(DIGIT_BITS as usize);

    pub fn new() -> Self {
        let empty = Level {
            occupied: 0,
            heads: [END; BASE],
        };
        Self {
            levels: vec![empty; Self::LEVELS],
            links: Vec::new(),
            first_free: END,
            current: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.levels.iter().all(|level| level.occupied == 0)
    }

    #[inline]
    pub fn reserve(&mut self, more: usize, budget: &mut Budget) -> Result<(), Stop> {
        if self.links.len() + more >= END as usize {
            return Err(Stop::Full);
        }
        budget.reserve(&mut self.links, more)
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<C>) {
        let mut link = self.first_free;
        if link == END {
            link = self.links.len() as u32;
            self.links.push(Link { entry, next: END });
        } else {
            let reused = &mut self.links[link as usize];
            self.first_free = reused.next;
            reused.entry = entry;
        }
        self.put_in_bucket(link);
    }

    /// A heuristic that is not consistent can give a priority below `current`. Such an entry counts
    /// as `current`, so it comes next. A* stays right: no path through the state is cheaper than
    /// `current`, since that was the least priority of all when its parent was expanded.
    #[inline(always)]
    fn put_in_bucket(&mut self, link: u32) {
        let placed = &mut self.links[link as usize];
        let priority = as_whole(placed.entry.priority).max(self.current);
        let difference = priority ^ self.current;
        let (level, digit) = if difference < BASE as u128 {
            (0, priority as usize % BASE)
        } else {
            let level = difference.ilog2() / DIGIT_BITS;
            (level, (priority >> (level * DIGIT_BITS)) as usize % BASE)
        };
        let level = &mut self.levels[level as usize];
        placed.next = level.heads[digit];
        level.heads[digit] = link;
        level.occupied |= 1 << digit;
    }

    /// The entry of the lowest priority. Of equal ones it is usually the latest, which for A* is
    /// the one farthest along.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<Entry<C>> {
        if self.levels[0].occupied == 0 {
            self.spread_first_bucket()?;
        }
        let lowest = &self.levels[0];
        let digit = lowest.occupied.trailing_zeros() as usize % BASE;
        let higher_digits = self.current >> DIGIT_BITS << DIGIT_BITS;
        self.current = higher_digits | digit as u128;
        Some(self.links[lowest.heads[digit] as usize].entry)
    }

    /// The entries of the same bucket behind the one that [`peek`](Self::peek) just gave.
    #[inline]
    pub fn upcoming(&self) -> impl Iterator<Item = Entry<C>> {
        let head = self.levels[0].heads[self.current as usize % BASE];
        let mut next = self.links[head as usize].next;
        std::iter::from_fn(move || {
            let link = self.links.get(next as usize)?;
            next = link.next;
            Some(link.entry)
        })
    }

    /// Removes the entry that [`peek`](Self::peek) just gave.
    #[inline(always)]
    pub fn pop(&mut self) {
        let lowest = &mut self.levels[0];
        let digit = self.current as usize % BASE;
        let link = lowest.heads[digit];
        let next = std::mem::replace(&mut self.links[link as usize].next, self.first_free);
        self.first_free = link;
        lowest.heads[digit] = next;
        if next == END {
            lowest.occupied &= !(1 << digit);
        }
    }

    /// Refills level 0 from the first bucket above it. `None` if the queue is empty.
    fn spread_first_bucket(&mut self) -> Option<()> {
        let level = self.levels.iter_mut().find(|level| level.occupied != 0)?;
        let head = level.take_first_bucket();
        let mut least = u128::MAX;
        let mut link = head;
        while link != END {
            let Link { entry, next } = &self.links[link as usize];
            least = least.min(as_whole(entry.priority));
            link = *next;
        }
        self.current = least;
        self.put_list_in_buckets(head);
        Some(())
    }

    /// Sorts all entries in again, with `current` at 0.
    pub fn rewind(&mut self) {
        let mut heads = Vec::new();
        for level in &mut self.levels {
            while level.occupied != 0 {
                heads.push(level.take_first_bucket());
            }
        }
        self.current = 0;
        for head in heads {
            self.put_list_in_buckets(head);
        }
    }

    fn put_list_in_buckets(&mut self, head: u32) {
        let mut link = head;
        while link != END {
            let next = self.links[link as usize].next;
            self.put_in_bucket(link);
            link = next;
        }
    }
}

impl Level {
    /// Empties the first bucket that has entries, and returns the head of its list.
    fn take_first_bucket(&mut self) -> u32 {
        let digit = self.occupied.trailing_zeros() as usize;
        self.occupied &= !(1 << digit);
        std::mem::replace(&mut self.heads[digit], END)
    }
}
