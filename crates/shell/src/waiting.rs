//! The time spent waiting for input, which a time limit does not count.
//!
//! Input that is read whole is in before the clock starts. Input that is worked on as it arrives
//! has to stop the clock for each wait instead.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

struct Waits {
    /// The sum of those that are over.
    past: Duration,
    /// When the one that is going on began.
    current: Option<Instant>,
}

fn waits() -> MutexGuard<'static, Waits> {
    static WAITS: Mutex<Waits> = Mutex::new(Waits {
        past: Duration::ZERO,
        current: None,
    });
    WAITS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `wait`, and counts its time as [waited](time_waited). One thread at a time may do so.
pub fn off_the_clock<T>(wait: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    waits().current = Some(began);
    let result = wait();
    let mut waits = waits();
    waits.current = None;
    waits.past += began.elapsed();
    result
}

/// The time that has been spent [off the clock](off_the_clock), up to this moment.
pub fn time_waited() -> Duration {
    let waits = waits();
    let current = waits.current.map(|began| began.elapsed());
    waits.past + current.unwrap_or_default()
}
