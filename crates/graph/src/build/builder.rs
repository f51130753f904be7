//! All the edges of a graph, until it is built.

use std::ops::Range;

use breadth::{Budget, Limits, Stop};
use rayon::prelude::*;

use super::batch::{Batch, FIRST_TEXT_KEY, Key};
use super::clock::Clock;
use super::compress::EdgeList;
use super::error::{BuildError, MAX_EDGES, MAX_NODES};
use super::numbering::Numbering;
use crate::graph::{Direction, Graph, MAX_NUMBER, Names, Texts};
use crate::memory::bytes_of;
use crate::weight::Weights;

/// A list that grows by doubling gets huge pages only late, and pays for thousands of small ones
/// until then. So one that outgrows the first length leaps by the second. Room that is never written
/// takes no memory.
const SMALL_LIST_LEN: usize = 1 << 16;
const LEAP_LEN: usize = 1 << 22;

/// Joins batches of edges, and builds their graph.
#[derive(Debug)]
pub struct Builder {
    edges: Vec<[u32; 2]>,
    weights: Weights,
    lone_numbers: Vec<u32>,
    texts: Texts,
    declared: Range<u32>,
}

impl Builder {
    pub fn new() -> Self {
        Self {
            edges: Vec::new(),
            weights: Weights::new(),
            lone_numbers: Vec::new(),
            texts: Texts::default(),
            declared: 0..0,
        }
    }

    /// An empty batch.
    pub fn batch(&self) -> Batch {
        Batch::after(&self.texts)
    }

    /// The key of `name`, for use in `batch` only.
    #[inline]
    pub fn key(&self, batch: &mut Batch, name: &str) -> Key {
        batch.key(name, &self.texts)
    }

    /// Adds the edges of `batch` after those so far.
    pub fn append(&mut self, mut batch: Batch) -> Result<(), BuildError> {
        if self.edges.len() + batch.edges.len() > MAX_EDGES {
            return Err(BuildError::TooManyEdges);
        }
        if self.texts.len() + batch.new_texts.len() > MAX_NODES {
            return Err(BuildError::TooManyNodes);
        }
        self.adopt_texts(&mut batch);
        self.lone_numbers.append(&mut batch.lone_numbers);
        if !batch.weights.stored.is_empty() {
            make_room(&mut self.weights.stored, batch.edges.len())?;
            self.weights.fill_to(self.edges.len());
            self.weights.append(batch.weights);
        }
        make_room(&mut self.edges, batch.edges.len())?;
        self.edges.append(&mut batch.edges);
        Ok(())
    }

    /// Makes so many numbers nodes, whether or not they get edges.
    pub fn declare_numbers(&mut self, first: u32, count: u32) {
        self.declared = first..first.saturating_add(count).min(FIRST_TEXT_KEY);
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The bytes that it holds.
    pub fn memory(&self) -> usize {
        let edges = bytes_of(&self.edges) + bytes_of(&self.weights.stored);
        edges + bytes_of(&self.lone_numbers) + self.texts.memory()
    }

    /// The least and the greatest of the numbers that are used as names. It looks at every edge.
    pub fn number_range(&self) -> Option<(u32, u32)> {
        let keys = self.edges.as_flattened().par_iter();
        let keys = keys.chain(&self.lone_numbers);
        let numbers = keys.filter(|&&key| key <= MAX_NUMBER);
        let ranges = numbers.map(|&number| (number, number));
        ranges.reduce_with(|one, other| (one.0.min(other.0), one.1.max(other.1)))
    }

    /// Builds the graph within the limits on memory, which counts the builder's own, and on time.
    pub fn build(mut self, direction: Direction, limits: &Limits) -> Result<Graph, Stop> {
        let clock = Clock::start(limits);
        let mut budget = Budget::new(limits.clone());
        if !self.weights.stored.is_empty() {
            self.weights.fill_to(self.edges.len());
        }
        let list_bytes = self.memory();

        let keys = self.edges.as_flattened_mut();
        let numbering = Numbering::of(keys, &self.lone_numbers, &self.declared)?;
        budget.hold(list_bytes + numbering.memory())?;
        clock.check()?;
        numbering.replace_keys(keys);
        let names = Names {
            numbers: numbering.into_numbers(),
            texts: self.texts,
            declared: self.declared,
        };
        if names.len() > MAX_NODES {
            return Err(Stop::Full);
        }

        let list = EdgeList {
            edges: self.edges,
            weights: self.weights.stored,
            node_count: names.listed(),
        };
        budget.hold(list_bytes + names.numbers.memory() + list.memory_to_compress())?;
        let (outgoing, reversed) = list.compress(direction, &clock)?;
        Ok(Graph {
            names,
            outgoing,
            reversed,
            scale: self.weights.scale,
            similar: Default::default(),
        })
    }

    /// Adds the batch's new texts, and gives their keys in its edges the values that last.
    fn adopt_texts(&mut self, batch: &mut Batch) {
        if batch.new_texts.len() == 0 {
            return;
        }
        let key_of = |text| FIRST_TEXT_KEY + self.texts.intern(text, Texts::hash(text));
        let lasting_keys: Vec<u32> = batch.new_texts.iter().map(key_of).collect();
        for key in batch.edges.as_flattened_mut() {
            if let Some(new_text) = key.checked_sub(batch.first_new_key) {
                *key = lasting_keys[new_text as usize];
            }
        }
    }
}

/// Makes room for so many more items.
fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<(), BuildError> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    let is_large = items.len() + more > SMALL_LIST_LEN;
    let wanted = if is_large { more.max(LEAP_LEN) } else { more };
    items.try_reserve(wanted).map_err(|_| BuildError::Memory)?;
    breadth_machine::prefer_huge_pages(items);
    Ok(())
}
