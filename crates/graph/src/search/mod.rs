//! The searches of a graph.
//!
//! `textbook` runs the engine's algorithms, which can be watched. The others work on the compressed
//! rows directly, and property tests compare them with the engine.

mod answer;
mod components;
mod count_paths;
mod dijkstra;
mod distances;
mod method;
mod path;
mod router;
#[cfg(test)]
mod tests;
mod textbook;

pub use answer::{Answer, Path, Solution, Stopped};
pub use components::Components;
pub use count_paths::{CountError, PathCount};
pub use distances::Distances;
pub use method::{Algorithm, Method};
pub use router::Router;
pub use textbook::GraphSearch;
