//! A node and its neighbours on each line: `a: b c`, or `a -> b, c`.
//!
//! Edges that are written with an arrow or a dash are lists of one neighbour, and are read here
//! too. `detect` and `unmarked` find the `mark` that follows the node. The `entries` of a sample
//! then show the `style` in which each `list` is written.

mod detect;
mod entries;
mod labels;
mod list;
mod mark;
mod networkx;
mod style;
mod titles;
mod unmarked;

use breadth_text::{TextError, excerpt};

pub use detect::mark_of;
pub use mark::Mark;
pub use networkx::{is_from_networkx, networkx_separator, refuse_multiline};
pub use unmarked::{are_symmetric, mark_of_table};

use crate::Direction;
use crate::build::Key;
use crate::read::body::{Body, Finding, LineReader, Part};
use crate::read::contents::Contents;
use crate::read::input::Source;
use crate::read::line::{Cell, Line};
use crate::read::table::{DecimalMark, Top};
use crate::read::{Form, LoadError, ReadOptions};
use list::{before_end_mark, unwrapped, weighted_names};
use style::Style;

/// Reads one list from each line.
struct Lists {
    mark: Mark,
    style: Style,
    is_weighted: bool,
}

/// Reads lists that have a colon or an arrow. `lines` are the first of the input.
pub fn read(
    source: &mut Source,
    lines: &[Line],
    mark: Mark,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let mut notes = Vec::new();
    let lines = titles::skip(lines, mark, &mut notes);
    read_from(source, lines, mark, notes, options)
}

/// Reads the rows of `top` and those after them as lists.
pub fn read_table(
    source: &mut Source,
    top: Top,
    mark: Mark,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let lines: Vec<Line> = top.rows.iter().map(|row| row.line).collect();
    let mut notes = top.notes;
    if options.form.is_none() {
        let note = "took each line for a node and its neighbours. If the lines are edges, use \
                    --form edges; if each edge is listed at one end only, perhaps --undirected";
        notes.push(note.into());
    }
    read_from(source, &lines, mark, notes, options)
}

/// `lines` are the first lists.
fn read_from(
    source: &mut Source,
    lines: &[Line],
    mark: Mark,
    mut notes: Vec<String>,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let style = Style::of(lines, mark, &mut notes);
    let shown_form = if style.is_edge_list {
        Form::Edges
    } else {
        Form::Adjacency
    };
    let form = options.form.unwrap_or(shown_form);
    let direction = mark.direction();
    if form == Form::Edges && direction == Direction::Directed && options.direction.is_none() {
        notes.push("the edges have arrows, so the graph is directed".into());
    }
    let lists = Lists {
        mark,
        style,
        is_weighted: options.weighted,
    };
    labels::check(&lists, lines, options.form, &mut notes).map_err(LoadError::invalid)?;
    let mut body = Body::new();
    source.skip_to(lines[0].number);
    body.read(source, &lists)?;
    notes.extend(body.findings.notes());
    Ok(Contents {
        builder: body.builder,
        form,
        direction,
        has_weights: lists.style.has_weights,
        ends: None,
        notes,
    })
}

impl LineReader for Lists {
    fn read_line<'a>(&self, line: Line<'a>, part: &mut Part<'a>) -> Result<(), TextError> {
        let line = if self.style.has_tuples {
            line.with_brackets()
        } else {
            line
        };
        let (head, list) = self.split(&line)?;
        let node = key(head, &line, part)?;
        if list.is_empty() {
            part.add_node(node);
        } else if self.style.has_weights {
            self.read_weighted(head.text, node, list, &line, part)?;
        } else {
            for mut name in self.style.names(list) {
                name.text = self.style.neighbour(head.text, name.text);
                let neighbour = key(name, &line, part)?;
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
        let Some((mut node, list)) = self.mark.split(line.text) else {
            let message = format!("expected '{sign}' after the node, as in the other lines");
            return Err(line.error_at_end(message));
        };
        if let Some(name) = node.text.strip_prefix(self.style.prefix.as_str()) {
            node.text = name;
        }
        let list = match self.mark {
            Mark::Arrow(arrow) if let Some(at) = list.find(arrow) => {
                let message = format!(
                    "a second '{sign}' could be the next step of a path or one more neighbour: \
                     write one edge a line"
                );
                return Err(line.error(&list[at..], message));
            }
            Mark::Cells(_) => list,
            _ => unwrapped(list),
        };
        let before_mark = before_end_mark(list).filter(|_| self.style.has_end_mark);
        Ok((node, before_mark.unwrap_or(list)))
    }

    fn read_weighted(
        &self,
        head: &str,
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
            let neighbour = part.key(self.style.neighbour(head, name));
            let (from, to) = self.edge(node, neighbour);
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

fn key(cell: Cell, line: &Line, part: &mut Part) -> Result<Key, TextError> {
    if cell.is_missing_value() {
        part.findings.add(Finding::MissingValue, line, cell.text);
    }
    Ok(part.key(&cell.name(line)?))
}
