//! A node and its neighbours on each line: `a: b c`, or `a -> b, c`.
//!
//! Edges that are written with an arrow or a dash are lists of one neighbour, and are read here too.
//! `mark` finds what follows the node, and `style` how the `list` after that is written.

mod list;
mod mark;
mod style;

use breadth_text::{TextError, excerpt, is_title, skipped_title};

pub use mark::Mark;

use crate::Direction;
use crate::build::Key;
use crate::read::body::{Body, LineReader, Part};
use crate::read::contents::Contents;
use crate::read::input::Source;
use crate::read::line::{Cell, Line};
use crate::read::table::{DecimalMark, Top, are_column_names, has_title_word};
use crate::read::{Form, LoadError, ReadOptions};
use list::{unwrapped, weighted_names};
use style::Style;

/// So many lines may stand above the first list.
const MAX_TITLES: usize = 30;

struct Lists {
    mark: Mark,
    style: Style,
    is_weighted: bool,
}

/// Reads lists that have `mark` after the node. `lines` are the first of them, below any titles.
pub fn read(
    source: &mut Source,
    lines: &[Line],
    mark: Mark,
    mut notes: Vec<String>,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let lines = without_titles(lines, mark, &mut notes);
    let style = Style::of(lines, mark, &mut notes);
    let is_edge_list = options
        .form
        .map_or(style.is_edge_list, |form| form == Form::Edges);
    if is_edge_list && mark.direction() == Direction::Directed && options.direction.is_none() {
        notes.push("the edges have arrows, so the graph is directed".into());
    }
    let lists = Lists {
        mark,
        style,
        is_weighted: options.weighted,
    };
    let mut body = Body::new();
    source.skip_to(lines.first().map_or(0, |line| line.number));
    body.read(source, &lists)?;
    Ok(Contents {
        builder: body.builder,
        form: if is_edge_list {
            Form::Edges
        } else {
            Form::Adjacency
        },
        direction: mark.direction(),
        has_weights: lists.style.has_weights,
        ends: None,
        notes,
    })
}

/// Reads the rows of `top` and those after them, in which the first cell is the node.
pub fn read_without_marks(
    source: &mut Source,
    top: Top,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let lines: Vec<Line> = top.rows.iter().map(|row| row.line).collect();
    if lines.is_empty() {
        return Err(LoadError::invalid(TextError::new("the input has no edges")));
    }
    let mut notes = top.notes;
    if options.form.is_none() {
        let note = "took each line for a node and its neighbours. If the lines are edges, use \
                    --form edges; if each edge is listed at one end only, perhaps --undirected";
        notes.push(note.into());
    }
    let options = options.clone().form(Form::Adjacency);
    read(
        source,
        &lines,
        Mark::Separator(top.separator),
        notes,
        &options,
    )
}

/// `lines` from the first list on.
fn without_titles<'l, 'a>(
    lines: &'l [Line<'a>],
    mark: Mark,
    notes: &mut Vec<String>,
) -> &'l [Line<'a>] {
    let mut rest = lines;
    while let [line, below @ ..] = rest
        && !below.is_empty()
        && lines.len() - rest.len() < MAX_TITLES
        && is_above_lists(line, below, mark)
    {
        notes.push(skipped_title(line.number, line.whole));
        rest = below;
    }
    rest
}

/// Whether `line` is a title, a header or the counts, and cannot be a mistyped list.
fn is_above_lists(line: &Line, below: &[Line], mark: Mark) -> bool {
    let is_listed = |name: &str| below.iter().any(|other| other.text.contains(name));
    let has_words = is_title(line.text, |found| found.is_ascii_digit());
    match mark.split(line.text) {
        _ if matches!(mark, Mark::Separator(_)) => false,
        Some((node, "")) => has_words && has_title_word(node.text) && !is_listed(node.text),
        Some((node, list)) => {
            let is_header = are_column_names(node.text, list) && has_words;
            let is_caption = has_title_word(node.text) && below[0].number > line.number + 1;
            (is_header || is_caption) && !is_listed(node.text) && !is_listed(list)
        }
        None => {
            let cells = super::counted::words(line.text);
            let are_counts =
                cells.len() <= 2 && cells.iter().all(|cell| cell.whole_number().is_some());
            let is_node = |cell: &Cell| {
                let mut entries = below.iter().filter_map(|other| mark.split(other.text));
                !cell.is_number() && entries.any(|(node, _)| node.text == cell.text)
            };
            // `1 2` may have lost its colon, but it cannot count more lists than one.
            let first = cells.first().and_then(Cell::whole_number);
            let counts_the_nodes = first.is_some_and(|count| count > 1) && are_counts;
            counts_the_nodes
                || (has_words && (has_title_word(line.text) || !cells.iter().any(is_node)))
        }
    }
}

impl LineReader for Lists {
    fn read_line<'a>(&self, line: Line<'a>, part: &mut Part<'a>) -> Result<(), TextError> {
        let (mut node, list) = self.split(&line)?;
        node.text = node
            .text
            .strip_prefix(self.style.prefix.as_str())
            .unwrap_or(node.text);
        let node = part.key(&node.name(&line)?);
        if list.is_empty() {
            part.add_node(node);
        } else if self.style.has_weights {
            self.read_weighted(node, list, &line, part)?;
        } else {
            for name in self.style.names(list) {
                let neighbour = part.key(&name.name(&line)?);
                let (from, to) = self.edge(node, neighbour);
                part.add_edge(from, to, None);
            }
        }
        Ok(())
    }
}

impl Lists {
    /// The node of `line`, and its list.
    fn split<'a>(&self, line: &Line<'a>) -> Result<(Cell<'a>, &'a str), TextError> {
        let sign = match self.mark {
            Mark::Arrow(arrow) => arrow.trim(),
            _ => ":",
        };
        let Some((node, list)) = self.mark.split(line.text) else {
            let message = format!("expected '{sign}' after the node, as in the other lines");
            return Err(line.error_at_end(message));
        };
        match self.mark {
            Mark::Arrow(arrow) if let Some(at) = list.find(arrow) => {
                let message = format!(
                    "a second '{sign}' could be the next step of a path or one more neighbour: \
                     write one edge a line"
                );
                Err(line.error(&list[at..], message))
            }
            Mark::Separator(_) => Ok((node, list)),
            _ => Ok((node, unwrapped(list))),
        }
    }

    fn read_weighted(
        &self,
        node: Key,
        list: &str,
        line: &Line,
        part: &mut Part,
    ) -> Result<(), TextError> {
        for item in weighted_names(list) {
            let Some((name, weight)) = item else {
                let message = format!("a weight is missing in '{}'", excerpt(list));
                return Err(line.error(list, message));
            };
            let weight = self
                .is_weighted
                .then(|| DecimalMark::Point.weight(weight, line));
            let (from, to) = self.edge(node, part.key(name));
            part.add_edge(from, to, weight.transpose()?);
        }
        Ok(())
    }

    fn edge(&self, node: Key, neighbour: Key) -> (Key, Key) {
        if self.mark.is_reversed() {
            (neighbour, node)
        } else {
            (node, neighbour)
        }
    }
}
