//! `--cases`: several mazes from one input.

use std::io::Write;
use std::time::Instant;

use breadth::Stats;
use breadth_maze::{Case, Cases};
use breadth_shell::{Failure, Result, Stream};

use super::question::{Question, Request};
use super::task::{Task, Unanswered, stopped_json};
use crate::batch::{self, Batch};
use crate::options::{Format, Options};
use crate::output::{Out, write_json};

/// A maze can be large, so no more are held than keep the reader busy.
const CASES_READ_AHEAD: usize = 1;

pub fn run<T: Task>(task: &T, request: &Request, options: &Options, out: &mut Out) -> Result {
    let stream = Stream::open(request.file.as_deref(), "mazes, each with its own header")?;
    let failure_of = stream.failures();
    let cases = Cases::new(stream.reader, request.reading.clone());
    let cases = cases.map(move |case| case.map_err(&failure_of));

    let mut batch = Batch::default();
    batch::one_by_one(cases, CASES_READ_AHEAD, out, |case: Case, out| {
        let line = case.line;
        match question_of::<T>(case, request) {
            Ok(question) => answer(task, &question, line, &mut batch, options, out),
            Err(reason) => refuse(&reason, line, &mut batch, options, out),
        }
    })?;
    if batch.total() == 0 {
        return Err(Failure::input("there is no maze in the input"));
    }
    batch.end("cases")
}

/// The question about a case, or why there is none.
fn question_of<T: Task>(case: Case, request: &Request) -> std::result::Result<Question, String> {
    let line = case.line;
    let maze = case.maze.map_err(|error| {
        let names_its_line = error.position().is_some();
        batch::reason_on_line(line, names_its_line, error)
    })?;
    T::question(maze, request, batch::note_once).map_err(|why| format!("line {line}: {why}"))
}

fn answer<T: Task>(
    task: &T,
    question: &Question,
    line: usize,
    batch: &mut Batch,
    options: &Options,
    out: &mut Out,
) -> Result {
    let began = Instant::now();
    let failure = match task.search(question, question.limits_beside(options.limits())) {
        Ok(findings) => {
            task.print(question, &findings, Some(line), options, out)?;
            task.failure(&findings, options)
        }
        Err(Unanswered::Refused(why)) => {
            return refuse(&format!("line {line}: {why}"), line, batch, options, out);
        }
        Err(Unanswered::Stopped(stop)) => {
            let mut stats = Stats::default();
            stats.elapsed = began.elapsed();
            let failure = options.stopped(stop, &stats, "");
            match options.format {
                Format::Human => writeln!(out, "line {line}: Stopped")?,
                Format::Judge => {}
                Format::Json => {
                    let mut object = stopped_json::<T>(&failure, Some(question), &stats);
                    object["line"] = line.into();
                    write_json(out, &object)?;
                }
            }
            Some(failure)
        }
    };
    let Some(failure) = failure else {
        batch.answered();
        return Ok(());
    };
    let reason = format!("line {line}: {}", failure.message());
    batch.stopped(&reason, options.format, out)
}

fn refuse(
    reason: &str,
    line: usize,
    batch: &mut Batch,
    options: &Options,
    out: &mut Out,
) -> Result {
    if options.format == Format::Human {
        writeln!(out, "line {line}: Not a maze that can be used")?;
    }
    batch.invalid(line, reason, options.format, out)
}
