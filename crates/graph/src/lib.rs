//! Reads graphs as people save them, and searches them on every core.
//!
//! ```
//! use breadth_graph::{Algorithm, Direction, Graph, Limits};
//!
//! let flights = [("Oslo", "Paris"), ("Paris", "Rome"), ("Rome", "Cairo"), ("Oslo", "Rome")];
//! let graph = Graph::from_edges(flights, Direction::Undirected)?;
//! let start = graph.node("Oslo")?;
//! let goal = graph.node("Cairo")?;
//! let solution = graph.path(&[start], &[goal], Algorithm::Auto, Limits::new());
//! assert_eq!(solution.answer.path().unwrap().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`GraphFile`] reads a graph from text. To ask for many paths, keep a [`Router`]. A [`Graph`] is
//! also a [`breadth::Space`], so the engine's algorithms and observers run on it.
//!
//! Parallel work runs on rayon's current pool, and gives the same answers with any number of
//! threads. The types of the engine that appear here, such as [`Limits`], are re-exported.

#![warn(missing_debug_implementations)]

mod build;
mod graph;
mod memory;
#[cfg(feature = "petgraph")]
mod petgraph;
mod read;
mod search;
mod weight;

#[doc(no_inline)]
pub use breadth::{Cancel, Event, Fate, Limits, Observer, Side, Stats, Stop};

pub use build::{BuildError, GraphBuilder};
pub use graph::{Direction, Edge, Graph, Name, Node, UnknownNode};
#[cfg(feature = "petgraph")]
pub use petgraph::Petgraph;
pub use read::{Form, GraphFile, LoadError, Pair, Pairs, ReadError, ReadOptions};
pub use search::{
    Algorithm, Answer, Components, CountError, Distances, GraphSearch, Method, Path, PathCount,
    Router, Solution, Stopped,
};
pub use weight::{Weight, WeightError};
