//! The nodes that have been reached, for several threads at once.
//!
//! Threads meet after each layer, and that orders their writes. So all accesses are relaxed, and a
//! load or a store costs what it would without atomics.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use breadth::Stop;

use super::bits::{WORD_BITS, word_and_mask};
use crate::Node;
use crate::memory::zeros;

pub struct Visited {
    /// A bit for each node. It tells nothing that the depths do not, but it stays in the cache.
    words: Vec<AtomicU64>,
    /// One more than the depth of each node, and 0 for one that is not reached.
    depths_plus_one: Vec<AtomicU32>,
}

impl Visited {
    /// What it takes for so many nodes, with the bit sets of two layers.
    pub fn bytes(node_count: usize) -> usize {
        node_count * size_of::<u32>() + 3 * node_count.div_ceil(8)
    }

    pub fn new(node_count: usize) -> Result<Self, Stop> {
        let words: Vec<AtomicU64> = zeros(node_count / WORD_BITS + 1)?;
        // The bits beyond the last node are set, so that nobody takes them for nodes that are left.
        let (last_word, first_beyond) = word_and_mask(node_count as u32);
        words[last_word].store(!(first_beyond - 1), Relaxed);
        Ok(Self {
            words,
            depths_plus_one: zeros(node_count)?,
        })
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// The bits of the nodes that are not reached, in the word at `index`.
    #[inline]
    pub fn unvisited_in(&self, index: usize) -> u64 {
        self.words.get(index).map_or(0, |word| !word.load(Relaxed))
    }

    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        let (word, mask) = word_and_mask(node.0);
        self.words[word].load(Relaxed) & mask != 0
    }

    /// Adds `node` and says whether it is new, when no other thread is at work.
    #[inline]
    pub fn insert(&self, node: Node) -> bool {
        let (word, mask) = word_and_mask(node.0);
        let bits = self.words[word].load(Relaxed);
        let is_new = bits & mask == 0;
        if is_new {
            self.words[word].store(bits | mask, Relaxed);
        }
        is_new
    }

    /// The same when other threads may add it too. It is new to only one of them.
    #[inline]
    pub fn claim(&self, node: Node) -> bool {
        let (word, mask) = word_and_mask(node.0);
        !self.contains(node) && self.words[word].fetch_or(mask, Relaxed) & mask == 0
    }

    /// Adds all the nodes of a bit set.
    pub fn insert_all(&mut self, bits: &[u64]) {
        for (word, added) in self.words.iter_mut().zip(bits) {
            *word.get_mut() |= added;
        }
    }

    #[inline]
    pub fn set_depth(&self, node: Node, depth: u32) {
        self.depths_plus_one[node.index()].store(depth + 1, Relaxed);
    }

    /// One more than the depth of each node, and 0 for one that is not reached.
    pub fn into_depths(self) -> Vec<u32> {
        let depths = self.depths_plus_one.into_iter();
        depths.map(AtomicU32::into_inner).collect()
    }
}
