//! Holding work to its limits from outside, where it cannot watch them itself, as in a codec.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use breadth::Stop;

use crate::{interrupt, resident_memory};

/// Work that watches the deadline itself gets this long to stop, since it can say how far it got.
const GRACE: Duration = Duration::from_millis(15);
const POLL: Duration = Duration::from_millis(1);
/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

/// When work is given up on.
#[derive(Clone, Copy, Default)]
pub struct Watchdog {
    /// At this time.
    pub deadline: Option<Instant>,
    /// When the process holds more bytes than this, where the system tells that.
    pub most_memory: Option<usize>,
}

impl Watchdog {
    /// The result of `work`, unless a limit or Ctrl-C comes first. The work then goes on unheeded on its own thread,
    /// so the caller must end the program soon.
    pub fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Stop> {
        if self.deadline.is_none() && self.most_memory.is_none() {
            return Ok(work());
        }
        let (sender, result) = mpsc::channel();
        let thread = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || _ = sender.send(work()));
        let thread = thread.map_err(|_| Stop::Memory)?;
        let mut interrupted = None;
        loop {
            match result.recv_timeout(POLL) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => std::panic::resume_unwind(
                    thread
                        .join()
                        .expect_err("only a panic ends the work without a result"),
                ),
            }
            if interrupt::check().is_err()
                && interrupted.get_or_insert_with(Instant::now).elapsed() > GRACE
            {
                return Err(Stop::Cancelled);
            }
            if self
                .deadline
                .is_some_and(|deadline| deadline.elapsed() > GRACE)
            {
                return Err(Stop::Time);
            }
            if self
                .most_memory
                .is_some_and(|most| resident_memory().is_some_and(|held| held > most))
            {
                return Err(Stop::Memory);
            }
        }
    }
}
