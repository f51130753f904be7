//! Lines that look like lists, but have more on them than nodes.

use breadth_text::{TextError, excerpt};

use super::Lists;
use super::list::{weighted_names, words};
use super::mark::Mark;
use crate::read::Form;
use crate::read::line::{Cell, Line, masked};
use crate::read::table::{SampleEdge, check_trimmings};

/// What joins the two nodes of an edge, and is hardly part of a name.
const JOINS: [&str; 6] = ["->", "→", "--", " - ", " – ", " — "];
/// What arrows and other signs between names are made of.
const SIGNS: &str = "-=>→⇒:|";

/// So many lines are looked at, and so many words of each.
const MAX_LINES: usize = 200;
const MAX_WORDS: usize = 200;

/// A line, its node and its list.
type Entry<'a> = (Line<'a>, Cell<'a>, &'a str);

/// Refuses or notes the `lines` of a sample if `lists` would misread their names. Nothing is
/// refused if the user has named the `form`.
pub fn check(
    lists: &Lists,
    lines: &[Line],
    form: Option<Form>,
    notes: &mut Vec<String>,
) -> Result<(), TextError> {
    let entries = entries(lists, lines);
    if form.is_none() {
        if lists.mark == Mark::Colon && !lists.style.has_whole_edges {
            refuse_labelled_edges(&entries)?;
        }
        check_trimmings(edges(lists, &entries), notes)?;
    }
    notes.extend(note_on_signs(lists, &entries));
    Ok(())
}

/// A note on a neighbour without a list that is only a sign, as in `1: 2 => 3` or `a -> b : uses`.
fn note_on_signs(lists: &Lists, entries: &[Entry]) -> Option<String> {
    let is_sign = |name: Cell| {
        let has_list = || entries.iter().any(|(_, node, _)| node.text == name.text);
        !name.is_quoted() && name.text.chars().all(|found| SIGNS.contains(found)) && !has_list()
    };
    let edge = edges(lists, entries).find(|edge| is_sign(edge.ends[1]))?;
    Some(format!(
        "took '{}' on line {} for a node. If it is none, write only names in the lists",
        excerpt(edge.ends[1].text),
        edge.line.number
    ))
}

fn entries<'a>(lists: &Lists, lines: &[Line<'a>]) -> Vec<Entry<'a>> {
    let entry = |line: &Line<'a>| {
        let (node, list) = lists.split(line).ok()?;
        Some((*line, node, list))
    };
    lines.iter().take(MAX_LINES).filter_map(entry).collect()
}

fn edges<'a>(lists: &Lists, entries: &[Entry<'a>]) -> impl Iterator<Item = SampleEdge<'a>> {
    entries.iter().flat_map(move |&(line, node, list)| {
        let names: Vec<Cell> = if lists.style.has_weights {
            let items = weighted_names(list).take(MAX_WORDS).flatten();
            items.map(|(name, _)| Cell::bare(name)).collect()
        } else {
            lists.style.names(list).take(MAX_WORDS).collect()
        };
        names.into_iter().map(move |mut name| {
            name.text = lists.style.neighbour(node.text, name.text);
            SampleEdge {
                line,
                ends: [node, name],
            }
        })
    })
}

/// `Edge 1: A - B`: every list is one edge, and what stands before the colons is in none of them.
fn refuse_labelled_edges(entries: &[Entry]) -> Result<(), TextError> {
    let is_edge = |list: &str| {
        let list = masked(list);
        JOINS
            .iter()
            .any(|join| list.matches(join).count() == 1 && !list.starts_with(join))
    };
    let is_node = |word: &str| entries.iter().any(|(_, node, _)| node.text == word);
    let are_labelled = entries
        .iter()
        .all(|(_, _, list)| is_edge(list) && !words(list).take(MAX_WORDS).any(is_node));
    // `Edge 1: A B`
    let are_called_edges = entries.iter().all(|(line, _, list)| {
        let first_word = line.text.split(|found: char| !found.is_alphabetic()).next();
        first_word.is_some_and(|word| word.eq_ignore_ascii_case("edge"))
            && !list.to_lowercase().contains("edge")
    });
    match entries {
        [(line, label, _), _, ..] if are_labelled || are_called_edges => {
            let message = format!(
                "'{}' seems to be the label of an edge, and no node. Remove the labels; if they \
                 are nodes, use --form adjacency",
                excerpt(label.text)
            );
            Err(line.error(label.text, message))
        }
        _ => Ok(()),
    }
}
