//! `breadth maze solve`.
//!
//! Searching a question gives `findings`, which go into `files` and are then printed by `print`,
//! with `labels` on the maze.

mod files;
mod findings;
mod flags;
mod labels;
mod print;

use std::io;
use std::sync::Arc;

use breadth::Limits;
use breadth_maze::{EndsError, Maze};
use breadth_shell::{Failure, Result};
use clap::Args;
use serde_json::Value;

use super::common::{self, ChosenEnds, InputFlags, Question, Task, TravelFlags, Unanswered};
use crate::options::Options;
use crate::output::Out;
use files::Files;
use findings::Findings;
use flags::{GoalFlags, SearchFlags};

#[derive(Args, Clone)]
pub struct Arguments {
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    travel: TravelFlags,
    #[command(flatten)]
    goals: GoalFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    files: Files,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let Arguments {
        input,
        travel,
        goals,
        ..
    } = arguments;
    let request = goals.request(input, travel, options)?;
    arguments.search.check(options)?;
    arguments.files.check(request.file.as_deref())?;
    common::run(arguments, request, options, out)
}

impl Task for Arguments {
    type Findings = Findings;

    const END_FLAGS: [&str; 2] = [
        "the ends with --from ROW,COL and --to ROW,COL or --to centre",
        "--corners, or --start and --goal",
    ];

    fn ends(maze: &Maze) -> std::result::Result<ChosenEnds, EndsError> {
        let ends = maze.ends(&[], &[])?;
        Ok(ChosenEnds {
            starts: ends.starts,
            goals: ends.goals,
            rule: ends.rule,
            notes: ends.notes,
        })
    }

    fn search(
        &self,
        question: &Question,
        limits: Limits,
    ) -> std::result::Result<Findings, Unanswered> {
        if self.files.has_distances() {
            Findings::with_distances(question, &self.search, limits)
        } else {
            Findings::of(question, &self.search, limits)
        }
    }

    fn failure(&self, findings: &Findings, options: &Options) -> Option<Failure> {
        findings.failure(options)
    }

    fn write_files(
        &self,
        question: &Arc<Question>,
        findings: &Findings,
        options: &Options,
    ) -> Result {
        self.files.write(question, findings, options)
    }

    fn print(
        &self,
        question: &Question,
        findings: &Findings,
        line: Option<usize>,
        options: &Options,
        out: &mut Out,
    ) -> io::Result<()> {
        print::write_answer(question, findings, line, options, out)
    }

    fn ends_json(question: Option<&Question>) -> Value {
        print::ends_json(question)
    }
}
