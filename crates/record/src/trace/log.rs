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
    /// The time at which it was expanded or replaced, or else [`NEVER`].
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
    /// The node of this index left the frontier, and its successors follow.
    Expanded(u32),
    /// This successor had been seen before.
    Duplicate(S),
}

/// An observer that remembers a bounded number of states.
///
/// Each node holds the times at which it joined the frontier and left it, so the frontier of any
/// moment is known without running anything again.
///
/// A *position* in a trace counts expansions, so that two searches can share one. Its fraction
/// runs through the events of one expansion.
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
        match (event.fate, event.id) {
            (Fate::New, Some(id)) => self.add_node(&event, id as usize),
            (Fate::Expanded, Some(id)) => self.add_expansion(event.side, id as usize),
            (Fate::Duplicate, _) if self.entries.len() < ENTRIES_WITH_DUPLICATES => {
                self.entries.push(Entry::Duplicate(event.state.clone()));
            }
            _ => {}
        }
    }
}

impl<S: Clone> Trace<S> {
    fn add_node(&mut self, event: &Event<'_, S>, id: usize) {
        let now = self.entries.len() as u32;
        let index = self.nodes.len() as u32;
        let node_of_id = &mut self.node_of_id[event.side as usize];
        let parent = match event.parent {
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

        self.deepest = self.deepest.max(event.depth);
        let cost = event.cost.unwrap_or(0.0) as f32;
        self.dearest = self.dearest.max(cost);
        self.entries.push(Entry::Found(index));
        self.nodes.push(Node {
            state: event.state.clone(),
            depth: event.depth,
            side: event.side,
            cost,
            estimate: event.estimate.unwrap_or(0.0) as f32,
            parent,
            joined: now,
            left: NEVER,
        });
    }

    fn add_expansion(&mut self, side: Side, id: usize) {
        let now = self.entries.len() as u32;
        let index = self.node_of_id[side as usize][id];
        self.nodes[index as usize].left = now;
        self.expansions.push(now);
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

    /// The number of events that have happened by `position`.
    pub(super) fn time_at(&self, position: f64) -> u32 {
        let times = self.times_of(position.min(self.end()) as usize);
        let into_expansion = position.fract() * times.len() as f64;
        times.start + into_expansion.round() as u32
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
