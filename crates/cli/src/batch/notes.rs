//! What standard error is told about the queries of a batch.

use std::collections::HashSet;
use std::fmt::Display;
use std::sync::{LazyLock, Mutex, PoisonError};

use breadth_shell::note;

/// Standard error is told of no more queries than this, and of no more different notes.
pub const MAX_NOTES: u64 = 1000;

/// Prints a note that many queries of a batch may share, unless it has been printed before.
pub fn note_once(message: String) {
    static PRINTED: LazyLock<Mutex<HashSet<String>>> = LazyLock::new(Mutex::default);
    let mut printed = PRINTED.lock().unwrap_or_else(PoisonError::into_inner);
    if (printed.len() as u64) < MAX_NOTES && !printed.contains(&message) {
        note(&message);
        printed.insert(message);
    }
}

/// The reason why the query on `line` is bad. The line is named, unless the error does so itself.
pub fn reason_on_line(line: usize, has_position: bool, error: impl Display) -> String {
    if has_position {
        error.to_string()
    } else {
        format!("line {line}: {error}")
    }
}
