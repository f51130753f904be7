//! A dictionary that lists its nodes, and has the neighbours of each beside or inside that list.

use std::borrow::Cow;

use super::adjacency::{self, Row};
use super::{Shape, edges, fields, is_wrapper, matrix, node_link};
use crate::read::forms::document::Collector;
use crate::read::forms::literal::syntax::Value;
use crate::{LoadError, ReadOptions};

pub const NODES: [&str; 2] = ["nodes", "vertices"];

/// The list of nodes, if `dictionary` has one and not merely a node called "nodes".
pub fn nodes_of<'v, 'a>(dictionary: &'v Value<'a>) -> Option<&'v Value<'a>> {
    let nodes = dictionary.get(&NODES)?;
    let is_list = !nodes.is_scalar() && !nodes.is_empty() && !edges::names_own_key(dictionary);
    is_list.then_some(nodes)
}

pub fn read(
    dictionary: &Value,
    nodes: &Value,
    options: &ReadOptions,
    graph: &mut Collector,
) -> Result<Shape, LoadError> {
    let holds_edges = |key: &Value| is_wrapper(key) || node_link::EDGES.contains(&key.inside());
    let mut others = dictionary
        .entries()
        .iter()
        .filter(|(_, value)| !value.is_scalar());
    let beside = others.rfind(|(key, value)| holds_edges(key) && !value.is_empty());
    let Some((_, beside)) = beside else {
        let mut records = nodes
            .items()
            .iter()
            .chain(nodes.entries().iter().map(|(_, node)| node));
        if records.any(|node| node.get(&fields::NEIGHBOURS).is_some()) {
            return super::read(nodes, options, graph);
        }
        return Err(unknown_edges(nodes, graph));
    };

    let names = names(dictionary, graph)?;
    if let Some(shape) = read_matrix(&names, beside, graph)? {
        return Ok(shape);
    }
    for name in &names {
        graph.node(name);
    }
    if beside.is_dictionary() {
        return super::read(beside, options, graph);
    }
    // A bare number might be a name or a position, but NetworkX's `{"id": 1}` is clear.
    let mut neighbours = beside.items().iter().flat_map(Value::items);
    let are_named = neighbours.all(|neighbour| neighbour.is_quoted() || neighbour.is_dictionary());
    match rows(&names, beside) {
        Some(rows) if are_named => adjacency::read(&rows, graph),
        _ => Err(unknown_edges(nodes, graph)),
    }
}

fn unknown_edges(nodes: &Value, graph: &Collector) -> LoadError {
    let message = "expected a list called 'edges' or 'links' beside these nodes. \
                   If they are the neighbours of a node, --form adjacency reads them";
    graph.error(nodes.source, message)
}

/// The items of `list` under their `names`, if there is a list for each.
fn rows<'v, 'a>(names: &[Cow<'a, str>], list: &'v Value<'a>) -> Option<Vec<Row<'v, 'a>>> {
    let items = list.items();
    let rows = names.iter().cloned().zip(items);
    let rows = rows.map(|(name, neighbours)| Row { name, neighbours });
    (names.len() == items.len() && items.iter().all(Value::is_list)).then(|| rows.collect())
}

/// Reads `list` if it is a matrix with a row for each of the `names`.
pub fn read_matrix<'a>(
    names: &[Cow<'a, str>],
    list: &Value<'a>,
    graph: &mut Collector,
) -> Result<Option<Shape>, LoadError> {
    let rows = rows(names, list).filter(|rows| matrix::is_likely(rows));
    rows.map(|rows| matrix::read(&rows, graph)).transpose()
}

/// The names of the listed nodes. One without a name has its position, from 0.
pub fn names<'a>(
    dictionary: &Value<'a>,
    graph: &Collector,
) -> Result<Vec<Cow<'a, str>>, LoadError> {
    let Some(nodes) = dictionary.get(&NODES) else {
        return Ok(Vec::new());
    };
    let mut names = Vec::new();
    for (key, _) in nodes.entries() {
        names.push(fields::name(key, graph)?);
    }
    for (position, node) in nodes.items().iter().enumerate() {
        let name = match node.items() {
            // NetworkX lists a node with its attributes.
            [name, attributes] if attributes.is_dictionary() => Some(name),
            _ if node.is_dictionary() => fields::field(node, &fields::IDS),
            _ => Some(node),
        };
        names.push(match name {
            Some(name) => fields::name(name, graph)?,
            None => Cow::Owned(position.to_string()),
        });
    }
    Ok(names)
}
