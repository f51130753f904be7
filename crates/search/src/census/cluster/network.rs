//! The other processes as [`Peers`]. The thread that called the census carries the parcels, while
//! the workers produce them.

use std::cell::RefCell;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, TryRecvError};
use std::thread;
use std::time::Duration;

use breadth_exchange::{Exchange, Worker};

use super::link::Links;
use super::settings::Cluster;
use crate::census::context::Context;
use crate::census::error::{CensusError, Result};
use crate::census::peers::{Parcel, Peers, Produce, Receive};
use crate::census::share::Share;

/// The batches of parcels that may wait for the carrier to take them.
const WAITING_BATCHES: usize = 4;
/// How often a waiting carrier looks at the limits and the alarm.
const CHECK_INTERVAL: Duration = Duration::from_millis(20);

pub struct Network<'a> {
    worker: RefCell<Worker>,
    share: Share,
    context: &'a Context<'a>,
}

impl<'a> Network<'a> {
    pub fn start(cluster: &Cluster, links: &Links, context: &'a Context<'a>) -> Result<Self> {
        let worker = Worker::start(links.connections(), cluster.process)?;
        Ok(Self {
            worker: RefCell::new(worker),
            share: cluster.share(),
            context,
        })
    }

    /// Sends the batches as they come, until their sender is gone.
    fn send_all(
        &self,
        exchange: &mut Exchange,
        batches: mpsc::Receiver<Vec<Parcel>>,
        receive: &mut Receive,
    ) -> Result {
        loop {
            while exchange.may_send() {
                match batches.try_recv() {
                    Ok(parcels) => exchange.send(parcels),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return Ok(()),
                }
            }
            self.step(exchange, receive)?;
        }
    }

    /// Says that this process has no more to send, and receives until no process has.
    fn finish(&self, mut exchange: Exchange, receive: &mut Receive) -> Result {
        exchange.stop_sending();
        while !exchange.is_over() {
            self.step(&mut exchange, receive)?;
        }
        Ok(())
    }

    fn step(&self, exchange: &mut Exchange, receive: &mut Receive) -> Result {
        self.context.check_interruption()?;
        let parcels = exchange.step(CHECK_INTERVAL);
        parcels.iter().try_for_each(|parcel| receive(parcel))
    }
}

impl Peers for Network<'_> {
    fn share(&self) -> Share {
        self.share
    }

    fn exchange(&self, produce: Produce<'_>, receive: &mut Receive) -> Result {
        let mut worker = self.worker.borrow_mut();
        let mut exchange = worker.exchange();
        let (outbox, batches) = mpsc::sync_channel(WAITING_BATCHES);
        let carrier = thread::current();
        thread::scope(|scope| {
            let producer = thread::Builder::new().spawn_scoped(scope, move || {
                let produced = produce(&|parcels| {
                    let sent = outbox.send(parcels);
                    carrier.unpark();
                    // Nobody sees this error: the one that stopped the carrier comes first.
                    sent.map_err(|_| CensusError::Lost(String::new()))
                });
                drop(outbox);
                carrier.unpark();
                produced
            })?;
            let sent = self.send_all(&mut exchange, batches, receive);
            let produced = producer.join().unwrap_or_else(|panic| resume_unwind(panic));
            sent.and(produced)
        })?;
        self.finish(exchange, receive)
    }

    fn gather(&self, bytes: &[u8]) -> Result<Vec<Parcel>> {
        let Share { process, processes } = self.share;
        // A parcel does not tell where it is from, so it begins with its sender.
        let signed = [&(process as u16).to_le_bytes(), bytes].concat();
        let mut worker = self.worker.borrow_mut();
        let mut exchange = worker.exchange();
        exchange.send(vec![signed; processes]);

        let mut gathered = vec![Parcel::new(); processes];
        self.finish(exchange, &mut |signed| {
            let sender = u16::from_le_bytes([signed[0], signed[1]]);
            gathered[usize::from(sender)] = signed[2..].to_vec();
            Ok(())
        })?;
        Ok(gathered)
    }
}
