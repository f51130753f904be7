//! Holding work to its limits from outside, where it cannot watch them itself, as in a codec.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use breadth::Stop;

use crate::interrupt;
use crate::memory::resident_memory;
use crate::waiting::time_waited;

/// Work that watches the deadline itself gets this long to stop, since it can say how far it got.
const GRACE_PERIOD: Duration = Duration::from_millis(15);
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

/// The limits at which work is given up on.
#[derive(Clone, Copy, Default)]
pub struct Watchdog {
    /// At this time, or as much later as the work has spent [off the clock](crate::off_the_clock).
    pub deadline: Option<Instant>,
    /// When the process holds more bytes than this, where the system tells that.
    pub most_memory: Option<usize>,
}

impl Watchdog {
    /// The result of `work`, unless a limit or Ctrl-C comes first. A thread cannot be killed, so
    /// the work then goes on in the background, and the caller must end the program soon.
    pub fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Stop> {
        if self.deadline.is_none() && self.most_memory.is_none() {
            return Ok(work());
        }
        let waited_before = time_waited();
        let (sender, receiver) = mpsc::channel();
        let worker = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                // Nobody is listening if the work has been given up on.
                let _ = sender.send(work());
            })
            .map_err(|_| Stop::Memory)?;

        let mut interrupted_at = None;
        loop {
            match receiver.recv_timeout(POLL_INTERVAL) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let panic = worker
                        .join()
                        .expect_err("only a panic ends the work without a result");
                    std::panic::resume_unwind(panic);
                }
            }
            if interrupted_at.is_none() && interrupt::check().is_err() {
                interrupted_at = Some(Instant::now());
            }
            if is_long_past(interrupted_at) {
                return Err(Stop::Cancelled);
            }
            let waited = time_waited().saturating_sub(waited_before);
            let deadline = self.deadline.and_then(|it| it.checked_add(waited));
            if is_long_past(deadline) {
                return Err(Stop::Time);
            }
            if self.is_over_memory() {
                return Err(Stop::Memory);
            }
        }
    }

    fn is_over_memory(self) -> bool {
        let Some(limit) = self.most_memory else {
            return false;
        };
        resident_memory().is_some_and(|held| held > limit)
    }
}

/// Whether the grace period after `moment` is over.
fn is_long_past(moment: Option<Instant>) -> bool {
    moment.is_some_and(|moment| moment.elapsed() > GRACE_PERIOD)
}
