//! What stands above the first list.

use breadth_text::{is_title, skipped_title};

use super::list::words;
use super::mark::Mark;
use crate::read::forms::counted;
use crate::read::line::{Cell, Line};
use crate::read::table::{MAX_TOP_LINES, has_title_word, is_node_word, named_ends};

/// So many words of a title are looked at.
const MAX_WORDS: usize = 8;

/// `lines` from the first list on.
pub fn skip<'l, 'a>(lines: &'l [Line<'a>], mark: Mark, notes: &mut Vec<String>) -> &'l [Line<'a>] {
    let mut rest = lines;
    while let [line, below @ ..] = rest
        && !below.is_empty()
        && lines.len() - rest.len() < MAX_TOP_LINES
        && is_above_lists(line, below, mark)
    {
        notes.push(skipped_title(line.number, line.whole));
        rest = below;
    }
    rest
}

/// Whether `line` is a title, a header or the counts, and cannot be a mistyped list.
fn is_above_lists(line: &Line, below: &[Line], mark: Mark) -> bool {
    let comes_again = |name: &str| {
        below
            .iter()
            .any(|other| words(other.text).any(|word| word == name))
    };
    let is_listed = |name: &str| below.iter().any(|other| other.text.contains(name));
    let has_words = is_title(line.text, |found| found.is_ascii_digit());
    match mark.split(line.text) {
        // `Adjacency list:`
        Some((node, "")) => has_words && has_title_word(node.text) && !is_listed(node.text),
        // `from -> to`, or `Graph: cities` above a blank line.
        Some((node, list)) => {
            let names_ends = matches!(named_ends(&[node, Cell::bare(list)]), Some((_, true)));
            let is_header = match mark {
                Mark::Colon => {
                    is_node_word(node.text) && list.to_lowercase().starts_with("neighbo")
                }
                _ => names_ends,
            };
            let is_caption = has_title_word(node.text) && below[0].number > line.number + 1;
            (is_header || is_caption)
                && !is_listed(node.text)
                && !words(list).take(MAX_WORDS).any(comes_again)
        }
        None => {
            let cells = counted::words(line.text);
            let is_node = |cell: &Cell| {
                let mut entries = below.iter().filter_map(|other| mark.split(other.text));
                !cell.is_number() && entries.any(|(node, _)| node.text == cell.text)
            };
            let is_prose = has_words && (has_title_word(line.text) || !cells.iter().any(is_node));
            is_prose || are_counts(&cells)
        }
    }
}

/// Whether `cells` are `n` or `n m`. The list of node 0 or 1 that has lost its colon is not.
fn are_counts(cells: &[Cell]) -> bool {
    let numbers: Option<Vec<u64>> = cells.iter().map(Cell::whole_number).collect();
    matches!(numbers.as_deref(), Some(&[nodes] | &[nodes, _]) if nodes > 1)
}
