//! The store: the states that a search has seen, each with its parent.

mod batches;
mod dense;
mod id;
pub(crate) mod identity;
mod lookup;
mod states;
mod table;
mod zeroed;

#[cfg(feature = "parallel")]
pub(crate) use batches::LOOKAHEAD;
pub(crate) use id::Id;
pub use identity::{ByIndex, ByKey, ByState, Identity};
pub(crate) use lookup::Lookup;
pub(crate) use states::{Insertion, Store};
