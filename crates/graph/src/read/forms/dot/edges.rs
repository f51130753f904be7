//! The edges of a file with their attributes, and what those mean for a search.

use std::collections::HashMap;

use super::attributes::{Attributes, WEIGHT_NAMES};
use super::header::Header;
use crate::build::Key;
use crate::read::forms::document::{Collector, is_number};
use crate::{Direction, LoadError};

struct Edge {
    tail: Key,
    head: Key,
    /// An index into [`Edges::attributes`].
    attributes: usize,
}

pub struct Edges<'a> {
    direction: Direction,
    edges: Vec<Edge>,
    /// Edges that follow each other share an entry if they can.
    attributes: Vec<Attributes<'a>>,
    /// In a strict graph, the index of the edge between two nodes.
    by_ends: Option<HashMap<(Key, Key), usize>>,
    repeats: usize,
}

impl<'a> Edges<'a> {
    pub fn new(header: &Header) -> Self {
        Self {
            direction: header.direction,
            edges: Vec::new(),
            attributes: Vec::new(),
            by_ends: header.is_strict.then(HashMap::new),
            repeats: 0,
        }
    }

    pub fn memory(&self) -> usize {
        let table = self.by_ends.as_ref().map_or(0, HashMap::capacity);
        self.edges.capacity() * size_of::<Edge>()
            + self.attributes.capacity() * size_of::<Attributes>()
            + table * size_of::<((Key, Key), usize)>()
    }

    /// Adds an edge. In a strict graph a repeat only sets its `own` attributes on the first one.
    pub fn add(&mut self, tail: Key, head: Key, own: Attributes<'a>, defaults: Attributes<'a>) {
        if let Some(index) = self.earlier(tail, head) {
            let earlier = self.attributes[self.edges[index].attributes];
            self.edges[index].attributes = self.store(own.or(earlier));
            self.repeats += 1;
            return;
        }
        if let Some(by_ends) = &mut self.by_ends {
            by_ends.insert((tail, head), self.edges.len());
        }
        let attributes = self.store(own.or(defaults));
        self.edges.push(Edge {
            tail,
            head,
            attributes,
        });
    }

    fn earlier(&self, tail: Key, head: Key) -> Option<usize> {
        let by_ends = self.by_ends.as_ref()?;
        let index = match self.direction {
            Direction::Directed => by_ends.get(&(tail, head)),
            Direction::Undirected => by_ends.get(&(tail, head)).or(by_ends.get(&(head, tail))),
        };
        index.copied()
    }

    fn store(&mut self, attributes: Attributes<'a>) -> usize {
        if self.attributes.last() != Some(&attributes) {
            self.attributes.push(attributes);
        }
        self.attributes.len() - 1
    }

    /// Hands the edges over, each the way that its arrowheads point.
    pub fn add_to(self, graph: &mut Collector) -> Result<(), LoadError> {
        let is_direction_ignored = graph.direction() == Some(Direction::Undirected);
        let weight_index = self.weight_index();
        if let Some(index) = weight_index.filter(|_| graph.wants_weights()) {
            self.note_weights(index, graph);
        }
        for edge in &self.edges {
            let attributes = &self.attributes[edge.attributes];
            let weight = weight_index.and_then(|index| attributes.weight(index));
            let dir = attributes.dir.filter(|_| !is_direction_ignored);
            let (is_forward, is_backward) = self.ways(dir, graph);
            if is_forward {
                graph.edge(edge.tail, edge.head, weight)?;
            }
            if is_backward && !(is_forward && edge.tail == edge.head) {
                graph.edge(edge.head, edge.tail, weight)?;
            }
        }
        Ok(())
    }

    /// Whether an edge with this `dir` is added as written, and whether it is added in reverse.
    fn ways(&self, dir: Option<&str>, graph: &mut Collector) -> (bool, bool) {
        let (ways, note) = match (self.direction, dir) {
            (Direction::Directed, Some("back")) => (
                (false, true),
                "an edge with dir=back was taken the way its arrow points, from right to left",
            ),
            (Direction::Directed, Some("both" | "none")) => (
                (true, true),
                "an edge with dir=both or dir=none was taken as two, one each way",
            ),
            (Direction::Undirected, Some("forward" | "back")) => (
                (true, false),
                "ignored dir=forward and dir=back, since this is a graph and not a digraph",
            ),
            _ => return (true, false),
        };
        graph.note_once(note, || note.to_owned());
        ways
    }

    /// Which of [`WEIGHT_NAMES`] holds the weights: `weight` itself, or else the first that is
    /// always a number. Failing that, one that is so at times, whose other values are then errors.
    fn weight_index(&self) -> Option<usize> {
        let values = |index: usize| {
            let attributes = self.attributes.iter();
            attributes.filter_map(move |attributes| attributes.weight(index))
        };
        if values(0).next().is_some() {
            return Some(0);
        }
        let mut numeric = (1..WEIGHT_NAMES.len()).filter(|&index| values(index).any(is_number));
        let always = numeric.clone().find(|&index| values(index).all(is_number));
        always.or_else(|| numeric.next())
    }

    fn note_weights(&self, index: usize, graph: &mut Collector) {
        if index > 0 {
            let name = WEIGHT_NAMES[index];
            graph.note(format!("took the weights from the attribute '{name}'"));
        }
        if self.repeats > 0 {
            graph.note("the graph is strict, so a repeated edge has the last weight given to it");
        }
    }
}
