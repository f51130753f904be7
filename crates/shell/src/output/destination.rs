//! What kind of thing the name of an output stands for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    StandardOutput,
    StandardError,
    /// A pipe, a device or an open descriptor. It is written in place, after what it holds.
    Stream,
    /// A plain file, which may not exist yet. It is replaced by a draft.
    File,
}

impl Destination {
    pub fn of(path: &Path) -> Self {
        let names_stdout = path.as_os_str() == "-" || path == "/dev/stdout";
        if names_stdout || is_redirection_of(path, Handle::stdout) {
            Self::StandardOutput
        } else if path == "/dev/stderr" || is_redirection_of(path, Handle::stderr) {
            Self::StandardError
        } else if is_descriptor(path) || is_pipe_or_device(path) {
            Self::Stream
        } else {
            Self::File
        }
    }
}

/// Whether `path` is the plain file that a standard stream was redirected to or from.
pub fn is_redirection_of(path: &Path, stream: fn() -> io::Result<Handle>) -> bool {
    if !path.is_file() {
        return false;
    }
    match (Handle::from_path(path), stream()) {
        (Ok(file), Ok(stream)) => file == stream,
        _ => false,
    }
}

/// Whether `path` is like `/dev/fd/3` or `/proc/self/fd/3`.
fn is_descriptor(path: &Path) -> bool {
    let is_in_proc = path.starts_with("/proc") && path.iter().any(|part| part == "fd");
    path.starts_with("/dev/fd") || is_in_proc
}

pub fn is_pipe_or_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// The absolute path with links followed, so that the file is replaced and not the link.
pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize()
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.into())
}
