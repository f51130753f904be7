//! What a sample shows about its lists: `b 5` may be two neighbours, one name or a name and a
//! weight.

use std::collections::HashSet;

use breadth_text::excerpt;

use super::list::{self, LINK, are_pairs, before_end_mark, other_end, unwrapped, weighted_names};
use super::mark::Mark;
use crate::Direction;
use crate::read::line::{Cell, Line, Separator, masked};

/// So many items of each list are looked at.
const MAX_ITEMS: usize = 1000;

/// The nodes and the lists of a sample.
pub struct Entries<'a> {
    mark: Mark,
    nodes: Vec<Cell<'a>>,
    /// The different `nodes`.
    names: HashSet<&'a str>,
    pub lists: Vec<&'a str>,
    /// What parts the items, other than spaces.
    pub separator: Separator,
    /// What has been taken from the start of each node.
    pub prefix: &'a str,
    /// Whether a -1 has been taken from the end of the lists.
    pub has_end_mark: bool,
}

impl<'a> Entries<'a> {
    pub fn of(lines: &[Line<'a>], mark: Mark) -> Self {
        let entries = lines.iter().filter_map(|line| mark.split(line.text));
        let entries = entries.map(|(node, list)| (node, unwrapped(list)));
        let (mut nodes, mut lists): (Vec<Cell>, Vec<&str>) = entries.unzip();
        let has_end_mark = have_end_mark(&nodes, &lists, mark);
        if has_end_mark {
            for list in &mut lists {
                *list = before_end_mark(list).unwrap_or(list);
            }
        }
        let prefix = prefix_of(&nodes, &lists);
        for node in &mut nodes {
            node.text = &node.text[prefix.len()..];
        }
        Self {
            mark,
            names: nodes.iter().map(|node| node.text).collect(),
            nodes,
            separator: separator_of(&lists),
            lists,
            prefix,
            has_end_mark,
        }
    }

    /// Whether the lists have whole edges and perhaps their weights, as in `0: 0->1 0.5`.
    pub fn have_whole_edges(&self) -> bool {
        let entries = self.nodes.iter().zip(&self.lists);
        let are_edges = entries.flat_map(|(node, list)| {
            let words = list::words(list).take(MAX_ITEMS).enumerate();
            let names =
                words.filter(|&(index, word)| index % 2 == 0 || !Cell::bare(word).is_number());
            // `a: a-1 a-2` lists names, so the other end must be a node or follow an arrow.
            names.map(|(_, name)| {
                other_end(node.text, name)
                    .is_some_and(|end| name.contains(LINK) || self.names.contains(end))
            })
        });
        let mut are_edges = are_edges.peekable();
        self.mark == Mark::Colon && are_edges.peek().is_some() && are_edges.all(|is_edge| is_edge)
    }

    /// Takes arrows for what parts the items, and says whether there are any.
    pub fn split_at_links(&mut self) -> bool {
        let has_links =
            self.mark == Mark::Colon && self.lists.iter().any(|list| list.contains(LINK));
        if has_links {
            let pieces = self
                .lists
                .iter()
                .flat_map(|list| list.split(LINK).take(MAX_ITEMS));
            self.lists = pieces.map(str::trim).collect();
        }
        has_links
    }

    fn items(&self) -> impl Iterator<Item = Cell<'a>> {
        let lists = self.lists.iter();
        lists.flat_map(|list| self.separator.split(list).take(MAX_ITEMS))
    }

    /// Whether every name has a number after it that is no part of it, and no other neighbour.
    pub fn have_weights(&self, notes: &mut Vec<String>) -> bool {
        if are_pairs(&self.lists) {
            notes.push("took each pair with a comma for a neighbour and its weight".into());
            return true;
        }
        let items = self
            .lists
            .iter()
            .flat_map(|list| weighted_names(list).take(MAX_ITEMS));
        let Some(items) = items.collect::<Option<Vec<_>>>() else {
            return false;
        };
        let is_node = |item: Cell| self.names.contains(item.text) && !item.is_number();
        if items.is_empty() || self.items().any(is_node) {
            return false;
        }
        let has_signs = |list: &&str| list.is_empty() || list.contains(['(', '[', ':', '=']);
        if self.lists.iter().all(has_signs) {
            return true;
        }
        if items.iter().any(|(name, _)| Cell::bare(name).is_number()) {
            return self.are_weighted_edges(&items, notes);
        }
        let ends_in_number = |node: &Cell| words_of(node).skip(1).any(|word| word.is_number());
        let is_listed_node = |(_, number): &(&str, &str)| self.names.contains(number);
        !self.nodes.iter().any(ends_in_number) && !items.iter().any(is_listed_node)
    }

