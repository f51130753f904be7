//! Holding work to a time limit even where it cannot look at the clock, as in a codec.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use breadth::Stop;

use crate::interrupt;

/// Work that watches the deadline itself gets this long to stop, since it can say how far it got.
const GRACE: Duration = Duration::from_millis(15);
const POLL: Duration = Duration::from_millis(20);
/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

/// The result of `work`, unless `deadline` or Ctrl-C comes first. The work then goes on unheeded on its own thread, so
/// the caller must end the program soon.
pub fn within<T: Send + 'static>(deadline: Option<Instant>, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Stop> {
    let Some(deadline) = deadline else { return Ok(work()) };
    let (sender, result) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || _ = sender.send(work()));
    let thread = thread.map_err(|_| Stop::Memory)?;
    loop {
        let is_interrupted = interrupt::check().is_err();
        let left = (deadline + GRACE).saturating_duration_since(Instant::now());
        match result.recv_timeout(left.min(POLL)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) if is_interrupted => return Err(Stop::Cancelled),
            Err(RecvTimeoutError::Timeout) if left <= POLL => return Err(Stop::Time),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                std::panic::resume_unwind(thread.join().expect_err("only a panic ends the work without a result"))
            }
        }
    }
}
