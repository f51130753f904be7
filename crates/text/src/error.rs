//! Errors that point at a line and a column.

use std::fmt;

/// How many characters of a long line are shown on each side of the place.
const CONTEXT: usize = 40;

/// What is wrong with some input, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// The cause.
    pub message: String,
    /// The line and the column, both from 1.
    pub position: Option<(usize, usize)>,
    /// The line's text before the place and from it on.
    shown: [String; 2],
}

impl TextError {
    /// An error about the input as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            position: None,
            shown: Default::default(),
        }
    }

    /// An error at the start of `part`, which is a slice of `text`.
    pub fn at(text: &str, part: &str, message: impl Into<String>) -> Self {
        let (before, after) = text.split_at(offset_in(text, part));
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let before = &before[line_start..];
        let column = before.chars().count() + 1;

        let hidden = column.saturating_sub(CONTEXT + 1);
        let mut shown_before = String::new();
        if hidden > 0 {
            shown_before.push('…');
        }
        shown_before.extend(before.chars().skip(hidden).map(printable));
        let shown_after = excerpt(after.lines().next().unwrap_or_default());
        let shown = [shown_before, shown_after];
        Self {
            message: message.into(),
            position: Some((line_number(text, part), column)),
            shown,
        }
    }

    /// An error just after the last character of `part` that is not white space.
    pub fn after(text: &str, part: &str, message: impl Into<String>) -> Self {
        Self::at(text, &part[part.trim_end().len()..], message)
    }

    /// An error about the whole of line `number`.
    pub fn on_line(number: usize, message: impl Into<String>) -> Self {
        Self {
            position: Some((number, 1)),
            ..Self::new(message)
        }
    }

    /// The same error, with one more sentence.
    pub fn followed_by(self, sentence: &str) -> Self {
        let stop = if self.message.ends_with('?') { "" } else { "." };
        Self {
            message: format!("{}{stop} {sentence}", self.message),
            ..self
        }
    }

    /// The same error, for text that began on line `first` of its file.
    pub fn from_line(self, first: usize) -> Self {
        Self {
            position: self
                .position
                .map(|(line, column)| (line + first - 1, column)),
            ..self
        }
    }
}

/// One line, or with `{:#}` also the input's line with a caret under the place.
impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((line, column)) = self.position else {
            return f.write_str(&self.message);
        };
        write!(f, "line {line}, column {column}: {}", self.message)?;
        if f.alternate() && self.shown.iter().any(|part| !part.is_empty()) {
            let [before, after] = &self.shown;
            let gutter = line.to_string().len();
            let indent = before.chars().count();
            write!(
                f,
                "\n {line} | {before}{after}\n {:gutter$} | {:indent$}^",
                "", ""
            )?;
        }
        Ok(())
    }
}

/// The start of `text`, safe to show in a terminal.
pub fn excerpt(text: &str) -> String {
    let mut shown: String = text.chars().take(CONTEXT).map(printable).collect();
    if text.chars().nth(CONTEXT).is_some() {
        shown.push('…');
    }
    shown
}

fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// The byte at which `part`, a slice of `text`, begins in it.
///
/// It is the difference of their addresses. A `part` that lies elsewhere counts as the end of
/// `text`: if it lies before, the difference wraps round to a huge number.
pub fn offset_in(text: &str, part: &str) -> usize {
    let offset = (part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize);
    offset.min(text.len())
}

/// The line, from 1, on which `part`, a slice of `text`, begins.
pub fn line_number(text: &str, part: &str) -> usize {
    let before = &text.as_bytes()[..offset_in(text, part)];
    memchr::memchr_iter(b'\n', before).count() + 1
}

/// Defines a domain's public `ReadError` around a [`TextError`], so that no type of this crate
/// shows in its API.
#[macro_export]
macro_rules! define_read_error {
    ($what:literal) => {
        #[doc = concat!("Why ", $what, " could not be read.")]
        /// `{:#}` also shows the line, with a caret under the place.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct ReadError(pub(crate) $crate::TextError);

        impl ReadError {
            /// The cause, without the place.
            pub fn message(&self) -> &str {
                &self.0.message
            }

            /// The line and the column, both from 1, if the cause has a place.
            pub fn position(&self) -> Option<(usize, usize)> {
                self.0.position
            }
        }

        impl std::fmt::Display for ReadError {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, f)
            }
        }

        impl std::error::Error for ReadError {}
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stands_under_the_place() {
        let text = "0 0\né x\x1b 0\n";
        let error = TextError::at(text, &text[7..], "bad");
        assert_eq!(
            format!("{error:#}"),
            "line 2, column 3: bad\n 2 | é x\u{fffd} 0\n   |   ^"
        );
    }
}
