//! Mazes in which a space is a cell, so that it takes care to tell their rows from the white space
//! around them.

use super::legend::{Legend, Meaning};
use super::rows::{Header, PARTED, Rows};
use crate::read::error::Result;

/// A row of blocks is often printed two characters a cell, to make the cells square.
const BLOCKS: [char; 3] = ['█', '▓', '▒'];

/// Reads rows that may have lost their trailing spaces, or gained some.
pub fn push_rows<'a>(rows: &mut Rows<'a>, body: &'a str, header: Option<Header>) -> Result<()> {
    let source = rows.source;
    let lines = match header {
        Some(header) => lines_under_header(rows, body, header),
        None => lines_without_header(rows, body)?,
    };
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    let indent = indent_of(source.legend, &lines);
    let lines: Vec<&str> = lines
        .iter()
        .map(|line| &line[indent.min(line.len())..])
        .collect();

    let is_doubled = header.is_none() && is_doubled(&lines);
    if is_doubled {
        rows.notes
            .push("took every two characters of a row for one cell".into());
    }
    let stride = if is_doubled || is_spaced_out(&lines, header) {
        2
    } else {
        1
    };
    let cells_in = |line: &str| width(line).div_ceil(stride);
    let widest = lines.iter().map(|line| cells_in(line)).max().unwrap_or(0);
    let cols = header.map_or(widest, |header| header.cols);
    Header::new(source, body, lines.len().max(1) as u64, cols as u64)?;

    let padding = source.legend.character(' ').unwrap_or(Meaning::Open);
    for line in lines {
        let mut signs = line
            .char_indices()
            .map(|(at, sign)| &line[at..at + sign.len_utf8()]);
        while let Some(first) = signs.next() {
            let second = if stride == 2 { signs.next() } else { None };
            rows.push_characters(second.filter(|_| first == " ").unwrap_or(first))?;
        }
        for _ in cells_in(line)..cols {
            rows.push(padding);
        }
        rows.end_row(line)?;
    }
    Ok(())
}

fn width(line: &str) -> usize {
    line.chars().count()
}

fn is_white(line: &str) -> bool {
    line.trim().is_empty()
}

/// Blank lines are rows as far as the header needs them.
fn lines_under_header<'a>(rows: &mut Rows, body: &'a str, header: Header) -> Vec<&'a str> {
    let all: Vec<&str> = body.lines().collect();
    let is_row_of_spaces = |line: &str| line.len() >= header.cols;
    for counts_spaces in [false, true] {
        let is_row = |line: &&str| !is_white(line) || (counts_spaces && is_row_of_spaces(line));
        let lines: Vec<&str> = all.iter().copied().filter(is_row).collect();
        if lines.len() == header.rows {
            if body.trim().lines().count() > lines.len() {
                rows.notes
                    .push("skipped the blank lines between the rows".into());
            }
            return lines;
        }
    }
    let end = all
        .iter()
        .rposition(|line| !is_white(line))
        .map_or(0, |last| last + 1);
    let blank_at_top = all.iter().take_while(|line| is_white(line)).count();
    let start = blank_at_top.min(end.saturating_sub(header.rows));
    all[start..end.max(header.rows).min(all.len())].to_vec()
}

