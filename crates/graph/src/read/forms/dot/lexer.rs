//! Stepping through the tokens of a text.

use std::borrow::Cow;

use breadth_text::{TextError, excerpt, offset_in};

use super::token::{Kind, Token, token_at};
use crate::LoadError;
use crate::read::forms::document::without_comments;

/// The tokens of a text, with one of lookahead.
#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    next: Token<'a>,
}

impl<'a> Lexer<'a> {
    /// Begins at `start`, which is a slice of `text`.
    pub fn new(text: &'a str, start: &'a str) -> Result<Self, LoadError> {
        let next = token_at(text, start)?;
        Ok(Self { text, next })
    }

    pub fn peek(&self) -> Token<'a> {
        self.next
    }

    /// The text after the token that [`peek`](Self::peek) gives.
    pub fn rest(&self) -> &'a str {
        &self.text[offset_in(self.text, self.next.source) + self.next.source.len()..]
    }

    pub fn advance(&mut self) -> Result<Token<'a>, LoadError> {
        let following = token_at(self.text, self.rest())?;
        Ok(std::mem::replace(&mut self.next, following))
    }

    /// Takes the next token if it is of this `kind`.
    pub fn accept(&mut self, kind: Kind) -> Result<bool, LoadError> {
        let is_next = self.next.kind == kind;
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    pub fn is_at_operator(&self) -> bool {
        matches!(self.next.kind, Kind::Operator(_))
    }

    /// Takes `NAME = VALUE`, if that comes next.
    pub fn accept_setting(&mut self) -> Result<bool, LoadError> {
        if !self.next.is_id() {
            return Ok(false);
        }
        let mut ahead = self.clone();
        ahead.id()?;
        if !ahead.accept(Kind::Sign('='))? {
            return Ok(false);
        }
        ahead.value()?;
        *self = ahead;
        Ok(true)
    }

    /// Takes the value after a `=`, and gives it as it stands in the text, without quotes.
    pub fn value(&mut self) -> Result<&'a str, LoadError> {
        let first = self.next;
        if let Kind::Keyword(_) = first.kind {
            return Ok(self.advance()?.source);
        }
        if !first.is_id() {
            return Err(self.expected("a value"));
        }
        if !without_comments(self.rest()).starts_with('+') {
            return Ok(self.advance()?.inside());
        }
        // The first of several pieces alone might pass for a number.
        self.id()?;
        let start = offset_in(self.text, first.source);
        Ok(self.text[start..offset_in(self.text, self.next.source)].trim_end())
    }

    /// Takes an ID, which may be in pieces: `"a" + "b"`.
    pub fn id(&mut self) -> Result<Cow<'a, str>, LoadError> {
        let mut value = self.piece()?;
        while self.accept(Kind::Sign('+'))? {
            if self.next.kind == Kind::Word {
                return Err(self.expected("text in double quotes after '+'"));
            }
            value.to_mut().push_str(&self.piece()?);
        }
        Ok(value)
    }

    fn piece(&mut self) -> Result<Cow<'a, str>, LoadError> {
        if !self.next.is_id() {
            return Err(self.expected("a name"));
        }
        Ok(self.advance()?.value())
    }

    /// The error for a next token that is not `what`.
    pub fn expected(&self, what: &str) -> LoadError {
        let source = self.next.source;
        let found = format!("expected {what}, but found '{}'", excerpt(source));
        let message = match self.next.kind {
            Kind::End => {
                let message = format!("expected {what}, but the file ends");
                return LoadError::invalid(TextError::after(self.text, self.text, message));
            }
            Kind::Keyword(_) => format!("{found}, which is a keyword unless it has double quotes"),
            Kind::Sign(sign) if !"{}[];,=".contains(sign) => {
                format!("{found}. A name with this character needs double quotes")
            }
            _ => found,
        };
        LoadError::invalid(TextError::at(self.text, source, message))
    }
}
