//! Counting the queries of a batch, and reporting those that get no answer.

use std::io::Write;

use breadth_draw::grouped;
use breadth_shell::{Failure, Result, interrupt, note};
use serde_json::json;

use super::notes::MAX_NOTES;
use crate::options::Format;
use crate::output::{Out, write_json};

/// An input with so many bad queries in a row is not a batch at all.
const MAX_INVALID_IN_A_ROW: u64 = 1_000_000;

/// The count of the queries, and of those that got no answer.
#[derive(Default)]
pub struct Batch {
    total: u64,
    invalid: u64,
    stopped: u64,
    invalid_in_a_row: u64,
}

impl Batch {
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Counts a query that got its answer.
    pub fn answered(&mut self) {
        self.total += 1;
        self.invalid_in_a_row = 0;
    }

    /// Reports a bad query, and keeps its place in the output. `reason` names the line.
    pub fn invalid(&mut self, line: usize, reason: &str, format: Format, out: &mut Out) -> Result {
        self.total += 1;
        self.invalid += 1;
        self.invalid_in_a_row += 1;
        self.note_unanswered(reason);
        match format {
            Format::Human => {}
            Format::Judge => writeln!(out, "?")?,
            Format::Json => {
                let object = json!({"status": "invalid", "reason": reason, "line": line});
                write_json(out, &object)?;
            }
        }
        if self.invalid_in_a_row >= MAX_INVALID_IN_A_ROW {
            let limit = grouped(MAX_INVALID_IN_A_ROW);
            return Err(Failure::input(format!(
                "gave up at line {line}, after the limit of {limit} bad lines in a row"
            )));
        }
        Ok(())
    }

    /// Reports a stopped query. In judge format it keeps its place in the output.
    pub fn stopped(&mut self, reason: &str, format: Format, out: &mut Out) -> Result {
        // Unlike a limit, Ctrl-C ends the whole batch.
        interrupt::check()?;
        self.total += 1;
        self.stopped += 1;
        self.invalid_in_a_row = 0;
        self.note_unanswered(reason);
        if format == Format::Judge {
            writeln!(out, "?")?;
        }
        Ok(())
    }

    fn note_unanswered(&self, reason: &str) {
        let unanswered = self.invalid + self.stopped;
        if unanswered <= MAX_NOTES {
            note(reason);
        } else if unanswered == MAX_NOTES + 1 {
            note("further queries without an answer are only counted");
        }
    }

    /// Fails if any query got no answer. `plural` is what the queries are called.
    pub fn end(self, plural: &str) -> Result {
        let share = |count: u64| format!("{count} of {} {plural}", self.total);
        let unusable = format!("{} could not be used", share(self.invalid));
        match (self.invalid, self.stopped) {
            (0, 0) => Ok(()),
            (0, stopped) => Err(Failure::stopped(format!(
                "{} reached a limit",
                share(stopped)
            ))),
            (_, 0) => Err(Failure::input(unusable)),
            (_, stopped) => Err(Failure::input(format!(
                "{unusable}, and {stopped} reached a limit"
            ))),
        }
    }
}
