//! One number above the edges. It counts the nodes, as above a tree, or else the edges.

use super::{Judge, numbering};
use crate::read::body::Body;
use crate::read::contents::Contents;
use crate::read::forms::edges;
use crate::read::input::Source;
use crate::read::{Form, LoadError};

pub(super) fn read(source: &mut Source, mut judge: Judge) -> Result<Contents, LoadError> {
    let line = judge.first_line();
    let count = judge.counts.nodes.value;
    let has_names = judge.has_names();
    let reader = judge.lenient_reader()?;
    let mut body = Body::new();
    source.skip_to(line.number + 1);
    body.read(source, &reader)?;

    let edge_count = body.builder.edge_count() as u64;
    let is_tree = edge_count + 1 == count;
    if !is_tree && (edge_count == 0 || judge.options.form == Some(Form::Judge)) {
        let message = "expected the number of edges after the number of nodes";
        return Err(LoadError::invalid(line.error_at_end(message)));
    }
    let counted = if edge_count == count {
        "edges"
    } else {
        "nodes"
    };
    let note = format!(
        "took line {} for the number of {counted}: {count}",
        line.number
    );
    judge.notes.push(note);
    if has_names || edge_count == count {
        return Ok(edges::contents(body, &reader, judge.notes));
    }
    numbering::check(&body.findings, count).map_err(|error| match error {
        LoadError::Invalid(error) => {
            let advice = format!(
                "If line {} counts test cases, give one at a time",
                line.number
            );
            LoadError::invalid(error.0.followed_by(&advice))
        }
        error => error,
    })?;
    let node_count = judge.node_count()?;
    Ok(numbering::contents(
        body,
        &reader,
        judge.notes,
        node_count,
        &[],
    ))
}
