//! Values by recursive descent:
//!
//! ```text
//! value     = string | word | [word] bracket (item [","])* bracket
//! item      = value [(":" | "=" | "=>" | "->") value]
//! ```

use breadth_text::{excerpt, offset_in};

use super::calls::{self, Arguments};
use super::strings;
use super::value::{Kind, Value};
use super::words::{OPENING_BRACKETS, after_key_sign, first_sign, without_type, word_at};
use crate::LoadError;
use crate::read::forms::document::{Collector, MAX_NESTING, is_number, without_comments};

/// Methods that give the same value in another type.
const CONVERSIONS: [&str; 4] = [".to_string()", ".to_owned()", ".into()", ".to_vec()"];
/// What a program prints in place of the part that it leaves out.
const OMISSIONS: [&str; 4] = ["...", "…", "[Array]", "[Object]"];

pub struct Parser<'a, 'g, 't> {
    /// The text that is yet to be read.
    pub rest: &'a str,
    graph: &'g mut Collector<'t>,
    depth: usize,
    /// Without commas, spaces part the items, as in NumPy's `[0 1]`. With them a name may have
    /// spaces, as in Java's `[New York, Oslo]`.
    has_commas: bool,
}

impl<'a, 'g, 't> Parser<'a, 'g, 't> {
    pub fn new(literal: &'a str, graph: &'g mut Collector<'t>) -> Self {
        Self {
            rest: literal,
            graph,
            depth: 0,
            has_commas: literal.contains(',') || literal.contains("=["),
        }
    }

