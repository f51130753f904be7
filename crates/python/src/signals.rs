//! Working without the GIL, and still hearing Ctrl-C.
//!
//! Python only notes a signal when it arrives. The handler runs when the main thread asks for that,
//! with the GIL. So the thread that called us takes the GIL for a moment now and then, and cancels
//! the work if a handler raises.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use breadth::{Cancel, Limits};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::lock;

/// Taking the GIL from a busy thread can take 5 ms, so it is not done more often.
const INTERVAL: Duration = Duration::from_millis(40);
/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Listens for signals during one call. Clones share everything.
#[derive(Clone)]
pub struct Listener(Arc<Shared>);

struct Shared {
    caller: ThreadId,
    cancel: Cancel,
    last_asked: Mutex<Instant>,
    raised: Mutex<Option<PyErr>>,
}

impl Listener {
    fn new() -> Self {
        Self(Arc::new(Shared {
            caller: thread::current().id(),
            cancel: Cancel::new(),
            last_asked: Mutex::new(Instant::now()),
            raised: Mutex::new(None),
        }))
    }

    /// `limits`, for a search that a signal is to cancel.
    pub fn watch(&self, limits: Limits) -> Limits {
        let listener = self.clone();
        limits.cancel(self.0.cancel.clone()).progress(move |_| {
            listener.is_interrupted();
        })
    }

    /// Runs the handlers if that is due, and says whether one has raised.
    pub fn is_interrupted(&self) -> bool {
        let shared = &self.0;
        if !shared.cancel.is_cancelled() && self.is_due() {
            // An interpreter that is shutting down cannot be attached to.
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                *lock(&shared.raised) = Some(error);
                shared.cancel.cancel();
            }
            *lock(&shared.last_asked) = Instant::now();
        }
        shared.cancel.is_cancelled()
    }

    fn is_due(&self) -> bool {
        lock(&self.0.last_asked).elapsed() >= INTERVAL && thread::current().id() == self.0.caller
    }
}

/// Does `work` on this thread. It must keep to the listener's [limits](Listener::watch), or ask the
/// listener itself. If it is interrupted, its result is dropped.
pub fn here<T: Send>(py: Python<'_>, work: impl FnOnce(&Listener) -> T + Send) -> PyResult<T> {
    let listener = Listener::new();
    let result = py.detach(|| work(&listener));
    let raised = lock(&listener.0.raised).take();
    raised.map_or(Ok(result), Err)
}

/// Does `work` on another thread. That is for work which has long stretches without a look at its
/// limits, or which uses rayon. After a signal nobody waits for it to end.
pub fn aside<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Listener) -> T + Send + 'static,
) -> PyResult<T> {
    let result = here(py, |listener| -> PyResult<Option<T>> {
        let (sender, receiver) = mpsc::channel();
        let its_listener = listener.clone();
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let worker = builder.spawn(move || {
            // Nobody is listening if the work has been given up on.
            let _ = sender.send(work(&its_listener));
        })?;
        while !listener.is_interrupted() {
            match receiver.recv_timeout(INTERVAL) {
                Ok(result) => return Ok(Some(result)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    resume_unwind(worker.join().expect_err("only a panic leaves no result"));
                }
            }
        }
        Ok(None)
    })??;
    Ok(result.expect("without a result, a handler has raised"))
}

/// The same as [`aside`], for work that uses rayon.
pub fn on_every_core<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Listener) -> T + Send + 'static,
) -> PyResult<T> {
    // Here, so that the lock on the pool is never held without the GIL, which a fork holds.
    let pool = thread_pool()?;
    aside(py, move |listener| pool.install(|| work(listener)))
}

/// A forked process, as `multiprocessing` makes them, has none of its parent's threads. It would
/// wait for ever for those of rayon's global pool, so each process gets a pool of its own.
fn thread_pool() -> PyResult<&'static ThreadPool> {
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let mut kept = lock(&POOL);
    if let Some((owner, pool)) = *kept
        && owner == std::process::id()
    {
        return Ok(pool);
    }
    let built = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    let built = built.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    let pool = &*Box::leak(Box::new(built));
    *kept = Some((std::process::id(), pool));
    Ok(pool)
}
