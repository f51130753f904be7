//! How the lists of one file are written.

use super::entries::Entries;
use super::list::weighted_names;
use super::mark::Mark;
use crate::read::line::{Cell, Line, Separator};

#[derive(Clone, Debug)]
pub struct Style {
    /// What parts the items of a list.
    separator: Separator,
    /// Whether spaces part them as well.
    splits_at_spaces: bool,
    pub has_weights: bool,
    /// What stands before each node, but not before its neighbours: the `Node ` of `Node 1: 2 3`.
    pub prefix: String,
    /// Whether each line is just one edge.
    pub is_edge_list: bool,
}

impl Style {
    pub fn of(lines: &[Line], mark: Mark, notes: &mut Vec<String>) -> Self {
        let entries = Entries::of(lines, mark);
        let mut style = Self {
            separator: entries.separator,
            splits_at_spaces: false,
            has_weights: false,
            prefix: entries.prefix.into(),
            is_edge_list: false,
        };
        if let Mark::Cells(separator) = mark {
            return Self { separator, ..style };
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
        let items = self.separator.split(list).filter(|item| !item.is_empty());
        items.flat_map(|item| {
            let is_split = self.splits_at_spaces && !item.is_quoted();
            let words = Separator::Spaces.split(if is_split { item.text } else { "" });
            words.chain((!is_split).then_some(item))
        })
    }

    fn len_of(&self, list: &str) -> usize {
        if self.has_weights {
            weighted_names(list).count()
        } else {
            self.names(list).count()
        }
    }
}
