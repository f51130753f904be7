//! Telling what kind of graph a tree of values is, and reading it.
//!
//! | Module | Reads |
//! |---|---|
//! | `adjacency` | `{'a': ['b']}`, `{'a': {'b': 3}}`, `{'a': [('b', 3)]}` |
//! | `lists` | A list of lists, by choosing between `edges`, `matrix` and `adjacency` |
//! | `edges` | `[(1, 2)]`, `[{"source": 1, "target": 2}]`, and tables by column |
//! | `matrix` | `[[0, 1], [1, 0]]` |
//! | `node_link` | `{"nodes": […], "links": […]}` |
//! | `listed` | `{"nodes": […], "adjacency": …}` |

mod adjacency;
mod edges;
mod fields;
mod listed;
mod lists;
mod matrix;
mod node_link;

use breadth_text::excerpt;

use super::node_count::NodeCount;
use super::syntax::{Entry, Kind, Value};
use crate::read::forms::document::Collector;
use crate::{Direction, Form, LoadError, ReadOptions};
use adjacency::Row;

/// The keys under which a file keeps its graph, beside other things.
const WRAPPERS: &str = "graph graphs elements network data matrix edges \
                        adj adjacency adjlist adjacencylist adjacencymatrix";

/// What a graph was read as.
#[derive(Clone, Copy)]
pub struct Shape {
    pub form: Form,
    pub direction: Direction,
}

impl Shape {
    const ADJACENCY: Self = Self {
        form: Form::Adjacency,
        direction: Direction::Directed,
    };
    const EDGES: Self = Self {
        form: Form::Edges,
        direction: Direction::Undirected,
    };
}

pub fn read(
    value: &Value,
    options: &ReadOptions,
    graph: &mut Collector,
) -> Result<Shape, LoadError> {
    if let Some(direction) = fields::direction(value) {
        graph.declare_direction(direction);
    }
    match &value.kind {
        Kind::Dictionary(_) => read_dictionary(value, options, graph),
        // A list of one graph, or round brackets around it.
        Kind::List(items) if items.len() == 1 && is_whole_graph(&items[0], value) => {
            read(&items[0], options, graph)
        }
        Kind::List(_) => lists::read(value, options.form, graph),
        _ => Err(graph.error(value.source, "expected a dictionary or a list of lists")),
    }
}

fn is_whole_graph(item: &Value, list: &Value) -> bool {
    let has_lists = item.entries().iter().any(|(_, value)| !value.is_scalar());
    let is_record = fields::ends(item).is_some() || item.get(&fields::IDS).is_some();
    let is_in_parentheses = list.is_tuple() && !item.is_tuple() && !item.is_scalar();
    node_link::edges_of(item).is_some() || is_in_parentheses || (has_lists && !is_record)
}

fn read_dictionary(
    dictionary: &Value,
    options: &ReadOptions,
    graph: &mut Collector,
) -> Result<Shape, LoadError> {
    let entries = dictionary.entries();
    let node_count = NodeCount::in_dictionary(dictionary);
    let with_count = |shape, graph: &mut Collector| {
        if let Some(count) = &node_count {
            count.add_to(graph);
        }
        Ok(shape)
    };
    if let Some(edges) = node_link::edges_of(dictionary) {
        return with_count(node_link::read(dictionary, edges, graph)?, graph);
    }
    let is_adjacency = options.form == Some(Form::Adjacency);
    if let Some(nodes) = listed::nodes_of(dictionary).filter(|_| !is_adjacency) {
        return listed::read(dictionary, nodes, options, graph);
    }
    let counted = || node_count.as_ref().and(only_table(entries));
    if let Some((key, inner)) = wrapped_graph(entries).or_else(counted) {
        if entries.len() > 1 {
            graph.note(format!("read the graph under '{}'", excerpt(key.inside())));
        }
        return with_count(read(inner, options, graph)?, graph);
    }
    if !is_adjacency
        && (edges::read_columns(dictionary, graph)? || edges::read_keys(entries, graph)?)
    {
        return Ok(Shape::EDGES);
    }
    // `"directed": true` is no node.
    let nodes = entries
        .iter()
        .filter(|(_, value)| value.as_bool().is_none());
    let rows = nodes.map(|(key, value)| Row::new(key, value, graph));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    if matrix::has_named_rows(&rows) {
        return matrix::read(&rows, graph);
    }
    adjacency::read(&rows, graph)
}

/// The entry that holds the whole graph, as in `{"graph": {…}, "start": "a"}`. It must differ from
/// the entry of a node that happens to be called "graph".
fn wrapped_graph<'v, 'a>(entries: &'v [Entry<'a>]) -> Option<&'v Entry<'a>> {
    let lists = entries.iter().filter(|(_, value)| value.is_list()).count();
    let dictionaries = entries
        .iter()
        .filter(|(_, value)| value.is_dictionary())
        .count();
    entries.iter().find(|(key, value)| {
        let mut inner = value.entries().iter().map(|(_, inner)| inner);
        let is_alone = lists + dictionaries == 1;
        if inner.clone().any(Value::is_list) {
            let has_neighbours = value.get(&fields::NEIGHBOURS).is_some();
            return (is_alone && !has_neighbours) || is_wrapper(key);
        }
        let is_nested = inner.any(Value::is_dictionary) && dictionaries == 1;
        let has_rows = value.items().first().is_some_and(|row| !row.is_scalar()) && lists == 1;
        (is_nested || has_rows) && is_wrapper(key)
    })
}

/// The only entry that is no plain value, if it is a list of lists: `{"n": 3, "roads": [[0, 1]]}`.
fn only_table<'v, 'a>(entries: &'v [Entry<'a>]) -> Option<&'v Entry<'a>> {
    let mut collections = entries.iter().filter(|(_, value)| !value.is_scalar());
    let entry @ (_, value) = collections.next()?;
    let is_table = value.is_list() && value.items().iter().all(Value::is_list);
    (is_table && collections.next().is_none()).then_some(entry)
}

fn is_wrapper(key: &Value) -> bool {
    let name = key.inside().replace(['_', '-', ' '], "");
    WRAPPERS
        .split(' ')
        .any(|known| name.eq_ignore_ascii_case(known))
}
