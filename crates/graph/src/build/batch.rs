//! Some edges, as one thread collects them.

use crate::graph::{MAX_NUMBER, Texts, plain_number};
use crate::weight::{Weight, Weights};

/// Stands for a name until the graph is built. A plain number is its own key, and the keys above
/// those are the texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(super) u32);

pub(super) const FIRST_TEXT_KEY: u32 = MAX_NUMBER + 1;

impl Key {
    /// The key of a number of at most [`MAX_NUMBER`].
    #[inline]
    pub fn number(number: u32) -> Self {
        debug_assert!(number <= MAX_NUMBER);
        Self(number)
    }
}

/// Edges that are yet to be appended to a [`Builder`](super::Builder).
///
/// The builder's texts do not change while threads fill their batches. So a batch keeps the texts
/// that are new to the builder, under keys of its own, which are corrected when it is appended.
#[derive(Debug)]
pub struct Batch {
    /// The keys at the ends of each edge.
    pub(super) edges: Vec<[u32; 2]>,
    /// Those of the first edges. The rest have none.
    pub(super) weights: Weights,
    /// Numbers that are nodes even if no edge has them.
    pub(super) lone_numbers: Vec<u32>,
    pub(super) new_texts: Texts,
    /// The key of the first of `new_texts`.
    pub(super) first_new_key: u32,
}

impl Batch {
    pub(super) fn after(known: &Texts) -> Self {
        Self {
            edges: Vec::new(),
            weights: Weights::new(),
            lone_numbers: Vec::new(),
            new_texts: Texts::default(),
            first_new_key: FIRST_TEXT_KEY + known.len() as u32,
        }
    }

    #[inline]
    pub(super) fn key(&mut self, name: &str, known: &Texts) -> Key {
        if let Some(number) = plain_number(name) {
            return Key(number);
        }
        let hash = Texts::hash(name);
        match known.find(name, hash) {
            // The builder may have learnt more texts since the batch began.
            Some(text) if FIRST_TEXT_KEY + text < self.first_new_key => Key(FIRST_TEXT_KEY + text),
            _ => {
                // Keys run out only past the limit on nodes, and the batch is then refused.
                let text = self.new_texts.intern(name, hash);
                Key(self.first_new_key.saturating_add(text))
            }
        }
    }

    /// Makes `key` a node, whether or not it gets an edge. A text is one as soon as it has a key.
    pub fn add_node(&mut self, key: Key) {
        if key.0 <= MAX_NUMBER {
            self.lone_numbers.push(key.0);
        }
    }

    #[inline]
    pub fn add_edge(&mut self, from: Key, to: Key) {
        self.edges.push([from.0, to.0]);
    }

    pub fn add_weighted_edge(&mut self, from: Key, to: Key, weight: Weight) {
        self.weights.fill_to(self.edges.len());
        self.weights.push(weight);
        self.add_edge(from, to);
    }

    /// Makes room for so many more edges.
    pub fn reserve(&mut self, edges: usize) {
        self.edges.reserve(edges);
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }
}
