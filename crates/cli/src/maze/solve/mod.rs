//! `breadth maze solve`.
//!
//! The `flags` and a maze make a `question`. Searching it gives `findings`, which go into `files`
//! and are then printed by `print`. `cases` does that for each maze of a batch.

mod cases;
mod files;
mod findings;
mod flags;
mod print;
mod question;
mod terminal;

use std::path::PathBuf;
use std::sync::Arc;

use breadth_maze::Maze;
use breadth_record::Algorithm;
use breadth_shell::{Failure, Input, Result};
use clap::Args;

use super::reading::{EXPECTED, check_room_to_read};
use crate::options::{Format, Options};
use crate::output::Out;
use files::Files;
use findings::Findings;
use flags::QuestionFlags;
use question::{Question, Request};

#[derive(Args)]
pub struct Arguments {
    /// The maze, in any form; - or nothing for standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    question: QuestionFlags,
    /// If no goal can be reached, shows the way to the cell nearest to one
    #[arg(long)]
    closest: bool,
    /// Takes several mazes, after a count or not, each with its own header
    #[arg(long, conflicts_with_all = ["picture", "record", "distances"])]
    cases: bool,
    #[command(flatten)]
    files: Files,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let shows_positions = options.format != Format::Judge;
    let request = arguments.question.request(shows_positions)?;
    options.refuse_for_judge(request.algorithm == Algorithm::Dfs, "--algorithm dfs")?;
    options.refuse_for_judge(arguments.closest, "--closest")?;
    let file = arguments.file.as_deref();
    if arguments.cases {
        return cases::run(file, &request, arguments.closest, options, out);
    }

    arguments.files.check(file)?;
    let input = Input::read(file, Maze::MAX_BYTES, EXPECTED)?;
    let question = match read_in_time(input, request, options) {
        Ok(question) => Arc::new(question),
        Err(failure) => {
            if failure.is_stop() && options.format == Format::Json {
                print::write_unread_json(&failure, options, out)?;
            }
            return Err(failure);
        }
    };
    let findings = search_in_time(Arc::clone(&question), arguments.closest, options);

    // Files come first, so that they are written even if nobody reads the output to its end.
    let ending = match findings.failure(&question, options) {
        Some(failure) => Err(failure),
        None => arguments.files.write(&question, &findings, options),
    };
    // A judge is given no number beside an exit code that says there is none.
    let is_stopped = ending.as_ref().is_err_and(Failure::is_stop);
    if !(is_stopped && options.format == Format::Judge) {
        print::write_answer(&question, &findings, None, options, out)?;
    }
    ending
}

fn read_in_time(input: Input, request: Request, options: &Options) -> Result<Question> {
    // The first watchdog notes the memory that is held, so it is made before anything is read.
    let mut watchdog = options.watchdog();
    check_room_to_read(&input, options)?;
    // Text is the input itself, which the memory limit leaves aside.
    if Maze::memory_to_read(&input.bytes) == 0 {
        watchdog = options.timer();
    }
    match watchdog.run(move || Question::read(input, &request)) {
        Ok(question) => question,
        Err(stop) => Err(options.stopped(stop, &options.time_so_far(), "")),
    }
}

fn search_in_time(question: Arc<Question>, wants_closest: bool, options: &Options) -> Findings {
    let limits = options.limits_left();
    let search = move || Findings::of(&question, wants_closest, limits);
    match options.timer().run(search) {
        Ok(findings) => findings,
        Err(stop) => Findings::given_up(stop, options.time_so_far()),
    }
}
