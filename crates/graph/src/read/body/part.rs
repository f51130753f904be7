//! Parsing one block.

use breadth_text::{Block, TextError};

use super::{Findings, PlainLines};
use crate::Weight;
use crate::build::{Batch, Builder, Key};
use crate::read::line::{Cell, Line};

/// Reads the lines of one form. Each line must make sense without the others.
pub trait LineReader: Sync {
    /// Adds what `line` says to `part`.
    fn read_line<'a>(&self, line: Line<'a>, part: &mut Part<'a>) -> Result<(), TextError>;

    /// Whether `line` is a comment that only this form has.
    fn is_comment(&self, _line: &Line) -> bool {
        false
    }

    /// Looks at a `line` that is skipped because it is blank, a comment or decoration.
    fn check_skipped(&self, _line: &Line, _findings: &mut Findings) {}

    /// The lines that may skip `read_line`, because the fast path reads them alike.
    fn plain_lines(&self) -> Option<&PlainLines> {
        None
    }
}

/// A block that is being parsed.
pub struct Part<'a> {
    pub findings: Findings,
    /// Room for the cells of a line, so that no line allocates.
    pub cells: Vec<Cell<'a>>,
    builder: &'a Builder,
    batch: Batch,
}

/// What a block holds, up to its first error.
pub struct Parsed {
    pub batch: Batch,
    pub findings: Findings,
    /// The number of the last line with data.
    pub last_line: Option<usize>,
    pub error: Option<TextError>,
}

impl<'a> Part<'a> {
    /// Parses `block` up to its end, its first error or the line that brings it to `max_edges`.
    pub(super) fn parse(
        block: &'a Block,
        builder: &'a Builder,
        reader: &impl LineReader,
        max_edges: usize,
    ) -> Parsed {
        let mut part = Self {
            findings: Findings::default(),
            cells: Vec::new(),
            builder,
            batch: builder.batch(),
        };
        let mut last_line = None;
        let result = part.read_lines(block, reader, max_edges, &mut last_line);
        Parsed {
            batch: part.batch,
            findings: part.findings,
            last_line,
            error: result.err(),
        }
    }

    fn read_lines(
        &mut self,
        block: &'a Block,
        reader: &impl LineReader,
        max_edges: usize,
        last_line: &mut Option<usize>,
    ) -> Result<(), TextError> {
        let mut rest = block.text.as_str();
        let mut number = block.first_line;
        // A typical line of a large file has a dozen bytes.
        self.batch.reserve(rest.len() / 12);
        while !rest.is_empty() && self.batch.edge_count() < max_edges {
            if let Some(plain) = reader.plain_lines() {
                let edges_before = self.batch.edge_count();
                rest = plain.read(rest, &mut self.batch, max_edges);
                if self.batch.edge_count() > edges_before {
                    number += self.batch.edge_count() - edges_before;
                    *last_line = Some(number - 1);
                    continue;
                }
            }
            let (whole, after) = rest.split_once('\n').unwrap_or((rest, ""));
            let whole = whole.trim_end_matches('\r');
            match Line::with_data(number, whole) {
                Some(line) if reader.is_comment(&line) => {}
                Some(line) => {
                    reader.read_line(line, self)?;
                    *last_line = Some(number);
                }
                None => reader.check_skipped(&Line::as_it_came(number, whole), &mut self.findings),
            }
            rest = after;
            number += 1;
        }
        Ok(())
    }

    pub fn key(&mut self, name: &str) -> Key {
        self.builder.key(&mut self.batch, name)
    }

    pub fn add_node(&mut self, node: Key) {
        self.batch.add_node(node);
    }

    pub fn add_edge(&mut self, from: Key, to: Key, weight: Option<Weight>) {
        match weight {
            Some(weight) => self.batch.add_weighted_edge(from, to, weight),
            None => self.batch.add_edge(from, to),
        }
    }
}
