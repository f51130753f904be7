//! A small graph as a textbook draws it, with its nodes where the user puts them.
//!
//! `model` is the graph and its edits, `searchable` makes a [`Graph`](breadth_graph::Graph) of it,
//! and `place` finds positions for nodes that have none. `look` fits it into a room, and paints it
//! with a search.

mod look;
mod model;
mod place;
mod searchable;
#[cfg(test)]
mod tests;

pub use look::{Figure, Highlight, Progress, sketch_framing};
pub use model::{Edge, Node, Position, Sketch, TooBig};
pub use searchable::NeighbourOrder;
