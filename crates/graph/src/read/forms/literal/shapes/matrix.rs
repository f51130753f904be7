//! An adjacency matrix: the cell in row i and column j is the weight of the edge from i to j.

use super::Shape;
use super::adjacency::Row;
use crate::read::forms::document::{Collector, is_number};
use crate::read::forms::literal::syntax::Value;
use crate::{Direction, LoadError};

/// How programs write that two nodes have no edge, in small letters and without their module.
const NO_EDGE: [&str; 7] = [
    "inf",
    "infinity",
    "nan",
    "false",
    "int_max",
    "max_value",
    "maxsize",
];

pub fn is_no_edge(cell: &Value) -> bool {
    let word = cell
        .inside()
        .rsplit('.')
        .next()
        .filter(|_| cell.is_scalar());
    let is_known = |word: &str| NO_EDGE.iter().any(|known| word.eq_ignore_ascii_case(known));
    cell.is_null() || (cell.is_scalar() && word.is_some_and(is_known))
}

pub fn is_zero(cell: &Value) -> bool {
    cell.is_number() && cell.source.parse() == Ok(0.0)
}

fn is_edge(cell: &Value) -> bool {
    !is_no_edge(cell) && !is_zero(cell) && cell.source.parse() != Ok(-1.0)
}

fn is_one(cell: &Value) -> bool {
    cell.as_index() == Some(1) || cell.as_bool() == Some(true)
}

/// Whether there are as many numbers in each row as there are rows.
fn is_square(rows: &[Row]) -> bool {
    let is_cell = |cell: &Value| cell.is_number() || cell.as_bool().is_some() || is_no_edge(cell);
    let is_full = |cells: &[Value]| cells.len() == rows.len() && cells.iter().all(is_cell);
    !rows.is_empty() && rows.iter().all(|row| is_full(row.neighbours.items()))
}

/// Whether a square has only 0 and 1.
fn is_binary(rows: &[Row]) -> bool {
    let mut cells = rows.iter().flat_map(|row| row.neighbours.items());
    cells.all(|cell| !is_edge(cell) || is_one(cell))
}

fn has_empty_diagonal(rows: &[Row]) -> bool {
    (0..rows.len()).all(|index| !is_edge(cell(rows, index, index)))
}

fn is_symmetric(rows: &[Row]) -> bool {
    let weight = |cell: &Value| is_edge(cell).then(|| cell.name().map(String::from));
    let is_mirrored =
        |row, column| weight(cell(rows, row, column)) == weight(cell(rows, column, row));
    (0..rows.len()).all(|row| (0..row).all(|column| is_mirrored(row, column)))
}

fn cell<'v, 'a>(rows: &[Row<'v, 'a>], row: usize, column: usize) -> &'v Value<'a> {
    &rows[row].neighbours.items()[column]
}

/// Whether lists are a matrix. Two pairs and three triples are squares too, so those need more signs.
pub fn is_likely(rows: &[Row]) -> bool {
    if rows.len() < 2 || !is_square(rows) {
        return false;
    }
    match rows.len() {
        2 => has_empty_diagonal(rows) && (is_binary(rows) || is_symmetric(rows)),
        3 => is_binary(rows) || has_empty_diagonal(rows),
        _ => true,
    }
}

/// Whether lists that are not [likely](is_likely) to be a matrix could still have been meant as one.
pub fn is_possible(rows: &[Row]) -> bool {
    is_square(rows) && (rows.len() > 2 || has_empty_diagonal(rows) || is_binary(rows))
}

/// Whether a dictionary's lists are the rows of a matrix: `{'a': [0, 1], 'b': [1, 0]}`.
pub fn has_named_rows(rows: &[Row]) -> bool {
    if rows.len() < 2 || !is_square(rows) {
        return false;
    }
    if is_number(&rows[0].name) {
        return rows.len() > 2 && is_binary(rows);
    }
    is_binary(rows) || has_empty_diagonal(rows)
}

/// Reads a square. One that is symmetric is an undirected graph.
pub fn read(rows: &[Row], graph: &mut Collector) -> Result<Shape, LoadError> {
    let size = rows.len();
    graph.note(format!(
        "took this for a {size} × {size} adjacency matrix, in which 0, -1 and infinity are no edge"
    ));
    let mut shape = Shape::ADJACENCY;
    if is_symmetric(rows) && graph.direction() != Some(Direction::Directed) {
        shape.direction = Direction::Undirected;
    }
    let has_weights = !is_binary(rows);
    let nodes: Vec<_> = rows.iter().map(|row| graph.node(&row.name)).collect();
    for row in 0..size {
        let first_column = match shape.direction {
            Direction::Directed => 0,
            Direction::Undirected => row,
        };
        for column in first_column..size {
            let cell = cell(rows, row, column);
            if is_edge(cell) {
                graph.edge(
                    nodes[row],
                    nodes[column],
                    has_weights.then_some(cell.source),
                )?;
            }
        }
    }
    Ok(shape)
}
