//! `breadth maze distances`.

mod findings;
mod print;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use breadth::Limits;
use breadth_maze::{EndsError, Maze};
use breadth_record::Algorithm;
use breadth_shell::{Result, check_outputs};
use clap::Args;
use serde_json::Value;

use super::common::files::film;
use super::common::files::picture::{self, Colouring, Drawing};
use super::common::{self, ChosenEnds, InputFlags, Question, Task, TravelFlags, Unanswered};
use crate::options::{Format, Options};
use crate::output::{Out, check_film_name, check_picture_name};
use findings::Findings;

#[derive(Args, Clone)]
pub struct Arguments {
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    travel: TravelFlags,
    /// Leaves the table out. Judge format prints the greatest distance, or -1 if an open cell
    /// cannot be reached
    #[arg(long)]
    farthest: bool,
    /// Draws the distances
    #[arg(long, value_name = "OUT.png|OUT.svg", conflicts_with = "cases")]
    picture: Option<PathBuf>,
    /// Saves the search as an animated GIF
    #[arg(long, value_name = "OUT.gif", conflicts_with = "cases")]
    record: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let request = arguments.travel.request(&arguments.input, false, options)?;
    let picture = arguments.picture.as_deref();
    let film = arguments.record.as_deref();
    check_picture_name(picture)?;
    check_film_name(film)?;
    check_outputs(&[picture, film], &[request.file.as_deref()])?;
    common::run(arguments, request, options, out)
}

impl Task for Arguments {
    type Findings = Findings;

    const END_FLAGS: [&str; 2] = ["the start with --from ROW,COL", "--start"];

    fn ends(maze: &Maze) -> std::result::Result<ChosenEnds, EndsError> {
        let starts = maze.starts()?;
        Ok(ChosenEnds {
            starts: starts.cells,
            goals: Vec::new(),
            rule: starts.rule,
            notes: starts.notes,
        })
    }

    fn search(
        &self,
        question: &Question,
        limits: Limits,
    ) -> std::result::Result<Findings, Unanswered> {
        Ok(Findings::of(question, limits)?)
    }

    fn write_files(
        &self,
        question: &Arc<Question>,
        findings: &Findings,
        options: &Options,
    ) -> Result {
        if let Some(path) = &self.picture {
            let drawing = Drawing {
                colouring: Colouring::Distances(Arc::clone(&findings.distances)),
                route: None,
                caption: print::caption(question, findings),
            };
            picture::write(path, Arc::clone(question), drawing, options)?;
        }
        if let Some(path) = &self.record {
            film::write(path, Arc::clone(question), Algorithm::Bfs, options)?;
        }
        Ok(())
    }

    fn print(
        &self,
        question: &Question,
        findings: &Findings,
        line: Option<usize>,
        options: &Options,
        out: &mut Out,
    ) -> io::Result<()> {
        let has_table = !self.farthest;
        match options.format {
            Format::Human => print::write_human(question, findings, has_table, line, out),
            Format::Judge => print::write_judge(question, findings, has_table, out),
            Format::Json => print::write_object(question, findings, has_table, line, out),
        }
    }

    fn ends_json(question: Option<&Question>) -> Value {
        print::starts_json(question)
    }
}
