//! Graphviz's DOT language.
//!
//! `header` finds the graph below any titles, `lexer` cuts it into tokens, and `parser` follows
//! the statements. The edges wait in `edges` until the end of the file, because only then is it
//! known which of their `attributes` is the weight.

mod attributes;
mod edges;
mod header;
mod lexer;
mod parser;
mod subgraphs;
#[cfg(test)]
mod tests;
mod token;

use breadth_text::{TextError, is_fence, line_number, offset_in};

use super::document::{Collector, first_line, ignored_rest, note_titles, without_comments};
use crate::read::contents::Contents;
use crate::{Form, LoadError, ReadOptions};
use header::Header;
use lexer::Lexer;
use parser::Parser;
use token::Kind;

/// Whether `sample`, the start of a file, is DOT.
pub(in crate::read) fn is_at_start_of(sample: &str) -> bool {
    Header::find(sample).is_some_and(|header| is_body(header.body))
}

pub(in crate::read) fn read(text: &str, options: &ReadOptions) -> Result<Contents, LoadError> {
    let Some(header) = Header::find(text) else {
        let message = "expected 'graph {' or 'digraph {', with which a DOT file begins";
        return Err(LoadError::invalid(TextError::at(
            text,
            without_comments(text),
            message,
        )));
    };
    let mut graph = Collector::new(text, options);
    note_titles(text, header.start, |note| graph.note(note));

    let (edges, rest) = Parser::new(text, &header, &mut graph)?.run()?;
    check_rest(text, rest, &mut graph)?;
    edges.add_to(&mut graph)?;
    graph.finish(Form::Dot, header.direction)
}

/// Whether what follows a header's `{` is statements. It may also be a dictionary under the title
/// "Graph", or an edge list with braces in its names.
fn is_body(body: &str) -> bool {
    let Ok(mut lexer) = Lexer::new(body, body) else {
        return has_edge_operator(body);
    };
    // `{{0, 1}, {1, 2}}` is a list of pairs in C.
    if lexer.peek().kind == Kind::Sign('{') {
        return has_edge_operator(body);
    }
    let mut depth = 1;
    loop {
        let Ok(token) = lexer.advance() else {
            // Graphviz has no single quotes. A double quote may be cut off with the sample.
            let rest = without_comments(lexer.rest());
            return has_edge_operator(body) || rest.starts_with(['"', '<', '/']);
        };
        let next = lexer.peek();
        match token.kind {
            Kind::Operator(_) | Kind::End => return true,
            Kind::Sign(':' | '=') if !next.is_id() && next.kind != Kind::End => {
                return has_edge_operator(body);
            }
            Kind::Sign('{') => depth += 1,
            Kind::Sign('}') if depth > 1 => depth -= 1,
            Kind::Sign('}') => return is_on_its_own(body, token.source),
            _ => {}
        }
    }
}

/// Whether a body without edges, which ends with `brace`, is more than a name in braces.
fn is_on_its_own(body: &str, brace: &str) -> bool {
    let (inside, rest) = body.split_at(offset_in(body, brace));
    let rest = without_comments(&rest[brace.len()..]);
    inside.contains([';', '=']) || inside.starts_with(char::is_whitespace) || rest.is_empty()
}

fn has_edge_operator(text: &str) -> bool {
    text.contains("->") || text.contains("--")
}

/// Looks at what follows the graph's closing brace.
fn check_rest(text: &str, rest: &str, graph: &mut Collector) -> Result<(), LoadError> {
    let rest = without_comments(without_comments(rest).trim_start_matches(';'));
    if Header::at(rest).is_some() {
        let line = line_number(text, rest);
        graph.note(format!(
            "read only the first graph; another begins on line {line}"
        ));
        return Ok(());
    }
    // A brace too many would otherwise lose all the edges after it.
    let is_statement = |line: &str| has_edge_operator(line) || line.contains('}');
    let mut lines = rest.lines().take_while(|line| !is_fence(line));
    if !is_fence(first_line(rest)) && lines.any(is_statement) {
        let message = "the graph is closed before this: is there a '}' too many?";
        return Err(graph.error(rest, message));
    }
    if let Some(note) = ignored_rest(text, rest) {
        graph.note(note);
    }
    Ok(())
}
