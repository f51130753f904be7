//! Edges one by one: as pairs, triples or records, as the keys of a dictionary, or by column.

use std::collections::HashSet;

use breadth_text::excerpt;

use super::{Shape, fields};
use crate::LoadError;
use crate::read::forms::document::{Collector, is_number};
use crate::read::forms::literal::syntax::{Entry, Kind, Value};

pub struct Edge<'v, 'a> {
    pub tail: &'v Value<'a>,
    pub head: &'v Value<'a>,
    /// A weight, or attributes that may hold one.
    pub weight: Option<&'v Value<'a>>,
}

impl<'v, 'a> Edge<'v, 'a> {
    fn of(item: &'v Value<'a>) -> Option<Self> {
        let ((tail, head), weight) = match item.items() {
            [tail, head] => ((tail, head), None),
            [tail, head, weight] if !weight.is_list() => ((tail, head), Some(weight)),
            // An edge of a NetworkX multigraph has a key before its attributes.
            [tail, head, _, attributes] if attributes.is_dictionary() => {
                ((tail, head), Some(attributes))
            }
            _ => (fields::ends(item)?, Some(item)),
        };
        Some(Self { tail, head, weight })
    }

    fn add_to(&self, graph: &mut Collector) -> Result<(), LoadError> {
        let tail = fields::node(self.tail, graph)?;
        let head = fields::node(self.head, graph)?;
        let weight = self.weight(graph)?;
        graph.edge(tail, head, weight)
    }

    pub fn weight(&self, graph: &mut Collector) -> Result<Option<&'a str>, LoadError> {
        let weight = self.weight.map(|weight| fields::weight(weight, graph));
        let weight = weight.transpose()?.flatten();
        if let Some(text) = weight.filter(|text| !graph.wants_weights() && !is_number(text)) {
            let note = || format!("ignored '{}', which is no weight", excerpt(text));
            graph.note_once("no weight", note);
        }
        Ok(weight)
    }
}

pub fn is_edge(item: &Value) -> bool {
    Edge::of(item).is_some_and(|edge| item.is_dictionary() || !edge.tail.is_dictionary())
}

/// The edges that `items` are, without a header above them.
pub fn all<'v, 'a>(
    items: &'v [Value<'a>],
    graph: &mut Collector,
) -> Result<Vec<Edge<'v, 'a>>, LoadError> {
    graph.hold(items.len() * size_of::<Edge>())?;
    let items = match items {
        [first, rest @ ..] if is_header(first, rest) => {
            graph.note(format!("skipped {} as a header", excerpt(first.source)));
            rest
        }
        _ => items,
    };
    let is_weight_first = !items.is_empty() && items.iter().all(has_weight_first);
    if is_weight_first {
        graph.note("took the first of each triple for the weight");
    }
    let edge = |item: &'v Value<'a>| match item.items() {
        [weight, tail, head] if is_weight_first => {
            let weight = Some(weight);
            Ok(Edge { tail, head, weight })
        }
        _ => Edge::of(item).ok_or_else(|| {
            graph.error(
                item.source,
                "expected an edge: two nodes, and perhaps a weight",
            )
        }),
    };
    items.iter().map(edge).collect()
}

/// Whether `first` names the columns of the `rest`. A flow network has a node called "source".
fn is_header(first: &Value, rest: &[Value]) -> bool {
    let [tail, head, ..] = first.items() else {
        return false;
    };
    let is = |value: &Value, name: &str| value.inside().eq_ignore_ascii_case(name);
    let mut long_names = fields::ENDS.iter().filter(|(name, _)| name.len() > 1);
    let mut others = rest.iter().flat_map(Value::items);
    long_names.any(|ends| is(tail, ends.0) && is(head, ends.1))
        && !others.any(|other| other.source == tail.source || other.source == head.source)
}

fn has_weight_first(item: &Value) -> bool {
    let is_name = |value: &Value| !value.is_number() && value.name().is_some();
    matches!(item.items(), [weight, tail, head] if weight.is_number() && is_name(tail) && is_name(head))
}

pub fn read(items: &[Value], graph: &mut Collector) -> Result<Shape, LoadError> {
    for edge in all(items, graph)? {
        edge.add_to(graph)?;
    }
    Ok(Shape::EDGES)
}

/// Reads `{('a', 'b'): 3}`, if that is the shape of the `entries`.
pub fn read_keys(entries: &[Entry], graph: &mut Collector) -> Result<bool, LoadError> {
    let is_weight = |value: &Value| value.is_number() || value.get(&fields::WEIGHTS).is_some();
    let is_edge = |(key, value): &Entry| key.items().len() == 2 && is_weight(value);
    if entries.is_empty() || !entries.iter().all(is_edge) {
        return Ok(false);
    }
    graph.note("took each key for an edge, and its value for the weight");
    for (key, weight) in entries {
        let edge = Edge {
            tail: &key.items()[0],
            head: &key.items()[1],
            weight: Some(weight),
        };
        edge.add_to(graph)?;
    }
    Ok(true)
}

/// Reads `{"source": [1, 2], "target": [2, 3]}`, if that is the shape of `table`.
pub fn read_columns(table: &Value, graph: &mut Collector) -> Result<bool, LoadError> {
    let Some((tails, heads)) = fields::ends(table) else {
        return Ok(false);
    };
    let tails = column(tails);
    let heads = column(heads);
    // In `{'u': ['v'], 'v': ['u']}` the keys are nodes.
    let is_even = table
        .entries()
        .iter()
        .all(|(_, cells)| column(cells).len() == tails.len());
    if tails.is_empty() || !is_even || names_own_key(table) {
        return Ok(false);
    }
    graph.note("took this for a table of edges, column by column");
    let has_numbers = |(_, cells): &&Entry| column(cells).iter().all(|cell| cell.is_number());
    let weights = table
        .get(&fields::WEIGHTS)
        .or_else(|| fields::other_weight(table.entries().iter().filter(has_numbers), graph));
    let weights = weights.map(column).unwrap_or_default();
    for (row, (tail, head)) in tails.into_iter().zip(heads).enumerate() {
        let weight = weights.get(row).copied();
        Edge { tail, head, weight }.add_to(graph)?;
    }
    Ok(true)
}

/// The cells of a column. pandas writes them as a dictionary by the number of the row.
fn column<'v, 'a>(cells: &'v Value<'a>) -> Vec<&'v Value<'a>> {
    match &cells.kind {
        Kind::List(items) => items.iter().filter(|item| item.is_scalar()).collect(),
        Kind::Dictionary(entries) => {
            let numbered = entries.iter().filter(|(key, _)| is_number(key.inside()));
            numbered.map(|(_, cell)| cell).collect()
        }
        _ => vec![cells],
    }
}

/// Whether a key of `dictionary` is also among its values, as a node is among the neighbours.
pub fn names_own_key(dictionary: &Value) -> bool {
    let entries = dictionary.entries().iter();
    let keys: HashSet<_> = entries.clone().map(|(key, _)| key.inside()).collect();
    let mut cells = entries.flat_map(|(_, cells)| column(cells));
    cells.any(|cell| keys.contains(cell.inside()))
}
