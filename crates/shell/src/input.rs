//! Reading input: whole within a limit, or as it arrives.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::{Failure, Result};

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
        refuse_to_wait(path, expected)?;
        let shown = file.unwrap_or(Path::new("standard input"));
        let unreadable = |error| Failure::file("read", shown, error);
        let too_large = || {
            Failure::input(format!(
                "{} is larger than the limit of {} MiB",
                shown.display(),
                max_bytes >> 20
            ))
        };
        let (mut bytes, limit) = (Vec::new(), max_bytes as u64 + 1);
        if let Some(path) = file {
            let file = File::open(path).map_err(unreadable)?;
            let len = file.metadata().map_err(unreadable)?.len();
            if len >= limit {
                return Err(too_large());
            }
            bytes
                .try_reserve_exact(len as usize + 1)
                .map_err(|error| unreadable(error.into()))?;
            breadth_machine::prefer_huge_pages(&mut bytes);
            file.take(limit)
                .read_to_end(&mut bytes)
                .map_err(unreadable)?;
        } else {
            // Room that is never filled costs nothing, and a refusal only means growing as usual.
            let _ = bytes.try_reserve_exact(STDIN_GUESS.min(max_bytes));
            breadth_machine::prefer_huge_pages(&mut bytes);
            io::stdin()
                .lock()
                .take(limit)
                .read_to_end(&mut bytes)
                .map_err(unreadable)?;
        }
        let name = file.map(|path| path.display().to_string());
        if bytes.len() > max_bytes {
            Err(too_large())
        } else {
            Ok(Self { name, bytes })
        }
    }

    /// Bad input, with this input's name before the cause.
    pub fn invalid(&self, cause: impl Display) -> Failure {
        invalid(self.name.as_deref(), cause)
    }
}

/// A file or standard input that is read as it arrives.
pub struct Stream {
    /// What to call it in messages, if anything.
    pub name: Option<String>,
    /// Its bytes.
    pub reader: Box<dyn Read + Send>,
}

impl Stream {
    /// Opens `path`, or standard input if it is `-` or `None`. `expected` says what should be in it.
    pub fn open(path: Option<&Path>, expected: &str) -> Result<Self> {
        refuse_to_wait(path, expected)?;
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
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

    /// Turns an error that ends the stream into a failure. One of the kind `InvalidData` is bad input.
    pub fn failures(&self) -> impl Fn(io::Error) -> Failure + Send + use<> {
        let name = self.name.clone();
        move |error| match error.kind() {
            io::ErrorKind::InvalidData => invalid(name.as_deref(), error),
            _ => Failure::file(
                "read",
                Path::new(name.as_deref().unwrap_or("standard input")),
                error,
            ),
        }
    }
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

/// Whether an argument that may be a board is a file's name instead: `-`, one that exists, or a mistyped one.
pub fn names_a_file(argument: &Path) -> bool {
    // No board is written with letters other than x, and a mistyped tile is only one of them.
    let letters = argument
        .to_string_lossy()
        .chars()
        .filter(|it| it.is_alphabetic() && !"xXｘＸ".contains(*it))
        .count();
    let has_ending = argument.extension().is_some_and(|ending| {
        ending
            .as_encoded_bytes()
            .iter()
            .all(u8::is_ascii_alphabetic)
    });
    let is_a_list = argument
        .to_string_lossy()
        .contains(|it: char| it.is_whitespace() || it == ',');
    let is_a_word = !argument.to_string_lossy().contains(char::is_numeric);
    argument.as_os_str() == "-"
        || argument.exists()
        || letters >= 2
            && (has_ending || is_a_word || !is_a_list && argument.components().count() > 1)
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
