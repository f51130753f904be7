//! Writing files whole or not at all, and never over what the user still needs.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use breadth::Stop;
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{Failure, Result, Watchdog, interrupt};

/// Which of `allowed` the name of `path` ends in.
pub fn extension(path: &Path, allowed: &[&'static str]) -> Result<&'static str> {
    let found = allowed.iter().find(|allowed| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(allowed))
    });
    found.copied().ok_or_else(|| {
        Failure::input(format!(
            "{} must end in .{}",
            path.display(),
            allowed.join(" or .")
        ))
    })
}

/// Refuses, before any long work, outputs that cannot be written or would replace an input or each other. The file
/// behind standard input is an input too.
pub fn check_outputs(outputs: &[Option<&Path>], inputs: &[Option<&Path>]) -> Result {
    let mut taken: Vec<PathBuf> = inputs.iter().flatten().map(|path| resolved(path)).collect();
    for &path in outputs.iter().flatten() {
        let target = resolved(path);
        if path.as_os_str() == "-" {
            return Err(Failure::input(
                "this output needs a file's name, and - is none: standard output is for the answer",
            ));
        }
        if is_behind(path, Handle::stdin) {
            let shown = path.display();
            return Err(Failure::input(format!(
                "{shown} is the input, and writing it would lose what it holds"
            )));
        }
        if is_device(path) {
            continue;
        }
        if taken.contains(&target) {
            let shown = path.display();
            return Err(Failure::input(format!(
                "{shown} is named twice, and writing it would lose what it holds"
            )));
        }
        if matches!(Destination::of(path), Destination::File) {
            let _tidying = interrupt::postpone();
            draft_for(&target).map_err(|error| Failure::file("write", path, error))?;
        }
        taken.push(target);
    }
    Ok(())
}

/// Where unfinished work goes that was meant for `path`: there if that loses nothing, and else to a new name beside
/// it, such as `game.partial.json`.
pub fn place_for_partial(path: &Path) -> PathBuf {
    if !path.is_file() || !matches!(Destination::of(path), Destination::File) {
        return path.into();
    }
    let ending = path
        .extension()
        .map_or(String::new(), |ending| format!(".{}", ending.display()));
    let name = |number: u32| match number {
        1 => path.with_extension(format!("partial{ending}")),
        _ => path.with_extension(format!("partial-{number}{ending}")),
    };
    (1..)
        .map(name)
        .find(|name| name.symlink_metadata().is_err())
        .unwrap_or_else(|| name(1))
}

/// Writes `bytes` to `path`, whole or not at all. It is quick, so it also does after Ctrl-C.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result {
    write(path, |mut sink| {
        sink.heeds_interrupt = false;
        sink.fill(|file| file.write_all(bytes))
    })
}

/// Lets `fill` write a draft, which replaces `path` only if all goes well. `-` is standard output. If `fill` fails
/// with `TimedOut`, that is a time limit.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    write(path, |sink| sink.fill(fill))
}

/// Like [`write_whole`], but gives up when `watchdog` says so, whatever `fill` is doing.
pub fn write_whole_within(
    path: &Path,
    watchdog: Watchdog,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send + 'static,
) -> Result {
    let as_error = |stop| {
        if stop == Stop::Memory {
            io::ErrorKind::OutOfMemory
        } else {
            io::ErrorKind::TimedOut
        }
    };
    write(path, |sink| {
        watchdog.run(|| sink.fill(fill)).map_err(as_error)?
    })
}

