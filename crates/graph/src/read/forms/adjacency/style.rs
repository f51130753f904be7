//! How the lists of one file are written.

use std::collections::HashSet;

use breadth_text::excerpt;

use super::list::{unwrapped, weighted_names};
use super::mark::Mark;
use crate::read::line::{Cell, Line, Separator, masked};

/// So many items of each list are looked at.
const MAX_ITEMS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Style {
    /// What parts the items of a list.
    pub separator: Separator,
    /// Whether spaces part them as well.
    pub splits_at_spaces: bool,
    pub has_weights: bool,
    /// What stands before each node, but not before its neighbours: the `Node ` of `Node 1: 2 3`.
    pub prefix: String,
    /// Whether each line is just one edge.
    pub is_edge_list: bool,
}

/// The nodes and the lists of a sample.
struct Entries<'a> {
    nodes: Vec<Cell<'a>>,
    lists: Vec<&'a str>,
    names: HashSet<&'a str>,
}

impl Style {
    pub fn of(lines: &[Line], mark: Mark, notes: &mut Vec<String>) -> Self {
        let (mut nodes, lists): (Vec<Cell>, Vec<&str>) = lines
            .iter()
            .filter_map(|line| mark.split(line.text))
            .unzip();
        let prefix = prefix_of(&nodes, &lists);
        for node in &mut nodes {
            node.text = &node.text[prefix.len()..];
        }
        let entries = Entries {
            names: nodes.iter().map(|node| node.text).collect(),
            nodes,
            lists: lists.into_iter().map(unwrapped).collect(),
        };
        let mut style = Self {
            separator: entries.separator(),
            splits_at_spaces: false,
            has_weights: false,
            prefix: prefix.into(),
            is_edge_list: false,
        };
        if let Mark::Separator(separator) = mark {
            return Self { separator, ..style };
        }
        style.has_weights = entries.have_weights(mark, notes);
        style.splits_at_spaces =
            !style.has_weights && entries.split_at_spaces(mark, style.separator, notes);
        if style.splits_at_spaces && style.separator == Separator::NONE {
            style.separator = Separator::Spaces;
            style.splits_at_spaces = false;
        }
        let is_single = |list: &&str| match style.has_weights {
            true => weighted_names(list).count() == 1,
            false => style.names(list).count() == 1,
        };
        style.is_edge_list = mark != Mark::Colon && entries.lists.iter().all(is_single);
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
}

impl Entries<'_> {
    fn separator(&self) -> Separator {
        let lists: Vec<String> = self.lists.iter().map(|list| masked(list)).collect();
        let occurs = |signs: &[char]| lists.iter().any(|list| list.contains(signs));
        if occurs(&[';', '；']) {
            Separator::WIDE_SEMICOLON
        } else if occurs(&[',', '，', '、']) {
            Separator::WIDE_COMMA
        } else if occurs(&['\t']) {
            Separator::TAB
        } else {
            Separator::NONE
        }
    }

    /// Whether every name has a number after it that is no part of it, and no other neighbour.
    fn have_weights(&self, mark: Mark, notes: &mut Vec<String>) -> bool {
        let items = self
            .lists
            .iter()
            .flat_map(|list| weighted_names(list).take(MAX_ITEMS));
        let Some(items) = items
            .collect::<Option<Vec<_>>>()
            .filter(|items| !items.is_empty())
        else {
            return false;
        };
        let separator = self.separator();
        let mut cells = self
            .lists
            .iter()
            .flat_map(|list| separator.split(list).take(MAX_ITEMS));
        if cells.any(|cell| self.names.contains(cell.text) && cell.text.contains([' ', '(', ':'])) {
            return false;
        }
        let mut lists = self.lists.iter().filter(|list| !list.is_empty());
        if lists.all(|list| list.contains(['(', '[', ':', '='])) {
            return true;
        }
        // `1 -> 2 5` has a weight only if the lines are edges, of which a node may have several.
        let are_edges = mark != Mark::Colon && items.len() == self.lists.len();
        let is_undirected = mark.direction() == crate::Direction::Undirected;
        let has_foreign_number = items
            .iter()
            .any(|(_, weight)| Cell::bare(weight).whole_number().is_none());
        let has_numbered_nodes = items.iter().any(|(name, _)| Cell::bare(name).is_number());
        let nodes_come_again = self.names.len() < self.nodes.len();
        let has_weights = if has_numbered_nodes {
            are_edges && (nodes_come_again || is_undirected || has_foreign_number)
        } else {
            !self.nodes.iter().any(|node| {
                node.text.ends_with(|last: char| last.is_ascii_digit()) && node.text.contains(' ')
            }) && !items.iter().any(|(_, weight)| self.names.contains(weight))
        };
        if has_numbered_nodes && are_edges {
            let what = if has_weights {
                "a weight"
            } else {
                "one more neighbour"
            };
            notes.push(format!("took the last number of each line for {what}"));
        }
        has_weights
    }

