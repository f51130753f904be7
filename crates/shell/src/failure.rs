//! How a program ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::{Progress, interrupt};

/// The result of a command.
pub type Result<T = ()> = std::result::Result<T, Failure>;

/// Why a program ends early, and its exit code.
#[derive(Debug)]
pub struct Failure {
    code: u8,
    message: String,
}

impl Failure {
    /// Exit code 1: the machine refused something.
    pub fn system(message: impl Display) -> Self {
        Self {
            code: 1,
            message: message.to_string(),
        }
    }

    /// Exit code 1: `path` could not be read or written, as `verb` says.
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::system(format!("cannot {verb} {}: {cause}", path.display()))
    }

    /// Exit code 2: bad input or usage.
    pub fn input(message: impl Display) -> Self {
        Self {
            code: 2,
            message: format!("{message:#}"),
        }
    }

    /// Exit code 3: a limit stopped a search.
    pub fn stopped(message: impl Display) -> Self {
        Self {
            code: 3,
            message: message.to_string(),
        }
    }

    /// Exit code 130.
    pub fn interrupted(message: impl Display) -> Self {
        Self {
            code: interrupt::EXIT_CODE,
            message: message.to_string(),
        }
    }

    /// The same failure, with one more sentence.
    #[must_use]
    pub fn followed_by(self, sentence: &str) -> Self {
        Self {
            message: format!("{}. {sentence}", self.message),
            ..self
        }
    }

    /// Whether a limit or Ctrl-C is the cause.
    pub fn is_stop(&self) -> bool {
        matches!(self.code, 3 | interrupt::EXIT_CODE)
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// For standard output. A reader that has seen enough is no error.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self {
                code: 0,
                message: String::new(),
            },
            _ => Self::system(format!("cannot write the output: {error}")),
        }
    }
}

/// Runs a program with Ctrl-C handled, and reports its failure.
pub fn main(run: impl FnOnce() -> Result) -> ExitCode {
    interrupt::install();
    // Work that ends well although Ctrl-C was pressed must still stop the script that runs it.
    let Err(Failure { code, message }) = run().and_then(|()| interrupt::check()) else {
        return ExitCode::SUCCESS;
    };
    match code {
        0 => {}
        1 | 2 => tell("error", AnsiColor::Red, message),
        3 => tell("stopped", AnsiColor::Yellow, message),
        _ => tell("interrupted", AnsiColor::Yellow, message),
    }
    if interrupt::check().is_err() {
        interrupt::end_program();
    }
    ExitCode::from(code)
}

/// Tells the user something that is no result.
pub fn note(message: impl Display) {
    tell("note", AnsiColor::Cyan, message);
}

fn tell(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With standard error gone there is nobody left to tell.
    let _ = Progress::aside(|| {
        anstream::stderr().write_all(format!("{style}{label}:{style:#} {message}\n").as_bytes())
    });
}
