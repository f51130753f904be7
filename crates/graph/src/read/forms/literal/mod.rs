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

use super::document::{Collector, first_line, ignored_rest, note_titles, without_comments};
use crate::read::contents::Contents;
use crate::{Direction, LoadError, ReadOptions};
use opening::Opening;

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
    note_titles(text, opening.prefix, |note| graph.note(note));
    // In `n = 5, edges = […]` the first value may count nodes that have no edges.
    if let Some((others, _)) = opening.prefix.rsplit_once(',')
        && others.contains('=')
    {
        graph.note(format!("ignored '{}'", excerpt(others.trim())));
    }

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

    let mut shape = shapes::read(&value, options, &mut graph)?;
    let start = offset_in(text, opening.literal);
    let call = first_line(opening.literal).split(['(', '[', '{']).next();
    if says_directed(&text[..start + call.map_or(0, str::len)]) {
        shape.direction = Direction::Directed;
    }
    graph.finish(shape.form, shape.direction)
}

/// Whether the program text before a list names one of NetworkX's directed types.
fn says_directed(program: &str) -> bool {
    program.contains("DiGraph") || program.contains("OutEdge")
}
