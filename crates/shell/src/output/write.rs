//! Writing an output, and saying why that failed.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use breadth::Stop;

use super::destination::{Destination, resolved};
use super::draft::draft_for;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::watchdog::Watchdog;

const BUFFER_BYTES: usize = 64 << 10;

/// Writes `bytes` to `path`, whole or not at all. It is quick, so it works even after Ctrl-C.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result {
    write(path, |mut sink| {
        sink.stops_at_interrupt = false;
        sink.fill(|file| file.write_all(bytes))
    })
}

/// Lets `fill` write a draft, which replaces `path` only if all goes well. `-` is standard output.
/// If `fill` fails with `TimedOut`, that is reported as the time limit.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    write(path, |sink| sink.fill(fill))
}

/// Like [`write_whole`], but gives up when `watchdog` says so, whatever `fill` is doing.
pub fn write_whole_within(
    path: &Path,
    watchdog: Watchdog,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send + 'static,
) -> Result {
    write(path, |sink| match watchdog.run(|| sink.fill(fill)) {
        Ok(filled) => filled,
        Err(Stop::Memory) => Err(io::ErrorKind::OutOfMemory.into()),
        Err(_) => Err(io::ErrorKind::TimedOut.into()),
    })
}

/// Opens `path` in the way that suits it, and has `run` write to it.
fn write(path: &Path, run: impl FnOnce(Sink) -> io::Result<()>) -> Result {
    let destination = Destination::of(path);
    // Only a draft needs tidying. A pipe may block for ever, and must not keep Ctrl-C from working.
    let _postponed = (destination == Destination::File).then(interrupt::postpone);
    let written = match destination {
        Destination::StandardOutput => run(Sink::new(io::stdout())),
        Destination::StandardError => run(Sink::new(io::stderr())),
        Destination::Stream => append_to_stream(path, run),
        Destination::File => replace_file(path, run),
    };
    written.map_err(|error| explain(error, path, destination))
}

fn append_to_stream(path: &Path, run: impl FnOnce(Sink) -> io::Result<()>) -> io::Result<()> {
    let stream = File::options().append(true).open(path)?;
    run(Sink::new(stream))
}

fn replace_file(path: &Path, run: impl FnOnce(Sink) -> io::Result<()>) -> io::Result<()> {
    let target = resolved(path);
    // The sink gets handles of its own, since it may be left behind on a watchdog's thread. The
    // draft stays here, and so is removed all the same.
    let draft = draft_for(&target)?;
    let mut sink = Sink::new(draft.as_file().try_clone()?);
    sink.file_to_sync = Some(draft.as_file().try_clone()?);
    run(sink)?;
    draft.persist(&target)?;
    Ok(())
}

fn explain(error: io::Error, path: &Path, destination: Destination) -> Failure {
    let shown = path.display();
    if let Err(interrupted) = interrupt::check() {
        return interrupted.followed_by(&format!("{shown} was not written"));
    }
    let stopped = |limit: &str| {
        Failure::stopped(format!(
            "the {limit} limit was reached before {shown} was written. Try a higher --{limit}-limit"
        ))
    };
    match error.kind() {
        io::ErrorKind::TimedOut => stopped("time"),
        io::ErrorKind::OutOfMemory => stopped("memory"),
        io::ErrorKind::BrokenPipe if destination == Destination::StandardOutput => error.into(),
        _ => Failure::file("write", path, error),
    }
}

/// An open output.
struct Sink {
    writer: Box<dyn Write + Send>,
    /// The draft, which must be on the disk before it replaces anything.
    file_to_sync: Option<File>,
    /// Whether writes fail after Ctrl-C, which ends an encoder that knows nothing of it.
    stops_at_interrupt: bool,
}

impl Sink {
    fn new(writer: impl Write + Send + 'static) -> Self {
        Self {
            writer: Box::new(writer),
            file_to_sync: None,
            stops_at_interrupt: true,
        }
    }

    fn fill(mut self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut buffered = BufWriter::with_capacity(BUFFER_BYTES, &mut self);
        fill(&mut buffered)?;
        buffered.flush()?;
        drop(buffered);
        if let Some(file) = &self.file_to_sync {
            file.sync_all()?;
        }
        Ok(())
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.stops_at_interrupt && interrupt::check().is_err() {
            return Err(io::Error::other("interrupted"));
        }
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.txt");
        write_bytes(&path, b"old").unwrap();
        let written = write_whole(&path, |file| {
            file.write_all(b"half")?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(written.is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn work_that_misses_its_deadline_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (_never_sent, waiting) = std::sync::mpsc::channel::<()>();
        let stuck = move |_: &mut dyn Write| waiting.recv().map_err(io::Error::other);
        let watchdog = Watchdog {
            deadline: Some(std::time::Instant::now()),
            most_memory: None,
        };
        let failure =
            write_whole_within(&folder.path().join("late.txt"), watchdog, stuck).unwrap_err();
        assert!(failure.is_stop() && fs::read_dir(folder.path()).unwrap().count() == 0);
    }
}
