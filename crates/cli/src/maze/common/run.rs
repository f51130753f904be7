//! The steps for one maze: read it, search it, write the files and print.

use std::sync::Arc;

use breadth::Stop;
use breadth_maze::{Form, Maze};
use breadth_shell::{Failure, Input, Result, note};

use super::cases;
use super::question::{Question, Request};
use super::task::{Task, Unanswered, stopped_json};
use crate::maze::reading::{EXPECTED, check_room_to_read};
use crate::options::{Format, Options};
use crate::output::{Out, write_json};

pub fn run<T: Task>(task: &T, request: Request, options: &Options, out: &mut Out) -> Result {
    if request.has_cases {
        return cases::run(task, &request, options, out);
    }
    let mut report = |failure: Failure, question: Option<&Question>| {
        if failure.is_stop() && options.format == Format::Json {
            let object = stopped_json::<T>(&failure, question, &options.time_so_far());
            write_json(out, &object)?;
        }
        Err(failure)
    };
    let input = Input::read(request.file.as_deref(), Maze::MAX_BYTES, EXPECTED)?;
    let question = match read_in_time::<T>(input, request, options) {
        Ok(question) => Arc::new(question),
        Err(failure) => return report(failure, None),
    };
    let findings = match search_in_time(task, Arc::clone(&question), options) {
        Ok(findings) => findings,
        Err(failure) => return report(failure, Some(&question)),
    };

    // Files come first, so that they are written even if nobody reads the output to its end.
    let ending = match task.failure(&findings, options) {
        Some(failure) => Err(failure),
        None => task.write_files(&question, &findings, options),
    };
    // A judge is given no number beside an exit code that says there is none.
    let is_stopped = ending.as_ref().is_err_and(Failure::is_stop);
    if !(is_stopped && options.format == Format::Judge) {
        task.print(&question, &findings, None, options, out)?;
    }
    ending
}

fn read_in_time<T: Task>(input: Input, request: Request, options: &Options) -> Result<Question> {
    // The first watchdog notes the memory that is held, so it is made before anything is read.
    let mut watchdog = options.watchdog();
    check_room_to_read(&input, options)?;
    // Text is the input itself, which the memory limit leaves aside. Its costs are not.
    if Maze::memory_to_read(&input.bytes) == 0 && !request.has_costs {
        watchdog = options.timer();
    }
    let read = watchdog.run(move || read::<T>(input, &request));
    read.map_err(|stop| stopped(stop, options))?
}

fn read<T: Task>(input: Input, request: &Request) -> Result<Question> {
    let maze = Maze::read_with(&input.bytes, &request.reading);
    let maze = maze.map_err(|error| input.invalid(error))?;
    let question = T::question(maze, request, note);
    let mut question = question.map_err(|cause| input.invalid(cause))?;
    if question.form == Form::Picture {
        question.picture = Some(input.bytes);
    }
    Ok(question)
}

fn search_in_time<T: Task>(
    task: &T,
    question: Arc<Question>,
    options: &Options,
) -> Result<T::Findings> {
    let limits = question.limits_beside(options.limits_left());
    let task = task.clone();
    match options.timer().run(move || task.search(&question, limits)) {
        Ok(Ok(findings)) => Ok(findings),
        Ok(Err(Unanswered::Refused(reason))) => Err(Failure::input(reason)),
        Ok(Err(Unanswered::Stopped(stop))) | Err(stop) => Err(stopped(stop, options)),
    }
}

fn stopped(stop: Stop, options: &Options) -> Failure {
    options.stopped(stop, &options.time_so_far(), "")
}
