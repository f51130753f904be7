//! The observer that takes down a search's events.

use std::ops::Range;

use breadth::{Event, Fate, Observer, Side};

/// Duplicates are most of the events, and nobody follows them one by one further than this.
const ENTRIES_WITH_DUPLICATES: usize = 200_000;
/// The time of what has not happened. It is later than every other.
pub(super) const NEVER: u32 = u32::MAX;
/// Stands for `None` among the indices of nodes, in half the memory.
const NO_NODE: u32 = u32::MAX;

/// A state as the search found it.
///
/// A* may find a state again by a cheaper way, which makes another node.
#[derive(Clone, Debug)]
pub struct Node<S> {
    /// The state.
    pub state: S,
    /// Its steps from its side's start.
    pub depth: u32,
    /// The end that it was found from.
    pub side: Side,
    /// The cost of the way here.
    pub cost: f32,
    /// The heuristic's estimate of the rest of the way, or 0 if there is none.
    pub estimate: f32,
    parent: u32,
    /// The time at which it joined the frontier.
    pub(super) joined: u32,
    /// The time at which it left the frontier, or else [`NEVER`].
    pub(super) left: u32,
}

impl<S> Node<S> {
    /// The index of the node that it was found from.
    pub fn parent(&self) -> Option<usize> {
        (self.parent != NO_NODE).then_some(self.parent as usize)
    }

    /// What a priority queue orders it by.
    pub fn priority(&self) -> f32 {
        self.cost + self.estimate
    }
}

/// One event in the log. Its index there is its *time*.
#[derive(Clone, Debug)]
pub(super) enum Entry<S> {
    /// The node of this index joined the frontier.
    Found(u32),
    /// The node of this index is expanded, and its successors follow. It has left the frontier,
    /// unless the search backtracks.
    Expanded(u32),
    /// A search that backtracks took the node of this index off its stack.
    Finished(u32),
    /// This successor had been seen before.
    Duplicate(S),
}

/// A start or a successor, as the search came upon it.
pub(crate) struct Sighting<S> {
    pub state: S,
    /// Its number on its side. A state that had been seen before has none.
    pub id: Option<u32>,
    /// The number of the state that it came from.
    pub parent: Option<u32>,
    pub depth: u32,
    pub side: Side,
    pub cost: f32,
    pub estimate: f32,
}

impl<S: Clone> Sighting<S> {
    /// The one that `event` tells of, if any.
    pub(super) fn of(event: &Event<'_, S>) -> Option<Self> {
        let id = match event.fate {
            Fate::New => Some(event.id?),
            Fate::Duplicate => None,
            _ => return None,
        };
        Some(Self {
            state: event.state.clone(),
            id,
            parent: event.parent,
            depth: event.depth,
            side: event.side,
            cost: event.cost.unwrap_or(0.0) as f32,
            estimate: event.estimate.unwrap_or(0.0) as f32,
        })
    }
}

/// An observer that remembers a bounded number of states.
///
/// Each node holds the times at which it joined the frontier and left it, so the frontier of any
/// moment is known without running anything again.
///
/// A *position* in a trace counts expansions, so that two searches can share one. Its fraction
/// runs through the lines of the pseudocode in one expansion.
pub struct Trace<S> {
    pub(super) nodes: Vec<Node<S>>,
    pub(super) entries: Vec<Entry<S>>,
    /// The time at which each expansion begins.
    pub(super) expansions: Vec<u32>,
    /// The times at which a known state was found again, by a cheaper way.
    pub(super) improvements: Vec<u32>,
    pub(super) deepest: u32,
    pub(super) dearest: f32,
    /// For each side, the index of the latest node of each of the engine's ids.
    node_of_id: [Vec<u32>; 2],
    /// Whether the search ended because its frontier was empty.
    pub(crate) is_exhausted: bool,
    max_nodes: usize,
    is_cut: bool,
}

impl<S: Clone> Observer<S> for Trace<S> {
    fn observe(&mut self, event: Event<'_, S>) {
        // The cut comes between two expansions, so that the last one is whole.
        if event.fate == Fate::Expanded && self.nodes.len() >= self.max_nodes {
            self.is_cut = true;
        }
        if self.is_cut {
            return;
        }
        if let (Fate::Expanded, Some(id)) = (event.fate, event.id) {
            let index = self.node_of_id[event.side as usize][id as usize];
            self.nodes[index as usize].left = self.entries.len() as u32;
            self.add_expansion(index);
        } else if let Some(successor) = Sighting::of(&event) {
            self.add_successor(successor);
        }
    }

