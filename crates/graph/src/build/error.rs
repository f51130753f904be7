//! The limits of a graph.

use crate::WeightError;

/// With these limits a node is a `u32`, and so is a position in the rows, where an undirected edge
/// stands twice.
pub const MAX_NODES: usize = i32::MAX as usize;
pub const MAX_EDGES: usize = i32::MAX as usize;

/// Why a graph could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// It would have 2³¹ nodes or more.
    #[error("the graph has more nodes than the limit of 2,147,483,647")]
    TooManyNodes,
    /// It would have 2³¹ edges or more.
    #[error("the graph has more edges than the limit of 2,147,483,647")]
    TooManyEdges,
    /// The system refused the memory.
    #[error("there is not enough memory for the graph")]
    Memory,
    /// An edge has a bad weight.
    #[error(transparent)]
    Weight(#[from] WeightError),
}
