//! Why a program ends early.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// The result of a command.
pub type Result<T = ()> = std::result::Result<T, Failure>;

/// The kinds of failure, each with its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Whoever reads the output has seen enough, as `head` does. That is no error.
    OutputClosed = 0,
    System = 1,
    Input = 2,
    Stopped = 3,
    /// By the shells' convention: 128 plus the number of SIGINT.
    Interrupted = 130,
}

/// Why a program ends early, and its exit code.
#[derive(Debug)]
pub struct Failure {
    pub(crate) kind: Kind,
    message: String,
}

impl Failure {
    fn new(kind: Kind, message: impl Display) -> Self {
        let message = message.to_string();
        Self { kind, message }
    }

    /// Exit code 1: the machine refused something.
    pub fn system(message: impl Display) -> Self {
        Self::new(Kind::System, message)
    }

    /// Exit code 1: `path` could not be read or written, as `verb` says.
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::system(format!("cannot {verb} {}: {cause}", path.display()))
    }

    /// Exit code 2: bad input or usage.
    pub fn input(message: impl Display) -> Self {
        // In its alternate form a reader's error also shows the faulty line.
        Self::new(Kind::Input, format!("{message:#}"))
    }

    /// Exit code 3: a limit stopped a search.
    pub fn stopped(message: impl Display) -> Self {
        Self::new(Kind::Stopped, message)
    }

    /// Exit code 130: Ctrl-C or a signal like it.
    pub fn interrupted(message: impl Display) -> Self {
        Self::new(Kind::Interrupted, message)
    }

    /// The same failure, with one more sentence.
    #[must_use]
    pub fn followed_by(self, sentence: &str) -> Self {
        Self::new(self.kind, format!("{}. {sentence}", self.message))
    }

    /// Whether a limit or Ctrl-C is the cause.
    pub fn is_stop(&self) -> bool {
        matches!(self.kind, Kind::Stopped | Kind::Interrupted)
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// For errors in writing to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::new(Kind::OutputClosed, ""),
            _ => Self::system(format!("cannot write the output: {error}")),
        }
    }
}
