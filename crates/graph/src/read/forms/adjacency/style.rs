//! How the lists of one file are written.

use super::entries::Entries;
use super::list::{LINK, is_weighted, other_end, weighted_names};
use super::mark::Mark;
use crate::read::line::{Cell, Line, Separator};

#[derive(Clone, Debug)]
pub struct Style {
    /// What parts the items of a list.
    separator: Separator,
    /// Whether spaces part them as well.
    splits_at_spaces: bool,
    /// Whether arrows do, as where a linked list is printed.
    splits_at_links: bool,
    /// Whether -1 ends a list.
    pub has_end_mark: bool,
    /// Whether each item repeats the node: `0: 0->1`.
    pub has_whole_edges: bool,
    /// Whether names are written as `(0, 1)`, so that a line with just that is one node.
    pub has_tuples: bool,
    pub has_weights: bool,
    /// What stands before each node, but not before its neighbours: the `Node ` of `Node 1: 2 3`.
    pub prefix: String,
    /// Whether each line is just one edge.
    pub is_edge_list: bool,
}

impl Style {
    pub fn of(lines: &[Line], mark: Mark, notes: &mut Vec<String>) -> Self {
        let mut entries = Entries::of(lines, mark);
        let mut style = Self {
            separator: entries.separator,
            splits_at_spaces: false,
            splits_at_links: false,
            has_end_mark: entries.has_end_mark,
            has_whole_edges: entries.have_whole_edges(),
            has_tuples: lines.iter().any(Line::has_tuples),
            has_weights: false,
            prefix: entries.prefix.into(),
            is_edge_list: false,
        };
        if style.has_end_mark {
            notes.push("took -1 for the end of a list, and not for a node".into());
        }
        if let Mark::Cells(separator) = mark {
            return Self { separator, ..style };
        }
        if style.has_whole_edges {
            style.has_weights = entries.lists.iter().all(|list| is_weighted(list));
            style.splits_at_spaces = true;
            return style;
        }
        style.splits_at_links = entries.split_at_links();
        if style.splits_at_links {
            notes
                .push("took the names between the arrows for neighbours of the line's node".into());
        }
        style.has_weights = entries.have_weights(notes);
        if !style.has_weights && entries.split_at_spaces(notes) {
            match style.separator {
                Separator::NONE => style.separator = Separator::Spaces,
                _ => style.splits_at_spaces = true,
            }
        }
        let is_single = |list: &&str| style.len_of(list) == 1;
        style.is_edge_list = matches!(mark, Mark::Arrow(_)) && entries.lists.iter().all(is_single);
        style
    }

    /// The names in a `list` without weights.
    pub fn names<'a>(&self, list: &'a str) -> impl Iterator<Item = Cell<'a>> {
        let max_pieces = if self.splits_at_links { usize::MAX } else { 1 };
        let pieces = list.splitn(max_pieces, LINK);
        let items = pieces.flat_map(|piece| self.separator.split(piece));
        let items = items.filter(|item| !item.is_empty());
        items.flat_map(|item| {
            let is_split = self.splits_at_spaces && !item.is_quoted();
            let words = Separator::Spaces.split(if is_split { item.text } else { "" });
            words.chain((!is_split).then_some(item))
        })
    }

    /// The neighbour that `item` in the list of `node` stands for.
    pub fn neighbour<'a>(&self, node: &str, item: &'a str) -> &'a str {
        let end = self.has_whole_edges.then(|| other_end(node, item));
        end.flatten().unwrap_or(item)
    }

    fn len_of(&self, list: &str) -> usize {
        if self.has_weights {
            weighted_names(list).count()
        } else {
            self.names(list).count()
        }
    }
}
