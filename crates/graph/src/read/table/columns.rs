//! Finding the columns of the two nodes and of the weight.

use super::header::Header;
use super::layout::WeightPlace;
use super::row::Rows;
use super::weights::entries;
use super::words::{are_column_names, is_no_weight, is_node_word, is_relation, weight_rank};
use crate::read::line::Cell;

/// What pandas, R and databases call a column that numbers the rows.
const ROW_LABELS: [&str; 9] = [
    "",
    "id",
    "index",
    "no",
    "nr",
    "#",
    "x",
    "unnamed: 0",
    "edge_id",
];

/// The name of each column, or none without a header.
pub fn names<'a>(header: Option<&Header<'a>>, rows: Rows) -> Vec<&'a str> {
    let Some(header) = header else {
        return Vec::new();
    };
    let mut names: Vec<&str> = header.row.cells.iter().map(|cell| cell.text).collect();
    if lacks_corner(header, rows) {
        names.insert(0, "");
    }
    names
}

/// Whether the rows have labels above which the header has nothing, as R and pandas print them.
fn lacks_corner(header: &Header, rows: Rows) -> bool {
    let cells = &header.row.cells;
    let is_printed = cells.iter().all(Cell::is_quoted) || header.row.line.text.starts_with(' ');
    let could_be_weights = rows.is_numeric(cells.len()) && rows.is_numeric(1);
    rows.width() == cells.len() + 1 && rows.is_rising(0) && (is_printed || !could_be_weights)
}

/// The columns of the source and the target.
pub fn ends(header: Option<&Header>, names: &[&str], rows: Rows) -> [usize; 2] {
    let Some(header) = header else {
        return ends_without_header(rows);
    };
    if let Some(ends) = header.ends {
        let shift = names.len() - header.row.cells.len();
        return ends.map(|column| column + shift);
    }
    let mut named: Vec<usize> = (0..names.len())
        .filter(|&column| !names[column].is_empty())
        .collect();
    if let [first, _, _, ..] = named[..]
        && ROW_LABELS.contains(&names[first].to_lowercase().as_str())
        && rows.is_rising(first)
        && !is_node_word_pair(names[first], names[named[1]], names[named[2]])
    {
        named.remove(0);
    }
    match named[..] {
        [source, middle, target, ..] if is_relation(names[middle]) => [source, target],
        [source, target, ..] if are_ends([source, target], names, rows) => [source, target],
        [source, target, ..] => rows.columns_that_share_names().unwrap_or([source, target]),
        _ => [0, 1],
    }
}

/// Whether the names or the contents of two `columns` suit the two ends of edges.
fn are_ends(columns: [usize; 2], names: &[&str], rows: Rows) -> bool {
    let [source, target] = columns;
    are_column_names(names[source], names[target])
        || columns.into_iter().all(|column| rows.is_numeric(column))
        || !rows.names([source]).is_disjoint(&rows.names([target]))
}

/// Whether the first two of three names are the nodes, as in `id,friend,weight`.
fn is_node_word_pair(first: &str, second: &str, third: &str) -> bool {
    let is_weight = weight_rank(third).is_some();
    is_weight || (is_node_word(first) && is_node_word(second) && !is_node_word(third))
}

/// The first two, unless the names show that another column stands before or between them.
fn ends_without_header(rows: Rows) -> [usize; 2] {
    let [first, second] = rows.first_columns();
    let third = second + 1;
    let is_full = |column| rows.column(column).count() == rows.0.len();
    // `1. a b`
    let has_stops =
        rows.0.len() > 1 && rows.column(first).all(|cell| cell.whole_number().is_none());
    if is_full(third) && has_stops && rows.is_rising(first) {
        return [second, third];
    }
    if !is_full(third) || rows.is_numeric(third) {
        return [first, second];
    }
    let [firsts, seconds, thirds] = [first, second, third].map(|column| rows.names([column]));
    if rows.is_rising(first) && !rows.is_numeric(second) && !seconds.is_disjoint(&thirds) {
        return [second, third];
    }
    // `ann knows bo` and `a 5 b`.
    let is_relation = seconds.len() * 2 <= rows.0.len() || rows.is_numeric(second);
    let is_apart = seconds.is_disjoint(&firsts) && seconds.is_disjoint(&thirds);
    if is_relation && is_apart && !firsts.is_disjoint(&thirds) {
        return [first, third];
    }
    [first, second]
}

/// Whether `cell` is a number, perhaps with a unit or a currency, and no date or time of day.
fn is_amount(cell: &Cell) -> bool {
    let begins_with_digit = cell.text.starts_with(|first: char| first.is_ascii_digit());
    let has_unit = begins_with_digit && !cell.text.contains([':', '-', '/']);
    cell.is_number() || has_unit || cell.currency().is_some()
}

/// Where the weight is, and whether the file says so.
pub fn weight_place(
    names: &[&str],
    rows: Rows,
    ends: [usize; 2],
    width: usize,
) -> (WeightPlace, bool) {
    let attributes = rows.0.iter().filter_map(|row| row.attributes);
    if attributes.clone().next().is_some() {
        let numbers = attributes
            .flat_map(entries)
            .filter(|(_, value)| value.is_number());
        let best = numbers
            .filter_map(|(key, _)| Some((weight_rank(key)?, key)))
            .min();
        let key = best.map_or("weight", |(_, key)| key);
        return (WeightPlace::Attribute(key.into()), true);
    }
    let others = (0..width).filter(|column| !ends.contains(column));
    let name = |column: usize| names.get(column).copied().unwrap_or_default();
    let ranked = others
        .clone()
        .filter_map(|column| Some((weight_rank(name(column))?, column)));
    // `time` may as well hold dates, but `weight` is the weight whatever it holds.
    let named = ranked
        .filter(|&(rank, column)| rank == 0 || rows.is_mostly(column, is_amount))
        .min();
    if let Some((_, column)) = named {
        return (WeightPlace::Column(column), true);
    }
    let mut unnamed = others.filter(|&column| column > ends[0].min(ends[1]));
    let last_end = ends[0].max(ends[1]);
    match unnamed.find(|&column| rows.has_numbers(column) && !is_no_weight(name(column))) {
        Some(column) => (WeightPlace::Column(column), false),
        // Single edges may still have one.
        None if names.is_empty() && width <= last_end + 1 => {
            (WeightPlace::Column(last_end + 1), false)
        }
        None => (WeightPlace::Nowhere, false),
    }
}