fn lines_without_header<'a>(rows: &mut Rows<'a>, body: &'a str) -> Result<Vec<&'a str>> {
    let source = rows.source;
    let inner: Vec<&str> = body.lines().take(body.trim_end().lines().count()).collect();
    let filled: Vec<&str> = inner
        .iter()
        .copied()
        .filter(|line| !is_white(line))
        .collect();
    let is_enclosed = is_enclosed(source.legend, &filled);
    // Only where all rows are equally long has nothing been cut off, and a line of that many spaces
    // is a row too.
    let full_width = filled
        .first()
        .map(|line| width(line))
        .filter(|&full| filled.iter().all(|it| width(it) == full));
    let is_row_of_spaces =
        |line: &&str| !is_enclosed && Some(line.len()) == full_width && is_white(line);

    let above: Vec<&str> = source
        .before(body)
        .lines()
        .rev()
        .take_while(is_row_of_spaces)
        .collect();
    let below = body.lines().skip(inner.len()).take_while(is_row_of_spaces);
    let mut lines: Vec<&str> = above
        .into_iter()
        .rev()
        .chain(inner.iter().copied())
        .chain(below)
        .collect();
    if lines.len() > inner.len() {
        rows.notes
            .push("took a line of spaces at the edge of the maze for a row".into());
    }
    if !is_enclosed && full_width.is_some() && filled.iter().all(|line| line.ends_with(' ')) {
        rows.notes.push(
            "took the spaces at the end of every row for no cells; a `rows cols` header keeps them"
                .into(),
        );
    }

    let is_gap = |line: &&str| is_white(line) && !is_row_of_spaces(line);
    let Some(&gap) = lines.iter().find(|line| is_gap(line)) else {
        return Ok(lines);
    };
    let places: Vec<usize> = (0..lines.len()).filter(|&at| !is_gap(&lines[at])).collect();
    let is_evenly_spaced = places
        .windows(2)
        .all(|pair| pair[1] - pair[0] == places[1] - places[0]);
    if is_evenly_spaced && places.len() >= 3 {
        lines.retain(|line| !is_gap(line));
        rows.notes
            .push("skipped the blank line after every row".into());
        return Ok(lines);
    }
    // An open row is an empty line only where trailing spaces were cut off, and never between outer
    // walls.
    let keeps_spaces = filled.iter().any(|line| line.ends_with(' '));
    if is_enclosed || keeps_spaces {
        let next_row = source.below(gap).trim_start_matches(['\r', '\n']);
        return source.error(next_row, PARTED);
    }
    rows.notes.push(format!(
        "took a blank line, such as line {}, for a row of open cells",
        source.line_of(gap)
    ));
    Ok(lines)
}

fn least_indent(lines: &[&str]) -> usize {
    let indents = lines
        .iter()
        .filter(|line| !is_white(line))
        .map(|line| line.len() - line.trim_ascii_start().len());
    indents.min().unwrap_or(0)
}

/// Whether the maze has an outer wall, as far as its top and its left side show.
fn is_enclosed(legend: &Legend, lines: &[&str]) -> bool {
    let indent = least_indent(lines);
    let is_edge =
        |sign: char| sign != ' ' && (legend.is_wall(sign) || legend.marker(sign).is_some());
    let walled = lines
        .iter()
        .filter(|line| {
            line.get(indent..)
                .is_some_and(|row| row.starts_with(is_edge))
        })
        .count();
    let top = lines.first().map_or("", |line| line.trim());
    let walls_at_top = top.matches(is_edge).count();
    lines.len().min(width(top)) >= 3
        && walled * 3 >= lines.len() * 2
        && walls_at_top * 3 >= width(top) * 2
}

/// The white space left of a maze that has an outer wall. Without such a wall, leading spaces are
/// cells.
fn indent_of(legend: &Legend, lines: &[&str]) -> usize {
    let is_indented = is_enclosed(legend, lines) || lines.iter().all(|line| line.starts_with('\t'));
    if is_indented { least_indent(lines) } else { 0 }
}

/// As `print(*row)` writes it: under a top wall of `# # #`, every other character is a cell.
fn is_spaced_out(lines: &[&str], header: Option<Header>) -> bool {
    lines.len() >= 3
        && lines[0].split(' ').count() >= 3
        && lines[0].split(' ').all(|cell| width(cell) == 1)
        && lines.iter().all(|line| {
            line.chars()
                .skip(1)
                .step_by(2)
                .all(|between| between == ' ')
        })
        && header.is_none_or(|header| header.cols <= width(lines[0]).div_ceil(2))
}

fn is_doubled(lines: &[&str]) -> bool {
    let is_in_pairs = |line: &&str| {
        let mut signs = line.chars().map(|sign| BLOCKS.contains(&sign));
        std::iter::from_fn(|| Some((signs.next()?, signs.next().unwrap_or(false))))
            .all(|(left, right)| left == right)
    };
    lines.len() >= 3
        && lines.iter().any(|line| line.contains(BLOCKS))
        && lines.iter().all(is_in_pairs)
}
