//! Tables that split well, but whose rows are no edges.

use breadth_text::{TextError, excerpt};

use super::layout::Layout;
use super::nodes::Nodes;
use super::row::{Row, Rows};
use super::top::Top;
use super::words::weight_rank;
use crate::read::line::{Cell, Separator};

/// Refuses an adjacency matrix, and the lists of METIS.
pub fn refuse_other_tables(top: &Top, is_whole: bool) -> Result<(), TextError> {
    let (row, what) = if let Some(row) = first_row_of_matrix(top, is_whole) {
        (row, "an adjacency matrix")
    } else if is_metis(&top.rows) {
        (&top.rows[0], "a METIS file")
    } else {
        return Ok(());
    };
    let message = format!(
        "this looks like {what}, which is not read. Write one edge a line; if the rows are edges \
         already, use --form edges"
    );
    Err(row.line.error(row.line.text, message))
}

/// METIS has `n m`, and then a line of neighbours for each node, without the node itself.
fn is_metis(rows: &[Row]) -> bool {
    let [counts, lists @ ..] = rows else {
        return false;
    };
    let nodes = counts.cell(0).and_then(Cell::whole_number).unwrap_or(0);
    let is_numeric = |row: &Row| row.cells.iter().all(Cell::is_number);
    let has_own_nodes = Rows(lists).names([0]).len() == lists.len();
    (2..=4).contains(&counts.cells.len())
        && (4..=nodes).contains(&(lists.len() as u64))
        && Rows(lists).are_ragged()
        && lists.iter().any(|row| row.cells.len() > 3)
        && !has_own_nodes
        && rows.iter().all(is_numeric)
}

/// A matrix may have labels, or its size above it.
fn first_row_of_matrix<'t, 'a>(top: &'t Top<'a>, is_whole: bool) -> Option<&'t Row<'a>> {
    let (first, below) = top.rows.split_first()?;
    // Three weighted edges below `n m` are square too.
    let is_size = Rows(below).width() > first.cells.len() + 1 && first.cells.len() <= 2;
    let rows = if is_size { below } else { &top.rows };

    let mut names_edges = false;
    if let Some(header) = &top.header {
        if labels_the_rows(&header.row, rows) {
            return Some(&header.row);
        }
        let has_weight = header
            .row
            .filled()
            .any(|cell| weight_rank(cell.text).is_some());
        names_edges = header.ends.is_some() || has_weight;
    }
    let labels = usize::from(!Rows(rows).is_numeric(0));
    let is_bare = !names_edges && is_square(rows, labels, is_whole);
    (is_bare || labels_the_rows(first, below)).then(|| &rows[0])
}

/// Whether the last cells of `header` are the first cells of `rows`, which are square beside those.
fn labels_the_rows(header: &Row, rows: &[Row]) -> bool {
    let Some(corner @ (0 | 1)) = header.cells.len().checked_sub(rows.len()) else {
        return false;
    };
    let column_labels = header.cells[corner..].iter().map(|cell| cell.text);
    let row_labels = Rows(rows).column(0).map(|cell| cell.text);
    let is_square = rows.len() > 2 && Rows(rows).width() == rows.len() + 1;
    is_square && Rows(rows).is_numeric(1) && row_labels.eq(column_labels)
}

/// Whether the cells from column `skipped` on are a square of numbers, or the top of one, and are
/// unlike edges with weights.
fn is_square(rows: &[Row], skipped: usize, is_whole: bool) -> bool {
    let width = Rows(rows).width();
    let size = width.saturating_sub(skipped);
    let values = || rows.iter().flat_map(|row| row.cells.iter().skip(skipped));
    let is_value = |cell: &Cell| cell.is_number() || cell.is_placeholder() || cell.text == "∞";
    if size < 3 || rows.iter().any(|row| row.cells.len() != width) || !values().all(is_value) {
        return false;
    }
    let has_all_rows = rows.len() == size || (!is_whole && rows.len() < size);
    let is_binary = values().all(|cell| matches!(cell.whole_number(), Some(0 | 1)));
    let has_empty_diagonal = rows.iter().enumerate().all(|(index, row)| {
        let cell = row.cells.get(skipped + index);
        cell.is_none_or(|cell| cell.whole_number() == Some(0) || !cell.is_number())
    });
    (has_all_rows && (is_binary || has_empty_diagonal || size > 4)) || (is_binary && size > 3)
}

/// Refuses columns without a name that are more likely parts of names, or more edges.
pub fn check_further_columns(top: &Top, layout: &Layout) -> Result<(), TextError> {
    let rows = Rows(&top.rows);
    let [sources, targets] = layout.ends.map(|column| rows.names([column]));
    // A label such as `red` is no node, and follows two names of which some come again.
    let may_be_cut = layout.separator == Separator::Spaces && sources.is_disjoint(&targets);
    let is_node = |cell: &Cell| sources.contains(cell.text) || targets.contains(cell.text);
    let is_suspect = |column: usize, cell: &Cell| {
        let is_edge =
            cell.text.starts_with('(') || cell.text.contains("--") || cell.text.contains("->");
        let is_flat_list = rows.0.len() <= 2 && column > 4;
        is_flat_list || is_edge || (cell.is_word() && (is_node(cell) || may_be_cut))
    };
    let named = top
        .header
        .as_ref()
        .map_or(0, |header| header.row.cells.len());
    let first_further = named.max(layout.ends[1]);
    let mut further = layout.ignored_columns(rows);
    further.retain(|&column| column >= first_further);
    for row in rows.0 {
        let suspect = |&column: &usize| row.cell(column).filter(|cell| is_suspect(column, cell));
        if let Some(cell) = further.iter().find_map(suspect) {
            let shown = excerpt(cell.text);
            let advice = layout.advice(Nodes::Names);
            let remedy = if is_node(cell) {
                "If just two columns are the nodes, name them source and target in a header"
            } else {
                "To ignore the further columns, use --form edges"
            };
            let message =
                format!("an edge has two nodes, but '{shown}' follows them{advice}. {remedy}");
            return Err(row.line.error(cell.text, message));
        }
    }
    Ok(())
}
