//! `breadth maze queries`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use breadth::{Stats, Stop};
use breadth_draw::{counted, grouped};
use breadth_maze::{
    Answer, Cell, EndsRule, Length, Maze, Moves, ReadError, Router, Scenario, Scenarios,
};
use breadth_shell::{Failure, Input, Result, Stream, note, seconds};
use clap::Args;

use super::answer::{Origin, Report, UNREACHABLE, route_of, write_judge};
use super::question::{self, EXPECTED, Ground, check_room_to_read};
use crate::batch::{self, Batch, note_once};
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, WithKey, write_json, write_work};

/// Scenario files give their lengths to about this.
const TOLERANCE: f64 = 0.01;
const ROWS_READ_AHEAD: usize = 1024;

#[derive(Args)]
pub struct Arguments {
    /// The map, in any form that maze solve reads
    map: PathBuf,
    /// A Moving AI .scen file; - or nothing for standard input
    scenarios: Option<PathBuf>,
    /// The lengths in a scenario file are for 8
    #[arg(long, default_value = "8", value_parser = question::moves())]
    moves: Moves,
    #[command(flatten)]
    ground: Ground,
    /// Prints rows and columns counted from 1; the scenario file counts from 0, as its format says
    #[arg(long)]
    one_based: bool,
}

/// The prepared map, and the counts so far.
struct Queries<'a> {
    maze: &'a Maze,
    land: Router<'a>,
    /// It is prepared when a row first begins on water.
    water: Option<Router<'a>>,
    moves: Moves,
    origin: Origin,
    options: &'a Options,
    batch: Batch,
    has_fitting_row: bool,
    solved: u64,
    unsolvable: u64,
    differing: u64,
    cost: f64,
    stats: Stats,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let input = Input::read(Some(&arguments.map), Maze::MAX_BYTES, EXPECTED)?;
    check_room_to_read(&input, options)?;
    let maze = Maze::read_with(&input.bytes, &arguments.ground.options())
        .map_err(|error| input.invalid(error))?;
    drop(input);
    maze.notes().iter().for_each(note);
    let stream = Stream::open(arguments.scenarios.as_deref(), "a Moving AI scenario file")?;
    let failure_of = stream.failures();
    let rows = Scenarios::new(stream.reader, note_once).map(move |row| row.map_err(&failure_of));

    let began = Instant::now();
    let land = Router::with_limits(maze.grid(), arguments.moves, options.limits());
    let mut queries = Queries {
        maze: &maze,
        land: land.map_err(|stop| options.stopped(stop, &Stats::default(), ""))?,
        water: None,
        moves: arguments.moves,
        origin: Origin(arguments.one_based.into()),
        options,
        batch: Batch::default(),
        has_fitting_row: false,
        solved: 0,
        unsolvable: 0,
        differing: 0,
        cost: 0.0,
        stats: Stats::default(),
    };
    batch::one_by_one(rows, ROWS_READ_AHEAD, out, |row, out| {
        queries.answer(row, out)
    })?;
    if options.format == Format::Human {
        queries.write_summary(began, out)?;
    }
    queries.batch.end("rows")
}

impl<'a> Queries<'a> {
    fn answer(&mut self, row: std::result::Result<Scenario, ReadError>, out: &mut Out) -> Result {
        let options = self.options;
        let row = match row {
            Ok(row) => row,
            Err(error) => {
                let line = error.position().map_or(0, |(line, _)| line);
                return self
                    .batch
                    .invalid(line, &error.to_string(), options.format, out);
            }
        };
        if let Some(fault) = self.other_size(&row)?.or_else(|| self.closed_end(&row)) {
            return self.batch.invalid(
                row.line,
                &format!("line {}: {fault}", row.line),
                options.format,
                out,
            );
        }

        let origin = self.origin;
        let router = self
            .router_for(row.start)
            .map_err(|stop| options.stopped(stop, &Stats::default(), ""))?;
        let length = match options.format {
            Format::Json => write_row_json(router, &row, origin, options, out)?,
            _ => router.length(row.start, row.goal),
        };
        let stats = router.stats();
        self.stats += stats;
        let length = match length {
            Ok(length) => length,
            Err(stop) => {
                let reason = format!("line {}: {}", row.line, options.explain(stop, &stats, ""));
                return self.batch.stopped(&reason, options.format, out);
            }
        };
        self.batch.answered();
        match options.format {
            Format::Judge => Ok(write_judge(length, self.moves, out)?),
            Format::Human => self.compare(&row, length, out),
            Format::Json => Ok(()),
        }
    }