    /// Whether `b c` is two neighbours. The other names show it, or else the mark and the separator.
    fn split_at_spaces(&self, mark: Mark, separator: Separator, notes: &mut Vec<String>) -> bool {
        let items = self
            .lists
            .iter()
            .flat_map(|list| separator.split(list).take(MAX_ITEMS));
        let has_words = |item: &Cell| Separator::Spaces.split(item.text).nth(1).is_some();
        let is_whole_quote = |item: &Cell| item.is_quoted();
        let (phrases, words): (Vec<Cell>, Vec<Cell>) =
            items.partition(|item| !is_whole_quote(item) && has_words(item));
        let mut known = self.names.clone();
        known.extend(words.iter().map(|word| word.text));
        let is_several = |phrase: &&Cell| {
            let words = || Separator::Spaces.split(phrase.text).take(MAX_ITEMS);
            let is_list =
                words().all(|word| word.is_number()) || words().any(|word| word.is_quoted());
            !known.contains(phrase.text)
                && (is_list || words().any(|word| known.contains(word.text)))
        };
        let several = phrases.iter().find(is_several);
        let nodes_have_spaces = self
            .nodes
            .iter()
            .any(|node| !node.is_quoted() && has_words(node));
        let are_quoted = phrases.iter().any(|phrase| phrase.text.contains('"'));
        let splits = if nodes_have_spaces {
            are_quoted && several.is_some()
        } else if separator == Separator::NONE {
            mark == Mark::Colon || several.is_some() || phrases.is_empty()
        } else {
            // `York` may be a node beside `New York`, so every word must be known.
            let is_known = |word: Cell| known.contains(word.text) || word.is_number();
            !phrases.is_empty()
                && phrases.iter().all(|phrase| {
                    Separator::Spaces
                        .split(phrase.text)
                        .take(MAX_ITEMS)
                        .all(is_known)
                })
        };
        if !splits
            && separator == Separator::NONE
            && let Some(phrase) = several
        {
            let shown = excerpt(phrase.text);
            notes.push(format!(
                "took '{shown}' for one name. If it is several, part them by commas"
            ));
        }
        splits
    }
}

/// The word and the space that all `nodes` begin with, if no list has that word.
fn prefix_of<'a>(nodes: &[Cell<'a>], lists: &[&str]) -> &'a str {
    let first = nodes.first().map_or("", |node| node.text);
    let prefix = first.rfind(' ').map_or("", |space| &first[..=space]);
    let is_shared = nodes.len() > 1
        && nodes
            .iter()
            .all(|node| node.text.starts_with(prefix) && !node.is_quoted());
    let numbers: HashSet<&str> = nodes
        .iter()
        .filter_map(|node| node.text.strip_prefix(prefix))
        .collect();
    let is_listed = |list: &&str| {
        list.split([' ', ',', '[', ']'])
            .any(|word| numbers.contains(word))
    };
    if is_shared && lists.iter().any(is_listed) && !lists.iter().any(|list| list.contains(prefix)) {
        prefix
    } else {
        ""
    }
}