    /// Once the trace is full the search goes on unobserved, which is faster.
    fn is_watching(&self) -> bool {
        !self.is_cut
    }
}

impl<S> Trace<S> {
    pub(crate) fn add_successor(&mut self, successor: Sighting<S>) {
        match successor.id {
            _ if self.is_cut => {}
            Some(id) => self.add_node(successor, id as usize),
            None if self.entries.len() < ENTRIES_WITH_DUPLICATES => {
                self.entries.push(Entry::Duplicate(successor.state));
            }
            None => {}
        }
    }

    /// A search that backtracks goes on with the state of this number, which stays on its stack.
    pub(crate) fn resume(&mut self, id: usize) {
        self.add_expansion(self.node_of_id[Side::Forward as usize][id]);
    }

    /// It takes that state off its stack.
    pub(crate) fn finish(&mut self, id: usize) {
        let index = self.node_of_id[Side::Forward as usize][id];
        self.nodes[index as usize].left = self.entries.len() as u32;
        self.entries.push(Entry::Finished(index));
    }

    fn add_node(&mut self, found: Sighting<S>, id: usize) {
        let now = self.entries.len() as u32;
        let index = self.nodes.len() as u32;
        let node_of_id = &mut self.node_of_id[found.side as usize];
        let parent = match found.parent {
            Some(parent) => node_of_id[parent as usize],
            None => NO_NODE,
        };

        if node_of_id.len() <= id {
            node_of_id.resize(id + 1, NO_NODE);
        }
        // A known id means a cheaper way to a known state. Its old node leaves the frontier now,
        // unless it has left already.
        if let Some(replaced) = self.nodes.get_mut(node_of_id[id] as usize) {
            replaced.left = replaced.left.min(now);
            self.improvements.push(now);
        }
        node_of_id[id] = index;

        self.deepest = self.deepest.max(found.depth);
        self.dearest = self.dearest.max(found.cost);
        self.entries.push(Entry::Found(index));
        self.nodes.push(Node {
            state: found.state,
            depth: found.depth,
            side: found.side,
            cost: found.cost,
            estimate: found.estimate,
            parent,
            joined: now,
            left: NEVER,
        });
    }

    fn add_expansion(&mut self, index: u32) {
        self.expansions.push(self.entries.len() as u32);
        self.entries.push(Entry::Expanded(index));
    }
}

impl<S> Trace<S> {
    /// A trace that ends with the first expansion after it has `max_nodes`.
    pub fn new(max_nodes: usize) -> Self {
        Self {
            nodes: Vec::new(),
            entries: Vec::new(),
            expansions: Vec::new(),
            improvements: Vec::new(),
            deepest: 0,
            dearest: 0.0,
            node_of_id: Default::default(),
            is_exhausted: false,
            max_nodes,
            is_cut: false,
        }
    }

    /// Whether the search went on beyond what is remembered.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Whether `position` stands for the part of the search that is not remembered.
    pub fn is_beyond(&self, position: f64) -> bool {
        self.is_cut && position >= self.end()
    }

    /// The last position.
    pub fn end(&self) -> f64 {
        self.expansions.len() as f64
    }

    /// Every node, in the order found.
    pub fn nodes(&self) -> &[Node<S>] {
        &self.nodes
    }

    /// The times of an expansion's events. After the last expansion the range is empty.
    pub(super) fn times_of(&self, expansion: usize) -> Range<u32> {
        let start_of = |expansion: usize| match self.expansions.get(expansion) {
            Some(&time) => time,
            None => self.entries.len() as u32,
        };
        start_of(expansion)..start_of(expansion + 1)
    }

    /// The node that an expansion takes from the frontier.
    pub(super) fn node_expanded_in(&self, expansion: usize) -> Option<&Node<S>> {
        let time = *self.expansions.get(expansion)?;
        match self.entries[time as usize] {
            Entry::Expanded(index) => Some(&self.nodes[index as usize]),
            _ => None,
        }
    }
}
