//! Finding where a literal begins, and telling it from names that have brackets in them.

use breadth_text::offset_in;

use super::syntax::{self, Start};
use crate::ReadOptions;
use crate::read::forms::document::{Collector, MAX_TITLE_LINES, first_line, without_comments};

/// What stands before a literal on its line takes at most so many bytes.
const MAX_PREFIX: usize = 200;
/// A literal is tried on so many bytes at its start.
const SAMPLE: usize = 1 << 15;
/// Parts of the names that people give to a graph.
const GRAPH_WORDS: [&str; 3] = ["graph", "adj", "edge"];
/// Parts of other labels that stand before a colon and a literal.
const PROMPTS: [&str; 2] = ["input", "out["];
/// How a JavaScript module gives its one value.
const EXPORT: &str = "export default ";

#[derive(Clone, Copy)]
pub struct Opening<'a> {
    /// What stands before the literal on its line, such as `const graph = `.
    pub prefix: &'a str,
    /// The text from the literal on.
    pub literal: &'a str,
}

impl<'a> Opening<'a> {
    /// The first literal of `text`. Of a program's variables, the first that is named as a graph.
    pub fn find(text: &'a str) -> Option<Self> {
        let next_line = |rest: &&'a str| {
            let (line, after) = rest.split_once('\n')?;
            (!has_names_in_brackets(line)).then(|| without_comments(after))
        };
        let lines = std::iter::successors(Some(without_comments(text)), next_line);
        let mut openings = lines.take(MAX_TITLE_LINES + 1).flat_map(Self::on_line);
        let first = openings.next()?;
        if !first.is_variable() || first.is_named_as_graph() {
            return Some(first);
        }
        let named = openings.find(|other| other.is_variable() && other.is_named_as_graph());
        Some(named.unwrap_or(first))
    }

    /// The literals on the first line of `rest`.
    fn on_line(rest: &'a str) -> impl Iterator<Item = Self> {
        let line = first_line(&rest[..rest.floor_char_boundary(MAX_PREFIX)]);
        let near = &rest[..rest.floor_char_boundary(SAMPLE)];
        let after_signs = line.match_indices(['=', ':']).map(|(at, _)| at + 1);
        let first = if line.starts_with(EXPORT) {
            EXPORT.len()
        } else {
            0
        };
        let openings = std::iter::once(first)
            .chain(after_signs)
            .map(move |at| Self {
                prefix: &rest[..at],
                literal: &rest[offset_in(rest, without_comments(&near[at..]))..],
            });
        openings.filter(|opening| opening.has_likely_prefix() && opening.is_literal())
    }

    fn is_variable(&self) -> bool {
        self.prefix.ends_with('=')
    }

    fn is_named_as_graph(&self) -> bool {
        let name = self.prefix.rsplit('=').nth(1).unwrap_or_default();
        let name = name.to_ascii_lowercase();
        GRAPH_WORDS.iter().any(|word| name.contains(word))
    }

    /// Rules out one row of many: `a: [(b, 1)]` and `graph[0] = [(1, 2)]`.
    fn has_likely_prefix(&self) -> bool {
        if let Some(label) = self.prefix.strip_suffix(':') {
            let label = label.to_ascii_lowercase();
            let is_known = GRAPH_WORDS
                .iter()
                .chain(&PROMPTS)
                .any(|word| label.contains(word));
            return is_known && !label.contains(['"', '\'', '{']);
        }
        let target = self.prefix.trim_end_matches('=').trim();
        let is_element = target.ends_with(']') && !target.contains(' ');
        !is_element && !target.contains(['{', '('])
    }

    fn is_literal(&self) -> bool {
        let sample = &self.literal[..self.literal.floor_char_boundary(SAMPLE)];
        let Some(start) = Start::of(sample) else {
            return false;
        };
        if start == Start::Flat && !self.prefix.is_empty() {
            return false;
        }
        let is_cut_off = sample.len() < self.literal.len();
        let mut trial = Collector::new(sample, &ReadOptions::new());
        let Ok((value, rest)) = syntax::parse(sample, &mut trial) else {
            // The sample is cut off, or the literal has a mistake of which the user should hear.
            return match start {
                Start::Nested => sample.contains([',', ']', '}', ')']),
                Start::Flat => has_two_rows(sample) || (is_cut_off && !sample.contains('\n')),
            };
        };
        if is_cut_off && rest.trim().trim_start_matches(',').is_empty() {
            return true;
        }
        let rest = &self.literal[offset_in(sample, rest)..];
        if self.is_continued_by(rest) {
            return false;
        }
        match start {
            Start::Nested => self.may_be_followed_by(rest),
            Start::Flat => {
                let is_last =
                    without_comments(rest).is_empty() || rest.trim_start().starts_with('`');
                let has_rows = value.items().iter().any(|item| !item.is_scalar());
                is_last || (has_rows && self.may_be_followed_by(rest))
            }
        }
    }

    /// Whether `rest` begins with one more list, after another separator than those before had.
    pub fn is_continued_by(&self, rest: &str) -> bool {
        let next = without_comments(without_comments(rest).trim_start_matches([',', ';']));
        let bracket = self
            .literal
            .chars()
            .next()
            .filter(|first| "[({".contains(*first));
        self.prefix.is_empty() && bracket.is_some_and(|bracket| next.starts_with(bracket))
    }

    /// Whether the rest of the literal's last line is program text, and not a second name.
    fn may_be_followed_by(&self, rest: &str) -> bool {
        let has_lines = self.literal[..offset_in(self.literal, rest)].contains('\n');
        let after = without_comments(first_line(rest)).trim_start_matches([')', ';', ',', ' ']);
        let is_ended = without_comments(after).trim_matches('`').is_empty();
        let is_program =
            !self.prefix.is_empty() && (after.contains('=') || self.prefix.contains(' '));
        is_ended || is_program || has_lines
    }
}

/// Whether `line`, which opens no literal, is an edge such as `(0,0),(0,1)` and not a title such as
/// `[my graph]`. The edges below it must not pass for a literal then.
fn has_names_in_brackets(line: &str) -> bool {
    let brackets = ['(', '[', '{'];
    let rest = line.strip_prefix(brackets);
    rest.is_some_and(|rest| rest.contains(brackets) || rest.contains(','))
}

/// Whether `sample` begins with two lines that are each one list, as in `(1, 2)` above `(2, 3)`.
fn has_two_rows(sample: &str) -> bool {
    let is_row = |line: &str| {
        let line = line.trim().trim_end_matches(',');
        line.matches(['(', '[', '{']).count() == 1 && line.ends_with([')', ']', '}'])
    };
    let mut lines = sample.lines();
    lines.next().is_some_and(is_row) && lines.next().is_some_and(is_row)
}
