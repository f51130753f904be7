//! How the parts of a search refer to a state.

/// The number of a state in a store. States are numbered from 0 in the order found.
pub(crate) type Id = u32;
