//! A census that several processes share.
//!
//! The census on disk knows the other processes only as [`Peers`]. This module provides them:
//!
//! 1. In the `meeting`, every process connects to every other. They prove that they hold the same
//!    secret, and compare their terms.
//! 2. Each connection becomes a `link`, which notices when its peer dies or freezes.
//! 3. The `network` exchanges the states over those links, with timely.
//!
//! Whatever ends one process early is told to the others as a `loss`.

mod link;
mod loss;
mod meeting;
mod network;
mod settings;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::context::Context;
use super::error::Result;
use super::peers::Peers;
pub use loss::Alarm;
use loss::Loss;
use network::Network;
pub use settings::Cluster;

/// Meets the other processes of the census with this description, and runs `count` with them.
pub fn with_peers<T>(
    cluster: &Cluster,
    description: &str,
    context: &Context,
    count: impl FnOnce(&dyn Peers) -> Result<T>,
) -> Result<T> {
    let links = meeting::meet(cluster, description, context)?;
    let network = Network::start(cluster, &links, context)?;

    // Timely aborts the process if it is dropped during a panic, and the user's space may panic.
    let counted = catch_unwind(AssertUnwindSafe(|| count(&network)));
    match &counted {
        Ok(Ok(_)) => {}
        Ok(Err(error)) => links.abandon(&Loss::of_error(error, cluster, context)),
        Err(_) => links.abandon(&Loss::of_peer(&cluster.own_name(), "it panicked")),
    }
    drop(network);
    counted.unwrap_or_else(|panic| resume_unwind(panic))
}
