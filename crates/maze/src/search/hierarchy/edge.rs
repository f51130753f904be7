//! The edges of a hierarchy.

/// More than any route costs, and small enough to be added to itself.
pub const FAR: u64 = u64::MAX / 4;

/// The `middle` of an edge that is a leg on the grid.
pub const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    /// For a shortcut, the node that it passes.
    pub middle: u32,
    /// In the units of [`Length`](crate::Length).
    pub cost: u64,
}
