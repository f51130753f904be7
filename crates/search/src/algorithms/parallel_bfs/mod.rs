//! Breadth-first search on several threads, with the plain search's answer.
//!
//! The states are spread by hash over partitions, one for each thread, and each partition has a
//! store of its own. A layer is expanded in rounds, and a round has three phases. In each phase the
//! threads work on different data, so nothing is locked.
//!
//! 1. The round's states are cut into chunks. Each chunk generates its successors, numbers them in
//!    order, and sends each to its partition (`chunk.rs`).
//! 2. Each partition goes through its messages, chunk by chunk, and keeps the states that it has not
//!    seen (`partition.rs`). Twins have one hash, so they meet in one partition, and the one that
//!    is kept is the one that the plain search would have met first.
//! 3. Each chunk puts its successors that were kept back in order. One chunk after another, they
//!    are the next layer in the plain search's order.
//!
//! So the parents, the goals and the paths are the same for any number of threads.

mod address;
mod builder;
mod chunk;
mod memory;
mod partition;
mod recent;
mod round;
mod run;

pub use builder::ParallelBfs;
pub use run::ParallelBfsRun;
