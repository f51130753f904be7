//! Text that sticks to names, so that one node would become two: `adj[0]`, `2. B`, `addEdge(0`.
//!
//! There are too many such notations to read. What they share is that the two sides of the edges
//! have no name in common.

use std::collections::HashSet;

use breadth_text::{TextError, excerpt, whole_number};

use crate::read::line::{Cell, Line};

/// So many edges are looked at, if their names have at most so many bytes.
const MAX_EDGES: usize = 200;
const MAX_NAME_BYTES: usize = 200;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// An edge of a sample.
pub struct SampleEdge<'a> {
    pub line: Line<'a>,
    pub ends: [Cell<'a>; 2],
}

/// Refuses `edges` whose names surely have other text on them, and notes those that may have.
pub fn check_trimmings<'a>(
    edges: impl Iterator<Item = SampleEdge<'a>>,
    notes: &mut Vec<String>,
) -> Result<(), TextError> {
    let is_short = |edge: &SampleEdge| edge.ends.iter().all(|end| end.text.len() <= MAX_NAME_BYTES);
    let edges: Vec<SampleEdge> = edges.take(MAX_EDGES).filter(is_short).collect();
    let sources: HashSet<&str> = edges.iter().map(|edge| edge.ends[0].text).collect();
    if edges.iter().any(|edge| sources.contains(edge.ends[1].text)) {
        return Ok(());
    }
    if let Some(edge) = first_of_calls(&edges).or_else(|| first_of_numbered(&edges)) {
        let name = edge.ends[0].text;
        let message = format!(
            "'{}' seems to be more than a name. Write only the two nodes of each edge, or put \
             such names in quotes",
            excerpt(name)
        );
        return Err(edge.line.error(name, message));
    }
    if let Some((longer, shorter)) = held_name(&edges, 0).or_else(|| held_name(&edges, 1)) {
        notes.push(format!(
            "took '{}' and '{}' for two nodes. If they are one, remove the text around the names",
            excerpt(longer),
            excerpt(shorter)
        ));
    }
    Ok(())
}

/// `g.addEdge(0, 1);`: most sources leave a bracket open.
fn first_of_calls<'e, 'a>(edges: &'e [SampleEdge<'a>]) -> Option<&'e SampleEdge<'a>> {
    let mut calls = edges.iter().filter(|edge| {
        let source = edge.ends[0];
        let count = |brackets| source.text.matches(brackets).count();
        !source.is_quoted() && count(OPENING) > count(CLOSING)
    });
    let is_usual = calls.clone().count() * 2 > edges.len();
    calls.next().filter(|_| is_usual)
}

/// `1. A - B` above `2. A - C`: the sources count the lines.
fn first_of_numbered<'e, 'a>(edges: &'e [SampleEdge<'a>]) -> Option<&'e SampleEdge<'a>> {
    let number = |name: Cell| {
        let (label, _) = name.text.split_once(' ').filter(|_| !name.is_quoted())?;
        whole_number(label.strip_suffix(['.', ')'])?)
    };
    let counts_lines = edges
        .iter()
        .zip(1..)
        .all(|(edge, place)| number(edge.ends[0]) == Some(place) && number(edge.ends[1]).is_none());
    edges.first().filter(|_| counts_lines && edges.len() > 1)
}

/// A name on `side` and one of the other side that it holds, if that is common.
fn held_name<'a>(edges: &[SampleEdge<'a>], side: usize) -> Option<(&'a str, &'a str)> {
    let mut holding = edges.iter().filter_map(|edge| {
        let name = edge.ends[side];
        // `Toyota Yaris,Toyota` says on purpose what a name is part of.
        if name.is_quoted() || holds(name.text, edge.ends[1 - side].text) {
            return None;
        }
        let mut others = edges.iter().map(|other| other.ends[1 - side].text);
        Some((name.text, others.find(|other| holds(name.text, other))?))
    });
    let is_common = holding.clone().count() * 4 >= edges.len();
    let is_usual = edges
        .iter()
        .filter(|edge| is_compound(edge.ends[side].text))
        .count()
        * 4
        > edges.len() * 3;
    holding.next().filter(|_| is_common && is_usual)
}

/// Whether `name` has several parts. Signs as in `gate-1` or `10.0.0.1` make none.
fn is_compound(name: &str) -> bool {
    name.contains(' ') || name.contains(OPENING) || name.ends_with(['.', ':'])
}

/// Whether `part` stands in `name`, and not within a word.
fn holds(name: &str, part: &str) -> bool {
    name.match_indices(part).any(|(at, _)| {
        let after = &name[at + part.len()..];
        !name[..at].ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
    })
}
