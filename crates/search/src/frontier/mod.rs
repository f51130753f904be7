//! The frontier: the states that are seen but not yet expanded. The order in which it gives them
//! back is what tells one algorithm from another.

mod buckets;
mod entry;
mod node;
mod priority;
mod queue;
mod stack;

pub(crate) use entry::Entry;
pub(crate) use node::Node;
pub(crate) use priority::PriorityQueue;
pub(crate) use queue::Queue;
pub(crate) use stack::Stack;