    pub fn value(&mut self) -> Result<Value<'a>, LoadError> {
        self.graph.hold(size_of::<Value>())?;
        self.rest = without_type(without_comments(self.rest));
        if OMISSIONS
            .iter()
            .any(|omission| self.rest.starts_with(omission))
        {
            let message = "the program that printed this left out a part: save it as JSON";
            return Err(self.graph.error(self.rest, message));
        }
        let value = if self.rest.starts_with(OPENING_BRACKETS) {
            self.collection()?
        } else if strings::opening(self.rest).is_some() {
            self.string()?
        } else {
            self.word_or_call()?
        };
        while let Some(rest) = CONVERSIONS
            .iter()
            .find_map(|name| self.rest.strip_prefix(name))
        {
            self.rest = rest;
        }
        // `.T` and `.reshape(…)` rearrange a list.
        if self.rest.starts_with('.') && self.rest[1..].starts_with(char::is_alphabetic) {
            return Err(self.not_run(self.rest));
        }
        Ok(value)
    }

    fn string(&mut self) -> Result<Value<'a>, LoadError> {
        let Some(source) = strings::at(self.rest) else {
            return Err(self.graph.error(self.rest, "this quote is never closed"));
        };
        self.rest = &self.rest[source.len()..];
        let kind = Kind::Quoted;
        Ok(Value { source, kind })
    }

    fn collection(&mut self) -> Result<Value<'a>, LoadError> {
        let start = self.rest;
        let Arguments { values, entries } = self.arguments()?;
        let kind = match values.first() {
            None if start.starts_with('{') || !entries.is_empty() => {
                Kind::Dictionary(entries.into())
            }
            Some(value) if !entries.is_empty() => {
                let message = "expected a key and its value, as in the other entries";
                return Err(self.graph.error(value.source, message));
            }
            _ => Kind::List(values.into()),
        };
        let source = self.since(start);
        Ok(Value { source, kind })
    }

    /// Takes a pair of brackets and all that is between them.
    fn arguments(&mut self) -> Result<Arguments<'a>, LoadError> {
        if self.depth == MAX_NESTING {
            let message = format!("brackets are nested more than {MAX_NESTING} deep");
            return Err(self.graph.error(self.rest, message));
        }
        let opening = self.rest;
        let (closing, inside) = match first_sign(opening) {
            Some(('[', inside)) => (']', inside),
            Some(('(', inside)) => (')', inside),
            Some(('{', inside)) => ('}', inside),
            _ => return Err(self.expected("a bracket")),
        };
        self.rest = inside;
        self.depth += 1;
        let mut arguments = Arguments::default();
        while !self.accept(closing) {
            if self.rest.is_empty() {
                return Err(self.graph.error(opening, "this bracket is never closed"));
            }
            if self.rest.starts_with([']', ')', '}']) {
                return Err(self.expected(&format!("'{closing}'")));
            }
            self.item(&mut arguments)?;
        }
        self.depth -= 1;
        Ok(arguments)
    }

    fn item(&mut self, arguments: &mut Arguments<'a>) -> Result<(), LoadError> {
        let first = self.value()?;
        // Between plain values a semicolon ends one of MATLAB's rows, and must not pass for a comma.
        let mut allows_semicolon = !first.is_scalar();
        if let Some(rest) = after_key_sign(without_comments(self.rest)) {
            self.rest = rest;
            arguments.entries.push((first, self.value()?));
            allows_semicolon = true;
        } else {
            arguments.values.push(first);
        }
        if !self.accept(',') && allows_semicolon {
            self.accept(';');
        }
        Ok(())
    }

    fn word_or_call(&mut self) -> Result<Value<'a>, LoadError> {
        let start = self.rest;
        let word = word_at(start);
        if word.is_empty() || word.starts_with(['*', '/']) || ["+", "-"].contains(&word) {
            return Err(self.expected("a value"));
        }
        self.rest = &start[word.len()..];
        // Rust prints a space in `Edge { to: 1 }`.
        if self.rest.starts_with(" {") && word.starts_with(char::is_uppercase) {
            self.rest = &self.rest[1..];
        }
        if self.rest.starts_with(OPENING_BRACKETS) && !is_number(word) {
            return self.call(word, start);
        }
        if self.has_commas && self.rest.starts_with(' ') && !is_number(word) {
            self.further_words(start);
        }
        let source = self.since(start);
        let kind = Kind::Word;
        Ok(Value { source, kind })
    }

    /// Takes the rest of a name with spaces that begins at `start`.
    fn further_words(&mut self, start: &'a str) {
        let first_len = self.since(start).len();
        loop {
            let next = self.rest.trim_start_matches(' ');
            if !next.starts_with(char::is_alphanumeric) {
                break;
            }
            self.rest = &next[word_at(next).len()..];
        }
        let name = self.since(start);
        if name.len() > first_len {
            let note = || format!("took '{}' for one name", excerpt(name));
            self.graph.note_once("spaces", note);
        }
    }

    fn call(&mut self, name: &str, start: &'a str) -> Result<Value<'a>, LoadError> {
        let arguments = self.arguments()?;
        // Node.js prints a size before the contents: `Map(2) {…}`.
        if matches!(name, "Map" | "Set") && self.rest.starts_with(" {") {
            self.rest = &self.rest[1..];
            return self.collection();
        }
        calls::value(name, arguments, self.since(start)).ok_or_else(|| self.not_run(start))
    }

    fn accept(&mut self, sign: char) -> bool {
        self.rest = without_comments(self.rest);
        let Some((_, after)) = first_sign(self.rest).filter(|&(first, _)| first == sign) else {
            return false;
        };
        self.rest = after;
        true
    }

    /// The text from `start` up to here.
    pub fn since(&self, start: &'a str) -> &'a str {
        &start[..offset_in(start, self.rest)]
    }

    fn expected(&self, what: &str) -> LoadError {
        let rest = without_comments(self.rest);
        let message = match rest.chars().next() {
            Some(found) => format!("expected {what}, but found '{}'", found.escape_debug()),
            None => format!("expected {what}, but the file ends"),
        };
        self.graph.error(rest, message)
    }

    fn not_run(&self, code: &str) -> LoadError {
        let message = "this is code, which is not run: write out its value";
        self.graph.error(code, message)
    }
}
