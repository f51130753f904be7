//! Answering the rows of a scenario file, one by one.

use std::io::{self, Write};
use std::time::Instant;

use breadth::Stats;
use breadth_maze::{Answer, EndsRule, Maze, Moves, ReadError, Route, Router, Scenario};
use breadth_shell::{Result, seconds};

use super::check::RowCheck;
use super::routers::Routers;
use super::tally::Tally;
use crate::batch::Batch;
use crate::maze::answer::{Report, UNREACHABLE, route_of, write_judge};
use crate::maze::origin::Origin;
use crate::options::{Format, Options};
use crate::output::{Out, WithKey, write_json, write_work};

/// The prepared map, and the counts so far.
pub struct Queries<'a> {
    check: RowCheck<'a>,
    routers: Routers<'a>,
    moves: Moves,
    origin: Origin,
    options: &'a Options,
    batch: Batch,
    tally: Tally,
    stats: Stats,
}

impl<'a> Queries<'a> {
    pub fn new(maze: &'a Maze, moves: Moves, origin: Origin, options: &'a Options) -> Result<Self> {
        Ok(Self {
            check: RowCheck::new(maze),
            routers: Routers::new(maze, moves, options)?,
            moves,
            origin,
            options,
            batch: Batch::default(),
            tally: Tally::new(moves, origin),
            stats: Stats::default(),
        })
    }

    pub fn answer(
        &mut self,
        row: std::result::Result<Scenario, ReadError>,
        out: &mut Out,
    ) -> Result {
        let format = self.options.format;
        let row = match row {
            Ok(row) => row,
            Err(error) => {
                let line = error.position().map_or(0, |(line, _)| line);
                return self.batch.invalid(line, &error.to_string(), format, out);
            }
        };
        if let Some(fault) = self.check.fault(&row)? {
            let reason = format!("line {}: {fault}", row.line);
            return self.batch.invalid(row.line, &reason, format, out);
        }
        self.search(&row, out)
    }

    fn search(&mut self, row: &Scenario, out: &mut Out) -> Result {
        let options = self.options;
        let router = self.routers.for_start(row.start, options)?;
        // Only JSON has the route, and its length alone is quicker to find.
        let length = if options.format == Format::Json {
            let answer = match router.route(row.start, row.goal) {
                Ok(Some(route)) => Answer::Found(route.clone()),
                Ok(None) => Answer::Unreachable,
                Err(stop) => Answer::Stopped(stop),
            };
            write_row_json(row, &answer, router, self.origin, options, out)?;
            match answer {
                Answer::Stopped(stop) => Err(stop),
                _ => Ok(route_of(&answer).map(Route::length)),
            }
        } else {
            router.length(row.start, row.goal)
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
            Format::Judge => write_judge(length, self.moves, out)?,
            Format::Human => self.tally.add(row, length, out)?,
            Format::Json => {}
        }
        Ok(())
    }

    /// Sums up for people, and fails if any row got no answer.
    pub fn end(self, began: Instant, out: &mut Out) -> Result {
        if self.options.format == Format::Human {
            self.tally.write_summary(self.batch.total(), out)?;
            let time = seconds(began.elapsed());
            writeln!(out, "It took {time}, with preparing the map.")?;
            write_work(out, self.routers.method(), &self.stats)?;
        }
        self.batch.end("rows")
    }
}

fn write_row_json(
    row: &Scenario,
    answer: &Answer,
    router: &Router,
    origin: Origin,
    options: &Options,
    out: &mut Out,
) -> io::Result<()> {
    let stats = router.stats();
    let reason = match *answer {
        Answer::Stopped(stop) => options.explain(stop, &stats, ""),
        _ => UNREACHABLE.into(),
    };
    let report = Report {
        answer,
        reason: &reason,
        asked: [row.start, row.goal],
        rule: EndsRule::Given,
        origin,
        method: router.method(),
        stats,
    };
    let mut object = report.json();
    object["line"] = row.line.into();
    let path = route_of(answer).map(|route| origin.path(route));
    write_json(out, &WithKey(&object, "path", path))
}
