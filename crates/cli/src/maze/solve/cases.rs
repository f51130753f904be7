//! `breadth maze solve --cases`: several mazes from one input.

use std::io::Write;
use std::path::Path;

use breadth_maze::{Case, Cases};
use breadth_shell::{Failure, Result, Stream};

use super::findings::Findings;
use super::print::write_answer;
use super::question::{Question, Request};
use crate::batch::{self, Batch};
use crate::options::{Format, Options};
use crate::output::Out;

/// A maze can be large, so no more are held than keep the reader busy.
const CASES_READ_AHEAD: usize = 1;

pub fn run(
    file: Option<&Path>,
    request: &Request,
    wants_closest: bool,
    options: &Options,
    out: &mut Out,
) -> Result {
    let stream = Stream::open(file, "mazes, each with its own header")?;
    let failure_of = stream.failures();
    let cases = Cases::new(stream.reader, request.reading.clone());
    let cases = cases.map(move |case| case.map_err(&failure_of));

    let format = options.format;
    let mut batch = Batch::default();
    batch::one_by_one(cases, CASES_READ_AHEAD, out, |case: Case, out| {
        let line = case.line;
        let question = match question_of(case, request) {
            Ok(question) => question,
            Err(reason) => {
                if format == Format::Human {
                    writeln!(out, "line {line}: Not a maze with two ends")?;
                }
                return batch.invalid(line, &reason, format, out);
            }
        };
        let findings = Findings::of(&question, wants_closest, options.limits());
        write_answer(&question, &findings, Some(line), options, out)?;
        if let Some(failure) = findings.failure(&question, options) {
            let reason = format!("line {line}: {}", failure.message());
            return batch.stopped(&reason, format, out);
        }
        batch.answered();
        Ok(())
    })?;
    if batch.total() == 0 {
        return Err(Failure::input("there is no maze in the input"));
    }
    batch.end("cases")
}

/// The question about a case, or why there is none.
fn question_of(case: Case, request: &Request) -> std::result::Result<Question, String> {
    let line = case.line;
    let maze = case.maze.map_err(|error| {
        let names_its_line = error.position().is_some();
        batch::reason_on_line(line, names_its_line, error)
    })?;
    Question::about(maze, request, batch::note_once).map_err(|why| format!("line {line}: {why}"))
}
