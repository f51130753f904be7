//! The threads of a batch. The main thread only prints, so that it can show the answers so far
//! while the input, or a hard query, is waited for.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use breadth_draw::grouped;
use breadth_shell::{Failure, Progress, Result, interrupt};

use crate::output::Out;

/// How far the workers may get ahead of the printing, which bounds a batch's memory.
const MAX_WAITING_RESULTS: usize = 256;
/// Output is flushed once nothing more has come for this long,
const FLUSH_WHEN_IDLE: Duration = Duration::from_millis(1);
/// or else this long after the last flush.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

/// Hands each of `queries` to `answer`. They are read on another thread, at most `ahead` early.
pub fn one_by_one<Q: Send + 'static>(
    queries: impl Iterator<Item = Result<Q>> + Send + 'static,
    ahead: usize,
    out: &mut Out,
    mut answer: impl FnMut(Q, &mut Out) -> Result,
) -> Result {
    let receiver = read_ahead(queries, ahead)?;
    let mut printer = Printer::new();
    while let Some(query) = printer.wait_for(&receiver, out)? {
        answer(query?, out)?;
        printer.done += 1;
    }
    Ok(())
}

/// Whatever answers several queries at once.
pub trait Chunks<Q> {
    /// The most queries that the next chunk may have. It is asked once the first has arrived.
    fn max_len(&mut self) -> usize;

    fn answer(&mut self, chunk: Vec<Q>, out: &mut Out) -> Result;
}

/// As [`one_by_one`], but hands over together the queries that have arrived. None waits for more.
pub fn in_chunks<Q: Send + 'static>(
    queries: impl Iterator<Item = Result<Q>> + Send + 'static,
    ahead: usize,
    out: &mut Out,
    chunks: &mut impl Chunks<Q>,
) -> Result {
    let receiver = read_ahead(queries, ahead)?;
    let mut printer = Printer::new();
    while let Some(first) = printer.wait_for(&receiver, out)? {
        let arrived = std::iter::once(first).chain(receiver.try_iter());
        let mut chunk = Vec::new();
        for query in arrived.take(chunks.max_len()) {
            match query {
                Ok(query) => chunk.push(query),
                Err(failure) => {
                    chunks.answer(chunk, out)?;
                    return Err(failure);
                }
            }
        }
        printer.done += chunk.len() as u64;
        chunks.answer(chunk, out)?;
    }
    Ok(())
}

fn read_ahead<Q: Send + 'static>(
    queries: impl Iterator<Item = Result<Q>> + Send + 'static,
    ahead: usize,
) -> Result<Receiver<Result<Q>>> {
    let (sender, receiver) = mpsc::sync_channel(ahead);
    spawn(move || {
        for query in failing_on_panic(queries) {
            if sender.send(query).is_err() {
                break;
            }
        }
    })?;
    Ok(receiver)
}

/// A thread that dies while it reads would look like the end of the input, and the batch would
/// seem complete. So a panic becomes the last item, as a failure.
fn failing_on_panic<T>(items: impl Iterator<Item = Result<T>>) -> impl Iterator<Item = Result<T>> {
    let mut unharmed = Some(items);
    std::iter::from_fn(move || {
        let items = unharmed.as_mut()?;
        catch_unwind(AssertUnwindSafe(|| items.next())).unwrap_or_else(|_| {
            unharmed = None;
            Some(Err(thread_failed()))
        })
    })
}

fn thread_failed() -> Failure {
    Failure::system("a thread failed")
}

/// Works on `jobs` with so many threads, and prints each result as soon as all before it are
/// printed.
///
/// Results are finished in any order. So each job gets a slot, a channel for its one result, and
/// the slots are queued in the order of the jobs. The main thread waits on one after the other.
pub fn in_order<J: 'static, R: Send + 'static>(
    jobs: impl Iterator<Item = Result<J>> + Send + 'static,
    threads: usize,
    work: impl Fn(J) -> R + Send + Sync + 'static,
    out: &mut Out,
    mut print: impl FnMut(R, &mut Out) -> Result,
) -> Result {
    let (slot_sender, slots) = mpsc::sync_channel(MAX_WAITING_RESULTS);
    let jobs = failing_on_panic(jobs);
    let source = Arc::new(Mutex::new(JobSource { jobs, slot_sender }));
    let work = Arc::new(work);
    for _ in 0..threads {
        let source = Arc::clone(&source);
        let work = Arc::clone(&work);
        spawn(move || {
            while let Some((job, slot)) = take_job(&source) {
                let _ = slot.send(job.map(&*work));
            }
        })?;
    }
    // Now only the workers hold the source, so the queue of slots closes when the last has ended.
    drop(source);

    let mut printer = Printer::new();
    while let Some(slot) = printer.wait_for(&slots, out)? {
        let Some(result) = printer.wait_for(&slot, out)? else {
            return Err(thread_failed());
        };
        print(result?, out)?;
        printer.done += 1;
    }
    Ok(())
}

/// The jobs and the queue of their slots. One lock guards both, which keeps the slots in order.
struct JobSource<I, R> {
    jobs: I,
    slot_sender: SyncSender<Receiver<R>>,
}

/// The next job and where its result goes. `None` when the jobs or the printing have ended.
fn take_job<I: Iterator, R>(source: &Mutex<JobSource<I, R>>) -> Option<(I::Item, SyncSender<R>)> {
    let mut source = source.lock().ok()?;
    let job = source.jobs.next()?;
    let (result_sender, slot) = mpsc::sync_channel(1);
    source.slot_sender.send(slot).ok()?;
    Some((job, result_sender))
}

/// Starts a thread that is never joined, so that a closed pipe ends the program without waiting for
/// a hard job or for more input.
fn spawn(work: impl FnOnce() + Send + 'static) -> Result {
    match std::thread::Builder::new().spawn(work) {
        Ok(_detached) => Ok(()),
        Err(error) => Err(Failure::system(format!("cannot start a thread: {error}"))),
    }
}

/// Waits for the next thing to print, and meanwhile shows what has been printed.
struct Printer {
    done: u64,
    progress: Progress,
    last_flush: Instant,
}

impl Printer {
    fn new() -> Self {
        Self {
            done: 0,
            progress: Progress::new(None),
            last_flush: Instant::now(),
        }
    }

    /// `None` when no more will come.
    fn wait_for<T>(&mut self, source: &Receiver<T>, out: &mut Out) -> Result<Option<T>> {
        let mut timeout = FLUSH_WHEN_IDLE;
        loop {
            interrupt::check()?;
            let received = source.recv_timeout(timeout);
            if received.is_err() || self.last_flush.elapsed() > FLUSH_INTERVAL {
                flush(out)?;
                self.last_flush = Instant::now();
            }
            match received {
                Ok(item) => {
                    let message = || format!("{} done", grouped(self.done));
                    self.progress.tell(0, message);
                    return Ok(Some(item));
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                // All is flushed, so from here on it wakes only to look for Ctrl-C.
                Err(RecvTimeoutError::Timeout) => timeout = FLUSH_INTERVAL,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_panics_does_not_look_like_the_end_of_the_input() {
        let queries = (0..5).map(|number| if number == 2 { panic!() } else { Ok(number) });
        let received = read_ahead(queries, 1).unwrap().into_iter();
        let received: Vec<_> = received.map(Result::ok).collect();
        assert_eq!(received, [Some(0), Some(1), None]);
    }
}
