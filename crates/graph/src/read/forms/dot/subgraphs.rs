//! The subgraphs that are open: their defaults for edges, and their nodes.
//!
//! A node belongs to every subgraph around it. So that it need not be stored for each, all
//! mentions of nodes go into one list, and a subgraph holds ranges of that list. It may have
//! several, because a subgraph with a name can be opened again.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::attributes::Attributes;
use crate::build::Key;

/// A name means the same subgraph only within the same parent, whose number comes first.
type Name<'a> = (usize, Cow<'a, str>);

#[derive(Default)]
struct Subgraph<'a> {
    number: usize,
    /// What its own `edge […]` statements have set.
    defaults: Attributes<'a>,
    mentions: Vec<Range<usize>>,
}

struct Open<'a> {
    subgraph: Subgraph<'a>,
    name: Option<Name<'a>>,
    /// The defaults of its parents.
    inherited: Attributes<'a>,
    first_mention: usize,
}

#[derive(Default)]
pub struct Subgraphs<'a> {
    /// The graph's own defaults.
    defaults: Attributes<'a>,
    /// The innermost is the last.
    open: Vec<Open<'a>>,
    closed: HashMap<Name<'a>, Subgraph<'a>>,
    mentions: Vec<Key>,
    count: usize,
}

impl<'a> Subgraphs<'a> {
    /// The bytes that a subgraph with a name takes.
    pub const BYTES_EACH: usize = 2 * size_of::<(Name, Subgraph)>();

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// The attributes that a new edge has, unless it sets its own.
    pub fn defaults(&self) -> Attributes<'a> {
        match self.open.last() {
            Some(open) => open.subgraph.defaults.or(open.inherited),
            None => self.defaults,
        }
    }

    pub fn set_defaults(&mut self, attributes: Attributes<'a>) {
        let defaults = match self.open.last_mut() {
            Some(open) => &mut open.subgraph.defaults,
            None => &mut self.defaults,
        };
        *defaults = attributes.or(*defaults);
    }

    pub fn mention(&mut self, node: Key) {
        if !self.open.is_empty() {
            self.mentions.push(node);
        }
    }

    pub fn open(&mut self, name: Option<Cow<'a, str>>) {
        let parent = self.open.last().map_or(0, |open| open.subgraph.number);
        let name = name.map(|name| (parent, name));
        let known = name.as_ref().and_then(|name| self.closed.remove(name));
        self.count += 1;
        let subgraph = known.unwrap_or_else(|| Subgraph {
            number: self.count,
            ..Subgraph::default()
        });
        self.open.push(Open {
            subgraph,
            name,
            inherited: self.defaults(),
            first_mention: self.mentions.len(),
        });
    }

    /// Closes the innermost subgraph. If it is an end of edges, gives every mention of its nodes.
    pub fn close(&mut self, is_end_of_edges: bool) -> Vec<Key> {
        let Some(open) = self.open.pop() else {
            return Vec::new();
        };
        let mut subgraph = open.subgraph;
        let latest = open.first_mention..self.mentions.len();
        if !latest.is_empty() {
            subgraph.mentions.push(latest);
        }
        let mut nodes = Vec::new();
        if is_end_of_edges {
            for range in &subgraph.mentions {
                nodes.extend_from_slice(&self.mentions[range.clone()]);
            }
        }
        if let Some(name) = open.name {
            self.closed.insert(name, subgraph);
        }
        nodes
    }
}

/// `nodes` with only the first mention of each.
pub fn distinct(mut nodes: Vec<Key>) -> Vec<Key> {
    let mut seen = HashSet::new();
    nodes.retain(|&node| seen.insert(node));
    nodes
}
