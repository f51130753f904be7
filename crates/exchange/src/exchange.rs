//! One exchange, in which every process sends parcels to every other.
//!
//! It is a dataflow of its own, and timely says when all its parcels have arrived:
//!
//! ```text
//! input  →  routed by addressee  →  inbox
//! ```
//!
//! Timely's queues have no bound, so a fast sender could fill a slow peer's memory. Its timestamps
//! prevent that. A process sends in numbered rounds of a fixed size, and the inbox's frontier is the
//! earliest round that any process has yet to send or to take in. A process waits rather than get
//! more than a few rounds ahead of that.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use serde_bytes::ByteBuf;
use timely::dataflow::channels::pact;
use timely::dataflow::operators::Operator;
use timely::dataflow::operators::vec::input::{Handle, Input};
use timely::worker::Worker;

/// A round ends when one peer has been sent this much in it.
const ROUND_BYTES: usize = 128 << 10;
const MAX_ROUNDS_AHEAD: u64 = 6;
/// What a parcel takes beside its contents.
const PARCEL_BYTES: usize = 64;

/// Bytes that arrive whole.
pub type Parcel = Vec<u8>;

/// A parcel, with the process that it is for. A `ByteBuf` is serialised at once, not byte by byte.
type Addressed = (u64, ByteBuf);

/// This process's ends of one exchange.
pub struct Exchange<'w> {
    worker: &'w mut Worker,
    /// Its time is the number of the round. It is `None` once this process has no more to send.
    input: Option<Handle<u64, Addressed>>,
    inbox: Rc<RefCell<Inbox>>,
    /// For each process, the bytes that it has been sent in this round.
    sent_bytes: Vec<usize>,
}

#[derive(Default)]
struct Inbox {
    /// Those that have arrived since the last step.
    parcels: Vec<Parcel>,
    earliest_unfinished_round: u64,
}

impl<'w> Exchange<'w> {
    pub(crate) fn new(worker: &'w mut Worker) -> Self {
        let mut input = Handle::new();
        let inbox = Rc::new(RefCell::new(Inbox::default()));
        let shared_inbox = Rc::clone(&inbox);
        let by_addressee = pact::Exchange::new(|&(process, _): &Addressed| process);
        worker.dataflow(|scope| {
            let parcels = scope.input_from(&mut input);
            parcels.sink(by_addressee, "inbox", move |(arrivals, frontier)| {
                let mut inbox = shared_inbox.borrow_mut();
                arrivals.for_each(|_, arrived| {
                    let contents = arrived.drain(..).map(|(_, bytes)| bytes.into_vec());
                    inbox.parcels.extend(contents);
                });
                if let Some(&round) = frontier.frontier().first() {
                    inbox.earliest_unfinished_round = round;
                }
            });
        });
        Self {
            sent_bytes: vec![0; worker.peers()],
            worker,
            input: Some(input),
            inbox,
        }
    }

    /// Whether the other processes keep up. If not, this one must step before it sends again.
    pub fn may_send(&self) -> bool {
        let latest_round = self.inbox.borrow().earliest_unfinished_round + MAX_ROUNDS_AHEAD;
        let input = self.input.as_ref();
        input.is_some_and(|input| *input.time() <= latest_round)
    }

    /// Sends the first parcel to process 0, and so on. Empty ones are left out.
    ///
    /// # Panics
    ///
    /// After [`stop_sending`](Self::stop_sending).
    pub fn send(&mut self, parcels: Vec<Parcel>) {
        let input = self.input.as_mut().expect("it has not stopped sending");
        for (process, parcel) in parcels.into_iter().enumerate() {
            if !parcel.is_empty() {
                self.sent_bytes[process] += PARCEL_BYTES + parcel.len();
                input.send((process as u64, parcel.into()));
            }
        }
        if self.sent_bytes.iter().any(|&bytes| bytes >= ROUND_BYTES) {
            self.sent_bytes.fill(0);
            input.advance_to(input.time() + 1);
        }
    }

    /// Tells the others that this process has no more to send.
    pub fn stop_sending(&mut self) {
        self.input = None;
    }

    /// Lets timely work, and returns the parcels that have arrived. If there is no work, it sleeps
    /// until there is, the thread is unparked, or the time is up.
    pub fn step(&mut self, longest_sleep: Duration) -> Vec<Parcel> {
        self.worker.step_or_park(Some(longest_sleep));
        std::mem::take(&mut self.inbox.borrow_mut().parcels)
    }

    /// Whether every process has stopped sending, and all their parcels have arrived.
    pub fn is_over(&self) -> bool {
        !self.worker.has_dataflows()
    }
}
