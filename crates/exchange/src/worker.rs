//! Starting timely on links that are already open.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use timely::communication::Hooks;
use timely::communication::allocator::zero_copy::initialize::{
    CommsGuard, initialize_networking_from_sockets,
};
use timely::communication::allocator::{Allocator, ProcessBuilder};
use timely::worker::Config;

use crate::exchange::Exchange;
use crate::stream::{Link, QuietStream};

/// This process's timely worker. It runs on the thread that steps its exchanges.
pub struct Worker {
    worker: timely::worker::Worker,
    /// Dropping it waits for timely's threads, which end once the worker has been dropped.
    _threads: CommsGuard,
}

impl Worker {
    /// `links` has a place for every process. That of this `process` is empty.
    pub fn start(links: Vec<Option<Arc<dyn Link>>>, process: usize) -> io::Result<Self> {
        let streams = links.into_iter().map(|link| link.map(QuietStream::new));
        let mut hooks = Hooks::default();
        // It would otherwise keep every buffer that it ever needed.
        hooks.refill.limit = Some(1);
        let local = ProcessBuilder::new_typed_vector(1, hooks.refill.clone(), None);
        let (mut builders, threads) =
            initialize_networking_from_sockets(local, streams.collect(), process, 1, hooks)?;
        let allocator = Allocator::Tcp(builders.remove(0).build());

        // Spinning would take time from the threads that expand states. A worker that is given no
        // time to count from never sleeps at all.
        let config = Config::default().idle_spin(Duration::ZERO);
        let worker = timely::worker::Worker::new(config, allocator, Some(Instant::now()));
        Ok(Self {
            worker,
            _threads: threads,
        })
    }

    /// Starts the next exchange.
    pub fn exchange(&mut self) -> Exchange<'_> {
        Exchange::new(&mut self.worker)
    }
}
