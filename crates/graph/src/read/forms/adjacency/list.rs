//! The text of a node's neighbours.

use breadth_text::offset_in;

use crate::read::line::Cell;

/// What people write for a list without neighbours.
const EMPTY_LISTS: [&str; 7] = ["-", "∅", "()", "set()", "none", "null", "(none)"];

/// `list` without the brackets around it.
pub fn unwrapped(list: &str) -> &str {
    let list = list.trim_end_matches([' ', ',', ';']);
    if EMPTY_LISTS
        .iter()
        .any(|empty| list.eq_ignore_ascii_case(empty))
    {
        return &list[..0];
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
    list.split(is_sign).filter(|word| !word.is_empty())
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
