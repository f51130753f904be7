//! A maze as a list: `[[0,1],[0,0]]`, as JSON, Python, NumPy, MATLAB and C write one.

use breadth_text::is_blank;

use super::rows::{Rows, Source};
use super::{Form, Maze, Result, characters, digits};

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
    let (mut open, mut has_characters) = (Vec::<&str>::new(), false);
    let (mut rest, mut in_row, mut row_depth) = (body, false, None);
    while let Some(at) = rest.find(BRACKETS) {
        let (content, bracket) = (&rest[..at], &rest[at..=at]);
        rest = &rest[at + 1..];
        let opens = matches!(bracket, "[" | "{");
        if in_row && !opens {
            if *row_depth.get_or_insert(open.len()) != open.len() {
                return source.error(bracket, "this row is nested otherwise than the first");
            }
            has_characters |= push_rows(&mut rows, content, open.len() == 1)?;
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
        None => rows.finish(if has_characters { Form::Characters } else { Form::Matrix }),
    }
}

/// Adds what stands between two brackets, and says whether it is characters. A list that `is_outermost` may hold
/// several rows: `[0 1; 1 0]` or `["S.", "#E"]`.
fn push_rows(rows: &mut Rows, content: &str, is_outermost: bool) -> Result<bool> {
    if content.contains(|found: char| found.is_ascii_digit()) || !content.contains(['"', '\'']) {
        for row in digits::rows_in(content, is_outermost) {
            digits::push_row(rows, row).and_then(|()| rows.end_row(row))?;
        }
        return Ok(false);
    }
    let pieces = || content.split(['"', '\'']);
    if let Some(stray) = pieces().step_by(2).find(|between| !is_blank(between)) {
        return rows
            .source
            .error(stray.trim_start_matches(breadth_text::is_separator), "this stands outside the quotes");
    }
    let strings = || pieces().skip(1).step_by(2);
    let is_one_row = !is_outermost || strings().all(|string| string.chars().count() == 1);
    for string in strings() {
        if string.chars().count() != 1 && is_one_row && strings().nth(1).is_some() {
            return rows.source.not_one_cell(string);
        }
        characters::push_characters(rows, string)?;
        if !is_one_row {
            rows.end_row(string)?;
        }
    }
    if is_one_row { rows.end_row(content) } else { Ok(()) }.map(|()| true)
}