    /// `1 -> 2 5` has a weight only if the lines are edges, of which a node may have several.
    fn are_weighted_edges(&self, items: &[(&str, &str)], notes: &mut Vec<String>) -> bool {
        let has_one_item_each = self
            .lists
            .iter()
            .all(|list| weighted_names(list).count() == 1);
        if !matches!(self.mark, Mark::Arrow(_)) || !has_one_item_each {
            return false;
        }
        let is_fraction = |(_, number): &(&str, &str)| Cell::bare(number).whole_number().is_none();
        let has_weights = self.names.len() < self.nodes.len()
            || self.mark.direction() == Direction::Undirected
            || items.iter().any(is_fraction);
        let what = if has_weights {
            "a weight"
        } else {
            "one more neighbour"
        };
        notes.push(format!("took the last number of each line for {what}"));
        has_weights
    }

    /// Whether `b c` is two neighbours. The other names show it, or else the mark and the
    /// separator.
    pub fn split_at_spaces(&self, notes: &mut Vec<String>) -> bool {
        let (phrases, single): (Vec<Cell>, Vec<Cell>) = self.items().partition(is_phrase);
        let mut known = self.names.clone();
        known.extend(single.iter().map(|item| item.text));
        let is_known = |word: Cell| known.contains(word.text) || word.is_quoted();
        let is_several = |phrase: &&Cell| {
            let are_numbers = words_of(phrase).all(|word| word.is_number());
            !known.contains(phrase.text) && (are_numbers || words_of(phrase).any(is_known))
        };
        let several = phrases.iter().find(is_several);

        let nodes_have_spaces = self.nodes.iter().any(is_phrase);
        if self.separator != Separator::NONE {
            // `York` may be a node beside `New York`, so every word must be known.
            let mut words = phrases.iter().flat_map(words_of);
            let are_known = words.all(|word| word.is_number() || is_known(word));
            return !nodes_have_spaces && !phrases.is_empty() && are_known;
        }
        let is_arrow = matches!(self.mark, Mark::Arrow(_));
        let Some(phrase) = several else {
            return !nodes_have_spaces && (!is_arrow || phrases.is_empty());
        };
        // A node has one list, but may have many arrows.
        let are_edges = is_arrow && self.names.len() < self.nodes.len();
        let has_quotes = words_of(phrase).any(|word| word.is_quoted());
        if has_quotes || !(nodes_have_spaces || are_edges) {
            return true;
        }
        let shown = excerpt(phrase.text);
        notes.push(format!(
            "took '{shown}' for one name. If it is several, part them by commas"
        ));
        false
    }
}

fn words_of<'a>(cell: &Cell<'a>) -> impl Iterator<Item = Cell<'a>> + use<'a> {
    Separator::Spaces.split(cell.text).take(MAX_ITEMS)
}

/// Whether `cell` has several words, and no quotes that make them one name.
fn is_phrase(cell: &Cell) -> bool {
    !cell.is_quoted() && words_of(cell).nth(1).is_some()
}

/// Whether -1 ends every list or stands for an empty one, and is no node among other negative ones.
fn have_end_mark(nodes: &[Cell], lists: &[&str], mark: Mark) -> bool {
    let before_mark = |list| before_end_mark(list).unwrap_or(list);
    let listed = lists
        .iter()
        .flat_map(|list| list::words(before_mark(list)).take(MAX_ITEMS));
    let mut names = nodes.iter().map(|node| node.text).chain(listed);
    // After an arrow, the last number may be a weight.
    let ends_all =
        !matches!(mark, Mark::Arrow(_)) && lists.iter().all(|list| before_end_mark(list).is_some());
    (ends_all || lists.contains(&"-1")) && !names.any(|name| name.starts_with('-'))
}

fn separator_of(lists: &[&str]) -> Separator {
    let lists: Vec<String> = lists.iter().map(|list| masked(list)).collect();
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

/// The words that all `nodes` begin with, if the `lists` name them without those.
fn prefix_of<'a>(nodes: &[Cell<'a>], lists: &[&str]) -> &'a str {
    let first = nodes.first().map_or("", |node| node.text);
    let prefix = first.rfind(' ').map_or("", |space| &first[..=space]);
    let names = nodes.iter().map(|node| node.text.strip_prefix(prefix));
    let Some(names) = names.collect::<Option<HashSet<&str>>>() else {
        return "";
    };
    let mut listed = lists
        .iter()
        .flat_map(|list| list::words(list).take(MAX_ITEMS));
    let is_in_lists = lists.iter().any(|list| list.contains(prefix));
    if !is_in_lists && listed.any(|word| names.contains(word)) {
        prefix
    } else {
        ""
    }
}
