//! `breadth maze solve`.

use std::io::Write;
use std::path::PathBuf;

use breadth_draw::counted;
use breadth_maze::{Answer, Cell, Ends, EndsError, Form, Grid, Maze, Moves, Route, Solution};
use breadth_shell::{Failure, Result};
use clap::{Args, ValueEnum};

use super::files::Files;
use super::{UNREACHABLE, answer_json, path_json, route_of, terminal, write_judge};
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, WithKey, write_json, write_work};
use crate::values;

#[derive(Args)]
pub struct Arguments {
    /// The maze, in any form; - or nothing for standard input
    file: Option<PathBuf>,
    /// A start, from 0,0 at the top left; may be repeated
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell, allow_hyphen_values = true)]
    from: Vec<Cell>,
    /// A goal; may be repeated, and the nearest pair is the answer
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell, allow_hyphen_values = true)]
    to: Vec<Cell>,
    /// With 8, a diagonal costs √2 and never cuts a corner
    #[arg(long, default_value = "4", value_parser = super::moves())]
    moves: Moves,
    /// If no goal can be reached, shows the way to the cell nearest to one
    #[arg(long)]
    closest: bool,
    /// The search to run; auto is the fastest for the maze
    #[arg(long, value_enum, ignore_case = true, default_value_t = Algorithm::Auto)]
    algorithm: Algorithm,
    /// The characters or digits that are walls, in place of the usual ones
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    wall: Option<String>,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Algorithm {
    Auto,
    Bfs,
    Bidirectional,
    Dfs,
    Astar,
}

/// A maze, and what is asked about it.
pub struct Question {
    pub maze: Maze,
    /// The file, if it is a picture.
    pub picture: Option<Vec<u8>>,
    pub ends: Ends,
    pub moves: Moves,
    pub algorithm: breadth_maze::Algorithm,
}

impl Question {
    fn read(arguments: &Arguments) -> Result<Self> {
        let (maze, input) = super::read(arguments.file.as_deref(), arguments.wall.as_deref())?;
        let ends = maze.ends(&arguments.from, &arguments.to).map_err(|error| match error {
            EndsError::NotOpen { .. } if maze.form() == Form::Picture => {
                Failure::input(error).followed_by("A picture's margin counts as wall")
            }
            EndsError::NotOpen { .. } => Failure::input(error),
            _ => input.invalid(format!("{error}. Name the ends with --from ROW,COL and --to ROW,COL")),
        })?;
        let algorithm = match arguments.algorithm {
            Algorithm::Auto => breadth_maze::Algorithm::Auto,
            Algorithm::Bfs => breadth_maze::Algorithm::Bfs,
            Algorithm::Bidirectional => breadth_maze::Algorithm::Bidirectional,
            Algorithm::Dfs => breadth_maze::Algorithm::Dfs,
            Algorithm::Astar => breadth_maze::Algorithm::AStar,
        };
        let picture = (maze.form() == Form::Picture).then_some(input.bytes);
        Ok(Self { maze, picture, ends, moves: arguments.moves, algorithm })
    }

    pub fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    pub fn ends(&self) -> [&[Cell]; 2] {
        [&self.ends.starts, &self.ends.goals]
    }

    fn why_unreachable(&self) -> &'static str {
        match self.ends().map(|cells| cells.iter().any(|&cell| self.grid().is_open(cell))) {
            [false, _] => "the start is a wall",
            [_, false] => "the goal is a wall",
            _ => UNREACHABLE,
        }
    }

    /// `8 steps`, with the cost if that differs.
    pub fn length_of(&self, route: &Route) -> String {
        let steps = counted(route.length().steps(), "step");
        if self.moves == Moves::Four { steps } else { format!("{steps} at a cost of {:.6}", route.length().cost()) }
    }
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    options.refuse_for_judge(arguments.algorithm == Algorithm::Dfs, "--algorithm dfs")?;
    options.refuse_for_judge(arguments.closest, "--closest")?;
    arguments.files.check(arguments.file.as_deref())?;
    let question = Question::read(arguments)?;
    let (grid, [starts, goals], moves) = (question.grid(), question.ends(), question.moves);

    let solution = breadth_maze::solve(grid, starts, goals, moves, question.algorithm, options.limits_with_progress());
    let closest = (arguments.closest && solution.answer == Answer::Unreachable)
        .then(|| breadth_maze::closest(grid, starts, goals, moves, options.limits_with_progress()));
    let stop = [Some(&solution.answer), closest.as_ref()].into_iter().find_map(|answer| match answer {
        Some(&Answer::Stopped(stop)) => Some(stop),
        _ => None,
    });
    let advice = if arguments.algorithm == Algorithm::Auto { "" } else { "--algorithm auto" };
    let failure = stop.map(|stop| options.stopped(stop, &solution.stats, advice));
    let (route, closest) = (route_of(&solution.answer), closest.as_ref().and_then(route_of));

    // Files come first, so that they are written even if nobody reads the output to its end.
    let written = failure.map_or_else(|| arguments.files.write(&question, route, closest, options), Err);
    let is_stopped = matches!(solution.answer, Answer::Stopped(_));
    match options.format {
        Format::Json => {
            let reason =
                written.as_ref().err().filter(|_| is_stopped).map_or(question.why_unreachable(), Failure::message);
            let object = answer_json(&solution.answer, reason, solution.method, &solution.stats);
            write_json(
                out,
                &WithKey(&object, if route.is_some() { "path" } else { "closest" }, route.or(closest).map(path_json)),
            )?;
        }
        _ if is_stopped => {}
        Format::Judge => write_judge(route.map(Route::length), moves, out)?,
        Format::Human => write_human(&question, &solution, closest, out)?,
    }
    written
}

fn write_human(question: &Question, solution: &Solution, closest: Option<&Route>, out: &mut Out) -> Result {
    let (grid, route) = (question.grid(), route_of(&solution.answer));
    let is_drawn = terminal::draw(grid, route.or(closest), question.ends(), out)?;
    match route {
        Some(route) => {
            let kind = if route.is_proven_shortest() { "Shortest route" } else { "A route, not proven shortest" };
            writeln!(
                out,
                "{BOLD}{kind}: {}{BOLD:#}, from {} to {}.",
                question.length_of(route),
                route.start(),
                route.end()
            )?;
        }
        None => writeln!(out, "{BOLD}No route:{BOLD:#} {}.", question.why_unreachable())?,
    }
    if let Some(route) = closest {
        writeln!(out, "The closest cell is {}: {} from {}.", route.end(), question.length_of(route), route.start())?;
    }
    writeln!(
        out,
        "The maze is {}×{} ({}); its ends are {}.",
        grid.rows(),
        grid.cols(),
        question.maze.form(),
        question.ends.rule
    )?;
    if !is_drawn {
        writeln!(out, "It is too large to draw here; --picture OUT.png shows it.")?;
    }
    Ok(write_work(out, solution.method, &solution.stats)?)
}
