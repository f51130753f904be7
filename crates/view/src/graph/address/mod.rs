//! The keys of an address that describe a graph.
//!
//! A graph is an `example`, or a `graph` that was written by hand, until it is changed. From then
//! on it is a `sketch`, which is `packed` with its positions. `from` and `to` name its ends.

mod packed;

use breadth_draw::graph::sketch::Sketch;

use super::examples::{EXAMPLES, Example};
use super::text;
use crate::address::{Query, values};

/// A key with its value.
#[derive(Clone)]
struct Pair(&'static str, String);

/// How a graph is written into the address.
pub struct Address {
    /// The graph that was last named or written out, and the pair that did so.
    readable: (Sketch, Pair),
    /// The pair for the graph that is shown.
    current: Pair,
}

impl Address {
    pub fn of_example(example: &Example) -> (Self, Sketch) {
        let pair = Pair("example", example.name.to_lowercase());
        Self::of_pair(example.sketch(), pair)
    }

    fn of_pair(sketch: Sketch, pair: Pair) -> (Self, Sketch) {
        let address = Self {
            readable: (sketch.clone(), pair.clone()),
            current: pair,
        };
        (address, sketch)
    }

    /// The graph that `query` describes, or else the first example.
    pub fn read(query: &mut Query) -> (Self, Sketch) {
        let options = EXAMPLES.map(|example| (example, example.name));
        let example = query.take("example", |name| values::one_of(name, &options));
        let written = query.take("graph", |list| {
            Ok((text::read_list(list)?, Pair("graph", list.into())))
        });
        let packed = query.take("sketch", |value| {
            Ok((packed::unpack(value)?, Pair("sketch", value.into())))
        });
        if usize::from(example.is_some()) + written.iter().chain(&packed).count() > 1 {
            query.complain("The address has more than one graph, of which one is shown.");
        }

        let (address, mut sketch) = if let Some((sketch, pair)) = packed {
            Self::of_pair(sketch, pair)
        } else if let Some((mut sketch, pair)) = written {
            // Before the start is known, so that choosing another one leaves the link readable.
            sketch.tidy();
            Self::of_pair(sketch, pair)
        } else {
            Self::of_example(&example.unwrap_or(EXAMPLES[0]))
        };
        let start = query.take("from", |name| node_named(name, &sketch));
        let goal = query.take("to", |name| node_named(name, &sketch));
        sketch.start = start.unwrap_or(0);
        sketch.goal = goal;
        (address, sketch)
    }

    /// Call it when the graph has changed.
    pub fn follow(&mut self, sketch: &Sketch) {
        let (known, pair) = &self.readable;
        let is_known = known.nodes() == sketch.nodes()
            && known.edges() == sketch.edges()
            && known.is_directed == sketch.is_directed;
        self.current = if is_known {
            pair.clone()
        } else {
            Pair("sketch", packed::pack(sketch))
        };
    }

    pub fn write(&self, sketch: &Sketch, query: &mut Query) {
        let Pair(key, value) = &self.current;
        query.add(key, value);
        if sketch.start != 0 {
            query.add("from", &sketch.nodes()[sketch.start].name);
        }
        if let Some(goal) = sketch.goal {
            query.add("to", &sketch.nodes()[goal].name);
        }
    }
}

fn node_named(name: &str, sketch: &Sketch) -> Result<usize, String> {
    let found = sketch.find(name);
    found.ok_or_else(|| "the graph has no node of that name".into())
}