fn write(path: &Path, run: impl FnOnce(Sink) -> io::Result<()>) -> Result {
    let destination = Destination::of(path);
    // Only a draft needs tidying. A pipe may block for ever, and must not keep Ctrl-C from working.
    let _tidying = matches!(destination, Destination::File).then(interrupt::postpone);
    let target = resolved(path);
    let write = || {
        let mut draft = None;
        let mut file = None;
        let writer: Box<dyn Write + Send> = match destination {
            Destination::StandardOutput => Box::new(io::stdout()),
            Destination::StandardError => Box::new(io::stderr()),
            Destination::Stream => Box::new(File::options().append(true).open(path)?),
            Destination::File => {
                let draft = draft.insert(draft_for(&target)?);
                file = Some(draft.as_file().try_clone()?);
                Box::new(draft.as_file().try_clone()?)
            }
        };
        run(Sink {
            writer,
            file,
            heeds_interrupt: true,
        })?;
        draft.map_or(Ok(()), |draft| {
            draft
                .persist(&target)
                .map(drop)
                .map_err(|failure| failure.error)
        })
    };
    let Err(error) = write() else { return Ok(()) };
    interrupt::check()
        .map_err(|failure| failure.followed_by(&format!("{} was not written", path.display())))?;
    let stopped = |limit: &str| {
        let shown = path.display();
        Failure::stopped(format!(
            "the {limit} limit was reached before {shown} was written. Try a higher --{limit}-limit"
        ))
    };
    Err(match error.kind() {
        io::ErrorKind::TimedOut => stopped("time"),
        io::ErrorKind::OutOfMemory => stopped("memory"),
        io::ErrorKind::BrokenPipe if matches!(destination, Destination::StandardOutput) => {
            error.into()
        }
        _ => Failure::file("write", path, error),
    })
}

#[derive(Clone, Copy)]
enum Destination {
    StandardOutput,
    StandardError,
    /// A pipe, a device or an open descriptor. It is written in place, after what it holds.
    Stream,
    File,
}

impl Destination {
    fn of(path: &Path) -> Self {
        let is_descriptor = path.starts_with("/dev/fd")
            || (path.starts_with("/proc") && path.iter().any(|it| it == "fd"));
        if path.as_os_str() == "-" || path == "/dev/stdout" || is_behind(path, Handle::stdout) {
            Self::StandardOutput
        } else if path == "/dev/stderr" || is_behind(path, Handle::stderr) {
            Self::StandardError
        } else if is_descriptor || is_device(path) {
            Self::Stream
        } else {
            Self::File
        }
    }
}

/// Whether `path` is the plain file that a standard stream was redirected to or from.
fn is_behind(path: &Path, stream: fn() -> io::Result<Handle>) -> bool {
    path.is_file()
        && matches!((Handle::from_path(path), stream()), (Ok(file), Ok(stream)) if file == stream)
}

/// Whether it is a pipe or a device.
fn is_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// An open output.
struct Sink {
    writer: Box<dyn Write + Send>,
    /// To be put on the disk at the end.
    file: Option<File>,
    heeds_interrupt: bool,
}

impl Sink {
    fn fill(mut self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut buffered = BufWriter::with_capacity(1 << 16, &mut self);
        fill(&mut buffered)?;
        buffered.flush()?;
        drop(buffered);
        self.file.iter().try_for_each(File::sync_all)
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.heeds_interrupt && interrupt::check().is_err() {
            return Err(io::Error::other("interrupted"));
        }
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// With links followed, so that the file is replaced and not the link.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize()
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.into())
}

fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    if old.as_ref().is_some_and(fs::Metadata::is_dir) {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let draft = tempfile::Builder::new()
        .prefix(".breadth-")
        .make_in(target.parent().unwrap_or(target), create)?;
    old.map_or(Ok(()), |old| {
        draft.as_file().set_permissions(old.permissions())
    })?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.txt");
        write_bytes(&path, b"old").unwrap();
        assert!(
            write_whole(&path, |file| file
                .write_all(b"half")
                .and(Err(io::ErrorKind::StorageFull.into())))
            .is_err()
        );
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

    #[test]
    fn partial_work_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["game.json", "game.partial.json", "game.partial-2.json"] {
            let place = place_for_partial(&folder.path().join("game.json"));
            assert_eq!(place, folder.path().join(name));
            write_bytes(&place, b"").unwrap();
        }
    }
}
