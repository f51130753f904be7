//! `breadth maze queries`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use breadth::Stats;
use breadth_draw::{counted, grouped};
use breadth_maze::{Answer, Length, Maze, Moves, Router, Scenario, read_scenarios};
use breadth_shell::{Failure, Input, Progress, Result, interrupt, note, seconds};
use clap::Args;

use super::{UNREACHABLE, answer_json, path_json, route_of, write_judge};
use crate::batch::Batch;
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, WithKey, write_json, write_work};

const MAX_SCENARIO_BYTES: usize = 256 << 20;
/// Scenario files give their lengths to about this.
const TOLERANCE: f64 = 0.01;

#[derive(Args)]
pub struct Arguments {
    /// The map, in any form that maze solve reads
    map: PathBuf,
    /// A Moving AI .scen file; - or nothing for standard input
    scenarios: Option<PathBuf>,
    /// The lengths in a scenario file are for 8
    #[arg(long, default_value = "8", value_parser = super::moves())]
    moves: Moves,
    /// The characters or digits that are walls, in place of the usual ones
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
}

#[derive(Default)]
struct Summary {
    solved: u64,
    unsolvable: u64,
    differing: u64,
    cost: f64,
    stats: Stats,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let (moves, format) = (arguments.moves, options.format);
    let (maze, _) = super::read(Some(&arguments.map), arguments.wall.as_deref())?;
    let input = Input::read(arguments.scenarios.as_deref(), MAX_SCENARIO_BYTES, "a Moving AI scenario file")?;
    let rows = read_scenarios(&input.bytes, note).map_err(|error| input.invalid(error))?;
    let size = (maze.grid().rows(), maze.grid().cols());
    if let Some(Scenario { line, map_size: (rows, cols), .. }) = rows.iter().flatten().find(|row| row.map_size != size)
    {
        note(format!(
            "line {line} is for a map of {rows} rows and {cols} columns, but this one has {} and {}",
            size.0, size.1
        ));
    }

    let began = Instant::now();
    let mut router = Router::with_limits(maze.grid(), moves, options.limits());
    let (mut batch, mut summary, progress) =
        (Batch::default(), Summary::default(), Progress::new(Some(rows.len() as u64)));
    let router = router.as_mut().map_err(|stop| options.stopped(*stop, &Stats::default(), ""))?;
    for (done, row) in rows.iter().enumerate() {
        interrupt::check()?;
        progress.tell(done as u64, || format!("{done} of {} rows", rows.len()));
        let row = match checked(row, &maze) {
            Ok(row) => row,
            Err((line, reason)) => {
                batch.invalid(line, reason, format, out)?;
                continue;
            }
        };
        let length = if format == Format::Json {
            write_row_json(router, row, options, out)?
        } else {
            router.length(row.start, row.goal)
        };
        summary.stats += router.stats();
        match length {
            Err(stop) => batch.stopped(
                format!("line {}: {}", row.line, options.explain(stop, &router.stats(), "")),
                format,
                out,
            )?,
            Ok(length) if format == Format::Judge => write_judge(length, moves, out)?,
            Ok(length) if format == Format::Human => summary.add(row, length, moves, out)?,
            Ok(_) => {}
        }
    }
    drop(progress);
    if format == Format::Human {
        let Summary { solved, unsolvable, differing, cost, stats } = summary;
        let (all, mean) = (counted(rows.len(), "row"), cost / solved.max(1) as f64);
        writeln!(
            out,
            "{BOLD}{all}: {} solved, {} unsolvable.{BOLD:#} The mean length is {mean:.2}.",
            grouped(solved),
            grouped(unsolvable)
        )?;
        if moves == Moves::Eight {
            writeln!(out, "Answers more than {TOLERANCE} from the file's length: {}.", grouped(differing))?;
        }
        writeln!(out, "It took {}, with preparing the map.", seconds(began.elapsed()))?;
        write_work(out, router.method(), &stats)?;
    }
    batch.end(rows.len() as u64, "rows")
}

/// The row, or its line and what is wrong with it.
fn checked<'a>(
    row: &'a std::result::Result<Scenario, breadth_maze::ReadError>,
    maze: &Maze,
) -> std::result::Result<&'a Scenario, (usize, String)> {
    let row = row.as_ref().map_err(|error| (error.position().map_or(0, |(line, _)| line), error.to_string()))?;
    let Some(cell) = [row.start, row.goal].into_iter().find(|&cell| !maze.grid().is_open(cell)) else { return Ok(row) };
    let (grid, line) = (maze.grid(), row.line);
    let fault = if grid.contains(cell) { "a wall in" } else { "outside" };
    Err((
        line,
        format!(
            "line {line}: x {}, y {} is {fault} the map, which is {} wide and {} high",
            cell.col,
            cell.row,
            grid.cols(),
            grid.rows()
        ),
    ))
}

type Found = std::result::Result<Option<Length>, breadth::Stop>;

fn write_row_json(
    router: &mut Router,
    row: &Scenario,
    options: &Options,
    out: &mut Out,
) -> std::result::Result<Found, Failure> {
    let found = router.route(row.start, row.goal).map(Option::<&_>::cloned);
    let length = found.as_ref().map(|route| route.as_ref().map(|route| route.length())).map_err(|&stop| stop);
    let reason = length.err().map_or(UNREACHABLE.into(), |stop| options.explain(stop, &router.stats(), ""));
    let answer = found.map_or_else(Answer::Stopped, |route| route.map_or(Answer::Unreachable, Answer::Found));
    let mut object = answer_json(&answer, &reason, router.method(), &router.stats());
    object["line"] = row.line.into();
    write_json(out, &WithKey(&object, "path", route_of(&answer).map(path_json)))?;
    Ok(length)
}

impl Summary {
    fn add(&mut self, row: &Scenario, length: Option<Length>, moves: Moves, out: &mut Out) -> Result {
        let cost = length.map(Length::cost);
        *if cost.is_some() { &mut self.solved } else { &mut self.unsolvable } += 1;
        self.cost += cost.unwrap_or(0.0);
        // Files give a length of 0 or less where there is no route.
        if moves == Moves::Eight && cost.map_or(row.cost > 0.0, |cost| (cost - row.cost).abs() > TOLERANCE) {
            self.differing += 1;
            let found = cost.map_or("there is no route".into(), |cost| format!("the shortest is {cost:.6}"));
            writeln!(
                out,
                "line {}: from {} to {} the file says {}, but {found}",
                row.line, row.start, row.goal, row.cost
            )?;
        }
        Ok(())
    }
}
