//! What is noticed in one line, but can be judged only with the whole file.

use breadth_text::TextError;

use crate::read::line::Line;

#[derive(Clone, Copy, Debug)]
pub enum Finding {
    /// The node 0, below a first line that may be `n m`.
    Zero,
    /// The node n, which cannot be there together with 0.
    Top,
    /// A name that is none of 0 to n.
    Outside,
    /// A name that is no number, where nearly all are.
    Word,
    /// A name such as `NA` or `NULL`.
    MissingValue,
    /// A comment that would be a good edge.
    HiddenEdge,
    /// An edge with a weight where others have none, or the reverse.
    OddWeight,
}

/// The first place of each finding. The message of the error is the text that stands there.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Findings([Option<TextError>; Finding::OddWeight as usize + 1]);

impl Findings {
    /// Notes that `finding` is at `part`, a slice of `line`.
    pub fn add(&mut self, finding: Finding, line: &Line, part: &str) {
        let first = &mut self.0[finding as usize];
        first.get_or_insert_with(|| line.error(part, breadth_text::excerpt(part)));
    }

    /// Adds the findings of later lines.
    pub fn append(&mut self, later: Self) {
        for (first, later) in self.0.iter_mut().zip(later.0) {
            *first = first.take().or(later);
        }
    }

    /// The notes on the findings that mean the same in every form.
    pub fn notes(&self) -> Vec<String> {
        let found = |finding| Some((self.line(finding)?, &self.place(finding)?.message));
        let mut notes = Vec::new();
        if let Some((line, name)) = found(Finding::Word) {
            notes.push(format!(
                "took '{name}' on line {line} for a node, though most are numbers"
            ));
        }
        if let Some((line, name)) = found(Finding::MissingValue) {
            notes.push(format!(
                "took '{name}' on line {line} for a node. If it marks a missing value, remove the \
                 edges that have it"
            ));
        }
        if let Some((line, name)) = found(Finding::HiddenEdge) {
            notes.push(format!(
                "skipped line {line} and any like it as a comment. If '{name}' is a name, put it \
                 in quotes"
            ));
        }
        notes
    }

    pub fn place(&self, finding: Finding) -> Option<&TextError> {
        self.0[finding as usize].as_ref()
    }

    pub fn line(&self, finding: Finding) -> Option<usize> {
        let (line, _) = self.place(finding)?.position?;
        Some(line)
    }
}
