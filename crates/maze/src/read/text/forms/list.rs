//! A maze as a list: `[[0,1],[0,0]]`, as JSON, Python, NumPy, R, MATLAB and C write one.

use breadth_text::{is_blank, is_separator, without_program_text};

use super::digits;
use crate::read::error::Result;
use crate::read::text::rows::Rows;
use crate::read::text::signs;
use crate::read::text::source::Source;
use crate::{Form, Maze};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// A list of rows, each of which is a list.
const MAX_DEPTH: usize = 2;
const QUOTES: [char; 2] = ['"', '\''];

/// Reads a list of rows, or rows that are each a list, from where it opens.
pub fn read(source: Source, opening: &str) -> Result<Maze> {
    let text = without_program_text(source.text, opening);
    let newline_before = source.before(opening).rfind('\n');
    let line_start = newline_before.map_or(0, |newline| newline + 1);
    let body = &text[line_start..];
    let (legend, guesses) = if body.contains(QUOTES) && !source.legend.has_digit_costs {
        let strings: String = strings_in(body).collect();
        signs::guess(source.legend.clone(), &strings)
    } else {
        (source.legend.clone(), Vec::new())
    };
    let source = Source {
        text: &text,
        legend: &legend,
    };
    let mut rows = Rows::new(source, None);
    rows.notes = guesses;
    let form = push_list(&mut rows, body)?;
    rows.finish(form)
}

/// Goes from bracket to bracket. A row is whatever stands between an opening bracket and a closing
/// one that comes next.
fn push_list(rows: &mut Rows, body: &str) -> Result<Form> {
    let source = rows.source;
    let mut form = Form::Matrix;
    // The brackets that are open, and how many were open round the first row.
    let mut open: Vec<&str> = Vec::new();
    let mut row_depth = None;
    let mut in_row = false;
    let mut rest = body;
    while let Some(at) = rest.find(|sign| OPENING.contains(&sign) || CLOSING.contains(&sign)) {
        let content = &rest[..at];
        let bracket = &rest[at..=at];
        rest = &rest[at + 1..];
        let opens = bracket.starts_with(OPENING);
        if in_row && !opens {
            if *row_depth.get_or_insert(open.len()) != open.len() {
                return source.error(bracket, "this row is nested otherwise than the first");
            }
            let is_outermost = open.len() == 1;
            let is_only_list = is_outermost && rows.open.len() == 0 && !rest.contains(OPENING);
            let is_digits = source.legend.has_digit_costs || is_digits(content);
            if is_digits && is_only_list && are_strings_of_digits(content) {
                for string in strings_in(content) {
                    digits::push_run_together(rows, string)?;
                }
            } else if is_digits {
                // `[0; 0; 0]` is a column, unless it is one row of several.
                let is_column = is_only_list && content.contains(';');
                let is_parted =
                    is_column || (is_outermost && digits::has_cells_between_semicolons(content));
                digits::push_rows(rows, content, is_parted)?;
            } else {
                push_strings(rows, content, is_outermost)?;
                form = Form::Characters;
            }
        } else if !is_blank(content) {
            return source.error(
                content.trim_start_matches(is_separator),
                "this stands outside the rows of the list",
            );
        }
        in_row = opens;
        if !opens {
            if !open.pop().is_some_and(|opened| is_pair(opened, bracket)) {
                return source.error(bracket, "this bracket closes nothing");
            }
        } else if open.len() == MAX_DEPTH {
            let message =
                "the list is nested too deep: expected a list of rows, each a list of 0 and 1";
            return source.error(bracket, message);
        } else if open.is_empty() && row_depth == Some(MAX_DEPTH) {
            return source.error(bracket, "a second list follows the maze");
        } else {
            open.push(bracket);
        }
    }
    if let Some(bracket) = open.last() {
        return source.error(
            bracket,
            "this bracket is never closed: is the list cut off?",
        );
    }
    let rest = rest.trim_start_matches(is_separator);
    if rest.is_empty() {
        Ok(form)
    } else {
        source.error(rest, "this follows the end of the list")
    }
}

fn is_pair(opening: &str, closing: &str) -> bool {
    let mut pairs = OPENING.into_iter().zip(CLOSING);
    pairs.any(|(left, right)| opening.starts_with(left) && closing.starts_with(right))
}

/// Digits may be in quotes too: `["0", "1"]`.
fn is_digits(content: &str) -> bool {
    let has_digits = content.contains(|sign: char| sign.is_ascii_digit());
    !content.contains(QUOTES) || (has_digits && !content.contains('#'))
}

/// Whether each string is a whole row: `["010", "000"]`.
fn are_strings_of_digits(content: &str) -> bool {
    let is_row = |string: &str| {
        string.len() > 1 && !string.contains(is_separator) && !string.contains(['.', '-'])
    };
    let mut between = content.split(QUOTES).step_by(2);
    content.contains(QUOTES) && strings_in(content).all(is_row) && between.all(is_blank)
}

/// The pieces of `content` are outside and inside the quotes by turns.
fn strings_in(content: &str) -> impl Iterator<Item = &str> {
    content.split(QUOTES).skip(1).step_by(2)
}

/// Adds the strings between two brackets. A list that `is_outermost` may hold several rows:
/// `["S.", "#E"]`.
fn push_strings(rows: &mut Rows, content: &str, is_outermost: bool) -> Result<()> {
    let source = rows.source;
    let mut outside = content.split(QUOTES).step_by(2);
    if let Some(stray) = outside.find(|between| !is_blank(between)) {
        let stray = stray.trim_start_matches(is_separator);
        return source.error(stray, "this stands outside the quotes");
    }
    let strings = || strings_in(content);
    let is_one_row = !is_outermost || strings().all(|string| string.chars().count() == 1);
    let has_several = strings().nth(1).is_some();
    for string in strings() {
        if is_one_row && has_several && string.chars().count() != 1 {
            return source.not_one_cell(string);
        }
        rows.push_characters(string)?;
        if !is_one_row {
            rows.end_row(string)?;
        }
    }
    if is_one_row {
        rows.end_row(content)
    } else {
        Ok(())
    }
}
