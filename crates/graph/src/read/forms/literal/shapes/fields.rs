//! The parts that all shapes have: nodes, weights, and the keys under which records keep them.

use std::borrow::Cow;

use breadth_text::excerpt;

use crate::build::Key;
use crate::read::forms::document::{Collector, is_number};
use crate::read::forms::literal::syntax::{Entry, Value};
use crate::{Direction, LoadError};

/// The keys for the two ends of an edge.
pub const ENDS: [(&str, &str); 12] = [
    ("source", "target"),
    ("from", "to"),
    ("src", "dst"),
    ("src", "dest"),
    ("source", "destination"),
    ("origin", "destination"),
    ("sourceId", "targetId"),
    ("start", "end"),
    ("node1", "node2"),
    ("parent", "child"),
    ("u", "v"),
    ("v", "w"),
];
/// The keys for the far end of an edge, in a record among a node's neighbours.
pub const HEADS: [&str; 10] = [
    "target",
    "to",
    "dest",
    "destination",
    "node",
    "vertex",
    "neighbor",
    "neighbour",
    "id",
    "name",
];
/// The keys for the name of a node, the likeliest first.
pub const IDS: [&str; 8] = [
    "id", "node_id", "key", "v", "node", "vertex", "name", "label",
];
pub const NEIGHBOURS: [&str; 9] = [
    "neighbors",
    "neighbours",
    "adjacent",
    "adj",
    "children",
    "successors",
    "connections",
    "edges",
    "links",
];
/// The keys for a weight, the likeliest first.
pub const WEIGHTS: [&str; 8] = [
    "weight", "cost", "distance", "dist", "length", "value", "w", "label",
];
/// Cytoscape, graphology and the JSON Graph Format keep fields one level down, under these keys.
const INNER_FIELDS: [&str; 3] = ["data", "attributes", "metadata"];

pub fn name<'a>(value: &Value<'a>, graph: &Collector) -> Result<Cow<'a, str>, LoadError> {
    let name = value.name();
    name.ok_or_else(|| graph.error(value.source, "expected the name of a node"))
}

pub fn node(value: &Value, graph: &mut Collector) -> Result<Key, LoadError> {
    let name = name(value, graph)?;
    if value.is_list() && !value.is_tuple() {
        let note = || format!("took the list {} for one node", excerpt(value.source));
        graph.note_once("list as name", note);
    }
    Ok(graph.node(&name))
}

/// The value under one of `keys` in `record`, or else in its inner fields.
pub fn field<'v, 'a>(record: &'v Value<'a>, keys: &[&str]) -> Option<&'v Value<'a>> {
    record
        .get(keys)
        .or_else(|| record.get(&INNER_FIELDS)?.get(keys))
}

/// The ends of the edge that `record` describes.
pub fn ends<'v, 'a>(record: &'v Value<'a>) -> Option<(&'v Value<'a>, &'v Value<'a>)> {
    let under = |&(tail, head)| Some((field(record, &[tail])?, field(record, &[head])?));
    ENDS.iter().find_map(under)
}

/// The weight that `value` is, or that it has among its attributes.
pub fn weight<'a>(value: &Value<'a>, graph: &mut Collector) -> Result<Option<&'a str>, LoadError> {
    if value.is_list() {
        return Err(graph.error(value.source, "expected a weight, but found a list"));
    }
    if value.is_scalar() {
        return Ok((!value.is_null()).then(|| value.inside()));
    }
    // In graphlib's records `w` is the second end.
    let is_usable =
        |key: &&str| *key != "w" || value.get(&["v"]).is_none() || value.get(&["u"]).is_some();
    for key in WEIGHTS.into_iter().filter(is_usable) {
        let Some(weight) = field(value, &[key]).filter(|weight| !weight.is_null()) else {
            continue;
        };
        if key == "weight" {
            return Ok(Some(weight.inside()));
        }
        if is_number(weight.inside()) {
            if graph.wants_weights() {
                graph.note_once(key, || format!("took weights from '{key}'"));
            }
            return Ok(Some(weight.inside()));
        }
    }
    let inner = value.get(&INNER_FIELDS).map_or(&[][..], Value::entries);
    let entries = value.entries().iter().chain(inner);
    let numbers = entries.filter(|(_, value)| value.is_scalar() && is_number(value.inside()));
    Ok(other_weight(numbers, graph).map(Value::inside))
}

/// The weight among `entries` with numbers, where none has one of the usual keys for it.
pub fn other_weight<'v, 'a>(
    entries: impl Iterator<Item = &'v Entry<'a>>,
    graph: &mut Collector,
) -> Option<&'v Value<'a>> {
    let mut others = entries.filter(|(key, _)| !is_key_for_node(key.inside()));
    let entry = others.find(|(key, _)| graph.other_fields.offer(key.inside()));
    entry.map(|(_, weight)| weight)
}

fn is_key_for_node(key: &str) -> bool {
    let ends = ENDS.iter().flat_map(|&(tail, head)| [tail, head]);
    let mut known = ends.chain(HEADS).chain(IDS);
    known.any(|known| key.eq_ignore_ascii_case(known))
}

/// What a dictionary says of its graph's direction: `"directed": true`, or the like in its options.
pub fn direction(dictionary: &Value) -> Option<Direction> {
    let options = dictionary.get(&["options"]).unwrap_or(dictionary);
    let is_directed = match options.get(&["directed"]) {
        Some(flag) => flag.as_bool()?,
        None => match options.get(&["type"])?.inside() {
            "directed" => true,
            "undirected" => false,
            _ => return None,
        },
    };
    Some(if is_directed {
        Direction::Directed
    } else {
        Direction::Undirected
    })
}
