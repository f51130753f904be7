//! Each node with its neighbours.

use std::borrow::Cow;
use std::collections::HashSet;

use breadth_text::excerpt;

use super::{Shape, fields, matrix};
use crate::LoadError;
use crate::build::Key;
use crate::read::forms::document::{Collector, is_number};
use crate::read::forms::literal::syntax::{Entry, Kind, Value};

pub struct Row<'v, 'a> {
    pub name: Cow<'a, str>,
    pub neighbours: &'v Value<'a>,
}

impl<'v, 'a> Row<'v, 'a> {
    pub fn new(
        key: &Value<'a>,
        value: &'v Value<'a>,
        graph: &Collector,
    ) -> Result<Self, LoadError> {
        // A node may be a record with its neighbours among its fields.
        let list = value
            .get(&fields::NEIGHBOURS)
            .filter(|inner| inner.is_list());
        let inner = list.or_else(|| value.get(&["neighbors", "neighbours"]));
        Ok(Self {
            name: fields::name(key, graph)?,
            neighbours: inner.unwrap_or(value),
        })
    }
}

pub fn read(rows: &[Row], graph: &mut Collector) -> Result<Shape, LoadError> {
    graph.hold(2 * size_of_val(rows))?;
    let mut names = HashSet::new();
    for row in rows {
        if !names.insert(&*row.name) {
            let name = excerpt(&row.name);
            let note = || format!("{name} has several entries, and all of them were read");
            graph.note_once("repeated key", note);
        }
    }
    let is_full = |row: &Row| row.neighbours.entries().len() == rows.len();
    let has_loop = |row: &Row| {
        let mut heads = row.neighbours.entries().iter();
        heads.any(|(head, _)| head.name().is_some_and(|name| name == row.name))
    };
    let mut reader = Reader {
        has_tuple_names: rows.first().is_some_and(|row| row.name.starts_with('(')),
        is_table: rows.iter().all(|row| is_full(row) && has_loop(row)),
        graph,
    };
    for row in rows {
        reader.row(row)?;
    }
    if !reader.has_tuple_names && has_doubtful_pairs(rows, &names) {
        graph.note("took each pair for a neighbour and then a weight");
    }
    Ok(Shape::ADJACENCY)
}

/// Whether the second numbers of the pairs look more like nodes than the first do.
fn has_doubtful_pairs(rows: &[Row], names: &HashSet<&str>) -> bool {
    let items = rows.iter().flat_map(|row| row.neighbours.items());
    let pairs = items
        .map(Value::items)
        .filter(|pair| pair.len() == 2 && pair[0].is_number());
    let is_node = |value: &Value| value.is_number() && names.contains(value.source);
    let firsts = pairs.clone().filter(|pair| is_node(&pair[0])).count();
    let seconds = pairs.clone().filter(|pair| is_node(&pair[1])).count();
    let has_named_nodes = !names.iter().any(|name| is_number(name));
    seconds > firsts || (has_named_nodes && pairs.clone().any(|pair| pair[1].is_number()))
}

struct Reader<'g, 't> {
    graph: &'g mut Collector<'t>,
    /// Then `(0, 1)` is a node, and not a node with a weight.
    has_tuple_names: bool,
    /// Whether every node has an entry for every node, as in a matrix. Then 0 is no edge.
    is_table: bool,
}

impl Reader<'_, '_> {
    fn row(&mut self, row: &Row) -> Result<(), LoadError> {
        let tail = self.graph.node(&row.name);
        let value = row.neighbours;
        match &value.kind {
            Kind::Dictionary(entries) => {
                entries.iter().try_for_each(|entry| self.entry(tail, entry))
            }
            Kind::List(_) if value.is_tuple() && self.is_tuple_name(value) => {
                self.edge(tail, value, None)
            }
            Kind::List(items) => {
                if items.iter().any(Value::is_number) && items.iter().any(Value::is_quoted) {
                    let list = excerpt(value.source);
                    let note = || format!("took the numbers in {list} for nodes, not for weights");
                    self.graph.note_once("mixed list", note);
                }
                items
                    .iter()
                    .try_for_each(|item| self.item(tail, &row.name, item))
            }
            _ if value.is_null() || value.inside().is_empty() => Ok(()),
            _ => {
                let shown = excerpt(value.source);
                let note = || format!("took {shown}, which is not in a list, for one neighbour");
                self.graph.note_once("single neighbour", note);
                self.edge(tail, value, None)
            }
        }
    }

    fn is_tuple_name(&self, value: &Value) -> bool {
        let items = value.items();
        self.has_tuple_names && !items.is_empty() && items.iter().all(Value::is_scalar)
    }

    /// Reads one of the items in the list of the node `tail`.
    fn item(&mut self, tail: Key, name: &str, item: &Value) -> Result<(), LoadError> {
        if item.is_null() {
            return Ok(());
        }
        if item.is_scalar() || self.is_tuple_name(item) {
            return self.edge(tail, item, None);
        }
        if let Some(head) = fields::field(item, &fields::HEADS) {
            return self.edge(tail, head, Some(item));
        }
        if let [entry] = item.entries() {
            return self.entry(tail, entry);
        }
        let is_weight = |value: &Value| is_number(value.inside()) || value.is_dictionary();
        let is_tail = |value: &Value| value.name().is_some_and(|found| found == name);
        match item.items() {
            [weight, head] if weight.is_number() && !head.is_number() && !head.is_dictionary() => {
                let note = || "took each pair for a weight and then a neighbour".to_owned();
                self.graph.note_once("weight first", note);
                self.edge(tail, head, Some(weight))
            }
            [head, weight] if is_weight(weight) => self.edge(tail, head, Some(weight)),
            [from, head, weight] if is_tail(from) => self.edge(tail, head, Some(weight)),
            _ => {
                let message = "expected a neighbour, or a pair of a neighbour and a weight";
                Err(self.graph.error(item.source, message))
            }
        }
    }

    /// Reads a neighbour that is a key, whose value is a weight or attributes.
    fn entry(&mut self, tail: Key, (head, value): &Entry) -> Result<(), LoadError> {
        if matrix::is_no_edge(value) || (self.is_table && matrix::is_zero(value)) {
            let note = || format!("took {} for no edge", excerpt(value.source));
            self.graph.note_once("no edge", note);
            return fields::node(head, self.graph).map(drop);
        }
        if value.as_bool().is_some() {
            return self.edge(tail, head, None);
        }
        if !value.is_dictionary() && !is_number(value.inside()) {
            let message = "expected the weight or the attributes of an edge";
            return Err(self.graph.error(value.source, message));
        }
        // NetworkX numbers the edges between two nodes of a multigraph.
        let mut parallel = value.entries().iter().map(|(_, attributes)| attributes);
        if value.is_dictionary() && !value.is_empty() && parallel.clone().all(Value::is_dictionary)
        {
            if !value
                .entries()
                .iter()
                .all(|(key, _)| is_number(key.inside()))
            {
                let message = "expected the attributes of an edge, but these are nested further";
                return Err(self.graph.error(value.source, message));
            }
            return parallel.try_for_each(|attributes| self.edge(tail, head, Some(attributes)));
        }
        self.edge(tail, head, Some(value))
    }

    fn edge(&mut self, tail: Key, head: &Value, weight: Option<&Value>) -> Result<(), LoadError> {
        let head = fields::node(head, self.graph)?;
        let weight = weight.map(|weight| fields::weight(weight, self.graph));
        self.graph.edge(tail, head, weight.transpose()?.flatten())
    }
}
