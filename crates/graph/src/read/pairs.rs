//! Pairs of nodes, one a line, as they arrive.

use std::fmt;
use std::io::{self, Read};

use breadth_text::{Lines, TextError, excerpt, is_title, skipped_title};

use super::ReadError;
use super::input::MAX_LINE_BYTES;
use super::line::{Cell, Line, Separator};
use super::table::{are_column_names, has_title_word};
use crate::{Graph, Node};

/// So many lines in a row may be blank or comments.
const MAX_IDLE_LINES: usize = 10_000_000;
/// So many lines may be skipped above the first pair.
const MAX_TITLES: usize = 30;
/// Names that are parted by a space are tried with up to so many words in the first.
const MAX_WORDS: usize = 16;

const SEPARATORS: [Separator; 8] = [
    Separator::TAB,
    Separator::SEMICOLON,
    Separator::COMMA,
    Separator::WIDE_SEMICOLON,
    Separator::WIDE_COMMA,
    Separator::BAR,
    Separator::Spaces,
    Separator::Gaps,
];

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
            titles_left: MAX_TITLES,
            columns: None,
            has_failed: false,
            notes: Vec::new(),
        }
    }

    /// Whether more input has arrived already, so that the next pair is unlikely to be waited for.
    pub fn has_more_at_hand(&self) -> bool {
        self.lines
            .has_line_at_hand(|text| Line::with_data(0, text).is_some())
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
            let ends = self.ends(&line);
            if ends.is_err() && self.titles_left > 0 && self.skip_above_pairs(&line) {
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

    /// The nodes of the first way to split `line` that gives two. The graph knows its names, so no
    /// separator has to be guessed for the whole file.
    fn ends(&self, line: &Line) -> Result<(Node, Node), TextError> {
        let readings = || self.readings(line.text);
        let is_number = |cell: Cell| {
            cell.whole_number()
                .map(|number| self.graph.names.find(&number.to_string()))
        };
        let find = |cell: Cell| {
            let node = self.graph.names.find(&cell.name(line).ok()?);
            node.or_else(|| is_number(cell).filter(|_| cell.text.contains(['.', '+']))?)
        };
        if let Some(ends) = readings().find_map(|[start, goal]| find(start).zip(find(goal))) {
            return Ok(ends);
        }
        let is_crowded = |separator: Separator| {
            let cells: Vec<Cell> = separator.split(line.text).take(3).collect();
            cells.len() == 3 && cells[..2].iter().all(|&cell| find(cell).is_some())
        };
        if self.columns.is_none() && SEPARATORS.into_iter().any(is_crowded) {
            return Err(line.error(line.text, "expected only two nodes, a start and a goal"));
        }
        let likeliest = readings().find(|cells| cells.iter().any(|&cell| find(cell).is_some()));
        let Some([start, goal]) = likeliest.or_else(|| readings().next()) else {
            return Err(line.error(line.text, "expected two nodes, a start and a goal"));
        };
        let node = |cell: Cell| match find(cell) {
            Some(node) => Ok(node),
            None => self
                .graph
                .node(cell.name(line)?)
                .map_err(|error| line.error(cell.text, error.to_string())),
        };
        Ok((node(start)?, node(goal)?))
    }

    /// The ways to find two names in `text`.
    fn readings<'a>(&self, text: &'a str) -> impl Iterator<Item = [Cell<'a>; 2]> {
        let in_cells = SEPARATORS
            .into_iter()
            .filter_map(move |separator| match self.columns {
                Some(columns) => {
                    let cell = |column| separator.split(text).nth(column);
                    Some([cell(columns[0])?, cell(columns[1])?])
                }
                None => {
                    let mut cells = separator.split(text).filter(|cell| !cell.is_empty());
                    let ends = [cells.next()?, cells.next()?];
                    cells.next().is_none().then_some(ends)
                }
            });
        let arrows = ["->", "→", "--", " - "]
            .into_iter()
            .filter_map(|arrow| text.split_once(arrow));
        let is_words = !text.contains([',', ';', '\t', '"']);
        let spaces = text
            .match_indices(' ')
            .take(if is_words { MAX_WORDS } else { 0 });
        let halves = arrows.chain(spaces.map(|(at, _)| text.split_at(at)));
        let halves = halves.map(|(start, goal)| [Cell::bare(start), Cell::bare(goal)]);
        in_cells.chain(halves.filter(|cells| !cells.iter().any(Cell::is_empty)))
    }

    /// Whether `line`, which is no pair, is a count, a header or a title. Each gets a note.
    fn skip_above_pairs(&mut self, line: &Line) -> bool {
        let number = line.number;
        let text = line.text.trim().trim_end_matches([',', ';']);
        let shown = excerpt(text);
        let is_node = |cell: Cell| self.graph.names.find(cell.text).is_some();
        let mut cells = SEPARATORS
            .into_iter()
            .flat_map(|separator| separator.split(text).take(MAX_WORDS));
        let has_node = cells.any(|cell| is_node(cell) && !cell.is_number());
        let note = if breadth_text::whole_number(text.trim_matches('"')).is_some() {
            format!("skipped line {number} as the number of pairs: {shown}")
        } else if let Some(columns) = header_columns(line) {
            self.columns = columns;
            format!("skipped line {number} as a header: {shown}")
        } else if !has_node
            && is_title(text, |found| found.is_ascii_digit())
            && self.cannot_be_pair(text)
        {
            skipped_title(number, text)
        } else {
            return false;
        };
        self.notes.push(note);
        true
    }

    /// Whether a line of words cannot be two mistyped names.
    fn cannot_be_pair(&self, text: &str) -> bool {
        let last_name = self
            .graph
            .nodes()
            .take(100)
            .last()
            .map(|node| self.graph.name(node).to_string());
        let has_numbers = last_name.is_some_and(|name| Cell::bare(&name).is_number());
        has_numbers
            || has_title_word(text)
            || text.starts_with("sep=")
            || text.ends_with(':')
            || self.readings(text).next().is_none()
    }
}

/// `Some` if `line` is a header. Inside are the columns of the nodes, if there are others too.
fn header_columns(line: &Line) -> Option<Option<[usize; 2]>> {
    let cells: Vec<Cell> = Separator::of(&[*line])
        .split(line.text)
        .take(MAX_WORDS)
        .collect();
    let names: Vec<&str> = cells.iter().map(|cell| cell.text).collect();
    if let Some((columns, true)) = super::table::named_ends(&cells) {
        return Some((columns != [0, 1] || cells.len() > 2).then_some(columns));
    }
    let first = names
        .windows(2)
        .position(|pair| are_column_names(pair[0], pair[1]))?;
    let is_plain = |name: &&str| super::table::is_node_word(name) || name.len() == 1;
    names[first..first + 2]
        .iter()
        .all(is_plain)
        .then(|| (cells.len() > 2).then_some([first, first + 1]))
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
