//! What may stand above the first pair.

use breadth_text::{excerpt, is_title, skipped_title, whole_number};

use super::names::{MAX_WORDS, SEPARATORS, readings};
use crate::Graph;
use crate::read::line::{Cell, Line, Separator};
use crate::read::table::{are_column_names, has_title_word, is_node_word, named_ends};

/// A line that is skipped.
pub struct Skipped {
    pub note: String,
    /// The columns of the start and the goal, if it is a header with other columns too.
    pub columns: Option<[usize; 2]>,
}

/// `Some` if `line`, which is no pair of `graph`, is a count, a header or a title.
pub fn skip(graph: &Graph, line: &Line) -> Option<Skipped> {
    let number = line.number;
    let text = line.text.trim().trim_end_matches([',', ';']);
    let shown = excerpt(text);
    let cells: Vec<Cell> = Separator::of(&[*line])
        .split(line.text)
        .take(MAX_WORDS)
        .collect();
    let header = columns_of_header(&cells);
    let note = if whole_number(text.trim_matches('"')).is_some() {
        format!("skipped line {number} as the number of pairs: {shown}")
    } else if header.is_some() {
        format!("skipped line {number} as a header: {shown}")
    } else if is_title_in(graph, text) {
        skipped_title(number, text)
    } else {
        return None;
    };
    let columns = header.filter(|&columns| columns != [0, 1] || cells.len() > 2);
    Some(Skipped { note, columns })
}

fn columns_of_header(cells: &[Cell]) -> Option<[usize; 2]> {
    if let Some((columns, true)) = named_ends(cells) {
        return Some(columns);
    }
    // pandas and R leave the column of their row labels without a name.
    if let [labels, start, goal] = cells
        && labels.is_empty()
        && start.is_word()
        && goal.is_word()
    {
        return Some([1, 2]);
    }
    let is_plain = |cell: &Cell| is_node_word(cell.text) || cell.text.len() == 1;
    let are_names =
        |pair: &[Cell]| are_column_names(pair[0].text, pair[1].text) && pair.iter().all(is_plain);
    let first = cells.windows(2).position(are_names)?;
    Some([first, first + 1])
}

/// Whether `text` has words, and cannot be two mistyped names of `graph`.
fn is_title_in(graph: &Graph, text: &str) -> bool {
    let is_node = |cell: Cell| !cell.is_number() && graph.find(cell.text).is_some();
    let has_node = |separator: Separator| separator.split(text).take(MAX_WORDS).any(is_node);
    if !is_title(text, |found| found.is_ascii_digit()) || SEPARATORS.into_iter().any(has_node) {
        return false;
    }
    let Some(first_reading) = readings(text, None).next() else {
        return true;
    };
    let are_all_numbered = graph.names.texts.len() == 0;
    let has_number = first_reading.iter().any(Cell::is_number);
    (are_all_numbered && !has_number) || has_title_word(text) || text.ends_with(':')
}
