//! Edge lists: two names a line, and perhaps more.

use breadth_text::excerpt;

use super::adjacency::are_symmetric;
use crate::Direction;
use crate::read::body::{Body, LineReader};
use crate::read::contents::Contents;
use crate::read::input::{Sample, Source};
use crate::read::line::{Cell, Line, Separator, masked};
use crate::read::table::{
    EdgeLines, Layout, Nodes, Rows, SampleEdge, Top, check_further_columns, check_trimmings,
};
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
    for line in comments_among_rows(sample, top) {
        reader.check_skipped(&line, &mut body.findings);
    }
    source.skip_to(top.rows[0].line.number);
    body.read(source, &reader)?;
    Ok(contents(body, &reader, notes))
}

/// The lines above the first row that may be rows too, unlike a header that has a `#` before it.
fn comments_among_rows<'a>(sample: &'a Sample, top: &Top) -> Vec<Line<'a>> {
    let names = Rows(&top.rows).names([0, 1]);
    let may_be_row = |line: &Line| match &top.header {
        Some(header) => line.number > header.row.line.number,
        None => {
            let target = top.separator.split(line.text).nth(1);
            target.is_some_and(|target| names.contains(target.text))
        }
    };
    let lines = sample
        .all_lines()
        .map(|(number, text)| Line::as_it_came(number, text));
    let above = lines.take_while(|line| line.number < top.rows[0].line.number);
    above.filter(may_be_row).collect()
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
        let edges = rows.0.iter().filter_map(|row| {
            let [source, target] = layout.ends.map(|column| row.cell(column));
            Some(SampleEdge {
                line: row.line,
                ends: [*source?, *target?],
            })
        });
        check_trimmings(edges, notes).map_err(LoadError::invalid)?;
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
            "split the names at spaces, so '{shown}' is one name"
        ));
    }
    // `Doe, Jane` has a space, and names such as `0,1` are at both ends.
    let is_list = |cell: &&Cell| has_delimiter(cell) && !cell.text.contains(' ');
    let [mut sources, mut targets] = layout.ends.map(|column| Rows(&top.rows).column(column));
    if top.separator != Separator::Spaces
        && !sources.any(|cell| has_delimiter(&cell))
        && let Some(name) = targets.find(is_list)
    {
        let shown = excerpt(name.text);
        notes.push(format!(
            "took '{shown}' for one name. If it is several, write one edge a line"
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
            let words = comment.trim_start_matches(['#', '%', ' ']);
            words.to_ascii_lowercase().starts_with(start)
        })
    };
    let has_directed_cell = top.header.is_some()
        && top.rows.iter().any(|row| {
            row.cells
                .iter()
                .skip(2)
                .any(|cell| cell.text.eq_ignore_ascii_case("directed"))
        });
    let says_directed = comment_begins("directed") || comment_begins("asym ") || has_directed_cell;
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
