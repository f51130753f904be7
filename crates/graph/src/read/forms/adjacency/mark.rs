//! What stands between a node and its neighbours.

use std::collections::HashSet;

use super::list::weighted_names;
use crate::Direction;
use crate::read::Form;
use crate::read::line::{Cell, Line, Separator, masked};

/// So many lines have a vote.
const VOTERS: usize = 400;

/// Longer ones come before those that they contain.
const ARROWS: [&str; 16] = [
    "<-->", "<->", "<=>", "↔", "-->", "->", "==>", "=>", "→", "<-", "---", "--", " - ", "—", "–",
    "-",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Colon,
    /// An arrow or a dash.
    Arrow(&'static str),
    /// The node is just the first cell.
    Separator(Separator),
}

impl Mark {
    /// The mark that most of `lines` have.
    pub fn of(lines: &[Line], form: Option<Form>) -> Option<Self> {
        let lines = &lines[..lines.len().min(VOTERS)];
        let texts: Vec<String> = lines.iter().map(|line| masked(line.text)).collect();
        // Titles have no mark, so the lower half may decide alone.
        let lower = &texts[texts.len() / 2..];
        let is_usual = |mark: &Self| {
            let is_most = |texts: &[String]| {
                texts.iter().filter(|text| mark.is_in(text)).count() * 2 > texts.len()
            };
            is_most(&texts) || (is_most(lower) && lower.len() > 1)
        };
        let mut arrows = ARROWS.into_iter().map(Self::Arrow).filter(is_usual);
        let arrow = arrows.find(|arrow| arrow.joins_nodes(lines));
        let colon = Some(Self::Colon).filter(is_usual);
        match form {
            None => arrow.or(colon.filter(|colon| colon.joins_nodes(lines))),
            Some(Form::Adjacency) => arrow.or(colon),
            Some(Form::Edges) => arrow,
            Some(_) => None,
        }
    }

    /// The node of a line, and the text of its neighbours.
    pub fn split(self, text: &str) -> Option<(Cell<'_>, &str)> {
        let text = text.trim_ascii_start();
        let (head, list) = match self {
            Self::Separator(separator) => return separator.split_first(text),
            Self::Arrow(arrow) => {
                text.split_at(quoted_len(text) + text[quoted_len(text)..].find(arrow)?)
            }
            Self::Colon => text.split_at(colon_in(text)?),
        };
        let list = match self {
            Self::Arrow(arrow) => &list[arrow.len()..],
            _ => list.trim_start_matches([':', '：']),
        };
        let head = head.trim_end_matches([' ', '\t', ',', ';']);
        let node = Separator::NONE
            .split(head)
            .next()
            .unwrap_or(Cell::bare(head));
        Some((node, list.trim_start_matches([' ', '\t', ',', ';'])))
    }

    pub fn direction(self) -> Direction {
        match self {
            Self::Arrow(arrow) if arrow.contains('<') == arrow.contains(['>', '→']) => {
                Direction::Undirected
            }
            _ => Direction::Directed,
        }
    }

    /// Whether the edges run from the list to the node.
    pub fn is_reversed(self) -> bool {
        self == Self::Arrow("<-")
    }

    /// Whether this parts `text`, and is not inside a name of a table.
    fn is_in(self, text: &str) -> bool {
        let Some((node, list)) = self.split(text) else {
            return false;
        };
        let list = list.trim_end_matches([',', ';']);
        if node.is_empty() || node.text.contains([',', ';', '\t', '{']) {
            return false;
        }
        let is_set_off = |mark: &str| text.contains(&format!(" {} ", mark.trim()));
        let is_one_edge =
            || !list.contains([',', ';', '\t']) || weighted_names(list).all(|item| item.is_some());
        let is_tight_edge = || {
            !node.text.contains(' ')
                && (!list.contains(' ') || weighted_names(list).all(|item| item.is_some()))
        };
        match self {
            // IPv6 addresses, URLs, times, and two names such as `Talk: Oslo`.
            Self::Colon => {
                let after_node = &text[colon_in(text).unwrap_or(0)..];
                let has_more_colons =
                    list.contains(':') && weighted_names(list).any(|item| item.is_none());
                let is_tight = after_node.starts_with(':')
                    && !after_node[1..].starts_with([' ', '\t'])
                    && !list.is_empty();
                let is_in_name = after_node.starts_with("::")
                    || list.starts_with(['/', '\\'])
                    || node.text.ends_with(':');
                !(is_in_name
                    || list.contains(": ") && has_more_colons
                    || is_tight && (list.contains(':') || node.text.contains(' ')))
            }
            Self::Arrow(arrow) if arrow.contains(['<', '>', '→', '↔']) => {
                !node.text.contains(": ")
            }
            Self::Arrow(dash) => {
                !list.contains(dash)
                    && !node.text.contains(':')
                    && is_one_edge()
                    && (is_set_off(dash) || is_tight_edge())
            }
            Self::Separator(_) => true,
        }
    }

    /// Whether the lines make a graph when they are parted here. `user:1 book` and `gate-1 5` do not.
    fn joins_nodes(self, lines: &[Line]) -> bool {
        let parts: Vec<(Cell, &str)> = lines
            .iter()
            .filter_map(|line| self.split(line.text))
            .collect();
        let nodes: HashSet<&str> = parts.iter().map(|(node, _)| node.text).collect();
        let lists = || parts.iter().map(|&(_, list)| list);
        let words = lists().flat_map(|list| {
            list.split([' ', '\t', ',', ';', ':', '[', ']'])
                .take(VOTERS)
        });
        let lists_a_node = words.into_iter().any(|word| nodes.contains(word));
        match self {
            Self::Colon => {
                let is_spaced = |line: &Line| {
                    line.text.contains(": ")
                        || line.text.ends_with(':')
                        || line.text.contains(['：', '['])
                        || line.text.contains(":\t")
                };
                // `a b: 5` is an edge with its weight.
                let is_edge = |&(node, list): &(Cell, &str)| {
                    node.text.split(' ').count() == 2 && Cell::bare(list).is_number()
                };
                let are_single = lists().all(|list| !list.contains([' ', '\t', ',', ';']));
                let are_lists = nodes.len() == parts.len() && lists_a_node;
                (lines.iter().any(is_spaced) || are_single || are_lists)
                    && !parts.iter().all(is_edge)
            }
            Self::Arrow(" - " | "--" | "---") => true,
            Self::Arrow("-" | "–" | "—") => {
                let is_spaced =
                    |line: &Line| line.text.contains(" – ") || line.text.contains(" — ");
                let has_weights = lists().any(|list| list.contains([' ', '\t', ',', ';', ':']));
                let first_words =
                    lists().filter_map(|list| list.split([' ', '\t', ',', ';', ':']).next());
                !has_weights
                    || lines.iter().any(is_spaced)
                    || first_words.into_iter().any(|word| nodes.contains(word))
            }
            _ => true,
        }
    }
}

/// The length of the text in quotes that `text` begins with, or 0.
fn quoted_len(text: &str) -> usize {
    let closing = text.strip_prefix('"').and_then(|inside| inside.find('"'));
    closing.map_or(0, |at| at + 2)
}

/// Where the colon after the node is. One before a space is preferred, since a name may have others.
fn colon_in(text: &str) -> Option<usize> {
    let start = quoted_len(text);
    let mut colons = text[start..]
        .match_indices([':', '：'])
        .map(|(at, _)| start + at);
    let is_spaced =
        |&at: &usize| matches!(text.as_bytes()[at..], [b':'] | [b':', b' ' | b'\t', ..]);
    colons.clone().find(is_spaced).or_else(|| colons.next())
}
