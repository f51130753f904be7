//! `breadth maze regions`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use breadth::Limits;
use breadth_draw::{counted, grouped};
use breadth_maze::{EndsError, EndsRule, Form, Grid, Maze, Movement, Regions};
use breadth_shell::{Result, check_outputs, note};
use clap::{Args, ValueEnum};
use serde_json::json;

use super::common::files::picture::{self, Colouring, Drawing};
use super::common::terminal::{self, Label, Labels};
use super::common::{self, ChosenEnds, InputFlags, Question, Task, Unanswered, solved_json};
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, WithKey, check_picture_name, write_json};

/// Human format lists the sizes of no more regions.
const MAX_LISTED: usize = 10;
const COLOURS: [AnsiColor; 6] = [
    AnsiColor::Green,
    AnsiColor::Yellow,
    AnsiColor::Cyan,
    AnsiColor::Magenta,
    AnsiColor::Red,
    AnsiColor::Blue,
];

#[derive(Args, Clone)]
pub struct Arguments {
    #[command(flatten)]
    input: InputFlags,
    /// The cells that are connected
    #[arg(long, value_enum, ignore_case = true, default_value = "4")]
    moves: Neighbours,
    /// Draws each region in a colour
    #[arg(long, value_name = "OUT.png|OUT.svg", conflicts_with = "cases")]
    picture: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Neighbours {
    /// Those that share a side
    #[value(name = "4")]
    Four,
    /// Those that share a side or a corner
    King,
}

pub struct Findings {
    regions: Arc<Regions>,
    elapsed: Duration,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let request = arguments.input.request(match arguments.moves {
        Neighbours::Four => Movement::Four,
        Neighbours::King => Movement::King,
    })?;
    let picture = arguments.picture.as_deref();
    check_picture_name(picture)?;
    check_outputs(&[picture], &[request.file.as_deref()])?;
    if options.max_states.is_some() {
        note("--max-states changes nothing here: regions are found without a search of states");
    }
    common::run(arguments, request, options, out)
}

impl Task for Arguments {
    type Findings = Findings;

    fn ends(_maze: &Maze) -> std::result::Result<ChosenEnds, EndsError> {
        Ok(ChosenEnds {
            starts: Vec::new(),
            goals: Vec::new(),
            rule: EndsRule::Given,
            notes: Vec::new(),
        })
    }

    fn search(
        &self,
        question: &Question,
        limits: Limits,
    ) -> std::result::Result<Findings, Unanswered> {
        let began = Instant::now();
        let regions = Regions::new(question.grid(), question.terrain.movement(), limits)?;
        if question.form == Form::Picture && regions.count() > 1 {
            note("in a picture, every patch of floor is a region, however few pixels it has");
        }
        Ok(Findings {
            regions: Arc::new(regions),
            elapsed: began.elapsed(),
        })
    }

    fn write_files(
        &self,
        question: &Arc<Question>,
        findings: &Findings,
        options: &Options,
    ) -> Result {
        let Some(path) = &self.picture else {
            return Ok(());
        };
        let drawing = Drawing {
            colouring: Colouring::Regions(Arc::clone(&findings.regions)),
            route: None,
            caption: counted(findings.regions.count() as u64, "region"),
        };
        picture::write(path, Arc::clone(question), drawing, options)
    }

    fn print(
        &self,
        question: &Question,
        findings: &Findings,
        line: Option<usize>,
        options: &Options,
        out: &mut Out,
    ) -> io::Result<()> {
        let regions = &findings.regions;
        match (options.format, line) {
            (Format::Judge, _) => writeln!(out, "{}", regions.count()),
            (Format::Json, _) => {
                let object = solved_json(json!({"count": regions.count()}), findings.elapsed, line);
                write_json(out, &WithKey(&object, "sizes", Some(regions.sizes())))
            }
            (Format::Human, Some(line)) => writeln!(out, "line {line}: {}", verdict(regions)),
            (Format::Human, None) => {
                let grid = question.grid();
                let is_drawn = terminal::draw(grid, || labels(grid, regions), out)?;
                writeln!(out, "{}", verdict(regions))?;
                let rule = match self.moves {
                    Neighbours::Four => "; open cells that share a side are connected",
                    Neighbours::King => "; open cells that share a side or a corner are connected",
                };
                question.describe(rule, is_drawn, out)
            }
        }
    }
}

fn verdict(regions: &Regions) -> String {
    let count = counted(regions.count() as u64, "region");
    let sizes = regions.sizes();
    let listed = sizes.iter().take(MAX_LISTED);
    let listed: Vec<String> = listed.map(|&size| grouped(size as u64)).collect();
    let listed = listed.join(", ");
    match sizes.len() {
        0 => format!("{BOLD}{count}:{BOLD:#} no cell is open."),
        1..=MAX_LISTED => format!("{BOLD}{count}.{BOLD:#} Cells in each: {listed}."),
        _ => format!("{BOLD}{count}.{BOLD:#} Cells in the largest: {listed}."),
    }
}

/// Each open cell's region, counted from 1 as in a picture.
fn labels(grid: &Grid, regions: &Regions) -> Labels {
    let mut labels = Labels::new(grid);
    for cell in grid.cells() {
        if let Some(region) = regions.of(cell) {
            let style = terminal::coloured(COLOURS[region as usize % COLOURS.len()]);
            labels.set(cell, Label::number(region + 1, style));
        }
    }
    labels
}
