//! Dictionaries and lists as JSON, Python and other languages write them.
//!
//! `opening` finds the literal in the text, `syntax` turns it into a tree of values, and `shapes`
//! tells from that tree what kind of graph it is.

mod node_count;
mod opening;
mod shapes;
mod syntax;
#[cfg(test)]
mod tests;

use breadth_text::{TextError, excerpt, offset_in};

use super::document::{Collector, ignored_rest, note_titles, without_comments};
use crate::read::contents::Contents;
use crate::{Direction, LoadError, ReadOptions};
use node_count::NodeCount;
use opening::Opening;
use shapes::Shape;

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
    let mut shape = collect(text, &opening, options, &mut graph)?;
    // Only the whole file shows that its records have one field for the weight.
    match graph.other_fields.seen[..] {
        _ if graph.has_weights() || !options.weighted => {}
        [] => {}
        [field] => {
            graph = Collector::new(text, options);
            graph.other_fields.chosen = Some(field);
            graph.note(format!("took weights from '{}'", excerpt(field)));
            shape = collect(text, &opening, options, &mut graph)?;
        }
        [one, other, ..] => {
            let message = format!(
                "both '{}' and '{}' could be the weight: rename one to 'weight'",
                excerpt(one),
                excerpt(other)
            );
            return Err(graph.error(other, message));
        }
    }
    graph.finish(shape.form, shape.direction)
}

/// Reads the literal at `opening` into `graph`.
fn collect(
    text: &str,
    opening: &Opening,
    options: &ReadOptions,
    graph: &mut Collector,
) -> Result<Shape, LoadError> {
    read_above(text, opening, graph);
    let (value, rest) = syntax::parse(opening.literal, graph)?;
    let node_count = NodeCount::in_program(text, opening.literal, rest);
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
    let shape = shapes::read(&value, options, graph)?;
    if let Some(count) = node_count {
        count.add_to(graph);
    }
    Ok(shape)
}

/// Looks at the text before the literal's first bracket.
fn read_above(text: &str, opening: &Opening, graph: &mut Collector) {
    note_titles(text, opening.prefix, |note| graph.note(note));
    let is_ignored = |part: &str| part.contains('=') && NodeCount::assigned_by(part).is_none();
    if let Some((others, _)) = opening.prefix.rsplit_once(',')
        && others.split(',').any(is_ignored)
    {
        graph.note(format!("ignored '{}'", excerpt(others.trim())));
    }
    let call_len = opening.literal.find(['(', '[', '{']).unwrap_or(0);
    let program = &text[..offset_in(text, opening.literal) + call_len];
    if DIRECTED_TYPES.iter().any(|name| program.contains(name)) {
        graph.declare_direction(Direction::Directed);
    }
}
