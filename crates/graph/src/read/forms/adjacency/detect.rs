//! Telling a mark from a colon, a dash or an arrow that is part of a name.
//!
//! Most lines must have the mark where one can stand. If it is not set off by spaces, the lines
//! must also make a graph when they are parted at it.

use std::collections::HashSet;

use super::list::{are_pairs, is_weighted, words};
use super::mark::{Mark, colon_in};
use crate::read::Form;
use crate::read::line::{Cell, Line, Separator, masked};

/// So many lines have a vote.
const VOTERS: usize = 400;

/// Longer ones come before those that they contain.
const ARROWS: [&str; 10] = [
    "<-->", "<->", "<=>", "↔", "-->", "->", "==>", "=>", "→", "<-",
];
const DASHES: [&str; 8] = ["---", "--", " - ", " — ", " – ", "—", "–", "-"];
const HYPHENS: [&str; 3] = ["—", "–", "-"];

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The mark that most of `lines` have, if `form` allows one.
pub fn mark_of(lines: &[Line], form: Option<Form>) -> Option<Mark> {
    let lines = &lines[..lines.len().min(VOTERS)];
    let texts: Vec<String> = lines.iter().map(|line| masked(line.text)).collect();
    let is_dash = |dash: &&'static str| {
        is_usual(&texts, |text| has_dash(text, dash))
            && (!HYPHENS.contains(dash) || hyphens_join_nodes(lines, dash))
    };
    let is_arrow = |arrow: &&'static str| is_usual(&texts, |text| has_arrow(text, arrow));
    let arrow = ARROWS.into_iter().find(is_arrow);
    let arrow = arrow.or_else(|| DASHES.into_iter().find(is_dash));
    let arrow = arrow.map(Mark::Arrow);
    let colon = is_usual(&texts, has_colon).then_some(Mark::Colon);
    let pairs =
        || Some(Mark::SecondCell(Separator::Spaces)).filter(|&mark| have_pairs(lines, mark));
    match form {
        None => arrow
            .or(colon.filter(|_| colons_join_nodes(lines)))
            .or_else(pairs),
        Some(Form::Adjacency) => arrow.or(colon).or_else(pairs),
        Some(Form::Edges) => arrow,
        Some(_) => None,
    }
}

fn is_usual(texts: &[String], test: impl Fn(&str) -> bool) -> bool {
    let is_most =
        |texts: &[String]| texts.iter().filter(|text| test(text)).count() * 2 > texts.len();
    // Titles have no mark, so the lower half may decide alone.
    let lower = &texts[texts.len() / 2..];
    is_most(texts) || (lower.len() > 1 && is_most(lower))
}

/// The node and the list, unless `mark` is missing or is in a later cell of a table.
fn parts(text: &str, mark: Mark) -> Option<(&str, &str)> {
    let (node, list) = mark.split(text)?;
    let is_first_cell = !node.text.contains(DELIMITERS) && !node.text.contains('{');
    (is_first_cell && !node.is_empty()).then(|| (node.text, list.trim_end_matches(DELIMITERS)))
}

fn has_arrow(text: &str, arrow: &'static str) -> bool {
    let has_colon =
        |node: &str| node.contains(": ") || (node.ends_with(':') && !node.ends_with("::"));
    parts(text, Mark::Arrow(arrow)).is_some_and(|(node, _)| !has_colon(node))
}

/// A dash joins just two nodes, so `Paris - CDG,Oslo` and `Jean-Luc Bo` have none.
fn has_dash(text: &str, dash: &'static str) -> bool {
    let Some((node, list)) = parts(text, Mark::Arrow(dash)) else {
        return false;
    };
    if node.contains(':') || list.contains(dash) {
        return false;
    }
    let is_set_off = text.contains(&format!(" {} ", dash.trim()));
    let has_more_cells = list.contains(DELIMITERS) || (!is_set_off && list.contains(' '));
    (is_set_off || !node.contains(' ')) && (!has_more_cells || is_weighted(list))
}

fn has_colon(text: &str) -> bool {
    let Some(((node, list), colon)) = parts(text, Mark::Colon).zip(colon_in(text)) else {
        return false;
    };
    match text.as_bytes()[colon..] {
        // IPv6 addresses, URLs and paths.
        [b':', b':' | b'/' | b'\\', ..] => false,
        _ if node.ends_with(':') => false,
        // Two names such as `Talk: Oslo`.
        _ if list.contains(": ") && !is_weighted(list) => false,
        [b':'] | [b':', b' ' | b'\t', ..] => true,
        // Two times, or a table whose second name has a colon.
        [b':', ..] => !list.contains(':') && !node.contains(' '),
        _ => true,
    }
}

/// The nodes and lists of the `lines` that have `mark`.
fn entries<'a>(lines: &[Line<'a>], mark: Mark) -> (Vec<&'a str>, Vec<&'a str>) {
    let entries = lines.iter().filter_map(|line| mark.split(line.text));
    entries.map(|(node, list)| (node.text, list)).unzip()
}

/// `1 2,5 3,7` has neighbours with weights, but `0,0 0,1 2,5` is an edge of a grid.
fn have_pairs(lines: &[Line], mark: Mark) -> bool {
    let (nodes, lists) = entries(lines, mark);
    let mut listed = lists
        .iter()
        .flat_map(|list| words(list).step_by(2).take(VOTERS));
    are_pairs(&lists)
        && !nodes.iter().any(|node| node.contains(','))
        && listed.any(|name| nodes.contains(&name) || Cell::bare(name).is_number())
}

/// `a:b c` above `b:c` are lists, but `user:1 book` above `user:2 book` are edges.
fn colons_join_nodes(lines: &[Line]) -> bool {
    let (nodes, lists) = entries(lines, Mark::Colon);
    // `a b: 5` is an edge with its weight.
    let has_two_words = |node: &&str| node.split(' ').count() == 2;
    if nodes.iter().all(has_two_words) && lists.iter().all(|list| Cell::bare(list).is_number()) {
        let is_numbered = |node: &&str| node.ends_with(|last: char| last.is_ascii_digit());
        let first_word = |node: &&str| node.split(' ').next().map(String::from);
        let first_words: HashSet<_> = nodes.iter().map(first_word).collect();
        return first_words.len() == 1 && nodes.len() > 1 && nodes.iter().all(is_numbered);
    }
    let is_set_off = |line: &Line| {
        let mut signs = [": ", ":\t", ":[", "："].into_iter();
        line.text.ends_with(':') || signs.any(|sign| line.text.contains(sign))
    };
    let are_single = lists.iter().all(|list| words(list).nth(1).is_none());
    let different: HashSet<&str> = nodes.iter().copied().collect();
    let mut listed = lists.iter().flat_map(|list| words(list).take(VOTERS));
    let are_lists = different.len() == nodes.len() && listed.any(|word| different.contains(word));
    lines.iter().any(is_set_off) || are_single || are_lists
}

/// `a-b 5` above `b-c 5` are weighted edges, but `gate-1 5` above `gate-2 5` are not.
fn hyphens_join_nodes(lines: &[Line], hyphen: &'static str) -> bool {
    let (nodes, lists) = entries(lines, Mark::Arrow(hyphen));
    let are_single = lists.iter().all(|list| words(list).nth(1).is_none());
    let mut targets = lists.iter().filter_map(|list| words(list).next());
    are_single || targets.any(|target| nodes.contains(&target))
}
