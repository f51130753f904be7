//! The text of a node's neighbours.

use breadth_text::offset_in;

use crate::read::line::{Cell, Separator};

/// What people write for a list without neighbours.
const EMPTY_LISTS: [&str; 8] = ["-", "∅", "()", "set()", "none", "null", "nullptr", "(none)"];

/// What stands between the items where a linked list is printed.
pub const LINK: &str = "->";

/// `list` without the brackets around it, or the `-> NULL` at its end.
pub fn unwrapped(list: &str) -> &str {
    let list = list.trim_end_matches([' ', ',', ';']);
    let (before, last) = list.rsplit_once(LINK).unwrap_or((&list[..0], list));
    if EMPTY_LISTS
        .iter()
        .any(|empty| last.trim().eq_ignore_ascii_case(empty))
    {
        return before.trim_end();
    }
    let inside = |open, close| list.strip_prefix(open)?.strip_suffix(close);
    let tuple = || inside('(', ')').filter(|inside| !inside.contains('('));
    inside('[', ']')
        .or_else(|| inside('{', '}'))
        .or_else(tuple)
        .unwrap_or(list)
}

/// What stands between the spaces and signs of `list`.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    let is_sign = |found: char| found.is_whitespace() || "()[]{},;:=\"'".contains(found);
    let words = list
        .split(is_sign)
        .map(|word| word.trim_start_matches(LINK));
    words.filter(|word| !word.is_empty())
}

/// `list` without the -1 that ends it, if one does.
pub fn before_end_mark(list: &str) -> Option<&str> {
    let before = list.strip_suffix("-1")?;
    let is_apart = before.is_empty() || before.ends_with([' ', '\t', ',', ';', '>']);
    is_apart.then(|| before.trim_end())
}

/// The end of `edge` that is not `node`, where a list has whole edges: `0->1`, or `0-1` at both.
pub fn other_end<'a>(node: &str, edge: &'a str) -> Option<&'a str> {
    let after_node = edge
        .strip_prefix(node)
        .and_then(|rest| rest.strip_prefix(LINK).or_else(|| rest.strip_prefix('-')));
    let end = after_node.or_else(|| edge.strip_suffix(node)?.strip_suffix('-'))?;
    (!end.is_empty() && !end.contains(LINK)).then_some(end)
}

/// Whether `lists` are like `2,5 3,7`. One such pair a list could as well be two neighbours.
pub fn are_pairs(lists: &[&str]) -> bool {
    let is_pair = |item: Cell| {
        let parts = item.text.split_once(',');
        parts.is_some_and(|(_, weight)| !weight.contains(',') && Cell::bare(weight).is_number())
    };
    let items = |list| Separator::Spaces.split(list);
    lists.iter().all(|list| items(list).all(is_pair))
        && lists.iter().any(|list| items(list).nth(1).is_some())
}

/// Whether every name in `list` has a number after it.
pub fn is_weighted(list: &str) -> bool {
    weighted_names(list).all(|item| item.is_some())
}

/// The names and weights of `b(5), c(3)`, `b:5 c:3`, `(b, 5), (c, 3)`, `b [weight=5]` or `b 5`. An
/// item is `None` if its name has no weight.
pub fn weighted_names(list: &str) -> impl Iterator<Item = Option<(&str, &str)>> {
    let mut words = words(list);
    std::iter::from_fn(move || {
        let first = words.next()?;
        let start = offset_in(list, first);
        let mut end = start + first.len();
        for word in words.by_ref() {
            let gap = &list[end..offset_in(list, word)];
            if Cell::bare(word).is_number() {
                return Some(Some((&list[start..end], word)));
            } else if gap == " " || gap == "'" {
                end += gap.len() + word.len();
            } else if word != "weight" {
                break;
            }
        }
        Some(None)
    })
}
