//! The state of a tab as an address: a `query` of keys with `values`, of which large ones are
//! `packed` from `bytes`.

pub mod bytes;
pub mod packed;
mod query;
pub mod values;

pub use query::Query;
