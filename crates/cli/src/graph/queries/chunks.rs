//! Answering the pairs that have arrived: they are searched on all threads, and printed in order.

use std::io::Write;
use std::time::{Duration, Instant};

use breadth::{Limits, Stats};
use breadth_draw::{counted, grouped};
use breadth_graph::{Method, Pair, ReadError, Router};
use breadth_shell::Result;

use super::reply::{Outcome, Reply};
use crate::batch::{Batch, Chunks, flush, reason_on_line, share_out};
use crate::graph::common::Input;
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, write_work};

/// Enough that waking the threads for a chunk takes a tiny part of its time.
pub const MAX_PAIRS_PER_CHUNK: usize = 4096;
/// After so long the answers so far are printed. That bounds the wait for them, and their memory.
const PRINT_INTERVAL: Duration = Duration::from_millis(50);
/// Under a memory limit, there are only as many routers as can each have so much.
const BYTES_PER_NODE: usize = 64;

/// The routers, and the counts so far.
pub struct Queries<'a> {
    input: Input,
    options: &'a Options,
    routers: Vec<Router<'static>>,
    /// Those of each router.
    limits: Limits,
    batch: Batch,
    solved: u64,
    unsolvable: u64,
    /// `None` until a search has run.
    method: Option<Method>,
    stats: Stats,
}

impl<'a> Queries<'a> {
    pub fn new(input: Input, options: &'a Options) -> Self {
        let memory = input.memory_left(options);
        let room_for = memory / input.graph.node_count().max(1) / BYTES_PER_NODE;
        let count = room_for.clamp(1, input.threads());
        Self {
            input,
            options,
            routers: (0..count).map(|_| Router::new(input.graph)).collect(),
            limits: options.limits().memory(memory / count),
            batch: Batch::default(),
            solved: 0,
            unsolvable: 0,
            method: None,
            stats: Stats::default(),
        }
    }

    /// Answers as many of the first `pairs` as there is time for until the next printing.
    fn answer_some(&mut self, pairs: &[Pair], out: &mut Out) -> Result<usize> {
        let Input { graph, pool, .. } = self.input;
        let pause_at = Some(Instant::now() + PRINT_INTERVAL);
        let replies = share_out(pool, &mut self.routers, pairs, pause_at, |pair, router| {
            let (start, goal) = pair.ends.clone()?;
            let solution = router.path(&[start], &[goal], self.limits.clone());
            let ends = [start, goal];
            Ok(Reply::of(graph, pair.line, ends, &solution, self.options))
        });
        let answered = replies.len();
        for (pair, reply) in pairs.iter().zip(replies) {
            match reply {
                Ok(reply) => self.print(pair.line, reply, out)?,
                Err(error) => self.print_invalid(pair.line, &error, out)?,
            }
        }
        Ok(answered)
    }

    fn print(&mut self, line: usize, reply: Reply, out: &mut Out) -> Result {
        out.write_all(&reply.text)?;
        self.method = Some(reply.method);
        self.stats += reply.stats;
        match reply.outcome {
            Outcome::Solved => self.solved += 1,
            Outcome::Unsolvable => self.unsolvable += 1,
            Outcome::Stopped(stop) => {
                let cause = self.options.explain(stop, &reply.stats, "");
                let reason = format!("line {line}: {cause}");
                return self.batch.stopped(&reason, self.options.format, out);
            }
        }
        self.batch.answered();
        Ok(())
    }

    fn print_invalid(&mut self, line: usize, error: &ReadError, out: &mut Out) -> Result {
        let reason = reason_on_line(line, error.position().is_some(), error);
        self.batch.invalid(line, &reason, self.options.format, out)
    }

    /// Sums up for people, and fails if any pair got no answer.
    pub fn end(self, out: &mut Out) -> Result {
        if self.options.format == Format::Human {
            let pairs = counted(self.batch.total(), "pair");
            let solved = grouped(self.solved);
            let unsolvable = grouped(self.unsolvable);
            let counts = format!("{pairs}: {solved} with a path, {unsolvable} without.");
            writeln!(out, "{BOLD}{counts}{BOLD:#}")?;
            self.input.describe_with_weights(out)?;
            if let Some(method) = self.method {
                write_work(out, method, &self.stats)?;
            }
        }
        self.batch.end("pairs")
    }
}

impl Chunks<Pair> for Queries<'_> {
    fn max_len(&mut self) -> usize {
        MAX_PAIRS_PER_CHUNK
    }

    fn answer(&mut self, chunk: Vec<Pair>, out: &mut Out) -> Result {
        let mut pairs = &chunk[..];
        while !pairs.is_empty() {
            let answered = self.answer_some(pairs, out)?;
            pairs = &pairs[answered..];
            flush(out)?;
        }
        Ok(())
    }
}
