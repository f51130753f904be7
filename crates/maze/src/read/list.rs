//! A matrix as a nested list: `[[0,1],[0,0]]`, as JSON, Python, NumPy and C write one.

use breadth_text::is_blank;

use super::rows::{Rows, Source};
use super::{Form, Maze, Result, digits};

const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

/// The rest of `line` from the bracket that opens a list, which may follow `name =` or `array(`.
pub fn opening(line: &str) -> Option<&str> {
    let value = line.split_once('=').map_or(line, |(_, value)| value).trim_start();
    let value = ["np.array(", "array("].iter().find_map(|call| value.strip_prefix(call)).unwrap_or(value);
    let is_words =
        || value.trim_start_matches(['[', '{', ' ']).chars().take(2).filter(|first| first.is_alphabetic()).count() == 2;
    (value.starts_with(['[', '{']) && !is_words()).then_some(value)
}

/// Reads a list of rows, or rows that are each a list. It counts brackets and does not recurse.
pub fn read(source: Source, body: &str) -> Result<Maze> {
    let mut rows = Rows::new(source, None);
    let mut open: Vec<&str> = Vec::new();
    let (mut rest, mut in_row, mut row_depth) = (body, false, None);
    while let Some(at) = rest.find(BRACKETS) {
        let (content, bracket) = (&rest[..at], &rest[at..=at]);
        rest = &rest[at + 1..];
        let opens = matches!(bracket, "[" | "{");
        if in_row && !opens {
            if *row_depth.get_or_insert(open.len()) != open.len() {
                return source.error(bracket, "this row is nested otherwise than the first");
            }
            digits::push_row(&mut rows, content)?;
            rows.end_row(content)?;
        } else if !is_blank(content) {
            return source.error(
                content.trim_start_matches(breadth_text::is_separator),
                "this stands outside the rows of the list",
            );
        }
        in_row = opens;
        if !opens {
            if !matches!((open.pop(), bracket), (Some("["), "]") | (Some("{"), "}")) {
                return source.error(bracket, "this bracket closes nothing");
            }
        } else if open.len() == 2 {
            return source
                .error(bracket, "the list is nested too deep: expected a list of rows, each a list of 0 and 1");
        } else if open.is_empty() && row_depth == Some(2) {
            return source.error(bracket, "a second list follows the maze");
        } else {
            open.push(bracket);
        }
    }
    let rest = rest.trim_start_matches(|character| character == ')' || breadth_text::is_separator(character));
    match open.last() {
        Some(bracket) => source.error(bracket, "this bracket is never closed: is the list cut off?"),
        None if !rest.is_empty() => source.error(rest, "this follows the end of the list"),
        None => rows.finish(Form::Matrix),
    }
}
