//! The expansion: asking a space for the successors of states.

mod batch;
mod replay;
mod single;

pub(crate) use batch::Batch;
pub(crate) use replay::{leads_back, replay, replay_choosing};
pub(crate) use single::{Expander, add_roots};
