//! The readers of the forms, and the choice between them.

mod adjacency;
mod counted;
mod dimacs;
mod document;
pub(super) mod dot;
mod edges;
mod judge;
pub(super) mod literal;
mod mtx;

use breadth_text::TextError;

use super::contents::Contents;
use super::input::{Sample, Source, refuse_foreign_text};
use super::line::{Line, is_row_count};
use super::table::{Top, refuse_other_tables};
use super::{Form, LoadError, ReadOptions};

/// Reads the form that the options name, or else the one that the first lines show.
pub(super) fn read(source: &mut Source, options: &ReadOptions) -> Result<Contents, LoadError> {
    let sample = source.sample()?;
    let is_form = |form, is_shown: fn(&Sample) -> bool| match options.form {
        Some(named) => named == form,
        None => is_shown(&sample),
    };
    // This comes first, because DOT's `graph [` would pass for GML.
    if is_form(Form::Dot, |sample| dot::is_at_start_of(&sample.text)) {
        return read_as_one_text(source, options, dot::read);
    }
    if options.form.is_none() {
        refuse_foreign_text(&sample).map_err(LoadError::invalid)?;
    }
    if is_form(Form::MatrixMarket, mtx::is_shown_by) {
        return mtx::read(source, &sample, options);
    }
    if is_form(Form::Dimacs, dimacs::is_shown_by) {
        return dimacs::read(source, &sample, options);
    }
    // A database's `(2 rows)` would pass for a tuple.
    let last_line = sample.text.trim_end().lines().next_back();
    let may_be_literal = options.form != Some(Form::Judge) && !last_line.is_some_and(is_row_count);
    if may_be_literal && literal::is_at_start_of(&sample.text) {
        return read_as_one_text(source, options, literal::read);
    }
    read_unmarked(source, &sample, options)
}

fn read_as_one_text(
    source: &mut Source,
    options: &ReadOptions,
    read: fn(&str, &ReadOptions) -> Result<Contents, LoadError>,
) -> Result<Contents, LoadError> {
    let text = source.take_text()?;
    read(&text, &options.clone().limits(source.limits_left()))
}

/// Reads one of the forms that do not say what they are.
fn read_unmarked(
    source: &mut Source,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let mut lines: Vec<Line> = sample.lines().collect();
    if lines.is_empty() {
        return Err(no_edges(sample));
    }
    if lines.iter().any(Line::has_tuples) {
        lines = lines.into_iter().map(Line::with_brackets).collect();
    }
    adjacency::refuse_multiline(&lines).map_err(LoadError::invalid)?;
    if matches!(options.form, None | Some(Form::Adjacency)) && adjacency::is_from_networkx(sample) {
        let top = Top::without_titles(&lines, adjacency::networkx_separator(&lines));
        let mark = adjacency::Mark::Cells(top.separator);
        return adjacency::read_table(source, top, mark, options);
    }
    if let Some(mark) = adjacency::mark_of(&lines, options.form) {
        return adjacency::read(source, &lines, mark, options);
    }
    let top = Top::of(&lines);
    if top.rows.is_empty() {
        return Err(no_edges(sample));
    }
    if options.form.is_none() {
        refuse_other_tables(&top, sample.is_whole).map_err(LoadError::invalid)?;
    }
    if let Some(counts) = judge::Counts::of(&top, sample.is_whole, options)? {
        return judge::read(source, sample, &top, counts, options);
    }
    let shown_mark = || adjacency::mark_of_table(&top, sample.is_whole);
    let mark = match options.form {
        Some(Form::Adjacency) => shown_mark().or(Some(adjacency::Mark::Cells(top.separator))),
        // With weights asked for, a third cell is one.
        None if options.weighted => {
            shown_mark().filter(|mark| !matches!(mark, adjacency::Mark::Cells(_)))
        }
        None => shown_mark(),
        _ => None,
    };
    match mark {
        Some(mark) => adjacency::read_table(source, top, mark, options),
        None => edges::read(source, sample, &top, options),
    }
}

fn no_edges(sample: &Sample) -> LoadError {
    let message = if !sample.is_whole {
        "there is no edge in the first 16 MiB, which is the limit"
    } else if sample.text.trim().is_empty() {
        "the input is empty"
    } else {
        "the input has no edges"
    };
    LoadError::invalid(TextError::new(message))
}
