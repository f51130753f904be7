//! The nodes of a judge's file: 1 to n, or 0 to n − 1 if a 0 occurs.

use breadth_text::TextError;

use crate::read::body::{Body, Finding, Findings};
use crate::read::contents::Contents;
use crate::read::forms::edges;
use crate::read::table::{EdgeLines, out_of_range};
use crate::read::{Form, LoadError};

/// The first node that does not fit `count`, as an error.
pub fn check(findings: &Findings, count: u64) -> Result<(), LoadError> {
    let with_message = |place: &TextError, message| {
        let mut error = place.clone();
        error.message = message;
        error
    };
    let outside = findings.place(Finding::Outside);
    let outside = outside.map(|place| with_message(place, out_of_range(&place.message, count)));
    let zero = findings.place(Finding::Zero);
    let clash = match (findings.line(Finding::Zero), findings.place(Finding::Top)) {
        (Some(_), _) if count == 0 => zero.map(|place| with_message(place, out_of_range("0", 0))),
        (Some(line), Some(top)) => {
            let last = count - 1;
            let message = format!(
                "node {count} is out of range: line {line} has a node 0, \
                 so the nodes are 0 to {last}"
            );
            Some(with_message(top, message))
        }
        _ => None,
    };
    let first = outside
        .into_iter()
        .chain(clash)
        .min_by_key(|error| error.position);
    first.map_or(Ok(()), |error| Err(LoadError::invalid(error)))
}

/// The graph of `count` nodes. `ends` may hold a start, or a start and a goal.
pub fn contents(
    body: Body,
    reader: &EdgeLines,
    notes: Vec<String>,
    count: u32,
    ends: &[u64],
) -> Contents {
    let has_top = body.findings.place(Finding::Top).is_some();
    let has_zero = body.findings.place(Finding::Zero).is_some() || (ends.contains(&0) && !has_top);
    let first = u32::from(!has_zero);
    let mut contents = edges::contents(body, reader, notes);
    contents.form = Form::Judge;
    contents.builder.declare_numbers(first, count);
    if count > 0 {
        let start = ends.first().map_or(first, |&start| start as u32);
        let goal = ends.get(1).map_or(first + count - 1, |&goal| goal as u32);
        contents.ends = Some((start, goal));
    }
    contents
}
