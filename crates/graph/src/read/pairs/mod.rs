//! Pairs of nodes, one a line, as they arrive.

mod names;
mod top;

use std::fmt;
use std::io::{self, Read};

use breadth_text::Lines;

use super::ReadError;
use super::input::MAX_LINE_BYTES;
use super::line::Line;
use super::table::MAX_TOP_LINES;
use crate::{Graph, Node};

/// So many lines in a row may be blank or comments.
const MAX_IDLE_LINES: usize = 10_000_000;

/// One line of [`Pairs`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pair {
    /// The line's number, from 1.
    pub line: usize,
    /// The start and the goal, or what is wrong with the line.
    pub ends: Result<(Node, Node), ReadError>,
}

/// Reads two names of nodes from each line, written as in an edge list.
///
/// It never waits for more input than the next line, so another program can write a pair and wait
/// for the answer. An error of the kind `InvalidData` means that the input is no text or is past a
/// limit. Nothing follows an error.
///
/// ```
/// use breadth_graph::{Direction, Graph, Pairs};
///
/// let graph = Graph::from_edges([("New York", "Boston")], Direction::Undirected)?;
/// let mut pairs = Pairs::new(&graph, "from,to\nBoston,New York\n".as_bytes());
/// let (start, _) = pairs.next().unwrap()?.ends?;
/// assert_eq!(start, graph.node("Boston")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pairs<'g, R> {
    graph: &'g Graph,
    lines: Lines<R>,
    /// How many more lines may be skipped as titles. There are none after the first pair.
    titles_left: usize,
    /// The columns that a header names.
    columns: Option<[usize; 2]>,
    has_failed: bool,
    notes: Vec<String>,
}

impl<'g, R: Read> Pairs<'g, R> {
    /// The pairs of `input`, which name nodes of `graph`.
    pub fn new(graph: &'g Graph, input: R) -> Self {
        Self {
            graph,
            lines: Lines::with_names(input, MAX_LINE_BYTES),
            titles_left: MAX_TOP_LINES,
            columns: None,
            has_failed: false,
            notes: Vec::new(),
        }
    }

    /// What was skipped since the last call: one line each.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    fn next_pair(&mut self) -> io::Result<Option<Pair>> {
        for _ in 0..MAX_IDLE_LINES {
            let Some(text) = self.lines.next_line()? else {
                return Ok(None);
            };
            let Some(line) = Line::with_data(text.number, &text.text) else {
                continue;
            };
            let ends = names::ends(self.graph, &line, self.columns);
            if ends.is_err()
                && self.titles_left > 0
                && let Some(skipped) = top::skip(self.graph, &line)
            {
                self.notes.push(skipped.note);
                self.columns = skipped.columns;
                self.titles_left -= 1;
                continue;
            }
            self.titles_left = 0;
            let ends = ends.map_err(ReadError);
            return Ok(Some(Pair {
                line: line.number,
                ends,
            }));
        }
        let message = format!("more than {MAX_IDLE_LINES} lines in a row are blank or comments");
        Err(io::Error::new(io::ErrorKind::InvalidData, message))
    }
}

impl<R: Read> Iterator for Pairs<'_, R> {
    type Item = io::Result<Pair>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let pair = self.next_pair();
        self.has_failed = pair.is_err();
        pair.transpose()
    }
}

impl<R> fmt::Debug for Pairs<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pairs").finish_non_exhaustive()
    }
}
