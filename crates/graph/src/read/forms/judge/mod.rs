//! The form of online judges: `n m`, and then m edges between n numbered nodes.
//!
//! `counts` finds the numbers at the top, `verdict` says whether they are counts or an edge, and
//! `numbering` checks the nodes against n.

mod counts;
mod lone_count;
mod numbering;
mod verdict;

use breadth_text::{Block, TextError, excerpt};

pub use counts::Counts;

use super::counted::{self, Promise};
use super::edges;
use crate::read::body::{Body, Finding};
use crate::read::contents::Contents;
use crate::read::input::Source;
use crate::read::line::Line;
use crate::read::table::{EdgeLines, Layout, Nodes, Row, Rows, Top};
use crate::read::{Form, LoadError, ReadOptions};
use verdict::{Verdict, is_afterword, is_end_mark};

/// One reading of a file below its counts.
struct Judge<'t, 'a> {
    counts: Counts<'a>,
    /// The sample's edges.
    below: Top<'a>,
    options: &'t ReadOptions,
    notes: Vec<String>,
}

pub fn read<'a>(
    source: &mut Source,
    top: &Top<'a>,
    counts: Counts<'a>,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let mut judge = Judge {
        below: top.without_first(counts.rows),
        counts,
        options,
        notes: top.notes.clone(),
    };
    match (judge.counts.verdict, judge.counts.edges) {
        (_, None) => lone_count::read(source, judge),
        (Verdict::Counts, Some(_)) => judge
            .read_counted(source)
            .map_err(|error| judge.explain(error)),
        (Verdict::Open, Some(_)) => judge.read_open(source),
        (Verdict::DoubtfulEdge | Verdict::Edge, Some(_)) => {
            let reader = edges::reader(top, options, &mut judge.notes)?;
            let mut body = Body::new();
            source.skip_to(judge.first_line().number);
            body.read(source, &reader)?;
            judge.note_doubt();
            Ok(edges::contents(body, &reader, judge.notes))
        }
    }
}

