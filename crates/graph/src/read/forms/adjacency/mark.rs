//! What stands between a node and its neighbours.

use crate::Direction;
use crate::read::line::{Cell, Separator};

/// What may stand around a mark.
const PADDING: [char; 4] = [' ', '\t', ',', ';'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Colon,
    /// An arrow or a dash.
    Arrow(&'static str),
    /// The node is the first cell, and each further cell is a neighbour.
    Cells(Separator),
    /// The node is the first cell, and the second is the whole list.
    SecondCell(Separator),
}

impl Mark {
    /// The node of a line, and the text of its neighbours.
    pub fn split(self, text: &str) -> Option<(Cell<'_>, &str)> {
        let text = text.trim_ascii_start();
        let (head, list) = match self {
            Self::Cells(separator) => return separator.split_first(text),
            Self::SecondCell(separator) => {
                let (node, list) = separator.split_first(text)?;
                let list = list.trim_ascii_start();
                let quoted = Separator::NONE.split(list).next().filter(Cell::is_quoted);
                return Some((node, quoted.map_or(list, |cell| cell.text)));
            }
            Self::Arrow(arrow) => {
                let start = quoted_len(text);
                let (head, rest) = text.split_at(start + text[start..].find(arrow)?);
                (head, &rest[arrow.len()..])
            }
            Self::Colon => {
                let (head, rest) = text.split_at(colon_in(text)?);
                (head, rest.trim_start_matches([':', '：']))
            }
        };
        let head = head.trim_end_matches(PADDING);
        let node = Separator::NONE.split(head).next();
        let list = list.trim_start_matches(PADDING);
        Some((node.unwrap_or(Cell::bare(head)), list))
    }

    pub fn direction(self) -> Direction {
        match self {
            // A dash has no head, and `<->` has two.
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
}

/// The length of the text in quotes that `text` begins with, or 0.
fn quoted_len(text: &str) -> usize {
    let closing = text.strip_prefix('"').and_then(|inside| inside.find('"'));
    closing.map_or(0, |at| at + 2)
}

/// Where the colon after the node is. One before a space is preferred, since a name may have
/// others.
pub fn colon_in(text: &str) -> Option<usize> {
    let start = quoted_len(text);
    let colons = text[start..].match_indices([':', '：']);
    let mut places = colons.map(|(at, _)| start + at);
    let is_spaced =
        |&at: &usize| matches!(text.as_bytes()[at..], [b':'] | [b':', b' ' | b'\t', ..]);
    places.clone().find(is_spaced).or_else(|| places.next())
}
