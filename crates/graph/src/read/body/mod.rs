//! Parsing the lines below a file's head, on every core.
//!
//! Each round parses several blocks side by side while the next ones are read. Their edges are then
//! appended in order, so the graph and the first error depend neither on the number of threads nor
//! on the size of the blocks.

mod digits;
mod findings;
mod part;
mod plain;

use breadth_text::{Block, TextError};
use rayon::prelude::*;

pub(super) use findings::{Finding, Findings};
pub(super) use part::{LineReader, Part};
pub(super) use plain::PlainLines;

use super::LoadError;
use super::input::Source;
use crate::build::Builder;
use part::Parsed;

/// More blocks in a round would only take memory, since one thread reads them all.
const MAX_ROUND_BLOCKS: usize = 16;
/// So many bytes in a row may hold no data. It ends an input that is blank for ever.
const MAX_IDLE_BYTES: usize = 64 << 20;

/// The edges so far, and what was noticed among them.
pub(super) struct Body {
    pub builder: Builder,
    pub findings: Findings,
    /// The number of the last line with data, or 0.
    pub last_line: usize,
    idle_bytes: usize,
}

impl Body {
    pub fn new() -> Self {
        Self {
            builder: Builder::new(),
            findings: Findings::default(),
            last_line: 0,
            idle_bytes: 0,
        }
    }

    /// Reads to the end of the input.
    pub fn read(&mut self, source: &mut Source, reader: &impl LineReader) -> Result<(), LoadError> {
        self.read_up_to(usize::MAX, source, reader)
    }

    /// Reads until there are `max_edges` in all. The lines after the last stay in `source`.
    pub fn read_up_to(
        &mut self,
        max_edges: usize,
        source: &mut Source,
        reader: &impl LineReader,
    ) -> Result<(), LoadError> {
        let round_blocks = (2 * rayon::current_num_threads()).min(MAX_ROUND_BLOCKS);
        while self.builder.edge_count() < max_edges {
            let blocks = source.take(round_blocks)?;
            if blocks.is_empty() {
                break;
            }
            let round_bytes: usize = blocks.iter().map(|block| block.text.len()).sum();
            source.check_limits(self.builder.memory() + round_bytes)?;
            let parse = |block| Part::parse(block, &self.builder, reader, usize::MAX);
            let ((), parts) = rayon::join(
                || source.read_ahead(round_blocks),
                || blocks.par_iter().map(parse).collect(),
            );
            self.append_round(blocks, parts, max_edges, source, reader)?;
        }
        Ok(())
    }

    fn append_round(
        &mut self,
        blocks: Vec<Block>,
        parts: Vec<Parsed>,
        max_edges: usize,
        source: &mut Source,
        reader: &impl LineReader,
    ) -> Result<(), LoadError> {
        let mut round = blocks.into_iter().zip(parts);
        while let Some((block, parsed)) = round.next() {
            let room = max_edges - self.builder.edge_count();
            if parsed.batch.edge_count() < room {
                self.append(parsed, &block)?;
                source.recycle(block);
                continue;
            }
            // Only now is it known where in this block to stop.
            let parsed = Part::parse(&block, &self.builder, reader, room);
            self.append(parsed, &block)?;
            round.rev().for_each(|(later, _)| source.put_back(later));
            source.put_back(block);
            source.skip_to(self.last_line + 1);
            break;
        }
        Ok(())
    }

    fn append(&mut self, parsed: Parsed, block: &Block) -> Result<(), LoadError> {
        self.findings.append(parsed.findings);
        if let Some(error) = parsed.error {
            return Err(LoadError::invalid(error));
        }
        match parsed.last_line {
            Some(line) => {
                self.last_line = line;
                self.idle_bytes = 0;
            }
            None => self.idle_bytes += block.text.len(),
        }
        if self.idle_bytes > MAX_IDLE_BYTES {
            let message = "the blank lines and comments after it pass the limit of 64 MiB";
            return Err(LoadError::invalid(TextError::on_line(
                self.last_line.max(1),
                message,
            )));
        }
        let appended = self.builder.append(parsed.batch);
        appended.map_err(LoadError::of_building)
    }
}
