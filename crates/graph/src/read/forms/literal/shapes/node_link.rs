//! Node-link JSON, as NetworkX, D3, vis.js, Cytoscape and graphology write it.

use std::borrow::Cow;
use std::collections::HashSet;

use breadth_text::excerpt;

use super::edges::{self, Edge};
use super::{Shape, fields, listed};
use crate::LoadError;
use crate::read::forms::document::Collector;
use crate::read::forms::literal::syntax::Value;

pub const EDGES: [&str; 5] = ["edges", "links", "arcs", "connections", "relationships"];

/// The edges of `dictionary`, if it is node-link data and not a graph with a node called "edges".
pub fn edges_of<'v, 'a>(dictionary: &'v Value<'a>) -> Option<&'v Value<'a>> {
    let lists = EDGES.iter().filter_map(|key| dictionary.get(&[key]));
    let edges = lists.min_by_key(|edges| edges.is_empty())?;
    let has_nodes = dictionary.get(&listed::NODES).is_some();
    let by_id = edges.entries().iter().map(|(_, edge)| edge);
    let is_node_link = match edges.items().iter().chain(by_id).next() {
        Some(first) if fields::ends(first).is_some() => true,
        Some(first) => has_nodes && edges.is_list() && !first.is_scalar(),
        None => has_nodes && edges.is_empty() && !edges::names_own_key(dictionary),
    };
    is_node_link.then_some(edges)
}

pub fn read(dictionary: &Value, edges: &Value, graph: &mut Collector) -> Result<Shape, LoadError> {
    let mut names = listed::names(dictionary, graph)?;
    if let Some(shape) = listed::read_matrix(&names, edges, graph)? {
        return Ok(shape);
    }
    let edges = match edges.entries() {
        [] => edges::all(edges.items(), graph)?,
        by_id => edges_by_id(by_id.iter().map(|(_, edge)| edge), graph)?,
    };
    let are_positions = are_positions(&edges, &mut names, graph)?;
    let nodes: Vec<_> = names.iter().map(|name| graph.node(name)).collect();
    for edge in &edges {
        let mut node = |value: &Value| match end(value).as_index() {
            Some(position) if are_positions => Ok(nodes[position as usize]),
            _ => fields::node(end(value), graph),
        };
        let tail = node(edge.tail)?;
        let head = node(edge.head)?;
        let weight = edge.weight(graph)?;
        graph.edge(tail, head, weight)?;
    }
    if graph.direction().is_none() {
        graph.note(
            "the file does not say whether its edges have a direction: --directed gives them one",
        );
    }
    Ok(Shape::EDGES)
}

fn edges_by_id<'v, 'a>(
    records: impl Iterator<Item = &'v Value<'a>>,
    graph: &mut Collector,
) -> Result<Vec<Edge<'v, 'a>>, LoadError> {
    let mut all = Vec::new();
    for record in records {
        all.extend(edges::all(std::slice::from_ref(record), graph)?);
    }
    Ok(all)
}

/// D3 replaces the end of a link by the whole record of its node.
fn end<'v, 'a>(value: &'v Value<'a>) -> &'v Value<'a> {
    value.get(&fields::IDS).unwrap_or(value)
}

/// Whether the ends of the `edges` are positions in the list of nodes, as in older files, and not
/// `names`. If so and a name is repeated, the positions become the names.
fn are_positions(
    edges: &[Edge],
    names: &mut [Cow<str>],
    graph: &mut Collector,
) -> Result<bool, LoadError> {
    let known: HashSet<&str> = names.iter().map(|name| &**name).collect();
    let mut ends = edges
        .iter()
        .flat_map(|edge| [end(edge.tail), end(edge.head)]);
    let is_known = |end: &&Value| end.name().is_some_and(|name| known.contains(&*name));
    let Some(unknown) = ends
        .clone()
        .find(|end| !is_known(end))
        .filter(|_| !names.is_empty())
    else {
        return Ok(false);
    };
    let count = names.len() as u64;
    if !ends
        .clone()
        .all(|end| end.as_index().is_some_and(|position| position < count))
    {
        let shown = excerpt(unknown.source);
        // Each node would otherwise be there twice, under two names.
        if !ends.any(|end| is_known(&end)) {
            let message = format!("{shown} is not the id of any of the nodes");
            return Err(graph.error(unknown.source, message));
        }
        graph.note(format!(
            "{shown} is not in the list of nodes, and was added"
        ));
        return Ok(false);
    }
    graph.note("took the ends of the edges for positions in the list of nodes, from 0");
    if known.len() < names.len() {
        graph.note("some nodes have the same name, so all are named by their positions");
        for (position, name) in names.iter_mut().enumerate() {
            *name = Cow::Owned(position.to_string());
        }
    }
    Ok(true)
}
