//! Splitting a line into cells, with quotes as in CSV.

use super::cell::{Cell, Quotes};

/// A bracket, or a quote other than `"`, encloses a cell only if it is closed within so many bytes.
const MAX_GROUP_BYTES: usize = 200;

/// What stands between the cells of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Any run of spaces and tabs.
    Spaces,
    /// A run with a tab or two spaces in it, as between columns that are lined up.
    Gaps,
    /// Each of these characters, so that a cell may be empty.
    Any(&'static [char]),
}

impl Separator {
    pub const TAB: Self = Self::Any(&['\t']);
    pub const COMMA: Self = Self::Any(&[',']);
    pub const SEMICOLON: Self = Self::Any(&[';']);
    pub const BAR: Self = Self::Any(&['|']);
    pub const WIDE_COMMA: Self = Self::Any(&[',', '，', '、']);
    pub const WIDE_SEMICOLON: Self = Self::Any(&[';', '；']);
    /// The whole text is one cell.
    pub const NONE: Self = Self::Any(&[]);

    /// The cells of `text`.
    pub fn split(self, text: &str) -> impl Iterator<Item = Cell<'_>> {
        let mut rest = text;
        std::iter::from_fn(move || {
            let (cell, after) = self.split_first(rest)?;
            rest = after;
            Some(cell)
        })
    }

    /// The first cell of `text`, and the text of the others.
    pub fn split_first(self, text: &str) -> Option<(Cell<'_>, &str)> {
        let text = self.trim_start(text);
        if text.is_empty() {
            return None;
        }
        let (cell, after) = self
            .enclosed_cell(text)
            .unwrap_or_else(|| self.bare_cell(text));
        Some((
            cell,
            self.after_separator(after).unwrap_or(&text[text.len()..]),
        ))
    }

    /// `text` from where its first cell begins.
    fn trim_start(self, text: &str) -> &str {
        match self {
            Self::Any(['\t']) => text.trim_start_matches(' '),
            Self::Any(_) => text.trim_ascii_start(),
            Self::Spaces | Self::Gaps => text.trim_start_matches([' ', '\t', ',', ';']),
        }
    }

    /// What follows the separator that `text` begins with.
    fn after_separator(self, text: &str) -> Option<&str> {
        match self {
            Self::Any(delimiters) => self.trim_start(text).strip_prefix(delimiters),
            Self::Spaces | Self::Gaps => {
                let text = text.trim_start_matches([',', ';']);
                (text.is_empty() || text.starts_with([' ', '\t'])).then_some(text)
            }
        }
    }

    /// Whether a cell can end where `rest` begins.
    fn ends_cell(self, rest: &str) -> bool {
        self.after_separator(rest).is_some() || rest.trim_ascii_start().is_empty()
    }

    fn bare_cell(self, text: &str) -> (Cell<'_>, &str) {
        let bytes = text.as_bytes();
        let end = match self {
            Self::Any(&[one]) => bytes.iter().position(|&byte| byte == one as u8),
            Self::Any(delimiters) => text.find(delimiters),
            Self::Spaces => bytes.iter().position(|byte| matches!(byte, b' ' | b'\t')),
            Self::Gaps => {
                (0..bytes.len()).find(|&at| matches!(bytes[at..], [b'\t', ..] | [b' ', b' ', ..]))
            }
        };
        let (cell, after) = text.split_at(end.unwrap_or(text.len()));
        match self {
            Self::Any(_) => (Cell::bare(cell), after),
            Self::Spaces | Self::Gaps => (Cell::bare(cell.trim_end_matches([',', ';'])), after),
        }
    }

    /// The cell in quotes or brackets that `text` begins with. Brackets are part of a name, as in
    /// the `(0, 1)` of a grid.
    fn enclosed_cell(self, text: &str) -> Option<(Cell<'_>, &str)> {
        let mut characters = text.chars();
        let closing = match characters.next()? {
            '"' => return self.csv_cell(characters.as_str()),
            '\'' => '\'',
            '“' => '”',
            '‘' => '’',
            _ => {
                let (group, after) = text.split_at(group_len(text)?);
                return self.ends_cell(after).then(|| (Cell::bare(group), after));
            }
        };
        let inside = characters.as_str();
        let near = &inside[..inside.floor_char_boundary(MAX_GROUP_BYTES)];
        near.match_indices(closing).find_map(|(at, quote)| {
            let after = &inside[at + quote.len()..];
            let cell = quoted(&inside[..at], Quotes::Closed);
            self.ends_cell(after).then_some((cell, after))
        })
    }

    /// The cell after an opening `"`, in which `""` is a quote. `None` if the quotes are only part
    /// of a name: `"Red" Adair`.
    fn csv_cell(self, inside: &str) -> Option<(Cell<'_>, &str)> {
        let mut searched = 0;
        while let Some(offset) = inside[searched..].find('"') {
            let at = searched + offset;
            let after = &inside[at + 1..];
            if !after.starts_with('"') {
                let cell = quoted(&inside[..at], Quotes::Closed);
                return self.ends_cell(after).then_some((cell, after));
            }
            searched = at + 2;
        }
        Some((quoted(inside, Quotes::Unclosed), ""))
    }
}

fn quoted(text: &str, quotes: Quotes) -> Cell<'_> {
    let text = text.trim_ascii();
    Cell { text, quotes }
}

/// The length of the `(…)` or `[…]` that `text` begins with.
pub(super) fn group_len(text: &str) -> Option<usize> {
    if !text.starts_with(['(', '[']) {
        return None;
    }
    let mut depth = 0;
    let last = text.bytes().take(MAX_GROUP_BYTES).position(|byte| {
        depth += i32::from(matches!(byte, b'(' | b'['));
        depth -= i32::from(matches!(byte, b')' | b']'));
        depth == 0
    });
    Some(last? + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_brackets_hold_a_cell_together() {
        for (separator, line, expected) in [
            (
                Separator::COMMA,
                r#" "a, b" , c d,,"#,
                &["a, b", "c d", ""][..],
            ),
            (
                Separator::COMMA,
                r#""Red" Adair,'s Gravenhage"#,
                &[r#""Red" Adair"#, "'s Gravenhage"],
            ),
            (Separator::SEMICOLON, "'O'Hare';“a;b”", &["O'Hare", "a;b"]),
            (Separator::TAB, "\ta b\t\tc", &["", "a b", "", "c"]),
            (
                Separator::Spaces,
                " (0, 1) \t\"a b\" c;",
                &["(0, 1)", "a b", "c"],
            ),
            (Separator::Gaps, "a b   c d\te", &["a b", "c d", "e"]),
        ] {
            let cells: Vec<&str> = separator.split(line).map(|cell| cell.text).collect();
            assert_eq!(cells, expected);
        }
    }
}
