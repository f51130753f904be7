//! Telling the user what an input looks like, when it is not a maze.

use std::collections::BTreeSet;

use breadth_text::{TextError, cells, is_title, skip_titles};

use super::forms::digits::cells_in;
use super::forms::header::numbers_in;
use super::source::{filled_lines, sample};

const SAMPLED_LINES: usize = 200;

/// `error` with a sentence on what `text` seems to be instead.
pub fn with_lookalike(error: TextError, text: &str, has_cases: bool, has_costs: bool) -> TextError {
    let is_data = |sign: char| sign.is_ascii_digit() || sign == '#';
    let body = skip_titles(text, |line| is_title(line, is_data), drop);
    if is_three_dimensional(body) {
        error.followed_by(
            "This looks like a 3-D maze of several levels, and only flat mazes can be solved",
        )
    } else if has_cases {
        error.followed_by("This looks like several cases: --cases solves each")
    } else if has_costs {
        error
    } else if is_edge_list(text) {
        let error = error.followed_by(
            "This looks like a graph's edge list, not like a grid: breadth graph reads it",
        );
        if are_costs(body) {
            error.followed_by("If it is a grid of costs, --costs digits reads it")
        } else {
            error
        }
    } else if are_costs(body) {
        error.followed_by("This looks like a grid of costs: --costs digits reads it")
    } else if is_board_size(body) {
        error.followed_by("If this is the size of a board without walls, --empty reads it")
    } else {
        error
    }
}

/// Rows with more different digits than walls, floor and two markers take.
fn are_costs(body: &str) -> bool {
    let rows = filled_lines(body).take(SAMPLED_LINES).map(sample);
    let cells = rows.filter(|row| numbers_in(row).is_none_or(|numbers| numbers.len() != 2));
    let digits: BTreeSet<char> = cells
        .flat_map(str::chars)
        .filter(char::is_ascii_digit)
        .collect();
    digits.len() > 4 && filled_lines(body).nth(1).is_some()
}

/// A size, and perhaps one or two positions.
fn is_board_size(body: &str) -> bool {
    let mut lines = filled_lines(body);
    let numbers = lines.next().and_then(numbers_in).unwrap_or_default();
    lines.next().is_none() && (2..=6).contains(&numbers.len()) && numbers[0] > 1
}

/// Three sides in any order, and then the rows of all levels.
fn is_three_dimensional(body: &str) -> bool {
    let mut lines = filled_lines(body)
        .skip_while(|line| numbers_in(line).is_some_and(|numbers| numbers.len() == 1));
    let Some(&[a, b, c]) = lines.next().and_then(numbers_in).as_deref() else {
        return false;
    };
    let fits = |cols: u64, rows: u64| {
        let is_row =
            |line: &&str| cells_in(line) as u64 == cols || line.trim().len() as u64 == cols;
        lines.clone().take_while(is_row).count() as u64 >= rows
    };
    if a.min(b).min(c) <= 1 {
        return false;
    }
    fits(a, b.saturating_mul(c)) || fits(b, a.saturating_mul(c)) || fits(c, a.saturating_mul(b))
}

/// Two names a line and perhaps a weight, with more different names than a maze has signs.
fn is_edge_list(text: &str) -> bool {
    let is_comment = |line: &str| line.starts_with(['#', '%']);
    let lines = filled_lines(text)
        .filter(|line| !is_comment(line))
        .take(SAMPLED_LINES);
    let rows = lines.map(|line| cells(sample(line)).flatten().collect::<Vec<_>>());
    // Counts may come first, and the next line may be a header.
    let edges: Vec<Vec<&str>> = rows.skip_while(|row| row.len() == 1).skip(1).collect();
    if edges.len() < 2 {
        return false;
    }
    let columns = edges[0].len();
    let is_name = |name: &&str| name.starts_with(char::is_alphanumeric);
    let is_edge = |edge: &Vec<&str>| edge.len() == columns && edge.iter().all(is_name);
    if !(2..=3).contains(&columns) || !edges.iter().all(is_edge) {
        return false;
    }
    let names: BTreeSet<&str> = edges.iter().flatten().copied().collect();
    // A graph has few edges from a node to itself, while a maze's row often begins with two like
    // cells.
    let loops = edges.iter().filter(|edge| edge[0] == edge[1]).count();
    names.len() >= 3 && loops * 3 <= edges.len()
}
