//! Many queries, of which a bad or stopped one does not end the rest.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

use breadth_shell::{Failure, Progress, Result, note};
use serde_json::json;

use crate::options::Format;
use crate::output::{Out, write_json};

/// The queries that got no answer.
#[derive(Default)]
pub struct Batch {
    invalid: u64,
    stopped: u64,
}

impl Batch {
    /// Reports a bad query, and keeps its place in the output. `reason` names the line.
    pub fn invalid(&mut self, line: usize, reason: String, format: Format, out: &mut Out) -> Result {
        self.invalid += 1;
        note(&reason);
        match format {
            Format::Human => {}
            Format::Judge => writeln!(out, "?")?,
            Format::Json => write_json(out, &json!({"status": "invalid", "reason": reason, "line": line}))?,
        }
        Ok(())
    }

    /// Reports a stopped query. In judge format it keeps its place in the output.
    pub fn stopped(&mut self, reason: String, format: Format, out: &mut Out) -> Result {
        breadth_shell::interrupt::check()?;
        self.stopped += 1;
        note(reason);
        Ok(if format == Format::Judge { writeln!(out, "?") } else { Ok(()) }?)
    }

    pub fn end(self, total: u64, plural: &str) -> Result {
        match self {
            Self { invalid: 0, stopped: 0 } => Ok(()),
            Self { invalid: 0, stopped } => {
                Err(Failure::stopped(format!("{stopped} of {total} {plural} reached a limit")))
            }
            Self { invalid, stopped: 0 } => {
                Err(Failure::input(format!("{invalid} of {total} {plural} could not be used")))
            }
            Self { invalid, stopped } => Err(Failure::input(format!(
                "{invalid} of {total} {plural} could not be used, and {stopped} reached a limit"
            ))),
        }
    }
}

/// Works on `jobs` with so many threads, and prints each result as soon as all before it are printed.
pub fn in_order<J: Send + Sync + 'static, R: Send + 'static>(
    (jobs, threads): (Vec<J>, usize),
    work: impl Fn(&J) -> R + Send + Sync + 'static,
    out: &mut Out,
    mut print: impl FnMut(&J, R, &mut Out) -> Result,
) -> Result {
    let shared = Arc::new((jobs, work, AtomicUsize::new(0)));
    let (sender, results) = mpsc::sync_channel(4096);
    // The threads are not joined, so that a closed pipe does not wait for a hard job.
    for _ in 0..threads {
        let (shared, sender) = (Arc::clone(&shared), sender.clone());
        let worker = move || {
            let (jobs, work, next) = &*shared;
            let taken =
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&index| index < jobs.len());
            taken.into_iter().try_for_each(|index| sender.send((index, work(&jobs[index]))))
        };
        std::thread::Builder::new()
            .spawn(worker)
            .map_err(|error| Failure::system(format!("cannot start a thread: {error}")))?;
    }
    drop(sender);
    let (jobs, mut early) = (&shared.0, BTreeMap::new());
    let progress = Progress::new(Some(jobs.len() as u64));
    for (index, job) in jobs.iter().enumerate() {
        let result = loop {
            progress.tell(index as u64, || format!("{index} of {} done", jobs.len()));
            if let Some(result) = early.remove(&index) {
                break result;
            }
            match results.recv_timeout(std::time::Duration::from_millis(20)) {
                Ok((index, result)) => _ = early.insert(index, result),
                Err(mpsc::RecvTimeoutError::Timeout) => flush(out)?,
                Err(mpsc::RecvTimeoutError::Disconnected) => return Err(Failure::system("a thread failed")),
            }
        };
        print(job, result, out)?;
    }
    Ok(())
}

/// Shows what has been printed, without running into a line of progress.
pub fn flush(out: &mut Out) -> std::io::Result<()> {
    if out.buffer().is_empty() { Ok(()) } else { Progress::aside(|| out.flush()) }
}
