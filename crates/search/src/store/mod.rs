//! The store: the states that a search has seen, each with its parent.

mod dense;
pub(crate) mod identity;
mod lookup;
mod states;
mod table;
mod zeroed;

pub use identity::{ByIndex, ByKey, ByState, Identity};
pub(crate) use lookup::Lookup;
pub(crate) use states::{Insertion, Store};

/// The number of a state in a store. States are numbered from 0 in the order found.
pub(crate) type Id = u32;
