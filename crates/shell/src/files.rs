//! Reading input within a limit, and writing files whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Failure, Result, interrupt};

const STDIN_GUESS: usize = 64 << 20;

/// The bytes of a file or of standard input.
pub struct Input {
    /// What to call it in messages, if anything.
    pub name: Option<String>,
    /// All of it.
    pub bytes: Vec<u8>,
}

impl Input {
    /// Reads `path`, or standard input if it is `-` or `None`. `expected` says what should be in it.
    pub fn read(path: Option<&Path>, max_bytes: usize, expected: &str) -> Result<Self> {
        let file = path.filter(|path| path.as_os_str() != "-");
        if path.is_none() && io::stdin().is_terminal() {
            return Err(Failure::input(format!(
                "expected {expected}. Name a file, pipe it in, or give - to type it and end with Ctrl-D"
            )));
        }
        let shown = file.unwrap_or(Path::new("standard input"));
        let unreadable = |error| Failure::file("read", shown, error);
        let too_large =
            || Failure::input(format!("{} is larger than the limit of {} MiB", shown.display(), max_bytes >> 20));
        let (mut bytes, limit) = (Vec::new(), max_bytes as u64 + 1);
        if let Some(path) = file {
            let file = File::open(path).map_err(unreadable)?;
            let len = file.metadata().map_err(unreadable)?.len();
            if len >= limit {
                return Err(too_large());
            }
            bytes.try_reserve_exact(len as usize + 1).map_err(|error| unreadable(error.into()))?;
            breadth_machine::prefer_huge_pages(&mut bytes);
            file.take(limit).read_to_end(&mut bytes).map_err(unreadable)?;
        } else {
            // Room that is never filled costs nothing, and a refusal only means growing as usual.
            let _ = bytes.try_reserve_exact(STDIN_GUESS.min(max_bytes));
            breadth_machine::prefer_huge_pages(&mut bytes);
            io::stdin().lock().take(limit).read_to_end(&mut bytes).map_err(unreadable)?;
        }
        let name = file.map(|path| path.display().to_string());
        if bytes.len() > max_bytes { Err(too_large()) } else { Ok(Self { name, bytes }) }
    }

    /// Bad input, with this input's name before the cause.
    pub fn invalid(&self, cause: impl Display) -> Failure {
        match &self.name {
            Some(name) => Failure::input(format!("{name}: {cause:#}")),
            None => Failure::input(cause),
        }
    }
}

/// Whether an argument that may be a board is a file's name instead: `-`, one that exists, or a mistyped one.
pub fn names_a_file(argument: &Path) -> bool {
    // No board is written with letters other than x, and a mistyped tile is only one of them.
    let letters = argument.to_string_lossy().chars().filter(|it| it.is_alphabetic() && !"xXｘＸ".contains(*it)).count();
    let has_ending =
        argument.extension().is_some_and(|ending| ending.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    let is_a_list = argument.to_string_lossy().contains(|it: char| it.is_whitespace() || it == ',');
    let is_a_word = !argument.to_string_lossy().contains(char::is_numeric);
    argument.as_os_str() == "-"
        || argument.exists()
        || letters >= 2 && (has_ending || is_a_word || !is_a_list && argument.components().count() > 1)
}

/// Which of `allowed` the name of `path` ends in.
pub fn extension(path: &Path, allowed: &[&'static str]) -> Result<&'static str> {
    let found = allowed.iter().find(|allowed| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(allowed)));
    found.copied().ok_or_else(|| Failure::input(format!("{} must end in .{}", path.display(), allowed.join(" or ."))))
}

/// Refuses, before any long work, outputs that cannot be written or would replace an input or each other.
pub fn check_outputs(outputs: &[Option<&Path>], inputs: &[Option<&Path>]) -> Result {
    let mut taken: Vec<PathBuf> = inputs.iter().flatten().map(|path| resolved(path)).collect();
    for &path in outputs.iter().flatten().filter(|path| !is_stream(path)) {
        let target = resolved(path);
        if path.as_os_str() == "-" {
            return Err(Failure::input(
                "an output needs a file's name, and - is none: standard output is for the answer",
            ));
        } else if taken.contains(&target) {
            return Err(Failure::input(format!(
                "{} is named twice, and writing it would lose what it holds",
                path.display()
            )));
        }
        draft_for(&target).map_err(|error| Failure::file("write", path, error))?;
        taken.push(target);
    }
    Ok(())
}

/// Writes `bytes` to `path`, whole or not at all.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result {
    write_whole(path, |file| file.write_all(bytes))
}

/// Lets `fill` write a draft, which replaces `path` only if all goes well.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    let _tidying = interrupt::postpone();
    let fill = |file: &File| {
        let mut writer = BufWriter::new(file);
        fill(&mut writer).and_then(|()| writer.flush())
    };
    let target = resolved(path);
    let written = if is_stream(path) {
        File::options().write(true).open(path).and_then(|stream| fill(&stream))
    } else {
        draft_for(&target).and_then(|draft| {
            fill(draft.as_file())?;
            draft.as_file().sync_all()?;
            draft.persist(&target).map(drop).map_err(|failure| failure.error)
        })
    };
    written.or_else(|error| interrupt::check().and(Err(Failure::file("write", path, error))))
}

/// Whether it is a pipe or a device, which must not be replaced by a file.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// With links followed, so that the file is replaced and not the link.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    if old.as_ref().is_some_and(fs::Metadata::is_dir) {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let draft = tempfile::Builder::new().prefix(".breadth-").make_in(target.parent().unwrap_or(target), create)?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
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
            write_whole(&path, |file| file.write_all(b"half").and(Err(io::ErrorKind::StorageFull.into()))).is_err()
        );
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn input_past_the_limit_is_refused() {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, "12345").unwrap();
        assert_eq!(Input::read(Some(file.path()), 5, "").unwrap().bytes, b"12345");
        assert!(Input::read(Some(file.path()), 4, "").err().unwrap().message().contains("limit"));
    }
}
