//! The words and signs of DOT.

use std::borrow::Cow;

use breadth_text::TextError;

use crate::read::forms::document::{plain_sign, without_comments};
use crate::{Direction, LoadError};

/// `->` and `--`, and what a word processor makes of them.
const OPERATORS: [(&str, Direction); 9] = [
    ("->", Direction::Directed),
    ("--", Direction::Undirected),
    ("→", Direction::Directed),
    ("–>", Direction::Directed),
    ("—>", Direction::Directed),
    ("－＞", Direction::Directed),
    ("－－", Direction::Undirected),
    ("–", Direction::Undirected),
    ("—", Direction::Undirected),
];
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];
const KEYWORDS: [(&str, Keyword); 6] = [
    ("strict", Keyword::Strict),
    ("graph", Keyword::Graph),
    ("digraph", Keyword::Digraph),
    ("subgraph", Keyword::Subgraph),
    ("node", Keyword::Node),
    ("edge", Keyword::Edge),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Strict,
    Graph,
    Digraph,
    Subgraph,
    Node,
    Edge,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Keyword(Keyword),
    /// A name or a number without quotes.
    Word,
    Quoted,
    /// `<<b>bold</b>>`
    Html,
    Operator(Direction),
    /// Any other character.
    Sign(char),
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// The token as it stands in the text.
    pub source: &'a str,
}

impl<'a> Token<'a> {
    /// Whether it is what Graphviz calls an ID: a name or a value.
    pub fn is_id(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Html)
    }

    /// The token without its quotes or angle brackets.
    pub fn inside(&self) -> &'a str {
        let mut characters = self.source.chars();
        if matches!(self.kind, Kind::Quoted | Kind::Html) {
            characters.next();
            characters.next_back();
        }
        characters.as_str()
    }

    /// The text that an ID stands for. Graphviz undoes only two escapes, and keeps all others.
    pub fn value(&self) -> Cow<'a, str> {
        let inside = self.inside();
        if self.kind != Kind::Quoted || !inside.contains('\\') {
            return Cow::Borrowed(inside);
        }
        let unescape = |part: &str| {
            let joined = part.replace("\\\r\n", "").replace("\\\n", "");
            joined.replace("\\\"", "\"")
        };
        let parts: Vec<String> = inside.split("\\\\").map(unescape).collect();
        Cow::Owned(parts.join("\\\\"))
    }
}

/// The first token of `rest`, which is a slice of `text`.
pub fn token_at<'a>(text: &str, rest: &'a str) -> Result<Token<'a>, LoadError> {
    let rest = without_comments(rest);
    let unclosed = |what: &str| {
        let message = format!("this {what} is never closed");
        LoadError::invalid(TextError::at(text, rest, message))
    };
    let (kind, len) = match rest.chars().next() {
        None => (Kind::End, 0),
        Some('<') => (Kind::Html, html_len(rest).ok_or_else(|| unclosed("'<'"))?),
        Some('/') if rest.starts_with("/*") => return Err(unclosed("comment")),
        Some(first) if first == '"' || CURLY_QUOTES.contains(&first) => {
            let len = quoted_len(rest, first).ok_or_else(|| unclosed("quote"))?;
            (Kind::Quoted, len)
        }
        Some(first) => unquoted_at(rest, first),
    };
    let source = &rest[..len];
    Ok(Token { kind, source })
}

/// The kind and the length of the operator, word or sign that `rest` begins with.
fn unquoted_at(rest: &str, first: char) -> (Kind, usize) {
    if let Some(&(sign, direction)) = OPERATORS.iter().find(|(sign, _)| rest.starts_with(sign)) {
        return (Kind::Operator(direction), sign.len());
    }
    let word = &rest[..word_len(rest)];
    if word.is_empty() {
        return (Kind::Sign(plain_sign(first)), first.len_utf8());
    }
    let keyword = KEYWORDS
        .iter()
        .find(|(name, _)| word.eq_ignore_ascii_case(name));
    let kind = keyword.map_or(Kind::Word, |&(_, keyword)| Kind::Keyword(keyword));
    (kind, word.len())
}

/// A word has letters, digits and points. Only a number has a sign, or one in its exponent.
fn word_len(rest: &str) -> usize {
    let is_digit = |character: char| character.is_ascii_digit() || character == '.';
    let is_number = rest.strip_prefix('-').unwrap_or(rest).starts_with(is_digit);
    let is_sign_of_number = |at: usize| {
        let is_in_place = at == 0 || rest[..at].ends_with(['e', 'E']);
        is_number && is_in_place && rest[at + 1..].starts_with(is_digit)
    };
    let belongs = |at: usize, character: char| match plain_sign(character) {
        '-' | '+' => is_sign_of_number(at),
        '_' | '.' => true,
        '→' | '–' | '—' | '－' => false,
        plain if plain.is_ascii() => plain.is_ascii_alphanumeric(),
        _ => !character.is_whitespace() && !CURLY_QUOTES.contains(&character),
    };
    let end = rest
        .char_indices()
        .find(|&(at, character)| !belongs(at, character));
    end.map_or(rest.len(), |(at, _)| at)
}

/// Straight quotes may hold curly ones, but a word processor mixes both kinds.
fn quoted_len(rest: &str, opening: char) -> Option<usize> {
    let mut characters = rest.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == '"' || (opening != '"' && CURLY_QUOTES.contains(&character)) {
            return Some(at + character.len_utf8());
        }
    }
    None
}

fn html_len(rest: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, bracket) in rest.match_indices(['<', '>']) {
        depth = if bracket == "<" { depth + 1 } else { depth - 1 };
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}
