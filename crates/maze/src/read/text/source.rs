//! The text being read, and errors that point into it.

use breadth_text::{TextError, excerpt, line_number, offset_in};

use super::legend::Legend;
use crate::read::error::Result;

/// A line is judged by its start.
const SAMPLED_BYTES: usize = 400;

/// The decoded file, and what its characters mean.
///
/// A `part` is always a slice of `text`, so its address tells where in the file it stands.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub legend: &'a Legend,
}

impl<'a> Source<'a> {
    pub fn error<T>(&self, part: &str, message: impl Into<String>) -> Result<T> {
        Err(TextError::at(self.text, part, message))
    }

    pub fn error_after<T>(&self, part: &str, message: impl Into<String>) -> Result<T> {
        Err(TextError::after(self.text, part, message))
    }

    pub fn line_of(&self, part: &str) -> usize {
        line_number(self.text, part)
    }

    /// The text before `part`.
    pub fn before(&self, part: &str) -> &'a str {
        &self.text[..offset_in(self.text, part)]
    }

    /// The text from the start of `part` on.
    pub fn rest_from(&self, part: &str) -> &'a str {
        &self.text[offset_in(self.text, part)..]
    }

    /// The text after `part`.
    pub fn rest_after(&self, part: &str) -> &'a str {
        &self.rest_from(part)[part.len()..]
    }

    /// The text from the line after that on which `part` ends.
    pub fn below(&self, part: &str) -> &'a str {
        let rest = self.rest_after(part);
        match rest.split_once('\n') {
            Some((_, below)) => below,
            None => &rest[rest.len()..],
        }
    }

    /// The error for the character that `part` begins with.
    pub fn unknown<T>(&self, part: &str, expected: &str) -> Result<T> {
        let character = part.chars().next().unwrap_or(' ');
        let expected = if self.legend.names_ground {
            "a sign that --wall or --open allows here"
        } else {
            expected
        };
        let message = format!("unknown character {character:?}: expected {expected}");
        self.error(part, message)
    }

    /// A cell of a separated row, or the error for an empty one.
    pub fn filled(&self, cell: std::result::Result<&'a str, &'a str>) -> Result<&'a str> {
        cell.or_else(|separator| self.error(separator, "a cell is empty"))
    }

    pub fn not_one_cell<T>(&self, cell: &str) -> Result<T> {
        let shown = excerpt(cell);
        let message = format!("`{shown}` is not one cell, as the others in its row are");
        self.error(cell, message)
    }
}

/// The start of `line`, which is enough to judge it by.
pub fn sample(line: &str) -> &str {
    &line[..line.floor_char_boundary(SAMPLED_BYTES)]
}

pub fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or(text)
}

/// The lines of `text` that are not blank.
pub fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().filter(|line| !breadth_text::is_blank(line))
}
