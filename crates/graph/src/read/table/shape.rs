//! Tables that split well, but whose rows are no edges.

use breadth_text::{TextError, excerpt};

use super::layout::Layout;
use super::nodes::Nodes;
use super::row::{Row, Rows};
use super::top::Top;
use crate::read::line::{Cell, Separator};

/// Refuses an adjacency matrix, with or without labels or its size above it.
pub fn refuse_matrix(top: &Top, is_whole: bool) -> Result<(), TextError> {
    let rows = match &top.rows[..] {
        [size, rows @ ..] if size.cells.len() <= 2 && Rows(rows).width() > 2 => {
            // Three weighted edges below `n m` are square too.
            if size.cells.len() == 2 && Rows(rows).width() == 3 {
                return Ok(());
            }
            rows
        }
        rows => rows,
    };
    let Some(first) = rows.first() else {
        return Ok(());
    };
    let header = top.header.as_ref().map(|header| &header.row);
    let is_labelled = header.is_some_and(|header| labels_the_rows(header, rows));
    let has_labels_on_top = labels_the_rows(first, &rows[1..]);
    let names_the_nodes = header.is_none_or(|header| {
        !header
            .filled()
            .any(|cell| super::words::weight_rank(cell.text).is_some())
    }) && top
        .header
        .as_ref()
        .is_none_or(|header| header.ends.is_none());
    let is_bare =
        names_the_nodes && (is_matrix(rows, 0, is_whole) || is_labelled_matrix(rows, is_whole));
    if is_labelled || has_labels_on_top || is_bare {
        let message = "this looks like an adjacency matrix, which is not read. Write one edge a \
                       line; if the rows are edges already, use --form edges";
        return Err(first.line.error(first.line.text, message));
    }
    Ok(())
}

/// Whether the last cells of `header` are the first cells of `rows`, in order.
fn labels_the_rows(header: &Row, rows: &[Row]) -> bool {
    let Some(corner) = header.cells.len().checked_sub(rows.len()) else {
        return false;
    };
    let labels = Rows(rows).column(0).map(|cell| cell.text);
    let has_values =
        rows.len() > 2 && Rows(rows).width() == rows.len() + 1 && Rows(rows).is_numeric(1);
    corner <= 1 && has_values && labels.eq(header.cells[corner..].iter().map(|cell| cell.text))
}

fn is_labelled_matrix(rows: &[Row], is_whole: bool) -> bool {
    !Rows(rows).is_numeric(0) && is_matrix(rows, 1, is_whole)
}

/// Whether the cells from column `skipped` on are a square of numbers, or the top of one.
fn is_matrix(rows: &[Row], skipped: usize, is_whole: bool) -> bool {
    let width = Rows(rows).width();
    let size = width.saturating_sub(skipped);
    let values = || rows.iter().flat_map(|row| row.cells.iter().skip(skipped));
    let is_value = |cell: &Cell| cell.is_number() || cell.is_placeholder() || cell.text == "∞";
    if size < 3 || rows.iter().any(|row| row.cells.len() != width) || !values().all(is_value) {
        return false;
    }
    let is_square = if is_whole {
        rows.len() == size
    } else {
        rows.len() <= size
    };
    let is_binary = values().all(|cell| matches!(cell.whole_number(), Some(0 | 1)));
    let has_empty_diagonal = rows.iter().enumerate().all(|(index, row)| {
        let cell = row.cells.get(skipped + index);
        cell.is_none_or(|cell| cell.whole_number() == Some(0) || !cell.is_number())
    });
    (is_square && (is_binary || has_empty_diagonal || size > 4)) || (is_binary && size > 3)
}

/// Whether each row is a node and all its neighbours, beyond reasonable doubt.
pub fn are_lists_of_neighbours(top: &Top, is_whole: bool) -> bool {
    let rows = Rows(&top.rows);
    let heads = rows.names([0]);
    let widths = || rows.0.iter().map(|row| row.cells.len());
    let narrowest = widths().min().unwrap_or(0);
    let widest = widths().max().unwrap_or(0);
    if top.header.is_some() || heads.len() < rows.0.len() || widest < 3 {
        return false;
    }
    let listed = || rows.0.iter().flat_map(|row| row.cells.iter().skip(1));
    if !is_whole {
        let is_ragged = widths().filter(|&width| width != rows.width()).count() * 4 > rows.0.len();
        return is_ragged && widest > 4 && listed().all(|cell| cell.whole_number().is_some());
    }
    // Rows of three numbers are weighted edges, even if each weight is also a node.
    let could_be_weighted = widest == 3 && narrowest >= 2 && rows.is_numeric(2);
    let could_have_times = widest == 4 && narrowest == 4 && rows.is_numeric(2);
    let is_closed = listed().all(|cell| heads.contains(cell.text));
    is_closed && (!(could_be_weighted || could_have_times) || is_symmetric(rows))
}

/// Whether every node that a row lists has a row that lists the first in turn.
fn is_symmetric(rows: Rows) -> bool {
    let pairs = rows.0.iter().flat_map(|row| {
        let listed = row.cells.iter().skip(1);
        listed.map(|cell| (row.cells[0].text, cell.text))
    });
    let all: std::collections::HashSet<_> = pairs.clone().collect();
    all.len() == pairs.count()
        && all
            .iter()
            .all(|&(from, to)| from != to && all.contains(&(to, from)))
}

/// Refuses further columns that are more likely parts of names, or more edges.
pub fn check_shape(top: &Top, layout: &Layout) -> Result<(), TextError> {
    let rows = Rows(&top.rows);
    let named_width = top
        .header
        .as_ref()
        .map_or(0, |header| header.row.cells.len());
    let ignored = layout.ignored_columns(rows);
    let further = ignored
        .into_iter()
        .filter(|&column| column >= named_width.max(layout.ends[1]));
    let [sources, targets] = layout.ends.map(|column| rows.names([column]));
    for column in further {
        let is_node = |cell: &Cell| sources.contains(cell.text) || targets.contains(cell.text);
        // A label such as `red` is no node, and follows two names of which some come again.
        let may_be_cut = layout.separator == Separator::Spaces && sources.is_disjoint(&targets);
        let is_suspect = |cell: &&Cell| {
            let is_in_one_row = rows.0.len() <= 2 && column > 4;
            is_in_one_row || (cell.is_word() && (is_node(cell) || may_be_cut))
        };
        let mut suspects = rows
            .0
            .iter()
            .filter_map(|row| Some((row, row.cell(column).filter(is_suspect)?)));
        if let Some((row, cell)) = suspects.next() {
            let shown = excerpt(cell.text);
            let advice = layout.advice(Nodes::Names);
            let message = format!(
                "an edge has two nodes, but '{shown}' follows them{advice}. \
                 To ignore the further columns, use --form edges"
            );
            return Err(row.line.error(cell.text, message));
        }
    }
    Ok(())
}
