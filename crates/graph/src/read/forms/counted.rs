//! What the forms share that say how many nodes and edges they have.

use breadth_text::{TextError, excerpt};

use crate::build::{MAX_EDGES, MAX_NODES};
use crate::read::LoadError;
use crate::read::body::{Body, LineReader};
use crate::read::input::Source;
use crate::read::line::{Cell, Line};

/// The number of edges that a file's head promises.
#[derive(Clone, Copy, Debug)]
pub struct Promise {
    pub edges: usize,
    pub line: usize,
}

impl Promise {
    pub fn of(cell: &Cell, line: &Line) -> Result<Self, LoadError> {
        Ok(Self {
            edges: count(cell, line, "edges", MAX_EDGES)?,
            line: line.number,
        })
    }

    /// Reads all the edges below the head, which must be as many as promised.
    pub fn read(self, source: &mut Source, reader: &impl LineReader) -> Result<Body, LoadError> {
        let mut body = Body::new();
        source.skip_to(self.line + 1);
        body.read_up_to(self.edges, source, reader)?;
        if body.builder.edge_count() < self.edges {
            return Err(LoadError::invalid(self.missing(&body)));
        }
        let rest = source.sample()?;
        if let Some(line) = rest.lines().find(|line| !reader.is_comment(line)) {
            return Err(LoadError::invalid(self.extra(&line)));
        }
        self.refuse_more(source, reader, &mut body)?;
        Ok(body)
    }

    /// Reads what is left beyond a sample without data, which must have none either.
    pub fn refuse_more(
        self,
        source: &mut Source,
        reader: &impl LineReader,
        body: &mut Body,
    ) -> Result<(), LoadError> {
        body.read_up_to(self.edges + 1, source, reader)?;
        if body.builder.edge_count() > self.edges {
            let error = TextError::on_line(body.last_line, self.one_too_many());
            return Err(LoadError::invalid(error));
        }
        Ok(())
    }

    /// The error for an input that ends after the edges of `body`.
    pub fn missing(self, body: &Body) -> TextError {
        let found = body.builder.edge_count();
        let message = format!(
            "an edge is missing: {}, but the input ends after {found}",
            self.words()
        );
        TextError::on_line(body.last_line.max(self.line) + 1, message)
    }

    /// The error for a `line` after the last edge.
    pub fn extra(self, line: &Line) -> TextError {
        line.error(line.text.trim_start(), self.one_too_many())
    }

    fn one_too_many(self) -> String {
        format!("this line is extra: {}", self.words())
    }

    fn words(self) -> String {
        let plural = if self.edges == 1 { "" } else { "s" };
        format!("line {} promises {} edge{plural}", self.line, self.edges)
    }
}

/// The number of nodes that `cell` gives.
pub fn node_count(cell: &Cell, line: &Line) -> Result<u32, LoadError> {
    count(cell, line, "nodes", MAX_NODES).map(|count| count as u32)
}

fn count(cell: &Cell, line: &Line, what: &str, limit: usize) -> Result<usize, LoadError> {
    let shown = excerpt(cell.text);
    let message = match cell.whole_number() {
        Some(count) if count <= limit as u64 => return Ok(count as usize),
        Some(_) => format!("{shown} {what} are more than the limit of {limit}"),
        None => format!("expected the number of {what}, and found '{shown}'"),
    };
    Err(LoadError::invalid(line.error(cell.text, message)))
}

/// The words of a line of a file's head, whatever parts them.
pub fn words(text: &str) -> Vec<Cell<'_>> {
    let cells = breadth_text::cells(text).flatten();
    cells.take(8).map(Cell::bare).collect()
}

/// The notes on `lines` above a file's head, which must be titles.
pub fn titles<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    head: &str,
) -> Result<Vec<String>, LoadError> {
    let note = |line: Line| {
        if !breadth_text::is_title(line.text, |found| found.is_ascii_digit()) {
            let message = format!("this line stands above {head}");
            return Err(LoadError::invalid(line.error(line.text, message)));
        }
        Ok(breadth_text::skipped_title(line.number, line.whole))
    };
    let lines = lines.filter(|line| !line.text.starts_with("sep="));
    lines.map(note).collect()
}
