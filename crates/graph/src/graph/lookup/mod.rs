//! Finding a node by its name, or else the names that the user may have meant.

mod similar;
mod spelling;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};

use breadth_text::excerpt;

use super::{Graph, Names, Node};
pub use similar::SimilarNames;

const MAX_SUGGESTIONS: usize = 3;

/// A name that no node of the graph has. Its message suggests the nearest names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownNode {
    name: String,
    suggestions: Vec<String>,
    /// The least and the greatest numbered node, where that may help.
    numbers: Option<(u32, u32)>,
}

impl Graph {
    /// The node with this name. If there is none, a name is taken that differs only in how Unicode
    /// writes it, with accents as characters of their own or in full-width forms, or in the spaces
    /// after the commas of a tuple.
    ///
    /// The first unknown name makes the graph sort up to half a million of its names, for
    /// suggestions. Each later one takes microseconds.
    pub fn node(&self, name: impl Display) -> Result<Node, UnknownNode> {
        let name = name.to_string();
        self.find(&name).ok_or_else(|| self.unknown(name))
    }

    /// As [`Self::node`], without the work of suggesting names.
    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        let find_equivalent = || {
            let spellings = spelling::equivalents(name);
            spellings.iter().find_map(|name| self.names.find(name))
        };
        self.names.find(name).or_else(find_equivalent)
    }

    /// A name that two nodes seem to have, as only one of them has its accents composed.
    pub(crate) fn name_of_twins(&self) -> Option<String> {
        let mut recomposed = self.names.texts.iter().filter_map(spelling::recomposed);
        recomposed.find(|name| self.names.find(name).is_some())
    }

    pub(crate) fn unknown(&self, name: String) -> UnknownNode {
        let texts = &self.names.texts;
        let mut suggestions = spelling::likely_slips(&name);
        suggestions.retain(|slip| self.names.find(slip).is_some());
        if suggestions.is_empty() {
            let similar = self.similar.get_or_init(|| SimilarNames::of(texts));
            let nearest = similar.nearest(&name).into_iter().take(MAX_SUGGESTIONS);
            suggestions.extend(nearest.map(|text| texts.get(text).to_owned()));
        }
        let may_be_number = texts.len() == 0 || name.trim().parse::<f64>().is_ok();
        UnknownNode {
            numbers: number_range(&self.names).filter(|_| may_be_number),
            suggestions,
            name,
        }
    }
}

/// The least and the greatest of the numbered nodes.
fn number_range(names: &Names) -> Option<(u32, u32)> {
    let last_index = names.numbers.len().checked_sub(1);
    let listed = last_index.map(|last| (names.numbers.get(0), names.numbers.get(last)));
    let declared =
        (!names.declared.is_empty()).then(|| (names.declared.start, names.declared.end - 1));
    let ranges = listed.into_iter().chain(declared);
    ranges.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
}

impl Display for UnknownNode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the graph has no node '{}'", excerpt(&self.name))?;
        if let Some((last, others)) = self.suggestions.split_last() {
            f.write_str(". Did you mean ")?;
            for (index, other) in others.iter().enumerate() {
                let separator = if index + 1 == others.len() {
                    " or"
                } else {
                    ","
                };
                write!(f, "'{}'{separator} ", excerpt(other))?;
            }
            return write!(f, "'{}'?", excerpt(last));
        }
        let Some((least, greatest)) = self.numbers else {
            return Ok(());
        };
        write!(f, ". Its nodes are numbered from {least} to {greatest}")?;
        if self
            .name
            .parse()
            .is_ok_and(|number| (least..greatest).contains(&number))
        {
            f.write_str(", with gaps")?;
        }
        Ok(())
    }
}

impl std::error::Error for UnknownNode {}
