//! Telling the user what an input looks like, when it is not a maze.

use breadth_text::{TextError, cells, is_title, skip_titles};

use super::digits::cells_in;
use super::header::numbers_in;
use super::source::{filled_lines, sample};

const SAMPLED_LINES: usize = 200;

/// `error` with a sentence on what `text` seems to be instead.
pub fn with_lookalike(error: TextError, text: &str, has_cases: bool) -> TextError {
    let body = skip_titles(
        text,
        |line| is_title(line, |sign| sign.is_ascii_digit() || sign == '#'),
        drop,
    );
    if is_dungeon(body) {
        error.followed_by(
            "This looks like a 3-D maze of several levels, and only flat mazes can be solved",
        )
    } else if has_cases {
        error.followed_by("This looks like several cases: --cases solves each")
    } else if is_edge_list(text) {
        error.followed_by("This looks like a graph's edge list, not like a grid")
    } else {
        error
    }
}

/// Three sides in any order, and then the rows of all levels.
fn is_dungeon(body: &str) -> bool {
    let mut lines = filled_lines(body)
        .skip_while(|line| numbers_in(line).is_some_and(|numbers| numbers.len() == 1));
    let Some(&[a, b, c]) = lines.next().and_then(numbers_in).as_deref() else {
        return false;
    };
    let fits = |(cols, rows): (u64, u64)| {
        let is_row =
            |line: &&str| cells_in(line) as u64 == cols || line.trim().len() as u64 == cols;
        lines.clone().take_while(is_row).count() as u64 >= rows
    };
    a.min(b).min(c) > 1
        && [
            (a, b.saturating_mul(c)),
            (b, a.saturating_mul(c)),
            (c, a.saturating_mul(b)),
        ]
        .into_iter()
        .any(fits)
}

/// Two names a line and perhaps a weight, with more different names than a maze has signs.
fn is_edge_list(text: &str) -> bool {
    let lines = filled_lines(text)
        .filter(|line| !line.starts_with(['#', '%']))
        .take(SAMPLED_LINES);
    let edges = lines
        .map(|line| cells(sample(line)).flatten().collect::<Vec<_>>())
        .skip_while(|line| line.len() == 1);
    let edges: Vec<Vec<&str>> = edges.collect();
    let below_header = edges.get(1..).unwrap_or_default();
    let is_name = |name: &&str| name.starts_with(char::is_alphanumeric);
    let is_edge = |edge: &Vec<&str>| {
        (2..=3).contains(&edge.len())
            && edge.len() == below_header[0].len()
            && edge.iter().all(is_name)
    };
    let names: std::collections::BTreeSet<&str> = below_header.iter().flatten().copied().collect();
    let has_loops = below_header
        .iter()
        .filter(|edge| edge.first() == edge.get(1))
        .count()
        * 3
        > below_header.len();
    below_header.len() >= 2 && below_header.iter().all(is_edge) && names.len() >= 3 && !has_loops
}
