//! A first look at whether text begins as a literal.

use super::words::{OPENING_BRACKETS, after_key_sign, without_type, word_at};
use super::{calls, strings};
use crate::read::forms::document::without_comments;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// A dictionary, a list of lists, or a call that makes one.
    Nested,
    /// A list of two or more plain values, which may be the first of several: `(1, 2), (2, 3)`.
    Flat,
}

impl Start {
    pub fn of(text: &str) -> Option<Self> {
        let text = without_type(text);
        let Some(inside) = text.strip_prefix(OPENING_BRACKETS) else {
            return is_call(text).then_some(Self::Nested);
        };
        let inside = without_type(without_comments(inside));
        let is_empty = inside.starts_with([']', '}']);
        if is_empty || inside.starts_with(OPENING_BRACKETS) {
            return Some(Self::Nested);
        }

        let first = strings::at(inside).unwrap_or_else(|| word_at(inside));
        let after = &inside[first.len()..];
        if after.starts_with(OPENING_BRACKETS) {
            return Some(Self::Nested);
        }
        // Java prints a key with spaces without quotes.
        let is_in_name = |found: char| found.is_alphanumeric() || " .'".contains(found);
        let after_words = without_comments(after.trim_start_matches(is_in_name));
        if !first.is_empty() && after_key_sign(after_words).is_some() {
            return Some(Self::Nested);
        }
        let has_second = after.starts_with([',', '，', ' ']) || first.is_empty();
        has_second.then_some(Self::Flat)
    }
}

/// Whether `text` begins with a call that makes a collection, or that is given one.
fn is_call(text: &str) -> bool {
    let name = word_at(text);
    let Some(arguments) = text[name.len()..].strip_prefix(OPENING_BRACKETS) else {
        return false;
    };
    calls::makes_collection(name) || without_comments(arguments).starts_with(OPENING_BRACKETS)
}
