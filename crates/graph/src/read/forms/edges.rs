//! Edge lists: two names a line, and perhaps more.

use breadth_text::excerpt;

use super::adjacency::are_symmetric;
use crate::Direction;
use crate::read::body::Body;
use crate::read::contents::Contents;
use crate::read::input::{Sample, Source};
use crate::read::line::{Cell, Separator, masked};
use crate::read::table::{EdgeLines, Layout, Nodes, Rows, Top, check_further_columns};
use crate::read::{Form, LoadError, ReadOptions};

/// Reads the rows of `top`, of which there is at least one, and those after them.
pub fn read(
    source: &mut Source,
    sample: &Sample,
    top: &Top,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let mut notes = top.notes.clone();
    let reader = reader(top, options, &mut notes)?;
    notes.extend(hints(sample, top, options));
    let rows = Rows(&top.rows);
    if options.form.is_none() && !options.weighted && rows.width() == 3 && are_symmetric(rows) {
        notes.push(
            "took the third column for weights. If the lines list neighbours, use --form adjacency"
                .into(),
        );
    }
    let mut body = Body::new();
    source.skip_to(top.rows[0].line.number);
    body.read(source, &reader)?;
    Ok(contents(body, &reader, notes))
}

/// The reader for the rows of `top` and those after them, whose nodes have any names.
pub fn reader(
    top: &Top,
    options: &ReadOptions,
    notes: &mut Vec<String>,
) -> Result<EdgeLines, LoadError> {
    let rows = Rows(&top.rows);
    let layout = Layout::of(top, options.weighted, notes);
    if options.form.is_none() {
        check_further_columns(top, &layout).map_err(LoadError::invalid)?;
    }
    notes.extend(notes_on_names(top, &layout));
    let nodes = Nodes::of(rows, layout.ends, notes);
    Ok(EdgeLines::new(layout, nodes, options.weighted))
}

pub fn contents(body: Body, reader: &EdgeLines, mut notes: Vec<String>) -> Contents {
    notes.extend(reader.notes(&body.findings));
    Contents {
        builder: body.builder,
        form: Form::Edges,
        direction: Direction::Undirected,
        has_weights: reader.layout.has_weights,
        ends: None,
        notes,
    }
}

/// Notes on names that suggest that the file was meant otherwise.
fn notes_on_names(top: &Top, layout: &Layout) -> Vec<String> {
    let names = || {
        layout
            .ends
            .iter()
            .flat_map(|&column| Rows(&top.rows).column(column))
    };
    let has_delimiter = |cell: &&Cell| {
        let is_bare = !cell.is_quoted() && cell.text.contains([',', ';']);
        is_bare && masked(cell.text).contains([',', ';'])
    };
    let mut notes = Vec::new();
    if top.separator == Separator::Spaces
        && let Some(name) = names().find(has_delimiter)
    {
        let shown = excerpt(name.text);
        notes.push(format!(
            "parted the names by spaces, so '{shown}' is one name"
        ));
    }
    if let Some(name) = names().find(|cell| !cell.is_quoted() && cell.text.starts_with(['#', '%']))
    {
        let shown = excerpt(name.text);
        notes.push(format!(
            "a line that begins with a name like '{shown}' is a comment, unless the name has quotes"
        ));
    }
    notes
}

/// Notes on what SNAP, KONECT and Gephi say about a graph, which the form does not act on.
fn hints(sample: &Sample, top: &Top, options: &ReadOptions) -> Vec<String> {
    let comment_begins = |start: &str| {
        let mut comments = sample.comments().take(10);
        comments.any(|comment| {
            comment
                .trim_start_matches(['#', '%', ' '])
                .starts_with(start)
        })
    };
    let has_directed_cell = top.header.is_some()
        && top.rows.iter().any(|row| {
            row.cells
                .iter()
                .skip(2)
                .any(|cell| cell.text.eq_ignore_ascii_case("directed"))
        });
    let says_directed =
        comment_begins("Directed graph") || comment_begins("asym ") || has_directed_cell;
    let mut notes = Vec::new();
    if says_directed && options.direction.is_none() {
        notes.push(
            "the file calls the graph directed, but an edge list is so only with --directed".into(),
        );
    }
    if comment_begins("bip ") {
        notes.push(
            "the file calls the graph bipartite, but a name in both columns is one node".into(),
        );
    }
    notes
}