impl<'a> Judge<'_, 'a> {
    fn first_line(&self) -> Line<'a> {
        self.counts.nodes.line
    }

    fn promise(&self) -> Result<Promise, LoadError> {
        let edges = self.counts.edges.unwrap_or(self.counts.nodes);
        Promise::of(&edges.cell, &edges.line)
    }

    fn node_count(&self) -> Result<u32, LoadError> {
        counted::node_count(&self.counts.nodes.cell, &self.first_line())
    }

    /// Whether the nodes have names, so that only the number of edges can be checked.
    fn has_names(&self) -> bool {
        self.counts.evidence.has_names && self.options.form.is_none()
    }

    /// The reader of edges between the nodes 0 to n.
    fn numbered_reader(&mut self) -> Result<EdgeLines, LoadError> {
        let count = self.node_count()?;
        let layout = Layout::of(&self.below, self.options.weighted, &mut self.notes);
        let nodes = Nodes::Numbers {
            first: 0,
            last: [count; 2],
        };
        Ok(EdgeLines::new(layout, nodes, self.options.weighted).watching(count.into()))
    }

    /// Reads a file whose first line is known to be `n m`.
    fn read_counted(&mut self, source: &mut Source) -> Result<Contents, LoadError> {
        self.node_count()?;
        let promise = self.promise()?;
        self.below.rows.truncate(promise.edges);
        let reader = if self.has_names() {
            edges::reader(&self.below, self.options, &mut self.notes)?
        } else {
            self.numbered_reader()?
        };
        let mut body = Body::new();
        source.skip_to(promise.line + 1);
        let result = body.read_up_to(promise.edges, source, &reader);
        numbering::check(&body.findings, self.counts.nodes.value)?;
        result?;
        if body.builder.edge_count() < promise.edges {
            return Err(LoadError::invalid(promise.missing(&body)));
        }
        let afterword = self.read_afterword(source, promise)?;
        promise.refuse_more(source, &reader, &mut body)?;
        self.finish(body, &reader, &afterword)
    }

    /// Reads a long file as an edge list, and then decides what its first line was.
    fn read_open(mut self, source: &mut Source) -> Result<Contents, LoadError> {
        let mut reader = edges::reader(&self.below, self.options, &mut self.notes)?;
        if !self.has_names() {
            reader = reader.watching(self.counts.nodes.value);
        }
        let promised = self.counts.edges.map_or(0, |edges| edges.value);
        let mut body = Body::new();
        source.skip_to(self.first_line().number + 1);
        body.read_up_to(promised.try_into().unwrap_or(usize::MAX), source, &reader)?;
        let rest = source.sample()?;
        let has_afterword = rest.is_whole
            && self
                .afterword_in(&rest.lines().collect::<Vec<_>>())
                .is_some();
        if !has_afterword {
            body.read(source, &reader)?;
        }

        let evidence = &mut self.counts.evidence;
        evidence.is_whole = true;
        evidence.edges = body.builder.edge_count() as u64;
        evidence.outside = body.findings.place(Finding::Outside).is_some().into();
        evidence.greatest = body
            .builder
            .number_range()
            .map_or(0, |(_, last)| last.into());
        match evidence.verdict() {
            Verdict::Counts => {
                let found = evidence.edges;
                let promise = self.promise()?;
                let checked = numbering::check(&body.findings, self.counts.nodes.value);
                checked.map_err(|error| self.explain(error))?;
                let error = match rest.lines().next() {
                    _ if found < promised => promise.missing(&body),
                    Some(line) if !has_afterword => promise.extra(&line),
                    _ => {
                        let afterword = self.read_afterword(source, promise)?;
                        return self.finish(body, &reader, &afterword);
                    }
                };
                return Err(self.explain(LoadError::invalid(error)));
            }
            Verdict::DoubtfulEdge => self.note_doubt(),
            Verdict::Edge | Verdict::Open => {}
        }
        source.put_back(Block {
            first_line: self.first_line().number,
            text: self.first_line().whole.into(),
        });
        body.read(source, &reader)?;
        Ok(edges::contents(body, &reader, self.notes))
    }

    /// The only line of `lines`, if it may follow the last edge.
    fn afterword_in<'r>(&self, lines: &[Line<'r>]) -> Option<Row<'r>> {
        let row = Row::all(lines, self.below.separator).pop()?;
        (lines.len() == 1 && is_afterword(&row, Rows(&self.below.rows))).then_some(row)
    }

    /// Takes what follows the last edge, and gives the start and the goal that it may hold.
    fn read_afterword(
        &mut self,
        source: &mut Source,
        promise: Promise,
    ) -> Result<Vec<u64>, LoadError> {
        let rest = source.sample()?;
        let lines: Vec<Line> = rest.lines().collect();
        let Some(line) = lines.first() else {
            return Ok(Vec::new());
        };
        let Some(row) = self.afterword_in(&lines) else {
            let mut error = promise.extra(line);
            if lines.len() == 1 {
                error = error.followed_by(
                    "If it holds a start and a goal, give those with --from and --to in its place",
                );
            }
            return Err(LoadError::invalid(error));
        };
        source.skip_to(line.number + 1);
        let (meaning, ends) = match row.cells.len() {
            _ if is_end_mark(&row) => ("the end of the input", &[][..]),
            1 => ("the start", &row.cells[..]),
            _ => ("the start and the goal", &row.cells[..]),
        };
        let ends: Vec<u64> = ends.iter().filter_map(|cell| cell.whole_number()).collect();
        if ends.iter().any(|&end| end > self.counts.nodes.value) {
            return Err(LoadError::invalid(promise.extra(line)));
        }
        self.notes.push(format!(
            "took line {} for {meaning}: {}",
            line.number,
            excerpt(line.text.trim())
        ));
        Ok(ends)
    }

    fn finish(
        &mut self,
        body: Body,
        reader: &EdgeLines,
        ends: &[u64],
    ) -> Result<Contents, LoadError> {
        let line = self.first_line().number;
        let nodes = self.counts.nodes.value;
        let edge_count = body.builder.edge_count();
        let mut notes = std::mem::take(&mut self.notes);
        if self.options.form.is_none() && (self.counts.evidence.could_be_edge() || self.has_names())
        {
            notes.push(format!(
                "took line {line} for 'n m', the numbers of nodes and edges ({nodes} and {edge_count}). \
                 If it is an edge, use --form edges"
            ));
        }
        if let Some(further) = self.counts.further.first() {
            notes.push(format!(
                "ignored the numbers of line {line} from {} on",
                excerpt(further.text)
            ));
        }
        if self.has_names() {
            return Ok(edges::contents(body, reader, notes));
        }
        Ok(numbering::contents(
            body,
            reader,
            notes,
            self.node_count()?,
            ends,
        ))
    }

    fn note_doubt(&mut self) {
        let line = self.first_line();
        self.notes.push(format!(
            "took line {} for an edge: {}. If it is 'n m', the numbers of nodes and edges, use --form judge",
            line.number,
            excerpt(line.text.trim())
        ));
    }

    /// Adds the way out to an error that would not be one in an edge list.
    fn explain(&self, error: LoadError) -> LoadError {
        match error {
            LoadError::Invalid(error)
                if self.options.form != Some(Form::Judge)
                    && self.counts.evidence.could_be_edge() =>
            {
                let line = self.first_line().number;
                let advice = format!("If line {line} is an edge and not 'n m', use --form edges");
                LoadError::invalid(TextError::followed_by(error.0, &advice))
            }
            error => error,
        }
    }
}
