//! Reading input: whole within a limit, or as it arrives.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::failure::{Failure, Result};

const STDIN_NAME: &str = "standard input";
/// The room that is reserved for standard input, whose length is not known beforehand.
const STDIN_RESERVED_BYTES: usize = 64 << 20;

/// The bytes of a file or of standard input.
pub struct Input {
    /// What to call it in messages, if anything.
    pub name: Option<String>,
    /// All of it.
    pub bytes: Vec<u8>,
}

impl Input {
    /// Reads `path`, or standard input if it is `-` or `None`. `expected` says what should be in
    /// it.
    pub fn read(path: Option<&Path>, max_bytes: usize, expected: &str) -> Result<Self> {
        refuse_to_wait(path, expected)?;
        let file = named_file(path);
        let shown = file.unwrap_or(Path::new(STDIN_NAME));
        let read = match file {
            Some(path) => read_file(path, max_bytes),
            None => read_stdin(max_bytes),
        };
        match read {
            Ok(Some(bytes)) => {
                let name = file.map(|path| path.display().to_string());
                Ok(Self { name, bytes })
            }
            Ok(None) => Err(Failure::input(format!(
                "{} is larger than the limit of {} MiB",
                shown.display(),
                max_bytes >> 20
            ))),
            Err(error) => Err(Failure::file("read", shown, error)),
        }
    }

    /// Bad input, with this input's name before the cause.
    pub fn invalid(&self, cause: impl Display) -> Failure {
        invalid(self.name.as_deref(), cause)
    }
}

/// `None` if the file has more than `max_bytes`.
fn read_file(path: &Path, max_bytes: usize) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let len = file.metadata()?.len();
    if len > max_bytes as u64 {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    // One byte more lets the reading find the end without growing the vector.
    bytes.try_reserve_exact(len as usize + 1)?;
    read_within(file, max_bytes, bytes)
}

fn read_stdin(max_bytes: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    // Room that is never filled costs nothing, and a refusal only means growing as usual.
    let _ = bytes.try_reserve_exact(STDIN_RESERVED_BYTES.min(max_bytes));
    read_within(io::stdin().lock(), max_bytes, bytes)
}

/// Reads all of `source` into `bytes`, or gives `None` as soon as it has more than `max_bytes`.
fn read_within(
    source: impl Read,
    max_bytes: usize,
    mut bytes: Vec<u8>,
) -> io::Result<Option<Vec<u8>>> {
    breadth_machine::prefer_huge_pages(&mut bytes);
    source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= max_bytes).then_some(bytes))
}

/// A file or standard input that is read as it arrives.
pub struct Stream {
    /// What to call it in messages, if anything.
    pub name: Option<String>,
    /// Its bytes.
    pub reader: Box<dyn Read + Send>,
}

impl Stream {
    /// Opens `path`, or standard input if it is `-` or `None`. `expected` says what should be in
    /// it.
    pub fn open(path: Option<&Path>, expected: &str) -> Result<Self> {
        refuse_to_wait(path, expected)?;
        let Some(path) = named_file(path) else {
            return Ok(Self {
                name: None,
                reader: Box::new(io::stdin()),
            });
        };
        let file = File::open(path).map_err(|error| Failure::file("read", path, error))?;
        Ok(Self {
            name: Some(path.display().to_string()),
            reader: Box::new(file),
        })
    }

    /// A function that turns what is wrong with the stream's contents into a failure.
    pub fn invalid<C: Display>(&self) -> impl Fn(C) -> Failure + Send + use<C> {
        let name = self.name.clone();
        move |cause| invalid(name.as_deref(), cause)
    }

    /// A function that turns an error that ends the stream into a failure. An error of the kind
    /// `InvalidData` is bad input.
    pub fn failures(&self) -> impl Fn(io::Error) -> Failure + Send + use<> {
        let name = self.name.clone();
        move |error| {
            if error.kind() == io::ErrorKind::InvalidData {
                return invalid(name.as_deref(), error);
            }
            let shown = name.as_deref().unwrap_or(STDIN_NAME);
            Failure::file("read", Path::new(shown), error)
        }
    }
}

/// The path, unless it stands for standard input.
fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| path.as_os_str() != "-")
}

fn invalid(name: Option<&str>, cause: impl Display) -> Failure {
    match name {
        Some(name) => Failure::input(format!("{name}: {cause:#}")),
        None => Failure::input(cause),
    }
}

/// Somebody who named no input and pipes none in would think that the program hangs.
fn refuse_to_wait(path: Option<&Path>, expected: &str) -> Result {
    if path.is_none() && io::stdin().is_terminal() {
        let advice = "Name a file, pipe it in, or give - to type it and end with Ctrl-D";
        return Err(Failure::input(format!("expected {expected}. {advice}")));
    }
    Ok(())
}

/// Whether an argument that may be a board is a file's name instead: `-`, one that exists, or a
/// mistyped one.
pub fn names_a_file(argument: &Path) -> bool {
    argument.as_os_str() == "-" || argument.exists() || looks_like_a_file_name(argument)
}

fn looks_like_a_file_name(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    // No board is written with letters other than x, and a mistyped tile is only one of them.
    let is_other_letter = |sign: &char| sign.is_alphabetic() && !"xXｘＸ".contains(*sign);
    if text.chars().filter(is_other_letter).count() < 2 {
        return false;
    }
    let extension = argument.extension().map(|it| it.as_encoded_bytes());
    let has_extension = extension.is_some_and(|it| it.iter().all(u8::is_ascii_alphabetic));
    let has_no_numbers = !text.contains(char::is_numeric);
    // A slash also parts the rows of a board, but those are lists of tiles.
    let is_a_list = text.contains(|sign: char| sign.is_whitespace() || sign == ',');
    let has_folders = !is_a_list && argument.components().count() > 1;
    has_extension || has_no_numbers || has_folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn input_past_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "12345").unwrap();
        assert_eq!(
            Input::read(Some(file.path()), 5, "").unwrap().bytes,
            b"12345"
        );
        assert!(
            Input::read(Some(file.path()), 4, "")
                .err()
                .unwrap()
                .message()
                .contains("limit")
        );
    }
}
