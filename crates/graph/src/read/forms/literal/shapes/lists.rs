//! A list of lists, which may be edges, a matrix, or the neighbours of the nodes 0, 1, 2 and so on.

use std::borrow::Cow;
use std::collections::HashSet;

use super::adjacency::{self, Row};
use super::{Shape, edges, fields, matrix};
use crate::read::forms::document::Collector;
use crate::read::forms::literal::syntax::Value;
use crate::{Form, LoadError};

/// From this many rows on, pairs that all mirror each other are no accident.
const MIN_MIRRORED_ROWS: usize = 4;

pub fn read(list: &Value, form: Option<Form>, graph: &mut Collector) -> Result<Shape, LoadError> {
    let items = list.items();
    if let Some(scalar) = items
        .iter()
        .find(|item| item.is_scalar() && !item.is_null())
    {
        let message = "expected an edge such as [1, 2], or a node's list of neighbours";
        return Err(graph.error(scalar.source, message));
    }
    if let Some(rows) = named_rows(items, graph)? {
        return adjacency::read(&rows, graph);
    }
    if form == Some(Form::Edges) || items.iter().all(|item| fields::ends(item).is_some()) {
        return edges::read(items, graph);
    }

    read_numbered(list, form, graph)
}

/// Chooses between the three readings of lists that do not name their nodes.
fn read_numbered(
    list: &Value,
    form: Option<Form>,
    graph: &mut Collector,
) -> Result<Shape, LoadError> {
    let items = list.items();
    let may_be_edges = form != Some(Form::Adjacency) && items.iter().all(edges::is_edge);
    let may_be_square = items[0].items().len() == items.len();
    let rows = numbered_rows(if may_be_square { items } else { &[] }, 0);
    // Python has its edges as a list of tuples, and its matrices with the same brackets throughout.
    let has_tuples = items.iter().all(Value::is_tuple);
    let are_edges = may_be_edges && has_tuples && !list.is_tuple();
    let is_like_matrix = matrix::is_likely(&rows);
    if is_like_matrix && !are_edges {
        return matrix::read(&rows, graph);
    }
    if !may_be_edges || (!has_tuples && are_likelier_neighbours(items)) {
        return read_neighbours(items, form, graph);
    }
    if is_like_matrix || (!has_tuples && matrix::is_possible(&rows)) {
        graph.note("took each row of this square for an edge, not for the row of a matrix");
    } else if !has_tuples && !is_even(items) {
        graph.note("took each list for an edge, and a third item for its weight");
    }
    edges::read(items, graph)
}

fn is_even(items: &[Value]) -> bool {
    let width = |row: &Value| row.items().len();
    items.iter().all(|row| width(row) == width(&items[0]))
}

/// The rows of `[('a', ['b']), …]` or of `[{"id": "a", "neighbors": ["b"]}, …]`.
fn named_rows<'v, 'a>(
    items: &'v [Value<'a>],
    graph: &Collector,
) -> Result<Option<Vec<Row<'v, 'a>>>, LoadError> {
    let entry = |item: &'v Value<'a>| match (item.items(), item.entries()) {
        ([key, value], _) if key.is_scalar() && !value.is_scalar() => Some((key, value)),
        (_, [(key, value)]) if value.is_list() => Some((key, value)),
        _ => Some((item.get(&fields::IDS)?, item.get(&fields::NEIGHBOURS)?)),
    };
    let entries: Option<Vec<_>> = items.iter().map(entry).collect();
    let Some(entries) = entries.filter(|entries| !entries.is_empty()) else {
        return Ok(None);
    };
    let rows = entries
        .into_iter()
        .map(|(key, value)| Row::new(key, value, graph));
    rows.collect::<Result<_, _>>().map(Some)
}

fn numbered_rows<'v, 'a>(items: &'v [Value<'a>], first: u64) -> Vec<Row<'v, 'a>> {
    let row = |(number, neighbours): (u64, _)| Row {
        name: Cow::Owned(number.to_string()),
        neighbours,
    };
    (first..).zip(items).map(row).collect()
}

/// Whether rows that could be edges are rather the neighbours of numbered nodes.
fn are_likelier_neighbours(items: &[Value]) -> bool {
    let first = first_number(items);
    let range = first..first + items.len() as u64;
    let is_node = |item: &Value| head(item).is_some_and(|number| range.contains(&number));
    if !items.iter().flat_map(Value::items).all(is_node) {
        return false;
    }
    if !is_even(items) {
        return true;
    }
    // In an undirected graph each node is among the neighbours of its neighbours.
    let names_back = |node: u64, item: &Value| {
        let other = head(item).filter(|&other| other != node);
        let row = other.map_or(&[][..], |other| items[(other - first) as usize].items());
        row.iter().any(|item| head(item) == Some(node))
    };
    let is_mirrored =
        |(node, row): (u64, &Value)| row.items().iter().all(|item| names_back(node, item));
    let has_pairs = items[0].items().iter().any(Value::is_list);
    (has_pairs || items.len() >= MIN_MIRRORED_ROWS) && (first..).zip(items).all(is_mirrored)
}

/// The number of a neighbour, which may have a weight after it.
fn head(item: &Value) -> Option<u64> {
    item.items().first().unwrap_or(item).as_index()
}

/// 1 if the neighbours are the numbers 1 to n, and otherwise 0.
fn first_number(items: &[Value]) -> u64 {
    let numbers = items.iter().flat_map(Value::items).filter_map(head);
    let is_from_one = numbers.clone().max() == Some(items.len() as u64) && numbers.min() != Some(0);
    u64::from(is_from_one)
}

fn read_neighbours(
    items: &[Value],
    form: Option<Form>,
    graph: &mut Collector,
) -> Result<Shape, LoadError> {
    let first = first_number(items);
    let last = first + items.len().saturating_sub(1) as u64;
    let is_node = |number: Option<u64>| number.is_some_and(|number| number <= last);
    let is_key = |key: &Value| is_node(key.inside().parse().ok());
    for row in items {
        let mut keys = row.entries().iter().map(|(key, _)| key);
        if !keys.all(is_key) {
            let message = "expected an edge, with keys such as 'source' and 'target'";
            return Err(graph.error(row.source, message));
        }
        let mut neighbours = row.items().iter();
        if let Some(item) = neighbours.find(|item| !is_node(head(item)) && !item.is_dictionary()) {
            let message = format!(
                "these lists are not all edges, and as lists of neighbours they can only hold the \
                 numbers {first} to {last}"
            );
            return Err(graph.error(item.source, message));
        }
    }
    if form.is_none() && is_table(items) {
        let message = "this table is not square like a matrix, and its rows are too long for \
                       edges. If they are lists of neighbours, --form adjacency reads them";
        return Err(graph.error(items[0].source, message));
    }
    if form.is_none() || first == 1 {
        graph.note(format!(
            "took the lists for the neighbours of the nodes {first} to {last}"
        ));
    }
    adjacency::read(&numbered_rows(items, first), graph)
}

/// Whether all rows are equally long and one repeats a number, which neighbours hardly do.
fn is_table(items: &[Value]) -> bool {
    let has_repeats = |row: &Value| {
        let mut seen = HashSet::new();
        let mut numbers = row.items().iter().filter_map(Value::as_index);
        !numbers.all(|number| seen.insert(number))
    };
    is_even(items) && items.iter().any(has_repeats)
}
