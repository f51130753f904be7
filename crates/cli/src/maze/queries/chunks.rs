//! Answering the rows of a scenario file, a chunk at a time.
//!
//! A chunk is checked in order, searched on all threads, and printed in order. The routers adapt
//! only between chunks, and only after rows whose numbers are fixed. So the routes are the same
//! with any number of threads, and however the input arrives.

use std::io::Write;
use std::time::Instant;

use breadth::Stats;
use breadth_maze::{Maze, Method, Moves, ReadError, Scenario};
use breadth_shell::{Result, seconds};

use super::check::RowCheck;
use super::row::{self, RowAnswer};
use super::tally::Tally;
use super::workers::Workers;
use crate::batch::{Batch, Chunks};
use crate::maze::answer::write_judge;
use crate::maze::area_of;
use crate::maze::origin::Origin;
use crate::options::{Format, Options};
use crate::output::{Out, write_work};

/// The routers adapt after so many rows, and then whenever the rows have grown by that part.
const LEAST_ROWS_TO_ADAPT: u64 = 16;
const GROWTH_TO_ADAPT: u64 = 8;

/// A thread's share of a chunk is as many rows as make this many cells, counting the whole map for
/// each. That bounds the wait for the next output.
const CELLS_PER_SHARE: usize = 1 << 24;
/// The answers that wait to be printed get one of so many parts of the memory limit.
const MEMORY_PARTS: usize = 8;
const MAX_ROWS_PER_SHARE: usize = 256;

type ReadRow = std::result::Result<Scenario, ReadError>;

/// A row that has been checked.
enum Row {
    Valid(Scenario),
    Invalid { line: usize, reason: String },
}

/// The prepared map, and the counts so far.
pub struct Queries<'a> {
    check: RowCheck<'a>,
    workers: Workers<'a>,
    rows_per_chunk: usize,
    next_to_adapt: u64,
    /// Those that have answered on land, in their order.
    methods: Vec<Method>,
    moves: Moves,
    origin: Origin,
    options: &'a Options,
    batch: Batch,
    tally: Tally,
    stats: Stats,
}

impl<'a> Queries<'a> {
    pub fn new(
        maze: &'a Maze,
        moves: Moves,
        origin: Origin,
        threads: usize,
        options: &'a Options,
    ) -> Result<Self> {
        let workers = Workers::new(maze, moves, threads, options)?;
        let cells = area_of(maze.grid());
        let memory_per_share = options.memory() / MEMORY_PARTS / workers.count();
        let cells_per_share = CELLS_PER_SHARE.min(memory_per_share / row::BYTES_PER_CELL);
        let rows_per_share = (cells_per_share / cells).clamp(1, MAX_ROWS_PER_SHARE);
        Ok(Self {
            check: RowCheck::new(maze),
            rows_per_chunk: rows_per_share * workers.count(),
            next_to_adapt: LEAST_ROWS_TO_ADAPT,
            methods: vec![workers.method()],
            workers,
            moves,
            origin,
            options,
            batch: Batch::default(),
            tally: Tally::new(moves, origin),
            stats: Stats::default(),
        })
    }

    fn adapt_if_due(&mut self) {
        let rows = self.batch.total();
        if rows < self.next_to_adapt {
            return;
        }
        self.next_to_adapt = rows + (rows / GROWTH_TO_ADAPT).max(LEAST_ROWS_TO_ADAPT);
        self.workers.adapt();
        let method = self.workers.method();
        if !self.methods.contains(&method) {
            self.methods.push(method);
        }
    }

    fn checked(&mut self, row: ReadRow) -> Result<Row> {
        let row = match row {
            Ok(row) => row,
            Err(error) => {
                let line = error.position().map_or(0, |(line, _)| line);
                let reason = error.to_string();
                return Ok(Row::Invalid { line, reason });
            }
        };
        if let Some(fault) = self.check.fault(&row)? {
            let line = row.line;
            let reason = format!("line {line}: {fault}");
            return Ok(Row::Invalid { line, reason });
        }
        self.workers.prepare_for(row.start, self.options)?;
        Ok(Row::Valid(row))
    }

    fn search_and_print(&mut self, rows: &[Row], out: &mut Out) -> Result {
        let mut valid_rows = Vec::new();
        for row in rows {
            if let Row::Valid(row) = row {
                valid_rows.push(row);
            }
        }
        let answers = self.workers.answer_all(&valid_rows, |row, router| {
            RowAnswer::of(row, router, self.origin, self.options)
        });
        let mut answers = answers.into_iter();
        for row in rows {
            match row {
                Row::Valid(row) => {
                    let answer = answers.next().expect("a valid row has an answer");
                    self.print(row, answer, out)?;
                }
                Row::Invalid { line, reason } => {
                    self.batch
                        .invalid(*line, reason, self.options.format, out)?;
                }
            }
        }
        Ok(())
    }

    fn print(&mut self, row: &Scenario, answer: RowAnswer, out: &mut Out) -> Result {
        let options = self.options;
        if let Some(json) = answer.json {
            json.write(self.origin, out)?;
        }
        self.stats += answer.stats;
        let length = match answer.length {
            Ok(length) => length,
            Err(stop) => {
                let cause = options.explain(stop, &answer.stats, "");
                let reason = format!("line {}: {cause}", row.line);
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
            let methods: Vec<String> = self.methods.iter().map(Method::to_string).collect();
            write_work(out, methods.join(", then "), &self.stats)?;
        }
        self.batch.end("rows")
    }
}

impl Chunks<ReadRow> for Queries<'_> {
    fn max_len(&mut self) -> usize {
        self.adapt_if_due();
        let rows_to_adapt = self.next_to_adapt - self.batch.total();
        rows_to_adapt.min(self.rows_per_chunk as u64) as usize
    }

    fn answer(&mut self, chunk: Vec<ReadRow>, out: &mut Out) -> Result {
        let mut rows = Vec::with_capacity(chunk.len());
        for row in chunk {
            match self.checked(row) {
                Ok(row) => rows.push(row),
                Err(failure) => {
                    self.search_and_print(&rows, out)?;
                    return Err(failure);
                }
            }
        }
        self.search_and_print(&rows, out)
    }
}
