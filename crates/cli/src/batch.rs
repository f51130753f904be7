//! Many queries, read as they arrive and answered in order. A bad or stopped one does not end the rest.

use std::collections::HashSet;
use std::io::Write;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use breadth_draw::grouped;
use breadth_shell::{Failure, Progress, Result, interrupt, note};
use serde_json::json;

use crate::options::Format;
use crate::output::{Out, write_json};

/// Standard error is told of no more queries than this, and of no more different notes.
const MAX_NOTES: u64 = 1000;
/// An input with so many bad queries in a row is something else than a batch.
const MAX_INVALID_IN_A_ROW: u64 = 1_000_000;
/// How far the threads may get ahead of the printing, which bounds a batch's memory.
const MAX_WAITING: usize = 256;
/// An answer is shown once nothing more has come for this long, or once it is this old.
const IDLE: Duration = Duration::from_millis(1);
const STALE: Duration = Duration::from_millis(50);

/// The count of the queries, and of those that got no answer.
#[derive(Default)]
pub struct Batch {
    total: u64,
    invalid: u64,
    stopped: u64,
    /// The last query that was not invalid.
    last_valid: u64,
}

impl Batch {
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Counts a query that got its answer.
    pub fn answered(&mut self) {
        self.total += 1;
        self.last_valid = self.total;
    }

    /// Reports a bad query, and keeps its place in the output. `reason` names the line.
    pub fn invalid(&mut self, line: usize, reason: &str, format: Format, out: &mut Out) -> Result {
        self.total += 1;
        self.invalid += 1;
        self.tell(reason);
        match format {
            Format::Human => {}
            Format::Judge => writeln!(out, "?")?,
            Format::Json => write_json(
                out,
                &json!({"status": "invalid", "reason": reason, "line": line}),
            )?,
        }
        if self.total - self.last_valid >= MAX_INVALID_IN_A_ROW {
            let limit = grouped(MAX_INVALID_IN_A_ROW);
            return Err(Failure::input(format!(
                "gave up at line {line}, after the limit of {limit} bad lines in a row"
            )));
        }
        Ok(())
    }

    /// Reports a stopped query. In judge format it keeps its place in the output.
    pub fn stopped(&mut self, reason: &str, format: Format, out: &mut Out) -> Result {
        interrupt::check()?;
        self.answered();
        self.stopped += 1;
        self.tell(reason);
        if format == Format::Judge {
            writeln!(out, "?")?;
        }
        Ok(())
    }

    fn tell(&self, reason: &str) {
        match self.invalid + self.stopped {
            ..=MAX_NOTES => note(reason),
            count if count == MAX_NOTES + 1 => {
                note("further queries without an answer are only counted")
            }
            _ => {}
        }
    }

    pub fn end(self, plural: &str) -> Result {
        let Self {
            total,
            invalid,
            stopped,
            ..
        } = self;
        match (invalid, stopped) {
            (0, 0) => Ok(()),
            (0, _) => Err(Failure::stopped(format!(
                "{stopped} of {total} {plural} reached a limit"
            ))),
            (_, 0) => Err(Failure::input(format!(
                "{invalid} of {total} {plural} could not be used"
            ))),
            _ => Err(Failure::input(format!(
                "{invalid} of {total} {plural} could not be used, and {stopped} reached a limit"
            ))),
        }
    }
}

/// A note that many queries of a batch may share.
pub fn note_once(message: String) {
    static TOLD: LazyLock<Mutex<HashSet<String>>> = LazyLock::new(Mutex::default);
    let mut told = TOLD.lock().unwrap_or_else(PoisonError::into_inner);
    if (told.len() as u64) < MAX_NOTES && !told.contains(&message) {
        note(&message);
        told.insert(message);
    }
}

/// The reason why the query on `line` is bad, with that line named.
pub fn reason_on_line(line: usize, has_position: bool, error: impl std::fmt::Display) -> String {
    if has_position {
        error.to_string()
    } else {
        format!("line {line}: {error}")
    }
}

/// The threads are never joined, so that a closed pipe waits neither for a hard job nor for more input.
fn spawn(work: impl FnOnce() + Send + 'static) -> Result {
    let thread = std::thread::Builder::new().spawn(work);
    thread
        .map(drop)
        .map_err(|error| Failure::system(format!("cannot start a thread: {error}")))
}

/// Hands each of `queries` to `answer`. They are read on another thread, at most `ahead` early, so that the answers
/// are shown while the input is waited for.
pub fn one_by_one<Q: Send + 'static>(
    queries: impl Iterator<Item = Result<Q>> + Send + 'static,
    ahead: usize,
    out: &mut Out,
    mut answer: impl FnMut(Q, &mut Out) -> Result,
) -> Result {
    let (sender, arrivals) = mpsc::sync_channel(ahead);
    spawn(move || _ = queries.into_iter().try_for_each(|query| sender.send(query)))?;
    let mut printer = Printer::new();
    while let Some(query) = printer.wait_for(&arrivals, out)? {
        answer(query?, out)?;
        printer.done += 1;
    }
    Ok(())
}

/// Works on `jobs` with so many threads, and prints each result as soon as all before it are printed.
pub fn in_order<J, R: Send + 'static>(
    jobs: impl Iterator<Item = Result<J>> + Send + 'static,
    threads: usize,
    work: impl Fn(J) -> R + Send + Sync + 'static,
    out: &mut Out,
    mut print: impl FnMut(R, &mut Out) -> Result,
) -> Result {
    // A thread that takes a job queues a slot for its result under the same lock, so the slots are in order.
    let (queue, slots) = mpsc::sync_channel(MAX_WAITING);
    let shared = Arc::new((Mutex::new((jobs, queue)), work));
    for _ in 0..threads {
        let shared = Arc::clone(&shared);
        spawn(move || {
            let (source, work) = &*shared;
            let take = || {
                let (jobs, queue) = &mut *source.lock().ok()?;
                let job = jobs.next()?;
                let (sender, slot) = mpsc::sync_channel(1);
                queue.send(slot).ok()?;
                Some((job, sender))
            };
            while let Some((job, sender)) = take() {
                let _ = sender.send(job.map(work));
            }
        })?;
    }
    drop(shared);
    let mut printer = Printer::new();
    while let Some(slot) = printer.wait_for(&slots, out)? {
        let result = printer
            .wait_for(&slot, out)?
            .ok_or_else(|| Failure::system("a thread failed"))?;
        print(result?, out)?;
        printer.done += 1;
    }
    Ok(())
}

/// Waits for the next thing to print, and meanwhile shows what has been printed.
struct Printer {
    done: u64,
    progress: Progress,
    flushed: Instant,
}

impl Printer {
    fn new() -> Self {
        Self {
            done: 0,
            progress: Progress::new(None),
            flushed: Instant::now(),
        }
    }

    /// `None` when no more will come.
    fn wait_for<T>(&mut self, source: &Receiver<T>, out: &mut Out) -> Result<Option<T>> {
        let mut patience = IDLE;
        loop {
            interrupt::check()?;
            let received = source.recv_timeout(patience);
            if received.is_err() || self.flushed.elapsed() > STALE {
                flush(out)?;
                self.flushed = Instant::now();
            }
            match received {
                Ok(item) => {
                    self.progress
                        .tell(0, || format!("{} done", grouped(self.done)));
                    return Ok(Some(item));
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => patience = STALE,
            }
        }
    }
}

/// Shows what has been printed, without running into a line of progress.
pub fn flush(out: &mut Out) -> std::io::Result<()> {
    if out.buffer().is_empty() {
        Ok(())
    } else {
        Progress::aside(|| out.flush())
    }
}
