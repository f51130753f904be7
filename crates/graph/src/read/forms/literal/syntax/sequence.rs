//! The outermost level of a literal, where a list may lack its brackets.

use super::parser::Parser;
use super::value::{Kind, Value};
use super::words::OPENING_BRACKETS;
use crate::LoadError;
use crate::read::forms::document::{Collector, without_comments};

/// The value that `literal` begins with, and the text after it. Several values, with commas between
/// them or each on its own line, are one list.
pub fn parse<'a>(
    literal: &'a str,
    graph: &mut Collector,
) -> Result<(Value<'a>, &'a str), LoadError> {
    let mut parser = Parser::new(literal, graph);
    let mut values = vec![parser.value()?];
    let has_commas = parser.rest.trim_start().starts_with(',');
    let bracket = literal
        .chars()
        .next()
        .filter(|first| OPENING_BRACKETS.contains(first));
    while let Some(next) = next_in_sequence(parser.rest, has_commas)
        && bracket.is_some_and(|bracket| next.starts_with(bracket))
    {
        parser.rest = next;
        values.push(parser.value()?);
    }
    if values.len() == 1 {
        return Ok((values.remove(0), parser.rest));
    }
    let source = parser.since(literal);
    let kind = Kind::List(values.into());
    Ok((Value { source, kind }, parser.rest))
}

/// The text after the comma, or else the line end, that `rest` begins with.
fn next_in_sequence(rest: &str, has_commas: bool) -> Option<&str> {
    let next = without_comments(rest);
    if has_commas {
        return next.strip_prefix(',').map(without_comments);
    }
    rest[..rest.len() - next.len()]
        .contains('\n')
        .then_some(next)
}
