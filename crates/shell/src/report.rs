//! What a program says on standard error: its notes, and why it ended.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::failure::{Kind, Result};
use crate::interrupt;
use crate::progress::Progress;

/// Runs a program with Ctrl-C handled, and reports its failure.
pub fn main(run: impl FnOnce() -> Result) -> ExitCode {
    ExitCode::from(exit_code_of(run))
}

/// The same as [`main`], with the exit code as a number.
pub fn exit_code_of(run: impl FnOnce() -> Result) -> u8 {
    interrupt::install();
    // Work that ends well although Ctrl-C was pressed must still stop the script that runs it.
    let Err(failure) = run().and_then(|()| interrupt::check()) else {
        return 0;
    };
    let message = failure.message();
    match failure.kind {
        Kind::OutputClosed => {}
        Kind::System | Kind::Input => print_labelled("error", AnsiColor::Red, message),
        Kind::Stopped => print_labelled("stopped", AnsiColor::Yellow, message),
        Kind::Interrupted => print_labelled("interrupted", AnsiColor::Yellow, message),
    }
    if interrupt::check().is_err() {
        interrupt::end_program();
    }
    failure.kind as u8
}

/// Tells the user something that is not part of the result.
pub fn note(message: impl Display) {
    print_labelled("note", AnsiColor::Cyan, message);
}

fn print_labelled(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let line = format!("{style}{label}:{style:#} {message}\n");
    // With standard error gone there is nobody left to tell.
    let _ = Progress::aside(|| anstream::stderr().write_all(line.as_bytes()));
}
