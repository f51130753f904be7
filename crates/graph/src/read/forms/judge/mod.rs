//! The form of online judges: `n m`, and then m edges between n numbered nodes.
//!
//! `counts` finds the numbers at the top, and the `evidence` of the edges and of their `sequel`
//! gives a `verdict` on whether they are counts or an edge, unless the `comments` tell. A file that
//! is longer than its sample may leave that `open` until its end. `numbering` checks the nodes
//! against n, and `afterword` reads what follows the last edge.

mod afterword;
mod comments;
mod counts;
mod evidence;
mod lone_count;
mod numbering;
mod open;
mod sequel;
mod verdict;

use breadth_text::excerpt;

pub use counts::Counts;

use super::counted::{self, Promise};
use super::edges;
use crate::read::body::Body;
use crate::read::contents::Contents;
use crate::read::input::{Sample, Source};
use crate::read::line::Line;
use crate::read::table::{EdgeLines, Layout, Nodes, Top};
use crate::read::{Form, LoadError, ReadOptions};
use verdict::Verdict;

/// One reading of a file below its counts.
struct Judge<'a> {
    counts: Counts<'a>,
    /// The sample's edges.
    below: Top<'a>,
    options: &'a ReadOptions,
    notes: Vec<String>,
}

pub fn read<'a>(
    source: &mut Source,
    sample: &Sample,
    top: &Top<'a>,
    counts: Counts<'a>,
    options: &'a ReadOptions,
) -> Result<Contents, LoadError> {
    let is_guess = options.form.is_none() && counts.rows == 1;
    if is_guess && comments::show_edge_list(sample, top.rows.len(), &counts.evidence) {
        return edges::read(source, sample, top, options);
    }
    let mut judge = Judge {
        below: top.without_first(counts.rows),
        counts,
        options,
        notes: top.notes.clone(),
    };
    if let Some(line) = judge.counts.case_count_line {
        judge
            .notes
            .push(format!("skipped line {line} as the number of test cases"));
    }
    if judge.counts.edges.is_none() {
        return lone_count::read(source, judge);
    }
    match judge.counts.verdict {
        Verdict::Counts => judge
            .read_counted(source)
            .map_err(|error| judge.explain(error)),
        Verdict::Open => open::read(source, judge),
        Verdict::DoubtfulEdge | Verdict::Edge => {
            let mut contents = edges::read(source, sample, top, options)?;
            contents.notes.push(judge.doubt());
            Ok(contents)
        }
    }
}

impl<'a> Judge<'a> {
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
    fn strict_reader(&mut self) -> Result<EdgeLines, LoadError> {
        let count = self.node_count()?;
        let layout = Layout::of(&self.below, self.options.weighted, &mut self.notes);
        let nodes = Nodes::Numbers {
            first: 0,
            last: [count; 2],
        };
        Ok(EdgeLines::new(layout, nodes, self.options.weighted).watching(count.into()))
    }

    /// The reader of edges between any nodes, which reports those that n does not allow.
    fn lenient_reader(&mut self) -> Result<EdgeLines, LoadError> {
        if self.has_names() {
            return edges::reader(&self.below, self.options, &mut self.notes);
        }
        let layout = Layout::of(&self.below, self.options.weighted, &mut self.notes);
        let reader = EdgeLines::new(layout, Nodes::Floats, self.options.weighted);
        Ok(reader.watching(self.counts.nodes.value))
    }

    /// Reads a file whose first line is known to be `n m`.
    fn read_counted(&mut self, source: &mut Source) -> Result<Contents, LoadError> {
        self.node_count()?;
        let promise = self.promise()?;
        self.below.rows.truncate(promise.edges);
        let reader = if self.has_names() {
            self.lenient_reader()?
        } else {
            self.strict_reader()?
        };
        let mut body = Body::new();
        source.skip_to(promise.line + 1);
        let result = body.read_up_to(promise.edges, source, &reader);
        // What was found stands above any error.
        numbering::check(&body.findings, self.counts.nodes.value)?;
        result?;
        self.finish(source, body, &reader)
    }

    /// Checks that `body` has the promised edges and that no more follow, and gives the graph.
    fn finish(
        &mut self,
        source: &mut Source,
        mut body: Body,
        reader: &EdgeLines,
    ) -> Result<Contents, LoadError> {
        let promise = self.promise()?;
        if body.builder.edge_count() < promise.edges {
            return Err(LoadError::invalid(promise.missing(&body)));
        }
        let ends = afterword::read(source, self, promise)?;
        promise.refuse_more(source, reader, &mut body)?;

        let line = self.first_line().number;
        let node_count = self.node_count()?;
        let mut notes = std::mem::take(&mut self.notes);
        if self.options.form.is_none() && (self.counts.evidence.could_be_edge() || self.has_names())
        {
            notes.push(format!(
                "took line {line} for 'n m', the numbers of nodes and edges ({node_count} and {}). \
                 If it is an edge, use --form edges",
                promise.edges
            ));
        }
        if !self.counts.further.is_empty() {
            let further: Vec<&str> = self.counts.further.iter().map(|cell| cell.text).collect();
            notes.push(format!(
                "ignored '{}' after 'n m' on line {line}. To name a start and a goal, use --from \
                 and --to",
                excerpt(&further.join(" "))
            ));
        }
        if self.has_names() {
            return Ok(edges::contents(body, reader, notes));
        }
        Ok(numbering::contents(body, reader, notes, node_count, &ends))
    }

    fn doubt(&self) -> String {
        let line = self.first_line();
        format!(
            "took line {} for an edge: {}. If it is 'n m', the numbers of nodes and edges, use \
             --form judge",
            line.number,
            excerpt(line.text.trim())
        )
    }

    /// Adds the way out to an error that would not be one in an edge list.
    fn explain(&self, error: LoadError) -> LoadError {
        let is_guess =
            self.options.form != Some(Form::Judge) && self.counts.evidence.could_be_edge();
        match error {
            LoadError::Invalid(error) if is_guess => {
                let line = self.first_line().number;
                let advice = format!("If line {line} is an edge and not 'n m', use --form edges");
                LoadError::invalid(error.0.followed_by(&advice))
            }
            error => error,
        }
    }
}