    /// What is wrong with a row that was made for a map of another size. If the first is, the whole file is refused:
    /// its positions mean other places. A size of 0 states none.
    fn other_size(&mut self, row: &Scenario) -> Result<Option<String>> {
        let grid = self.maze.grid();
        let (rows, cols) = row.map_size;
        if (rows, cols) == (grid.cols(), grid.rows()) && rows != cols {
            note_once("the scenario gives the map's height before its width; x is still taken for the column".into());
        } else if (rows, cols) != (grid.rows(), grid.cols()) && rows.min(cols) > 0 {
            let own = format!("{} and {}", grid.rows(), grid.cols());
            let fault =
                format!("for a map of {rows} rows and {cols} columns, but this one has {own}");
            if self.has_fitting_row {
                return Ok(Some(format!("this row is {fault}")));
            }
            return Err(Failure::input(format!(
                "the scenario is {fault}. Give the map at that size"
            )));
        }
        self.has_fitting_row = true;
        Ok(None)
    }

    fn closed_end(&self, row: &Scenario) -> Option<String> {
        let grid = self.maze.grid();
        let is_open = |cell: Cell| {
            grid.is_open(cell) || self.maze.water().is_some_and(|water| water.is_open(cell))
        };
        let cell = [row.start, row.goal]
            .into_iter()
            .find(|&cell| !is_open(cell))?;
        let fault = if grid.contains(cell) {
            "a wall in"
        } else {
            "outside"
        };
        let size = format!("{} wide and {} high", grid.cols(), grid.rows());
        Some(format!(
            "x {}, y {} is {fault} the map, which is {size}",
            cell.col, cell.row
        ))
    }

    fn router_for(&mut self, start: Cell) -> std::result::Result<&mut Router<'a>, Stop> {
        let Some(water) = self.maze.water().filter(|water| water.is_open(start)) else {
            return Ok(&mut self.land);
        };
        match &mut self.water {
            Some(router) => Ok(router),
            none => Ok(none.insert(Router::with_limits(
                water,
                self.moves,
                self.options.limits(),
            )?)),
        }
    }

    fn compare(&mut self, row: &Scenario, length: Option<Length>, out: &mut Out) -> Result {
        let cost = length.map(Length::cost);
        match cost {
            Some(cost) => {
                self.solved += 1;
                self.cost += cost;
            }
            None => self.unsolvable += 1,
        }
        // Files give a length of 0 or less where there is no route.
        let differs = cost.map_or(row.cost > 0.0, |cost| (cost - row.cost).abs() > TOLERANCE);
        if self.moves == Moves::Eight && differs {
            self.differing += 1;
            let found = cost.map_or("there is no route".into(), |cost| {
                format!("the shortest is {cost:.6}")
            });
            let [start, goal] = [row.start, row.goal].map(|cell| self.origin.shown(cell));
            writeln!(
                out,
                "line {}: from {start} to {goal} the file says {}, but {found}",
                row.line, row.cost
            )?;
        }
        Ok(())
    }

    fn write_summary(&self, began: Instant, out: &mut Out) -> Result {
        let all = counted(self.batch.total(), "row");
        let counts = format!(
            "{} solved, {} unsolvable",
            grouped(self.solved),
            grouped(self.unsolvable)
        );
        let mean = self.cost / self.solved.max(1) as f64;
        writeln!(
            out,
            "{BOLD}{all}: {counts}.{BOLD:#} The mean length is {mean:.2}."
        )?;
        if self.moves == Moves::Eight {
            writeln!(
                out,
                "Answers more than {TOLERANCE} from the file's length: {}.",
                grouped(self.differing)
            )?;
        }
        writeln!(
            out,
            "It took {}, with preparing the map.",
            seconds(began.elapsed())
        )?;
        Ok(write_work(out, self.land.method(), &self.stats)?)
    }
}

type Found = std::result::Result<Option<Length>, Stop>;

fn write_row_json(
    router: &mut Router,
    row: &Scenario,
    origin: Origin,
    options: &Options,
    out: &mut Out,
) -> Result<Found> {
    let (answer, length) = match router.route(row.start, row.goal) {
        Ok(Some(route)) => (Answer::Found(route.clone()), Ok(Some(route.length()))),
        Ok(None) => (Answer::Unreachable, Ok(None)),
        Err(stop) => (Answer::Stopped(stop), Err(stop)),
    };
    let stats = router.stats();
    let reason = length
        .err()
        .map_or(UNREACHABLE.into(), |stop| options.explain(stop, &stats, ""));
    let asked = [row.start, row.goal];
    let report = Report {
        answer: &answer,
        reason: &reason,
        asked,
        rule: EndsRule::Given,
        origin,
        method: router.method(),
        stats,
    };
    let mut object = report.json();
    object["line"] = row.line.into();
    write_json(
        out,
        &WithKey(
            &object,
            "path",
            route_of(&answer).map(|route| origin.path(route)),
        ),
    )?;
    Ok(length)
}
