//! The start of a graph: `strict digraph NAME {`.

use breadth_text::offset_in;

use super::lexer::Lexer;
use super::token::{Keyword, Kind};
use crate::Direction;
use crate::read::forms::document::{MAX_TITLE_LINES, first_line, without_comments};

/// A header and its comments take at most so many bytes.
const MAX_LEN: usize = 1 << 16;

pub struct Header<'a> {
    /// The text from the header on.
    pub start: &'a str,
    /// The text after the header's `{`.
    pub body: &'a str,
    pub direction: Direction,
    /// Whether a repeated edge is the same edge.
    pub is_strict: bool,
}

impl<'a> Header<'a> {
    /// The first header that begins a line of `text`.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut rest = text;
        for _ in 0..=MAX_TITLE_LINES {
            rest = without_comments(rest);
            // A title may stand on the same line: `Roads: graph {`.
            let colon = first_line(rest).find(": ");
            let after_title = || Self::at(&rest[colon? + 1..]);
            if let Some(header) = Self::at(rest).or_else(after_title) {
                return Some(header);
            }
            rest = rest.split_once('\n')?.1;
        }
        None
    }

    /// The header that `start` begins with.
    pub fn at(start: &'a str) -> Option<Self> {
        let sample = &start[..start.floor_char_boundary(MAX_LEN)];
        let mut lexer = Lexer::new(sample, sample).ok()?;
        let is_strict = lexer.accept(Kind::Keyword(Keyword::Strict)).ok()?;
        let keyword = lexer.peek();
        let direction = match keyword.kind {
            Kind::Keyword(Keyword::Graph) => Direction::Undirected,
            Kind::Keyword(Keyword::Digraph) => Direction::Directed,
            _ => return None,
        };
        let after_keyword = lexer.rest();
        let brace = brace_after_id(lexer).or_else(|| brace_after_words(after_keyword))?;
        Some(Self {
            start,
            body: &start[offset_in(sample, brace) + brace.len()..],
            direction,
            is_strict,
        })
    }
}

/// The `{` after the keyword at which `lexer` stands, and perhaps a name.
fn brace_after_id(mut lexer: Lexer<'_>) -> Option<&str> {
    lexer.advance().ok()?;
    if lexer.peek().is_id() {
        lexer.id().ok()?;
    }
    let token = lexer.peek();
    (token.kind == Kind::Sign('{')).then_some(token.source)
}

/// The `{` that ends a line such as `digraph my-first graph {`, whose name lacks its quotes.
fn brace_after_words(after_keyword: &str) -> Option<&str> {
    let line = first_line(after_keyword).trim_end();
    let name = line.strip_suffix('{')?;
    let is_program = name.contains(['=', ':', '(', '[', '{']);
    (name.starts_with(' ') && !is_program).then_some(&line[name.len()..])
}
