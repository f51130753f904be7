//! A priority queue without comparisons: Dial's buckets, in several levels.
//!
//! Dial keeps one list, a bucket, for each key, and goes through them in order. That works because
//! a search never adds a key below the one that it took last. But large costs would need billions
//! of buckets. So only keys near the latest get a bucket each, and those further off share one, in
//! the way that a calendar has a page for each day of this month and then one for each month.
//!
//! Keys are read as numbers in base 64. An entry's level is the highest digit in which its key
//! differs from the latest, and its bucket there is that digit. In base 10, with 472 the latest:
//!
//! ```text
//! level 0    472  473  ...  479
//! level 1    48x  49x
//! level 2    5xx  6xx  ...  9xx
//! ```
//!
//! When level 0 is empty, the first bucket of the next level is spread over those below it.

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
const BUCKETS: usize = LEVELS * DIGITS;

/// The end of a list.
const NONE: u32 = u32::MAX;

/// Which of the entries with the same key comes out first.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    OldestFirst,
    NewestFirst,
}

/// The buckets are linked lists through one vector. So the queue takes no more memory than its
/// longest frontier needs, however the entries are spread.
pub struct Buckets<T> {
    nodes: Vec<Node<T>>,
    /// The list of the nodes that are not in use.
    free: u32,
    /// For each bucket that is in use, the two ends of its list.
    lists: Box<[List; BUCKETS]>,
    /// For each level, a bit for each bucket that is in use.
    in_use: [u64; LEVELS],
    /// No key in the queue is less.
    latest: u64,
}

#[derive(Clone, Copy)]
struct Node<T> {
    key: u64,
    item: T,
    next: u32,
}

#[derive(Clone, Copy, Default)]
struct List {
    first: u32,
    last: u32,
}

impl<T: Copy> Buckets<T> {
    pub fn new() -> Self {
        Self {
            nodes: Vec::new(),
            free: NONE,
            lists: Box::new([List::default(); BUCKETS]),
            in_use: [0; LEVELS],
            latest: 0,
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.free = NONE;
        self.in_use = [0; LEVELS];
        self.latest = 0;
    }

    /// The memory that it may hold after a few more entries: growing doubles it.
    #[inline]
    pub fn bytes(&self) -> usize {
        2 * self.nodes.len() * size_of::<Node<T>>()
    }

    /// `key` must be no less than that of the entry taken last.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T, ties: Ties) {
        debug_assert!(key >= self.latest);
        let node = Node {
            key,
            item,
            next: NONE,
        };
        let mut id = self.free;
        if let Some(unused) = self.nodes.get_mut(id as usize) {
            self.free = unused.next;
            *unused = node;
        } else {
            id = self.nodes.len() as u32;
            self.nodes.push(node);
        }
        self.link(id, key, ties);
    }

    /// Takes out an entry with the least key.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        if self.in_use[0] == 0 {
            self.refill_lowest_level()?;
        }
        let digit = self.in_use[0].trailing_zeros() as usize;
        let list = &mut self.lists[digit];
        let id = list.first;
        let node = &mut self.nodes[id as usize];
        list.first = node.next;
        if node.next == NONE {
            self.in_use[0] &= !(1 << digit);
        }
        node.next = self.free;
        self.free = id;
        Some(node.item)
    }

    /// Adds a node that is in no list to the bucket for `key`.
    #[inline(always)]
    fn link(&mut self, id: u32, key: u64, ties: Ties) {
        let highest_different_bit = ((key ^ self.latest) | 1).ilog2();
        let level = highest_different_bit / DIGIT_BITS;
        let digit = (key >> (level * DIGIT_BITS)) as usize % DIGITS;
        let list = &mut self.lists[level as usize * DIGITS + digit];
        let in_use = &mut self.in_use[level as usize];
        if *in_use & (1 << digit) == 0 {
            *in_use |= 1 << digit;
            list.first = id;
            list.last = id;
        } else if ties == Ties::OldestFirst {
            self.nodes[list.last as usize].next = id;
            list.last = id;
        } else {
            self.nodes[id as usize].next = list.first;
            list.first = id;
        }
    }

    /// Spreads the first bucket that is in use over the levels below it, in its own order. Its least
    /// key becomes the latest, and so lands in level 0.
    fn refill_lowest_level(&mut self) -> Option<()> {
        let level = self.in_use.iter().position(|&bits| bits != 0)?;
        let digit = self.in_use[level].trailing_zeros() as usize;
        self.in_use[level] &= !(1 << digit);
        let first = self.lists[level * DIGITS + digit].first;

        let node_at = |id: u32| self.nodes.get(id as usize);
        let bucket = std::iter::successors(node_at(first), |node| node_at(node.next));
        self.latest = bucket.map(|node| node.key).min()?;

        let mut id = first;
        while let Some(node) = self.nodes.get_mut(id as usize) {
            let next = std::mem::replace(&mut node.next, NONE);
            let key = node.key;
            self.link(id, key, Ties::OldestFirst);
            id = next;
        }
        Some(())
    }
}
