//! Describing what a reader made of a text, for its tests.

use crate::read::contents::Contents;
use crate::{Direction, Limits, LoadError};

/// The edges in alphabetical order (`a>b` or `a-b`, with `=WEIGHT`), then the lone nodes, and each
/// note after a `|`. Or the error.
pub fn describe(read: Result<Contents, LoadError>) -> String {
    let contents = match read {
        Ok(contents) => contents,
        Err(error) => return error.to_string(),
    };
    let graph = contents.builder.build(Direction::Directed, &Limits::new());
    let graph = graph.unwrap();
    let sign = match contents.direction {
        Direction::Directed => '>',
        Direction::Undirected => '-',
    };
    let mut parts = Vec::new();
    let mut lone: Vec<_> = graph.nodes().collect();
    for tail in graph.nodes() {
        for (head, weight) in graph.edges_from(tail) {
            lone.retain(|&node| node != tail && node != head);
            let mut edge = format!("{}{sign}{}", graph.name(tail), graph.name(head));
            if graph.is_weighted() {
                edge += &format!("={weight}");
            }
            parts.push(edge);
        }
    }
    parts.sort();
    parts.extend(lone.iter().map(|&node| graph.name(node).to_string()));
    parts.extend(contents.notes.iter().map(|note| format!("| {note}")));
    parts.join(" ")
}

/// Asserts that `found` is `expected`, in which each `…` stands for any text.
#[track_caller]
pub fn assert_like(text: &str, found: &str, expected: &str) {
    let mut pieces = expected.split('…');
    let mut rest = found.strip_prefix(pieces.next().unwrap());
    for piece in pieces {
        rest = rest.and_then(|rest| Some(rest.split_once(piece)?.1));
    }
    let is_like = rest.is_some_and(|rest| rest.is_empty() || expected.ends_with('…'));
    assert!(is_like, "{text}\n   found: {found}\nexpected: {expected}");
}
