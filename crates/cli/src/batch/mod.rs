//! Many queries, read as they arrive and answered in order. A bad or stopped one does not end the
//! rest.

mod notes;
mod pipeline;
mod tally;
mod workers;

pub use notes::{note_once, reason_on_line};
pub use pipeline::{Chunks, flush, in_chunks, in_order, one_by_one};
pub use tally::Batch;
pub use workers::{share_out, thread_pool};
