//! The tree of values.

use std::borrow::Cow;

use breadth_text::whole_number;

use super::strings;
use crate::read::forms::document::is_number;

const NULL_WORDS: [&str; 4] = ["None", "null", "nil", "undefined"];
/// Up to here a float holds every whole number.
const MAX_EXACT_FLOAT: u64 = 1 << 53;

/// A key and its value.
pub type Entry<'a> = (Value<'a>, Value<'a>);

pub struct Value<'a> {
    /// The value as it stands in the text.
    pub source: &'a str,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    /// A number, or a name without quotes.
    Word,
    Quoted,
    /// Also a tuple or a set.
    List(Box<[Value<'a>]>),
    Dictionary(Box<[Entry<'a>]>),
}

impl<'a> Value<'a> {
    pub fn is_scalar(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::List(_))
    }

    /// Whether it is a list in round brackets.
    pub fn is_tuple(&self) -> bool {
        self.is_list() && self.source.starts_with(['(', '（'])
    }

    pub fn is_dictionary(&self) -> bool {
        matches!(self.kind, Kind::Dictionary(_))
    }

    pub fn is_empty(&self) -> bool {
        !self.is_scalar() && self.items().is_empty() && self.entries().is_empty()
    }

    pub fn is_quoted(&self) -> bool {
        matches!(self.kind, Kind::Quoted)
    }

    /// Whether it is a number without quotes.
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Word) && is_number(self.source)
    }

    pub fn is_null(&self) -> bool {
        NULL_WORDS.contains(&self.source)
    }

    /// The value of `true` or `False`.
    pub fn as_bool(&self) -> Option<bool> {
        let is = |word: &str| self.source.eq_ignore_ascii_case(word);
        (is("true") || is("false")).then(|| is("true"))
    }

    /// The value of a whole number without quotes. NumPy prints `7.` for a float.
    pub fn as_index(&self) -> Option<u64> {
        whole_number(self.source.strip_suffix('.').unwrap_or(self.source))
    }

    /// The items of a list. Any other value has none.
    pub fn items(&self) -> &[Value<'a>] {
        match &self.kind {
            Kind::List(items) => items,
            _ => &[],
        }
    }

    /// The entries of a dictionary. Any other value has none.
    pub fn entries(&self) -> &[Entry<'a>] {
        match &self.kind {
            Kind::Dictionary(entries) => entries,
            _ => &[],
        }
    }

    /// The value under the first of `keys` that a dictionary has, in any letter case.
    pub fn get(&self, keys: &[&str]) -> Option<&Value<'a>> {
        keys.iter().find_map(|wanted| {
            let mut entries = self.entries().iter();
            let entry = entries.find(|(key, _)| key.inside().eq_ignore_ascii_case(wanted));
            entry.map(|(_, value)| value)
        })
    }

    /// The source without quotes, but with its escapes.
    pub fn inside(&self) -> &'a str {
        match self.kind {
            Kind::Quoted => strings::inside(self.source),
            _ => self.source,
        }
    }

    /// The name of the node that it stands for: `7` for `7.0`, and `(0, 1)` for any list of 0 and 1.
    pub fn name(&self) -> Option<Cow<'a, str>> {
        match &self.kind {
            Kind::Word if self.is_null() => None,
            Kind::Word => Some(match self.as_index() {
                Some(number) if self.source.contains('.') && number < MAX_EXACT_FLOAT => {
                    Cow::Owned(number.to_string())
                }
                _ => Cow::Borrowed(self.source),
            }),
            Kind::Quoted => Some(strings::value(self.source)),
            Kind::List(items) if !items.is_empty() => {
                let names: Option<Vec<_>> = items.iter().map(Value::name).collect();
                Some(Cow::Owned(format!("({})", names?.join(", "))))
            }
            _ => None,
        }
    }
}
