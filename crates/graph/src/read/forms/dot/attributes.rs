//! The attributes of an edge that matter to a search: `[weight=3, dir=both]`.

use super::lexer::Lexer;
use super::token::Kind;
use crate::LoadError;

/// The attributes that may hold the weights, the likeliest first.
pub const WEIGHT_NAMES: [&str; 6] = ["weight", "cost", "distance", "label", "xlabel", "len"];
/// One value may serve millions of edges, so it is cut to this, which is longer than any weight.
const MAX_VALUE_LEN: usize = 320;

/// The values are slices of the text, so that an error can point at them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Attributes<'a> {
    /// The value for each of [`WEIGHT_NAMES`].
    weights: [Option<&'a str>; WEIGHT_NAMES.len()],
    /// Which ends have an arrowhead.
    pub dir: Option<&'a str>,
}

impl<'a> Attributes<'a> {
    /// Takes any number of lists in square brackets.
    pub fn parse(lexer: &mut Lexer<'a>) -> Result<Self, LoadError> {
        let mut attributes = Self::default();
        while lexer.accept(Kind::Sign('['))? {
            while !lexer.accept(Kind::Sign(']'))? {
                if !lexer.accept(Kind::Sign(','))? && !lexer.accept(Kind::Sign(';'))? {
                    attributes.parse_one(lexer)?;
                }
            }
        }
        Ok(attributes)
    }

    fn parse_one(&mut self, lexer: &mut Lexer<'a>) -> Result<(), LoadError> {
        let first = lexer.peek();
        // `weight=2,5` must not pass for a weight of 2 and an attribute named 5.
        let is_number = first
            .source
            .starts_with(|first: char| first.is_ascii_digit());
        if !first.is_id() || is_number {
            return Err(lexer.expected("an attribute or ']'"));
        }
        let name = lexer.id()?;
        // Old files have attributes without a value.
        if !lexer.accept(Kind::Sign('='))? {
            return Ok(());
        }
        let value = lexer.value()?;
        let value = &value[..value.floor_char_boundary(MAX_VALUE_LEN)];
        let is_named = |known: &&str| name.eq_ignore_ascii_case(known);
        if let Some(index) = WEIGHT_NAMES.iter().position(is_named) {
            self.weights[index] = Some(value);
        } else if name == "dir" {
            self.dir = Some(value);
        }
        Ok(())
    }

    /// These attributes, and where they say nothing, `defaults`.
    pub fn or(self, defaults: Self) -> Self {
        Self {
            weights: std::array::from_fn(|index| self.weights[index].or(defaults.weights[index])),
            dir: self.dir.or(defaults.dir),
        }
    }

    pub fn label(&self) -> Option<&'a str> {
        self.weight(WEIGHT_NAMES.iter().position(|&name| name == "label")?)
    }

    /// The value of the attribute `WEIGHT_NAMES[index]`. An empty one takes back a default.
    pub fn weight(&self, index: usize) -> Option<&'a str> {
        let value = self.weights[index]?.trim();
        // pydot and NetworkX quote what is quoted already.
        let value = value.trim_start_matches("\\\"").trim_end_matches("\\\"");
        (!value.is_empty()).then_some(value)
    }
}
