//! Telling data from comments and decoration.

use breadth_text::{TextError, is_fence, is_separator, spreadsheet_error};

use super::split::group_len;

/// A line with data.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The data alone. White space before it is kept, since a tab there may end an empty cell.
    pub text: &'a str,
    /// The line as it came.
    pub whole: &'a str,
}

impl<'a> Line<'a> {
    /// `None` if the line is blank, a comment or decoration.
    pub fn with_data(number: usize, whole: &'a str) -> Option<Self> {
        let start = whole.trim_ascii_start();
        let begins_plainly = start.starts_with(|first: char| first.is_ascii_alphanumeric());
        if !begins_plainly && (is_decoration(start) || is_comment(start)) {
            return None;
        }
        let text = without_brackets(without_comment(whole).trim_ascii_end());
        Some(Self {
            number,
            text,
            whole,
        })
    }

    /// A line that is all data, whatever it begins with.
    pub fn as_it_came(number: usize, whole: &'a str) -> Self {
        Self {
            number,
            text: whole,
            whole,
        }
    }

    /// The line with the brackets around its data, for a file in which `(1, 1)` is one name.
    pub fn with_brackets(self) -> Self {
        let text = without_comment(self.whole).trim_ascii_end();
        Self { text, ..self }
    }

    /// Whether it begins with two names in brackets: `(0, 0) (0, 1)`.
    pub fn has_tuples(&self) -> bool {
        let start = self.whole.trim_ascii_start();
        group_len(start).is_some_and(|len| {
            let rest = start[len..].trim_start_matches(is_separator);
            group_len(rest).is_some()
        })
    }

    /// An error at `part`, which is a slice of the line.
    pub fn error(&self, part: &str, message: impl Into<String>) -> TextError {
        TextError::at(self.whole, part, message).from_line(self.number)
    }

    /// An error just after the data.
    pub fn error_at_end(&self, message: impl Into<String>) -> TextError {
        TextError::after(self.whole, self.text, message).from_line(self.number)
    }

    /// The line without the dictionary that networkx writes after an edge, and what is in that.
    pub fn without_attributes(self) -> (Self, Option<&'a str>) {
        let parts = self
            .text
            .strip_suffix('}')
            .and_then(|rest| rest.split_once('{'));
        match parts {
            Some((text, inside))
                if text.ends_with([' ', '\t', ',', ';'])
                    && (inside.is_empty() || inside.starts_with(['\'', '"'])) =>
            {
                (Self { text, ..self }, Some(inside))
            }
            _ => (self, None),
        }
    }
}

/// Whether `line` is an empty row, a fence, a rule, a count of rows, or the mark with which DOS
/// ends a file.
fn is_decoration(line: &str) -> bool {
    let is_empty = |found| is_separator(found) || matches!(found, '\x1a' | '，' | '；');
    let is_stroke = |found| is_empty(found) || "-=_*+|:".contains(found);
    let is_rule = line.chars().all(is_stroke) && line.matches(['-', '=', '_', '*']).count() >= 3;
    line.chars().all(is_empty) || is_fence(line) || is_rule || is_row_count(line)
}

/// Whether `line` is the `(2 rows)` that a database prints below a table.
pub fn is_row_count(line: &str) -> bool {
    let parts = line.strip_prefix('(').and_then(|rest| rest.split_once(' '));
    parts.is_some_and(|(count, words)| {
        let words = words.trim_ascii_end();
        matches!(words, "row)" | "rows)" | "row affected)" | "rows affected)")
            && count.parse::<u64>().is_ok()
    })
}

fn is_comment(line: &str) -> bool {
    if line.starts_with('#') {
        return !spreadsheet_error(line).is_some_and(|cell| is_bad_cell(cell, line));
    }
    // `//app:main` is a name in Bazel.
    let after_slashes = line.strip_prefix("//");
    let is_label = |rest: &str| {
        rest.split(' ')
            .next()
            .is_some_and(|word| word.contains(':'))
    };
    line.starts_with('%') || after_slashes.is_some_and(|rest| !is_label(rest))
}

/// Whether the `cell` that `line` begins with stands for a lost name. `#FROM,TO` is a comment.
fn is_bad_cell(cell: &str, line: &str) -> bool {
    let is_word = cell[1..].chars().all(char::is_alphanumeric) && cell != "#NV";
    !is_word && !is_decoration(&line[cell.len()..])
}

/// `line` up to a comment at its end. Its mark stands alone, outside quotes and before no number,
/// so that `C#`, `Track #5` and `Flat # 5` are names.
fn without_comment(line: &str) -> &str {
    let Some(at) = memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(|&at| {
        let (before, rest) = line.split_at(at);
        let after = rest.strip_prefix('#').or_else(|| rest.strip_prefix("//"));
        before.ends_with([' ', '\t']) && after.is_some_and(is_remark)
    }) else {
        return line;
    };
    let is_in_quotes = line[..at].matches('"').count() % 2 == 1;
    if is_in_quotes { line } else { &line[..at] }
}

fn is_remark(text: &str) -> bool {
    let words = text.strip_prefix(' ');
    words.is_some_and(|words| !words.starts_with(|first: char| first.is_ascii_digit()))
}

/// What is inside, if the whole line is a tuple or a list: `(a, b),`.
fn without_brackets(line: &str) -> &str {
    let group = line.trim_ascii_start();
    match group_len(group) {
        Some(len) if matches!(&group[len..], "" | "," | ";") => &group[1..len - 1],
        _ => line,
    }
}
