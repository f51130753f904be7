//! Dictionaries and lists as JSON, Python and other languages write them.
//!
//! `opening` finds the literal in the text, `syntax` turns it into a tree of values, and `shapes`
//! tells from that tree what kind of graph it is.

mod opening;
mod shapes;
mod syntax;
#[cfg(test)]
mod tests;

use breadth_text::{TextError, excerpt, offset_in};

use super::document::{Collector, ignored_rest, note_titles, without_comments};
use crate::read::contents::Contents;
use crate::{Direction, LoadError, ReadOptions};
use opening::Opening;

/// How the names of NetworkX's directed graphs, and of their lists of edges, begin or end.
const DIRECTED_TYPES: [&str; 3] = ["DiGraph", "OutEdge", "OutMultiEdge"];

/// Whether `sample`, the start of a file, is a dictionary or a list.
pub(in crate::read) fn is_at_start_of(sample: &str) -> bool {
    Opening::find(sample).is_some()
}

pub(in crate::read) fn read(text: &str, options: &ReadOptions) -> Result<Contents, LoadError> {
    let Some(opening) = Opening::find(text) else {
        let message = "expected a dictionary or a list of lists";
        return Err(LoadError::invalid(TextError::at(
            text,
            without_comments(text),
            message,
        )));
    };
    let mut graph = Collector::new(text, options);
    read_above(text, &opening, &mut graph);
    let (value, rest) = syntax::parse(opening.literal, &mut graph)?;
    if opening.is_continued_by(rest) {
        let message = "expected the same separator between all lists";
        return Err(graph.error(without_comments(rest), message));
    }
    let rest = without_comments(rest).trim_start_matches([')', ';', ',']);
    if let Some(note) = ignored_rest(text, rest) {
        if value.is_empty() {
            let message = "this is empty, and the program that fills it is not run: \
                           print the graph, and save that";
            return Err(graph.error(value.source, message));
        }
        graph.note(note);
    }
    let shape = shapes::read(&value, options, &mut graph)?;
    graph.finish(shape.form, shape.direction)
}

/// Looks at the text before the literal's first bracket.
fn read_above(text: &str, opening: &Opening, graph: &mut Collector) {
    note_titles(text, opening.prefix, |note| graph.note(note));
    // In `n = 5, edges = […]` the first value may count nodes that have no edges.
    if let Some((others, _)) = opening.prefix.rsplit_once(',')
        && others.contains('=')
    {
        graph.note(format!("ignored '{}'", excerpt(others.trim())));
    }
    let call_len = opening.literal.find(['(', '[', '{']).unwrap_or(0);
    let program = &text[..offset_in(text, opening.literal) + call_len];
    if DIRECTED_TYPES.iter().any(|name| program.contains(name)) {
        graph.declare_direction(Direction::Directed);
    }
}
