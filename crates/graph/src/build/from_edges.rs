//! Building a graph in a program.

use std::fmt::{Display, Write};

use breadth::{Limits, Stop};
use castaway::cast;

use super::{Batch, BuildError, Builder, Key};
use crate::graph::MAX_NUMBER;
use crate::{Direction, Graph, Weight, WeightError};

/// Edges are passed on in batches of so many, so that none is held twice for long.
const BATCH_EDGES: usize = 1 << 16;

/// Builds a [`Graph`] node by node and edge by edge. A node's name is what it is shown as, so `7`
/// and `"7"` are the same node.
///
/// ```
/// use breadth_graph::{Direction, GraphBuilder, Weight};
///
/// let mut builder = GraphBuilder::new(Direction::Directed);
/// builder.add_node("Atlantis");
/// builder.add_weighted_edge("Oslo", "Rome", Weight::try_from(2.5)?);
/// assert_eq!(builder.build()?.node_count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct GraphBuilder {
    direction: Direction,
    builder: Builder,
    batch: Batch,
    /// Room to write a name in.
    name: String,
    /// The first error is kept for `build`.
    verdict: Result<(), BuildError>,
}

impl GraphBuilder {
    /// No nodes yet.
    pub fn new(direction: Direction) -> Self {
        let builder = Builder::new();
        Self {
            direction,
            batch: builder.batch(),
            builder,
            name: String::new(),
            verdict: Ok(()),
        }
    }

    /// Adds a node, unless it is there already. The ends of an edge need not be added first.
    pub fn add_node(&mut self, name: impl Display) {
        let key = self.key(name);
        self.batch.add_node(key);
    }

    /// Adds an edge. If other edges have weights, this one counts 1.
    #[inline]
    pub fn add_edge(&mut self, from: impl Display, to: impl Display) {
        let (from, to) = self.keys_of_next_edge(from, to);
        self.batch.add_edge(from, to);
    }

    /// Adds an edge with a weight.
    pub fn add_weighted_edge(&mut self, from: impl Display, to: impl Display, weight: Weight) {
        let (from, to) = self.keys_of_next_edge(from, to);
        self.batch.add_weighted_edge(from, to, weight);
    }

    /// The graph.
    pub fn build(mut self) -> Result<Graph, BuildError> {
        self.pass_batch_on();
        self.verdict?;
        let graph = self.builder.build(self.direction, &Limits::new());
        graph.map_err(|stop| match stop {
            Stop::Full => BuildError::TooManyNodes,
            _ => BuildError::Memory,
        })
    }

    #[inline]
    fn keys_of_next_edge(&mut self, from: impl Display, to: impl Display) -> (Key, Key) {
        if self.batch.edge_count() == BATCH_EDGES {
            self.pass_batch_on();
        }
        (self.key(from), self.key(to))
    }

    #[inline]
    fn key(&mut self, name: impl Display) -> Key {
        match as_number(name) {
            Ok(number) => Key::number(number),
            Err(name) => self.key_of_shown(name),
        }
    }

    fn key_of_shown(&mut self, name: impl Display) -> Key {
        self.name.clear();
        write!(self.name, "{name}").expect("a name can be shown");
        self.builder.key(&mut self.batch, &self.name)
    }

    fn pass_batch_on(&mut self) {
        let full = std::mem::replace(&mut self.batch, self.builder.batch());
        self.verdict = self.verdict.and_then(|()| self.builder.append(full));
        // Only now does the builder know the texts of the full batch.
        self.batch = self.builder.batch();
    }
}

/// `name` as a number, if it is a built-in integer that is its own key. Writing it out and reading
/// it back would take most of the time of building. The compiler settles which type it is.
#[inline]
fn as_number<N: Display>(name: N) -> Result<u32, N> {
    macro_rules! convert_from {
        ($($integer:ty),*) => {$(
            if let Ok(&integer) = cast!(&name, &$integer)
                && let Ok(number @ 0..=MAX_NUMBER) = u32::try_from(i128::from(integer))
            {
                return Ok(number);
            }
        )*};
    }
    convert_from!(u32, i32, u64, i64);
    Err(name)
}

impl Graph {
    /// The graph of these edges. A node's name is what it is shown as.
    pub fn from_edges<N: Display>(
        edges: impl IntoIterator<Item = (N, N)>,
        direction: Direction,
    ) -> Result<Self, BuildError> {
        let mut builder = GraphBuilder::new(direction);
        for (from, to) in edges {
            builder.add_edge(from, to);
            builder.verdict?;
        }
        builder.build()
    }

    /// The graph of these edges with their weights, which may be whole numbers or floats.
    pub fn from_weighted_edges<N: Display, W: TryInto<Weight, Error: Into<WeightError>>>(
        edges: impl IntoIterator<Item = (N, N, W)>,
        direction: Direction,
    ) -> Result<Self, BuildError> {
        let mut builder = GraphBuilder::new(direction);
        for (from, to, weight) in edges {
            let weight = weight.try_into().map_err(Into::into)?;
            builder.add_weighted_edge(from, to, weight);
            builder.verdict?;
        }
        builder.build()
    }
}
