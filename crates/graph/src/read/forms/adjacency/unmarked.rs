//! Tables whose rows are lists of neighbours, though nothing marks them as such.

use std::collections::HashSet;

use super::list;
use super::mark::Mark;
use crate::read::line::Separator;
use crate::read::table::{Row, Rows, Top};

/// How the rows of `top` are lists, if they are that beyond reasonable doubt.
pub fn mark_of_table(top: &Top, is_whole: bool) -> Option<Mark> {
    let rows = Rows(&top.rows);
    let nodes = rows.names([0]);
    if nodes.len() < rows.0.len() {
        None
    } else if have_lists_in_a_cell(top, &nodes) {
        Some(Mark::SecondCell(top.separator))
    } else if top.header.is_none() && are_lists(rows, &nodes, is_whole) {
        Some(Mark::Cells(top.separator))
    } else {
        None
    }
}

/// `a b c`, `b c` and `c`.
fn are_lists(rows: Rows, nodes: &HashSet<&str>, is_whole: bool) -> bool {
    let widths = || rows.0.iter().map(|row| row.cells.len());
    let narrowest = widths().min().unwrap_or(0);
    let widest = widths().max().unwrap_or(0);
    let mut listed = rows.0.iter().flat_map(|row| row.cells.iter().skip(1));
    if !is_whole {
        return widest > 4 && rows.are_ragged() && listed.all(|cell| cell.whole_number().is_some());
    }
    if widest < 3 || !listed.all(|cell| nodes.contains(cell.text)) {
        return false;
    }
    // Weights and times may be the numbers of nodes by chance.
    match (narrowest, widest) {
        _ if !rows.is_numeric(2) => true,
        (3, 3) => false,
        (2, 3) | (4, 4) => are_symmetric(rows),
        _ => true,
    }
}

/// Whether every node that a row lists has a row that lists the first in turn.
pub fn are_symmetric(rows: Rows) -> bool {
    let pairs = rows.0.iter().flat_map(|row| {
        let listed = row.cells.iter().skip(1);
        listed.map(|cell| (row.cells[0].text, cell.text))
    });
    let all: HashSet<_> = pairs.clone().collect();
    let is_returned = |&(from, to): &(&str, &str)| from != to && all.contains(&(to, from));
    all.len() == pairs.count() && all.iter().all(is_returned)
}

/// `a,"b,c"` or `a [b, c]`: no node has several words, but some second cell has several nodes.
fn have_lists_in_a_cell(top: &Top, nodes: &HashSet<&str>) -> bool {
    let rows = Rows(&top.rows);
    let is_one_word = |text: &str| list::words(text).next() == Some(text);
    if rows.0.iter().any(|row| row.cells.len() > 2) || !nodes.iter().all(|node| is_one_word(node)) {
        return false;
    }
    let header = top.header.as_ref().and_then(|header| header.row.cell(1));
    let is_named = header.is_some_and(|name| {
        let name = name.text.to_lowercase();
        name.starts_with("neighbo") && name.ends_with('s')
    });
    let has_list = |row: &Row| {
        let Some(cell) = row.cell(1) else {
            return false;
        };
        let are_nodes = list::words(cell.text).all(|word| nodes.contains(word));
        // Commas make a list likely enough that its nodes need not all have rows. The row's own
        // node proves nothing, as in `Texas` beside `Paris, Texas`.
        let is_other_node = |word: &str| word != row.cells[0].text && nodes.contains(word);
        let mut items = cell.text.split([',', ';']).map(str::trim);
        let has_node =
            items.clone().count() > 1 && items.clone().all(is_one_word) && items.any(is_other_node);
        let is_bracketed = cell.text.starts_with('[') && cell.text.ends_with(']');
        let is_parted = top.separator != Separator::Spaces || cell.text.contains(',');
        is_bracketed
            || has_node
            || (are_nodes && is_parted && list::words(cell.text).nth(1).is_some())
    };
    is_named || rows.0.iter().any(has_list)
}
